//! Runs the long files, on which only a wrong answer or a crash counts against a solution.
//!
//! A right solution may run out of time or memory on them. Their aim is to catch one that cuts its
//! search short. Each holds one case, so a slow case cannot hide a wrong answer to another.

use anyhow::Result;

use super::Judge;
use super::test_run::{Test, Trial};
use super::verdict::Verdict;

/// A solution that has run out of time once will most likely do so again, so its later time limits
/// are divided by this number. That is still enough to catch a search that gives up early.
const SHORTER_BY: u32 = 4;

pub struct LongRuns<'a> {
    judge: &'a Judge<'a>,
    has_run_out: bool,
}

impl<'a> LongRuns<'a> {
    pub fn new(judge: &'a Judge<'a>) -> Self {
        Self { judge, has_run_out: false }
    }

    /// `None` if the run went past a limit, and so shows nothing.
    pub fn run(&mut self, test: Test) -> Result<Option<Trial>> {
        let time = self.judge.time_limit / if self.has_run_out { SHORTER_BY } else { 1 };
        let trial = self.judge.with_time_limit(time).run(test)?;
        let has_run_out = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        self.has_run_out |= has_run_out;
        Ok((!has_run_out).then_some(trial))
    }
}
