//! What all sources of evidence share: the failure, and further files to probe the solution with.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use anyhow::Result;

use crate::check::judge::{Judge, Pace, Trial, random_files};
use crate::check::spec::ProblemSpec;
use crate::input::Case;
use crate::support::random::Random;

/// The work that one source of evidence may spend on trials.
const BUDGET: i64 = 1200;
const LEAST_TRIAL_TIME: Duration = Duration::from_millis(300);
/// The small probe files hold about this many cases in all. The mixed ones have cases of any size.
const SMALL_PROBE_CASES: u64 = 90;
const MIXED_PROBE_FILES: usize = 2;
/// On a case of so few cells, no search is slow and no recursion is deep.
const TINY_CELLS: usize = 24;

pub struct FailureContext<'a> {
    judge: Judge<'a>,
    pub first: &'a Trial,
    pub smallest: &'a Trial,
    pub probe_files: Vec<Vec<Case>>,
    pub fits_a_model: Cell<bool>,
    probes: OnceCell<Vec<Trial>>,
}

impl<'a> FailureContext<'a> {
    pub fn new(judge: &'a Judge, pace: Pace, first: &'a Trial, smallest: &'a Trial) -> Self {
        let (judge, probe_files) = (trial_judge(judge, pace), probe_files(judge.problem));
        Self {
            judge,
            first,
            smallest,
            probe_files,
            fits_a_model: Cell::new(false),
            probes: OnceCell::new(),
        }
    }

    /// A judge with a fresh budget and a short time limit, so that a run that hangs costs little.
    pub fn judge(&self) -> Judge<'a> {
        self.judge.with_budget(BUDGET)
    }

    pub fn is_tiny(&self) -> bool {
        self.smallest.test.cases.iter().all(|case| case.size().cells() <= TINY_CELLS)
    }

    pub fn tiny_file(&self) -> String {
        self.judge.problem.format().file(&self.probe_files[0])
    }

    /// The two failing runs, and runs on as many probe files as one budget allows. Those are made
    /// on the first call, and then kept.
    pub fn trials(&self) -> Result<impl Iterator<Item = &Trial>> {
        if self.probes.get().is_none() {
            let (judge, files) = (self.judge(), self.probe_files.iter().cloned());
            let trials = files.filter_map(|cases| judge.try_cases(cases).transpose());
            let _ = self.probes.set(trials.collect::<Result<_>>()?);
        }
        Ok([self.smallest, self.first].into_iter().chain(self.probes.get().into_iter().flatten()))
    }
}

/// A judge whose time limit is a few times what the solution has needed so far.
pub fn trial_judge<'a>(judge: &Judge<'a>, pace: Pace) -> Judge<'a> {
    let factor = judge.program.limit_factor();
    judge.with_shorter_limit(factor * factor * LEAST_TRIAL_TIME + 4 * pace.slowest)
}

/// Files to try the solution on. The first has only tiny cases, and the next ones have all sizes.
pub fn probe_files(problem: &'static ProblemSpec) -> Vec<Vec<Case>> {
    let mut random = Random::new(1);
    let small = SMALL_PROBE_CASES.div_ceil(problem.generator().cases_per_file).max(3) as usize;
    let mut files: Vec<_> = (0..small)
        .map(|index| random_files::small_file(problem, &mut random, 3 + index % 3))
        .collect();
    files.splice(
        1..1,
        (0..MIXED_PROBE_FILES).map(|_| random_files::mixed_file(problem, &mut random)),
    );
    files.iter_mut().for_each(|cases| cases.retain(problem.is_quick));
    files
}
