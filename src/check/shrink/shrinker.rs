//! Drops cases, then rows and columns, and then simplifies cells, always large pieces first. It
//! stops when it makes no more progress.

use std::collections::HashSet;

use anyhow::Result;

use super::simpler_cases;
use crate::check::judge::{Cost, Judge, TestRun};
use crate::input::Case;

/// What all probes may cost together.
const BUDGET: Cost = 4000;
/// A file with more cells than this does not fit on a screen anyway, so shrinking gives up on it if
/// `PATIENCE` tries do not make it a tenth smaller.
const READABLE_CELLS: usize = 400;
const PATIENCE: usize = 100;

pub struct Shrinker<'a> {
    judge: Judge<'a>,
    failure: &'a TestRun,
    best: Option<TestRun>,
    /// The files that did not fail in the same way, so that none is run twice.
    useless: HashSet<Vec<Case>>,
    cells_at_gain: usize,
    tries_since_gain: usize,
    /// Set when a try ends after over half the limit: the solution is slow, but does not hang.
    is_only_slow: bool,
}

impl<'a> Shrinker<'a> {
    pub fn new(judge: Judge<'a>, failure: &'a TestRun) -> Self {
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

    pub fn run(mut self) -> Result<Option<TestRun>> {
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
                return Ok(if self.is_only_slow { None } else { self.best });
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
                let cases = self.cases();
                let end = cases.len().min(start + size);
                if end - start < cases.len() && !self.is_over() {
                    self.attempt([&cases[..start], &cases[end..]].concat())?;
                }
            }
        }
        Ok(())
    }

    /// Makes one case smaller by the first edit that keeps the failure.
    fn cut(&mut self, index: usize) -> Result<bool> {
        let problem = self.judge.subject.problem;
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
        let problem = self.judge.subject.problem;
        for plain in (1..problem.format().common.len()).rev() {
            for cells in simpler_cases::pieces(self.cases()[index].size().cells()) {
                if self.is_over() {
                    break;
                }
                let case = &self.cases()[index];
                if let Some(plainer) = simpler_cases::plainer(case, cells, plain, problem.format())
                {
                    self.attempt_one(index, plainer)?;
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
        let Some(probe) = self.judge.probe(cases)? else { return Ok(false) };
        if probe.verdict != self.failure.verdict {
            self.is_only_slow = self.failure.verdict.is_time_out()
                && probe.run.usage.cpu > self.judge.time_limit / 2;
            self.useless.insert(probe.test.cases);
            return Ok(false);
        }
        let cells = cells(&probe.test.cases);
        if cells + cells / 10 <= self.cells_at_gain {
            self.cells_at_gain = cells;
            self.tries_since_gain = 0;
        }
        self.best = Some(probe);
        Ok(true)
    }
}

fn cells(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.size().cells()).sum()
}
