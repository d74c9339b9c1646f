//! Confirms an edited source by building it as the judge would and running every test.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;

use super::Failing;
use super::mutants::{Gain, Outcome};
use crate::check::judge::{Judge, LongRuns, NamedTest, Test, Tests, Trial, Verdict};
use crate::check::parallel;

/// The failing source may run out of time on every file, so its time limit is divided by this
/// number while we find out which answers it gets right.
const SHORTER_BY: u32 = 4;

pub enum Confirmation {
    Passed(Pass),
    Failed(Box<Trial>),
}

#[derive(Clone, Copy)]
pub struct Pass {
    pub cases: usize,
    /// The CPU time on all files but the long ones, without that of starting the program.
    pub work: Duration,
}

pub struct Confirmer<'a> {
    tests: &'a Tests,
    threads: usize,
    /// The generated files of this seed and the next that are not among the check's own.
    further: Vec<Test>,
    /// The long files of both seeds.
    long: Vec<Test>,
}

impl<'a> Confirmer<'a> {
    pub fn new(tests: &'a Tests, threads: usize) -> Self {
        let seed = tests.random.map_or(0, |random| random.seed);
        let both = [seed, seed.wrapping_add(1)]
            .map(|seed| Tests::generated(tests.problem, seed, Tests::DEFAULT_ROUNDS, None));
        let mut known = BTreeSet::new();
        let mut distinct = |files: [&[NamedTest]; 2]| {
            let tests = files.into_iter().flatten().map(|file| file.test.clone());
            Vec::from_iter(tests.filter(|test| known.insert(test.input.clone())))
        };
        let mut further = distinct(both.each_ref().map(|tests| &*tests.kept));
        let long = distinct(both.each_ref().map(|tests| &*tests.long));
        tests.each().for_each(|own| further.retain(|it| it.input != own.test.input));
        Self { tests, threads, further, long }
    }

    /// The files on which a change is examined more closely: a `failing` one, and the generated ones.
    pub fn files<'t>(&'t self, failing: &'t Test) -> Vec<&'t Test> {
        let own =
            self.tests.kept.iter().map(|file| &file.test).filter(|_| self.tests.random.is_some());
        [failing].into_iter().chain(own).chain(&self.further).collect()
    }

    /// Runs every test. The `failing` files, which earlier versions failed, run first and are left
    /// out of the count of cases.
    pub fn confirm(&self, judge: &Judge, failing: &[Test]) -> Result<Confirmation> {
        let counted = self.tests.each().map(|it| it.test).chain(self.further.iter().cloned());
        let (mut tests, mut cases, mut times) =
            (failing.iter().cloned().chain(counted), 0, Vec::new());
        loop {
            let some: Vec<Test> = tests.by_ref().take(2 * self.threads).collect();
            if some.is_empty() {
                break;
            }
            for trial in parallel::map(&some, self.threads, |test| judge.run(test.clone()))? {
                if trial.verdict != Verdict::Accepted {
                    return Ok(Confirmation::Failed(Box::new(trial)));
                }
                cases += trial.test.cases.len();
                times.push(trial.run.usage.cpu);
            }
        }
        let mut long_runs = LongRuns::new(judge);
        for test in &self.long {
            if let Some(trial) =
                long_runs.run(test.clone())?.filter(|it| it.verdict != Verdict::Accepted)
            {
                return Ok(Confirmation::Failed(Box::new(trial)));
            }
        }
        let start_up = times.iter().min().copied().unwrap_or_default();
        Ok(Confirmation::Passed(Pass {
            cases: cases - failing.iter().map(|test| test.cases.len()).sum::<usize>(),
            work: times.iter().map(|&time| time - start_up).sum(),
        }))
    }

    /// The outcomes of the `failing` source on those of the check's own files that it finishes.
    pub fn outcomes(&self, failing: &Failing) -> Result<Vec<(Test, Outcome)>> {
        let time = (failing.judge.time_limit / SHORTER_BY).max(2 * failing.pace.slowest);
        let judge = failing.judge.with_shorter_limit(time);
        let run = |file: &NamedTest| judge.run(file.test.clone());
        let trials = parallel::map(&self.tests.kept, self.threads, run)?;
        let finished = trials.into_iter().filter(|trial| trial.run.has_ended_well());
        Ok(finished.map(|trial| (trial.test, Outcome::of(trial.run))).collect())
    }

    /// Counts what a changed source mends and breaks, compared with the old `outcomes`. It gives up
    /// early if a run exceeds a limit while the change does no more good than harm.
    pub fn gain(&self, judge: &Judge, outcomes: &[(Test, Outcome)]) -> Result<Gain> {
        let mut gain = Gain::default();
        for some in outcomes.chunks(self.threads) {
            let trials = parallel::map(some, self.threads, |(test, _)| judge.run(test.clone()))?;
            for (trial, (test, before)) in trials.into_iter().zip(some) {
                let is_stopped = trial.run.excess.is_some();
                gain.add(before, &Outcome::of(trial.run), test);
                if is_stopped && !gain.is_worth_it() {
                    return Ok(gain);
                }
            }
        }
        Ok(gain)
    }
}
