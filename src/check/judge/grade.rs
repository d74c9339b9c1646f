//! Runs all tests of a test set.

use anyhow::Result;

use super::failure::Failure;
use super::runner::Judge;
use super::subject::Subject;
use super::tally::{Pace, Tally};
use super::test_run::TestRun;
use super::test_set::{NamedTest, TestSet};
use super::verdict::Verdict;
use crate::check::parallel;

/// A solution that has run out of time on one long file will most likely do so again, so its later
/// time limits are divided by this number. That is still enough to catch a search that gives up.
const SHORTER_BY: u32 = 4;

/// What running the tests showed.
#[derive(Default)]
pub struct Grade {
    /// The first failure. A `PE` counts only if nothing worse turns up.
    pub failure: Option<Failure>,
    pub tally: Tally,
    pub pace: Pace,
    pub lacks_final_newline: bool,
}

/// How a test set is run.
struct Grading<'a> {
    judge: Judge<'a>,
    tests: &'a TestSet,
    /// Once a verdict is at least as bad as this one, the grade is settled.
    settling_verdict: Verdict,
    threads: usize,
    /// Before a file is run, this is told how many are done.
    progress: &'a dyn Fn(u64),
}

impl Grade {
    /// Runs one file after another, as a judge does.
    pub fn of(subject: &Subject, tests: &TestSet, progress: &dyn Fn(u64)) -> Result<Self> {
        let judge = Judge::new(subject);
        Grading { judge, tests, settling_verdict: Verdict::WrongAnswer, threads: 1, progress }.run()
    }

    /// Runs several files at once, and stops at a failure of any kind.
    pub fn up_to_a_failure(subject: &Subject, tests: &TestSet, threads: usize) -> Result<Self> {
        let judge = Judge::new(subject);
        let settling_verdict = Verdict::Presentation;
        Grading { judge, tests, settling_verdict, threads, progress: &|_| {} }.run()
    }

    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, Failure::verdict)
    }
}

impl Grading<'_> {
    fn run(&self) -> Result<Grade> {
        let mut grade = Grade::default();
        self.run_ordinary_files(&mut grade)?;
        self.run_long_files(&mut grade)?;
        if let Some(failure) = &mut grade.failure {
            failure.pace = grade.pace;
        }
        Ok(grade)
    }

    fn run_ordinary_files(&self, grade: &mut Grade) -> Result<()> {
        let judge = &self.judge;
        let mut remaining = self.tests.ordinary();
        loop {
            let files: Vec<NamedTest> = remaining.by_ref().take(self.threads).collect();
            if files.is_empty() {
                return Ok(());
            }
            (self.progress)(grade.tally.files);
            let runs = parallel::map(&files, self.threads, |file| judge.run(file.test.clone()))?;
            for (file, test_run) in files.iter().zip(runs) {
                grade.tally.most = grade.tally.most.max(test_run.run.usage);
                grade.pace.record(&test_run.run);
                self.record(grade, &file.name, test_run);
                if self.is_settled(grade) && !self.tests.has_score {
                    return Ok(());
                }
            }
        }
    }

    /// On a long file only a wrong answer or a crash counts against a solution, since a right one
    /// may run out of time or memory there. Their aim is to catch one that cuts its search short.
    /// Each holds one case, so a slow case cannot hide a wrong answer to another.
    fn run_long_files(&self, grade: &mut Grade) -> Result<()> {
        let mut time_limit = self.judge.time_limit;
        for (files_done, file) in (grade.tally.files..).zip(self.tests.long.iter()) {
            if self.is_settled(grade) {
                break;
            }
            (self.progress)(files_done);
            let test_run = self.judge.with_time_limit(time_limit).run(file.test.clone())?;
            if test_run.verdict.is_out_of_time_or_memory() {
                time_limit = self.judge.time_limit / SHORTER_BY;
            } else {
                self.record(grade, &file.name, test_run);
            }
        }
        Ok(())
    }

    fn record(&self, grade: &mut Grade, name: &str, test_run: TestRun) {
        grade.tally.files += 1;
        grade.tally.cases += test_run.test.cases.len();
        if test_run.verdict == Verdict::Accepted {
            grade.tally.passed += 1;
            if !test_run.test.expected.is_empty() && !test_run.run.stdout.ends_with('\n') {
                grade.lacks_final_newline = true;
            }
        } else if !self.is_settled(grade) && test_run.verdict > grade.verdict() {
            let found_in = name.to_owned();
            let pace = grade.pace;
            grade.failure = Some(Failure { found_in, first: test_run, shrunk: None, pace });
        }
    }

    fn is_settled(&self, grade: &Grade) -> bool {
        grade.verdict() >= self.settling_verdict
    }
}
