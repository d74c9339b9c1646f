//! Shrinks a failing file while its verdict stays the same: first the cases, then their rows and
//! columns, then single cells, each by halves first. It stops when that no longer pays.

use std::time::Duration;

use anyhow::Result;

use super::judge::{Judge, Trial};
use super::{Checkable, Pace, Verdict, edits, rounds};
use crate::input::{Case, Size};
use crate::tools::generate::random::Random;

/// The time of all tries together.
const BUDGET: Duration = Duration::from_secs(6);
/// The same where the last try that begins may take the whole limit.
const TIME_OUT_BUDGET: Duration = Duration::from_secs(4);
/// It no longer pays when both this much time and this many tries have brought no gain.
const PATIENCE: (Duration, usize) = (Duration::from_millis(1500), 20);
/// A file of more cells does not fit a screen anyway, so only a gain of one part in so many counts.
const READABLE_CELLS: usize = 400;
const NOTABLE_SHARE: usize = 20;

/// The least time that a solution gets for one try.
const SHORT_TIME: Duration = Duration::from_millis(100);
/// The budget of one guess at a small input that is too slow.
const GUESSING_BUDGET: Duration = Duration::from_millis(1500);
/// A run that takes longer is not worth making a second time.
const LONGEST_RERUN: Duration = Duration::from_secs(8);
/// Fresh cases are tried in the sizes up to this many cells.
const FRESH_CELLS: usize = 12;
const FRESH_FILES_PER_SIZE: usize = 3;

/// A smaller failure with the same verdict, if one is found. Only if we `may_generate` can it be
/// unrelated to the failing file.
pub fn shrink<P: Checkable>(
    judge: &Judge<P>,
    failure: &Trial,
    pace: Pace,
    may_generate: bool,
) -> Result<Option<Trial>> {
    let (cases, verdict) = (&failure.test.cases, failure.verdict);
    let judge = judge.with_budget(BUDGET);
    if verdict != Verdict::TimeLimit {
        let judge = judge.with_shorter_limit(3 * SHORT_TIME + 4 * failure.run.usage.time());
        return Shrinker::new(&judge, cases, verdict).run(may_generate);
    }
    if failure.run.usage.time() > LONGEST_RERUN {
        return Ok(None);
    }

    // Each failing try costs the whole limit. A solution that hangs also fails a much shorter
    // one, so that goes first. One that is only slow needs its slowest case a few times over.
    // Each guess is held to a little more than the real limit, so that it does not fail by a hair.
    let strict = judge.with_time_limit(judge.time_limit.mul_f64(1.1)).with_budget(TIME_OUT_BUDGET);
    let short =
        judge.with_shorter_limit(SHORT_TIME + 2 * pace.start_up).with_budget(GUESSING_BUDGET);
    let mut shrinker = Shrinker::new(&strict, cases, verdict);
    if let Some(guess) = Shrinker::new(&short, cases, verdict).run(false)? {
        if shrinker.attempt(guess.test.cases)? {
            return Ok(shrinker.best);
        }
    }
    shrinker.repeat_slowest_case()?;
    if shrinker.best.is_some() && shrinker.cases.len() > 1 {
        Ok(shrinker.best)
    } else {
        shrinker.run(false)
    }
}

struct Shrinker<'a, P> {
    judge: &'a Judge<'a, P>,
    verdict: Verdict,
    cases: Vec<Case>,
    best: Option<Trial>,
    /// At the latest gain: the cells, and the time spent. And the tries since.
    cells_at_gain: usize,
    spent_at_gain: Duration,
    fruitless_tries: usize,
}

impl<'a, P: Checkable> Shrinker<'a, P> {
    fn new(judge: &'a Judge<P>, cases: &[Case], verdict: Verdict) -> Self {
        Self {
            judge,
            verdict,
            cases: cases.to_vec(),
            best: None,
            cells_at_gain: cells(cases),
            spent_at_gain: judge.spent(),
            fruitless_tries: 0,
        }
    }

    fn is_over(&self) -> bool {
        let (time, tries) = PATIENCE;
        let has_stalled =
            self.judge.spent() - self.spent_at_gain > time && self.fruitless_tries > tries;
        has_stalled || self.judge.is_out_of_budget()
    }

    /// Moves on to one case that is too slow, or to enough copies of the slowest one.
    fn repeat_slowest_case(&mut self) -> Result<()> {
        let (cases, judge) = (self.cases.clone(), self.judge.with_budget(GUESSING_BUDGET));
        let mut times: Vec<(Duration, &Case)> = Vec::new();
        for case in cases.iter().filter(|_| cases.len() > 1) {
            let Some(trial) = judge.try_cases(vec![case.clone()])? else { break };
            if trial.verdict == self.verdict {
                self.move_on(trial);
                return Ok(());
            }
            times.push((trial.run.usage.cpu, case));
        }
        if let Some((time, case)) = times.into_iter().max_by_key(|&(time, _)| time) {
            let copies = (1.5 * judge.time_limit.div_duration_f64(time)).ceil() as usize;
            if copies < cases.len() {
                self.attempt(vec![case.clone(); copies])?;
            }
        }
        Ok(())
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
            if self.cases == before || self.is_over() {
                return Ok(());
            }
        }
    }

    fn drop_cases(&mut self) -> Result<()> {
        let mut size = self.cases.len();
        while size > 1 && !self.is_over() {
            size = size.min(self.cases.len()).div_ceil(2);
            // From the back, so that dropping a piece does not move those still to be tried.
            for start in (0..self.cases.len()).step_by(size).rev() {
                let end = self.cases.len().min(start + size);
                if end - start < self.cases.len() && !self.is_over() {
                    self.attempt([&self.cases[..start], &self.cases[end..]].concat())?;
                }
            }
        }
        Ok(())
    }

    /// Makes one case smaller by the first edit that keeps the failure.
    fn cut(&mut self, index: usize) -> Result<bool> {
        let case = self.cases[index].clone();
        for candidate in edits::smaller::<P>(&case).chain(P::simpler(&case)) {
            if self.is_over() {
                break;
            }
            if self.attempt_one(index, candidate)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn simplify(&mut self, index: usize) -> Result<()> {
        for plain in (1..P::FORMAT.common.len()).rev() {
            for cells in edits::pieces(self.cases[index].size().cells()) {
                if self.is_over() {
                    break;
                }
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
        self.fruitless_tries += 1;
        Ok(trial.map(|trial| self.move_on(trial)).is_some())
    }

    fn move_on(&mut self, trial: Trial) {
        self.cases.clone_from(&trial.test.cases);
        self.best = Some(trial);
        let cells = cells(&self.cases);
        if cells <= READABLE_CELLS || cells + cells / NOTABLE_SHARE <= self.cells_at_gain {
            (self.cells_at_gain, self.spent_at_gain) = (cells, self.judge.spent());
            self.fruitless_tries = 0;
        }
    }
}

fn cells(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.size().cells()).sum()
}
