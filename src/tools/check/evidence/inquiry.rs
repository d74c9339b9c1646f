//! What all sources of evidence share: the failure, and further files to probe the solution with.

use std::cell::OnceCell;
use std::time::Duration;

use anyhow::Result;

use crate::input::Case;
use crate::tools::check::judge::{Judge, Trial};
use crate::tools::check::{Checkable, Pace, rounds};
use crate::tools::generate::random::Random;

/// What one source of evidence may spend on trials.
const BUDGET: i64 = 1500;
const LEAST_TRIAL_TIME: Duration = Duration::from_millis(300);
/// The small probe files hold about this many cases. So many more files have all sizes.
const SMALL_PROBE_CASES: u64 = 90;
const MIXED_PROBE_FILES: usize = 2;

/// The files on which another layout must make the solution right.
pub const LAYOUT_FILES: usize = 4;

pub struct Inquiry<'a, P> {
    judge: Judge<'a, P>,
    /// The CPU time that the verdict was given with.
    pub time_limit: Duration,
    pub first: &'a Trial,
    pub smallest: &'a Trial,
    pub probe_files: Vec<Vec<Case>>,
    probes: OnceCell<Vec<Trial>>,
}

impl<'a, P: Checkable> Inquiry<'a, P> {
    pub fn new(judge: &Judge<'a, P>, pace: Pace, first: &'a Trial, smallest: &'a Trial) -> Self {
        let (time_limit, probe_files) = (judge.time_limit, probe_files::<P>());
        Self {
            judge: trial_judge(judge, pace),
            time_limit,
            first,
            smallest,
            probe_files,
            probes: OnceCell::new(),
        }
    }

    /// A judge with a fresh budget, who does not wait for a run that hangs.
    pub fn judge(&self) -> Judge<'a, P> {
        self.judge.with_budget(BUDGET)
    }

    /// The failing cases, and then the probe files.
    pub fn all_files(&self) -> impl Iterator<Item = Vec<Case>> {
        std::iter::once(self.smallest.test.cases.clone()).chain(self.probe_files.iter().cloned())
    }

    /// The runs on the probe files, as far as one budget goes. They are made once.
    pub fn probes(&self) -> Result<&[Trial]> {
        if self.probes.get().is_none() {
            let judge = self.judge();
            let trials = self
                .probe_files
                .iter()
                .filter_map(|cases| judge.try_cases(cases.clone()).transpose());
            let _ = self.probes.set(trials.collect::<Result<_>>()?);
        }
        Ok(self.probes.get().map_or(&[], Vec::as_slice))
    }
}

/// A judge who gives a run a few times what the solution has needed so far.
pub fn trial_judge<'a, P: Checkable>(judge: &Judge<'a, P>, pace: Pace) -> Judge<'a, P> {
    let factor = judge.program.limit_factor();
    judge.with_shorter_limit(factor * factor * LEAST_TRIAL_TIME + 4 * pace.slowest)
}

/// The first file has only tiny cases, and the next ones have all sizes.
pub fn probe_files<P: Checkable>() -> Vec<Vec<Case>> {
    let mut random = Random::new(1);
    let small = SMALL_PROBE_CASES.div_ceil(P::CASES_PER_FILE).max(3) as usize;
    let mut files: Vec<_> =
        (0..small).map(|index| rounds::small_file::<P>(&mut random, 3 + index % 3)).collect();
    files.splice(1..1, (0..MIXED_PROBE_FILES).map(|_| rounds::mixed_file::<P>(&mut random)));
    files.iter_mut().for_each(|cases| cases.retain(P::is_quick));
    files
}
