//! Confirms an edited source by building it as the judge would and running every test.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::mutants::{Gain, Outcome};
use crate::check::judge::{Failure, Grade, Judge, NamedTest, Subject, Test, TestSet};
use crate::check::parallel;

/// The failing source may run out of time on every file, so its time limit is divided by this
/// number while we find out which answers it gets right.
const SHORTER_BY: u32 = 4;

pub enum Confirmation {
    Passed(Pass),
    Failed(Box<Failure>),
}

#[derive(Clone, Copy)]
pub struct Pass {
    pub cases: usize,
    /// The CPU time on all files but the long ones, without that of starting the program.
    pub cpu_time: Duration,
}

pub struct Confirmer<'a> {
    tests: &'a TestSet,
    threads: usize,
    /// The generated files of this seed and the next that are not among the check's own.
    further: Vec<NamedTest>,
    /// The long files of both seeds.
    long: Arc<[NamedTest]>,
    /// The number of cases in the check's own ordinary files and the further ones.
    cases: usize,
}

impl<'a> Confirmer<'a> {
    pub fn new(tests: &'a TestSet, threads: usize) -> Self {
        let seed = tests.random.map_or(0, |random| random.seed);
        let of_this_seed = TestSet::usual(tests.problem, seed);
        let of_the_next = TestSet::usual(tests.problem, seed.wrapping_add(1));
        let mut further = [&*of_this_seed.kept, &*of_the_next.kept].concat();
        let mut long = [&*of_this_seed.long, &*of_the_next.long].concat();
        let mut known = BTreeSet::new();
        further.retain(|file| known.insert(file.test.input.clone()));
        long.retain(|file| known.insert(file.test.input.clone()));

        let mut cases = 0;
        for own in tests.ordinary() {
            further.retain(|file| file.test.input != own.test.input);
            cases += own.test.cases.len();
        }
        cases += further.iter().map(|file| file.test.cases.len()).sum::<usize>();
        Self { tests, threads, further, long: long.into(), cases }
    }

    /// The files on which a change is examined more closely: a `failing` one, and the generated ones.
    pub fn files<'t>(&'t self, failing: &'t Test) -> Vec<&'t Test> {
        let mut files = vec![failing];
        if self.tests.random.is_some() {
            files.extend(self.tests.kept.iter().map(|file| &file.test));
        }
        files.extend(self.further.iter().map(|file| &file.test));
        files
    }

    /// Runs every test. The `failing` files, which earlier versions failed, run first and are left
    /// out of the count of cases.
    pub fn confirm(&self, edited: &Subject, failing: &[Test]) -> Result<Confirmation> {
        let named =
            |test: &Test| NamedTest { name: "a failing input".to_owned(), test: test.clone() };
        let mut kept: Vec<NamedTest> = failing.iter().map(named).collect();
        kept.extend_from_slice(&self.tests.kept);
        kept.extend_from_slice(&self.further);
        let long = Arc::clone(&self.long);
        let tests = TestSet { kept: kept.into(), long, has_score: false, ..*self.tests };
        let grade = Grade::up_to_a_failure(edited, &tests, self.threads)?;
        Ok(match grade.failure {
            Some(failure) => Confirmation::Failed(Box::new(failure)),
            None => {
                Confirmation::Passed(Pass { cases: self.cases, cpu_time: grade.pace.cpu_time() })
            }
        })
    }

    /// The outcomes of a failing `subject` on those of the check's own files that it finishes.
    pub fn outcomes(&self, subject: &Subject, failure: &Failure) -> Result<Vec<(Test, Outcome)>> {
        let time = (subject.allowance.time / SHORTER_BY).max(2 * failure.pace.slowest);
        let judge = Judge::new(subject).with_shorter_limit(time);
        let run = |file: &NamedTest| judge.run(file.test.clone());
        let mut runs = parallel::map(&self.tests.kept, self.threads, run)?;
        runs.retain(|test_run| test_run.run.has_ended_well());
        Ok(runs.into_iter().map(|test_run| (test_run.test, Outcome::of(test_run.run))).collect())
    }

    /// Counts what a changed source mends and breaks, compared with the old `outcomes`. It gives up
    /// early if a run exceeds a limit while the change does no more good than harm.
    pub fn gain(&self, judge: &Judge, outcomes: &[(Test, Outcome)]) -> Result<Gain> {
        let mut gain = Gain::default();
        for some in outcomes.chunks(self.threads) {
            let runs = parallel::map(some, self.threads, |(test, _)| judge.run(test.clone()))?;
            for (test_run, (test, before)) in runs.into_iter().zip(some) {
                let is_stopped = test_run.run.excess.is_some();
                gain.add(before, &Outcome::of(test_run.run), test);
                if is_stopped && !gain.is_worth_it() {
                    return Ok(gain);
                }
            }
        }
        Ok(gain)
    }
}
