//! Shrinks a failing file while its verdict stays the same: first the cases, then their rows and
//! columns, then T and single cells. The judge's deadline bounds the work.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::judge::{Judge, Trial, Verdict};
use super::{edits, rounds};
use crate::check::Checkable;
use crate::input::{Case, Size};
use crate::random::Random;

/// The least time that a solution gets for one try.
const SHORT_TIME: Duration = Duration::from_millis(100);
/// The most that one guess at a small input that is too slow may take.
const GUESSING_TIME: Duration = Duration::from_secs(3);
/// Fresh cases are tried in the sizes up to this many cells.
const FRESH_CELLS: usize = 12;
const FRESH_FILES_PER_SIZE: usize = 3;

/// What is known of the failure apart from its file.
#[derive(Clone, Copy)]
pub struct Context {
    pub deadline: Instant,
    /// The wall time of the solution's run on the sample, if it passed.
    pub start_up: Duration,
    /// Whether the failing file may be swapped for a freshly generated one.
    pub may_generate: bool,
}

/// A smaller failure with the same verdict, if one is found.
pub fn shrink<P: Checkable>(
    judge: &Judge<P>,
    failure: &Trial,
    context: Context,
) -> Result<Option<Trial>> {
    let (cases, verdict) = (&failure.test.cases, failure.verdict);
    let judge = judge.until(context.deadline);
    let hasty = |time: Duration| judge.with_time(time.min(judge.cpu), (2 * time).min(judge.wall));
    if verdict != Verdict::TimeLimit {
        let judge = hasty(3 * SHORT_TIME + 4 * failure.run.wall);
        return Shrinker::new(&judge, cases, verdict).run(context.may_generate);
    }

    // Each failing try costs the whole limit. A solution that hangs also fails a much shorter
    // one, so that goes first. One that is only slow needs its slowest case a few times over.
    // Each guess is held to a little more than the real limit, so that it does not fail by a hair.
    let strict = judge.with_time(judge.cpu.mul_f64(1.25), judge.wall);
    let soon = || context.deadline.min(Instant::now() + GUESSING_TIME);
    let hasty = hasty(SHORT_TIME + 2 * context.start_up).until(soon());
    let mut shrinker = Shrinker::new(&strict, cases, verdict);
    if let Some(guess) = Shrinker::new(&hasty, cases, verdict).run(false)? {
        if shrinker.attempt(guess.test.cases)? {
            return Ok(shrinker.best);
        }
    }
    if let Some(guess) = slowest_case_repeated(&judge.until(soon()), cases)? {
        if shrinker.attempt(guess)? && shrinker.cases.len() > 1 {
            return Ok(shrinker.best);
        }
    }
    shrinker.run(false)
}

/// Enough copies of the slowest case to be well past the limit, if they are fewer than `cases`.
fn slowest_case_repeated<P: Checkable>(
    judge: &Judge<P>,
    cases: &[Case],
) -> Result<Option<Vec<Case>>> {
    if cases.len() <= 1 {
        return Ok(None);
    }
    let mut times: Vec<(Duration, &Case)> = Vec::new();
    for case in cases {
        let Some(trial) = judge.try_cases(vec![case.clone()])? else { break };
        if trial.verdict == Verdict::TimeLimit {
            return Ok(Some(trial.test.cases));
        }
        times.push((trial.run.usage.cpu, case));
    }
    let slowest = times.into_iter().max_by_key(|&(time, _)| time);
    Ok(slowest.and_then(|(time, case)| {
        let copies = (1.6 * judge.cpu.div_duration_f64(time)).ceil() as usize;
        (copies < cases.len()).then(|| vec![case.clone(); copies])
    }))
}

struct Shrinker<'a, P> {
    judge: &'a Judge<'a, P>,
    verdict: Verdict,
    cases: Vec<Case>,
    best: Option<Trial>,
}

impl<'a, P: Checkable> Shrinker<'a, P> {
    fn new(judge: &'a Judge<P>, cases: &[Case], verdict: Verdict) -> Self {
        Self { judge, verdict, cases: cases.to_vec(), best: None }
    }

    fn run(mut self, may_generate: bool) -> Result<Option<Trial>> {
        self.edit_while_it_helps()?;
        if may_generate && self.try_fresh_cases()? {
            self.edit_while_it_helps()?;
        }
        Ok(self.best)
    }

    fn edit_while_it_helps(&mut self) -> Result<()> {
        loop {
            let before = self.cases.clone();
            self.drop_cases()?;
            for index in 0..self.cases.len() {
                while self.cut(index)? {}
            }
            for index in 0..self.cases.len() {
                self.simplify(index)?;
            }
            if self.cases == before || self.judge.is_out_of_time() {
                return Ok(());
            }
        }
    }

    fn drop_cases(&mut self) -> Result<()> {
        let mut size = self.cases.len();
        while size > 1 && !self.judge.is_out_of_time() {
            size = size.min(self.cases.len()).div_ceil(2);
            // From the back, so that dropping a piece does not move those still to be tried.
            for start in (0..self.cases.len()).step_by(size).rev() {
                let end = self.cases.len().min(start + size);
                if end - start < self.cases.len() && !self.judge.is_out_of_time() {
                    self.attempt([&self.cases[..start], &self.cases[end..]].concat())?;
                }
            }
        }
        Ok(())
    }

    /// Makes one case smaller by the first edit that keeps the failure.
    fn cut(&mut self, index: usize) -> Result<bool> {
        if self.judge.is_out_of_time() {
            return Ok(false);
        }
        let case = self.cases[index].clone();
        let judge = self.judge;
        let candidates = edits::smaller(&case, P::FORMAT).chain(edits::sooner(&case));
        for candidate in candidates.take_while(|_| !judge.is_out_of_time()) {
            if self.attempt_one(index, candidate)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn simplify(&mut self, index: usize) -> Result<()> {
        let judge = self.judge;
        for plain in (1..P::FORMAT.common.len()).rev() {
            let pieces = edits::pieces(self.cases[index].size().cells());
            for cells in pieces.take_while(|_| !judge.is_out_of_time()) {
                if let Some(case) = edits::plainer(&self.cases[index], cells, plain, P::FORMAT) {
                    self.attempt_one(index, case)?;
                }
            }
        }
        Ok(())
    }

    /// Edits can get stuck above the smallest size that fails, so the sizes below are tried too.
    fn try_fresh_cases(&mut self) -> Result<bool> {
        let largest = self.cases.iter().map(|case| case.size().cells()).max().unwrap_or(0);
        let mut random = Random::new(0);
        for cells in 1..largest.min(FRESH_CELLS + 1) {
            let sizes = (1..=cells).map(|rows| Size { rows, cols: cells / rows });
            for size in sizes.filter(|&size| size.cells() == cells && P::FORMAT.judge_allows(size))
            {
                for _ in 0..FRESH_FILES_PER_SIZE {
                    if self.try_fresh_file(rounds::sized_file::<P>(&mut random, size))? {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    /// Moves on to `file` if it fails with no more cases than the present one needs.
    fn try_fresh_file(&mut self, file: Vec<Case>) -> Result<bool> {
        let mut fresh = Self::new(self.judge, &file, self.verdict);
        if fresh.attempt(file)? {
            fresh.drop_cases()?;
        }
        let is_better = fresh.best.is_some() && fresh.cases.len() <= self.cases.len();
        if is_better {
            *self = fresh;
        }
        Ok(is_better)
    }

    fn attempt_one(&mut self, index: usize, case: Case) -> Result<bool> {
        let mut cases = self.cases.clone();
        cases[index] = case;
        self.attempt(cases)
    }

    /// Moves on to `cases` if they fail in the same way.
    fn attempt(&mut self, cases: Vec<Case>) -> Result<bool> {
        let trial = self.judge.try_cases(cases)?.filter(|trial| trial.verdict == self.verdict);
        let Some(trial) = trial else { return Ok(false) };
        self.cases.clone_from(&trial.test.cases);
        self.best = Some(trial);
        Ok(true)
    }
}
