//! Builds an edited source as the judge would, and runs every test, to see whether it is a fix or
//! a step.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::{Taken, Version, sense};
use crate::check::diagnose;
use crate::check::finding::MistakeKind;
use crate::check::judge::{Failure, Grade, Judge, NamedTest, Subject, Test, TestSet, Verdict};
use crate::check::parallel;
use crate::check::settings::Settings;

/// A fix is much faster than another if that takes this many times as long, and a little more.
const MUCH_FASTER: u32 = 3;
const LITTLE_TIME: Duration = Duration::from_millis(20);

pub enum Confirmation {
    Passed(Pass),
    Failed(Subject, Box<Failure>),
    /// Its answers are right, but it may have brought a hidden fault to light.
    SanitizerObjects(Subject),
    /// It does not build, or passes but is not what a tutor would show.
    Rejected,
}

impl Confirmation {
    /// Whether the input on which the `old` version failed no longer shows its `mistake`.
    pub fn removes(&self, mistake: MistakeKind, old: &Version) -> Result<bool> {
        let failing = &old.failure.smallest().test;
        match self {
            Self::Failed(edited, failure) if failure.first.test.input == failing.input => {
                diagnose::is_gone(mistake, edited, &failure.first)
            }
            Self::SanitizerObjects(edited) => {
                diagnose::is_gone(mistake, edited, &Judge::new(edited).run(failing.clone())?)
            }
            Self::Passed(_) | Self::Failed(..) => Ok(true),
            Self::Rejected => Ok(false),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Pass {
    /// The CPU time on all files but the long ones, without that of starting the program.
    pub cpu_time: Duration,
}

impl Pass {
    pub fn is_much_faster_than(&self, other: &Self) -> bool {
        MUCH_FASTER * self.cpu_time + LITTLE_TIME < other.cpu_time
    }
}

pub struct Confirmer<'a> {
    original: &'a Version<'a>,
    tests: &'a TestSet,
    threads: usize,
    /// The generated files of this seed and the next that are not among the check's own.
    further: Vec<NamedTest>,
    /// The long files of both seeds.
    long: Arc<[NamedTest]>,
    /// The number of cases in the check's own ordinary files and the further ones.
    pub cases: usize,
}

impl<'a> Confirmer<'a> {
    pub fn new(original: &'a Version<'a>, settings: &'a Settings) -> Self {
        let tests = &settings.tests;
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
        Self { original, tests, threads: settings.threads, further, long: long.into(), cases }
    }

    /// The generated files of both seeds, without the long ones.
    pub fn generated_files(&self) -> Vec<&Test> {
        let own = if self.tests.random.is_some() { &*self.tests.kept } else { &[] };
        own.iter().chain(&self.further).map(|file| &file.test).collect()
    }

    /// Whether the edit that was `taken` in the `old` version is a fix. The `failing` files, which
    /// earlier versions failed, run first and are left out of the count of cases.
    pub fn confirm(&self, taken: &Taken, old: &Version, failing: &[Test]) -> Result<Confirmation> {
        let edited = match self.original.subject.edited(&taken.text)? {
            Some(edited) if !sense::keeps_a_warning(&edited.program, &old.tree.text) => edited,
            _ => return Ok(Confirmation::Rejected),
        };
        let named =
            |test: &Test| NamedTest { name: "a failing input".to_owned(), test: test.clone() };
        let mut kept: Vec<NamedTest> = failing.iter().map(named).collect();
        kept.extend_from_slice(&self.tests.kept);
        kept.extend_from_slice(&self.further);
        let long = Arc::clone(&self.long);
        let tests = TestSet { kept: kept.into(), long, has_score: false, ..*self.tests };
        let grade = Grade::up_to_a_failure(&edited, &tests, self.threads)?;
        if let Some(failure) = grade.failure {
            return Ok(Confirmation::Failed(edited, Box::new(failure)));
        }

        let mut files = vec![&self.original.failure.smallest().test];
        files.extend(self.generated_files());
        // What the evidence asks for is no trick, even if it tests a bound that always holds.
        if !taken.is_for_its_mistake() && sense::switches_off_a_condition(old, &edited, &files)? {
            return Ok(Confirmation::Rejected);
        }
        if sense::sanitizer_objects(self.original, &edited, &files, self.threads)? {
            return Ok(Confirmation::SanitizerObjects(edited));
        }
        Ok(Confirmation::Passed(Pass { cpu_time: grade.pace.cpu_time() }))
    }

    /// Whether the named mistake is gone from `edited` on all tests, and no right case goes wrong.
    pub fn is_a_step(&self, edited: &Subject) -> Result<bool> {
        let Some(mistake) = self.original.findings.mistake() else { return Ok(false) };
        // A step may run out of time on many files, so it gets little.
        let time = edited.timing.hanging_time + 2 * self.original.failure.pace.slowest;
        let old_judge = Judge::new(self.original.subject);
        let objects = |(file, is_long): &(NamedTest, bool)| -> Result<bool> {
            let new = Judge::new(edited).with_shorter_limit(time).run(file.test.clone())?;
            if diagnose::shows(mistake, edited, &new)? {
                return Ok(true);
            }
            // A right solution, too, may run out of time on a long file.
            if new.verdict == Verdict::Accepted || *is_long && new.verdict.is_time_out() {
                return Ok(false);
            }
            // A time-out spoils a file only if the old source was clearly faster on it.
            let old_time = if new.verdict.is_time_out() { time / 2 } else { old_judge.time_limit };
            let old = old_judge.with_shorter_limit(old_time).run(file.test.clone())?;
            let still_right: HashSet<_> = new.right_cases().collect();
            // If its runs differ by chance, a right answer may be luck.
            let is_kept = |case| still_right.contains(&case) && !edited.history.is_unsteady();
            Ok(!old.right_cases().all(is_kept))
        };
        let ordinary = self.tests.ordinary().map(|file| (file, false));
        let long = self.tests.long.iter().map(|file| (file.clone(), true));
        Ok(!parallel::any(ordinary.chain(long), self.threads, objects)?)
    }
}
