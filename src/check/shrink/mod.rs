//! Shrinks a failing file while its verdict stays the same. It drops cases, then rows and columns,
//! and then simplifies cells, always large pieces first. It stops when it makes no more progress.

mod simpler_cases;

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use crate::check::judge::{Judge, Pace, Trial, Verdict};
use crate::input::Case;

/// The work, in the judge's units, that all tries may take together.
const BUDGET: i64 = 4000;
/// A file with more cells than this does not fit on a screen anyway, so shrinking gives up on it if
/// `PATIENCE` tries do not make it a tenth smaller.
const READABLE_CELLS: usize = 400;
const PATIENCE: usize = 100;

/// The least time that a solution gets for one try.
const SHORT_TIME: Duration = Duration::from_millis(100);
/// A time-out is not shrunk if the limit is longer than this, since each try would take too long.
const LONGEST_RERUN: Duration = Duration::from_secs(8);
/// A slow solution is given its heaviest case alone, and then this many copies of it.
const COPIES: usize = 30;

/// A smaller failure with the same verdict, if one is found.
pub fn shrink(judge: &Judge, failure: &Trial, pace: Pace) -> Result<Option<Trial>> {
    if failure.verdict == Verdict::TimeLimit {
        return shrink_time_out(judge, failure, pace);
    }
    let time = 3 * judge.program.limit_factor() * SHORT_TIME + 4 * failure.run.usage.time();
    Shrinker::new(judge.with_shorter_limit(time), failure).run()
}

/// A solution that hangs also fails a far shorter limit, and is shrunk under that. One that is only
/// slow would be shrunk until it barely fails, which differs from run to run. So it is tried on
/// just two files instead: its heaviest case alone, and copies of that case.
fn shrink_time_out(judge: &Judge, failure: &Trial, pace: Pace) -> Result<Option<Trial>> {
    if judge.time_limit > LONGEST_RERUN {
        return Ok(None);
    }
    let short = judge.program.limit_factor().pow(2) * SHORT_TIME + 3 * pace.start_up;
    let hang = Shrinker::new(judge.with_shorter_limit(short), failure).run()?;
    let cases = &failure.test.cases;
    let heaviest = cases.iter().max_by_key(|case| (judge.problem.weight)(case));
    let copies = [1, COPIES].into_iter().filter(|&copies| copies < cases.len());
    let copies = copies.filter_map(|copies| Some(vec![heaviest?.clone(); copies]));

    let strict = judge.with_time_limit(judge.time_limit.mul_f64(1.1));
    for guess in hang.map(|trial| trial.test.cases).into_iter().chain(copies) {
        if let Some(trial) =
            strict.try_cases(guess)?.filter(|trial| trial.verdict == failure.verdict)
        {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

struct Shrinker<'a> {
    judge: Judge<'a>,
    failure: &'a Trial,
    best: Option<Trial>,
    /// The files that did not fail in the same way, so that none is run twice.
    useless: HashSet<Vec<Case>>,
    cells_at_gain: usize,
    tries_since_gain: usize,
    /// Set when a try ends after over half the limit: the solution is slow, but does not hang.
    is_only_slow: bool,
}

impl<'a> Shrinker<'a> {
    fn new(judge: Judge<'a>, failure: &'a Trial) -> Self {
        Self {
            judge: judge.with_budget(BUDGET),
            failure,
            best: None,
            useless: HashSet::new(),
            cells_at_gain: cells(&failure.test.cases),
            tries_since_gain: 0,
            is_only_slow: false,
        }
    }

    fn run(mut self) -> Result<Option<Trial>> {
        let wrong = self.failure.wrong_cases();
        if let Some(case) = wrong.min_by_key(|case| case.size().cells()) {
            self.attempt(vec![case.clone()])?;
        }
        loop {
            let before = self.cases().to_vec();
            self.drop_cases()?;
            for index in 0..self.cases().len() {
                while self.cut(index)? {}
            }
            for index in 0..self.cases().len() {
                self.simplify(index)?;
            }
            if self.cases() == before || self.is_over() {
                return Ok(self.best.filter(|_| !self.is_only_slow));
            }
        }
    }

    fn cases(&self) -> &[Case] {
        &self.best.as_ref().unwrap_or(self.failure).test.cases
    }

    fn is_over(&self) -> bool {
        let has_stalled = self.cells_at_gain > READABLE_CELLS && self.tries_since_gain > PATIENCE;
        has_stalled || self.is_only_slow || self.judge.is_out_of_budget()
    }

    fn drop_cases(&mut self) -> Result<()> {
        let mut size = self.cases().len();
        while size > 1 {
            size = size.min(self.cases().len()).div_ceil(2);
            // From the back, so that dropping a piece does not move those still to be tried.
            for start in (0..self.cases().len()).step_by(size).rev() {
                let (cases, end) = (self.cases(), self.cases().len().min(start + size));
                if end - start < cases.len() && !self.is_over() {
                    self.attempt([&cases[..start], &cases[end..]].concat())?;
                }
            }
        }
        Ok(())
    }

    /// Makes one case smaller by the first edit that keeps the failure.
    fn cut(&mut self, index: usize) -> Result<bool> {
        let problem = self.judge.problem;
        let case = self.cases()[index].clone();
        for candidate in simpler_cases::smaller(problem, &case).chain((problem.simpler)(&case)) {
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
        let problem = self.judge.problem;
        for plain in (1..problem.format().common.len()).rev() {
            for cells in simpler_cases::pieces(self.cases()[index].size().cells()) {
                if self.is_over() {
                    break;
                }
                if let Some(case) =
                    simpler_cases::plainer(&self.cases()[index], cells, plain, problem.format())
                {
                    self.attempt_one(index, case)?;
                }
            }
        }
        Ok(())
    }

    fn attempt_one(&mut self, index: usize, case: Case) -> Result<bool> {
        let mut cases = self.cases().to_vec();
        cases[index] = case;
        self.attempt(cases)
    }

    /// Moves on to `cases` if they fail in the same way.
    fn attempt(&mut self, cases: Vec<Case>) -> Result<bool> {
        if cases == self.cases() || self.useless.contains(&cases) {
            return Ok(false);
        }
        self.tries_since_gain += 1;
        let Some(trial) = self.judge.try_cases(cases)? else { return Ok(false) };
        if trial.verdict != self.failure.verdict {
            self.is_only_slow = self.failure.verdict == Verdict::TimeLimit
                && trial.run.usage.cpu > self.judge.time_limit / 2;
            self.useless.insert(trial.test.cases);
            return Ok(false);
        }
        let cells = cells(&trial.test.cases);
        if cells + cells / 10 <= self.cells_at_gain {
            (self.cells_at_gain, self.tries_since_gain) = (cells, 0);
        }
        self.best = Some(trial);
        Ok(true)
    }
}

fn cells(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.size().cells()).sum()
}
