//! Runs the solution on a test, and keeps account of the work that trials take.
//!
//! Work is estimated from the kind of run and the size of its input, not measured with a clock, so
//! a busy machine makes the same trials, only more slowly. One unit is about a millisecond.

mod history;
mod long_runs;
pub mod random_files;
mod test_run;
mod test_set;
mod verdict;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use anyhow::Result;

pub use self::history::History;
pub use self::long_runs::LongRuns;
pub use self::test_run::{Test, Trial};
pub use self::test_set::{NamedTest, Tests};
pub use self::verdict::{Verdict, is_accepted};
use crate::check::compile::{Program, stack_bytes};
use crate::check::sandbox::{Limits, Run};
use crate::check::spec::ProblemSpec;
use crate::input::Case;

/// The output that a solution may write beyond twice the expected length.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;
/// The time that our own solver gets for a trial case. A legal case is always decided.
pub const TRIAL_SOLVING_TIME: Duration = Duration::from_secs(1);

/// The work of starting a program, of starting a runtime, and of a run that has to be stopped.
const START: i64 = 2;
const RUNTIME_START: i64 = 60;
const STOPPED_RUN: i64 = 150;
const INPUT_BYTES_PER_UNIT: usize = 2000;
/// A run costs its estimated work, or its CPU time divided by this number if that is more.
const SLACK: i64 = 6;

/// How long the solution took on the files that it passed. Trials are given time in proportion.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    /// The quickest run, which is little more than starting the program.
    pub start_up: Duration,
    pub slowest: Duration,
}

impl Pace {
    pub fn record(&mut self, run: &Run) {
        if run.has_ended_well() {
            let time = run.usage.time();
            self.start_up = if self.slowest.is_zero() { time } else { self.start_up.min(time) };
            self.slowest = self.slowest.max(time);
        }
    }
}

/// Several threads may use one judge.
pub struct Judge<'a> {
    pub program: &'a Program<'a>,
    /// The CPU time of one run.
    pub time_limit: Duration,
    /// The work that is left, for this judge and for those that are made from it.
    budget: Arc<AtomicI64>,
    pub problem: &'static ProblemSpec,
}

impl<'a> Judge<'a> {
    pub fn new(problem: &'static ProblemSpec, program: &'a Program, time_limit: Duration) -> Self {
        Self { program, time_limit, budget: Arc::new(i64::MAX.into()), problem }
    }

    pub fn with_time_limit(&self, time_limit: Duration) -> Self {
        Self { time_limit, budget: Arc::clone(&self.budget), ..*self }
    }

    /// A judge that gives a run `time` at most.
    pub fn with_shorter_limit(&self, time: Duration) -> Self {
        self.with_time_limit(time.min(self.time_limit))
    }

    /// A judge with a budget of its own, which makes no more trials once `work` is spent.
    pub fn with_budget(&self, work: i64) -> Self {
        Self { budget: Arc::new(work.into()), ..*self }
    }

    pub fn is_out_of_budget(&self) -> bool {
        self.budget.load(Ordering::Relaxed) <= 0
    }

    pub fn limits(&self, test: &Test) -> Limits {
        Limits {
            cpu: self.time_limit,
            idle: 2 * self.time_limit,
            memory_bytes: self.program.memory_bytes,
            output_bytes: 2 * test.expected.len() + SPARE_OUTPUT_BYTES,
            stack_bytes: Some(stack_bytes(self.program.memory_bytes)),
            ..Limits::AMPLE
        }
    }

    /// Runs the test, even if the budget is spent.
    pub fn run(&self, test: Test) -> Result<Trial> {
        let run = self.program.run_with(&test.input, self.limits(&test), &[])?;
        // The history leaves out what may vary by chance: runs that went past a limit, and all
        // output but the answers, since a debug line may print the time.
        if run.excess.is_none() {
            let answers = (1..)
                .zip((self.problem.answers_in)(&run.stdout))
                .map(|(number, it)| self.problem.core().answer_text(number, it));
            self.program
                .history
                .record(&test.input, run.status.success().then(|| Vec::from_iter(answers)));
        }
        let factor = i64::from(self.program.limit_factor());
        let work = match run.excess {
            Some(_) => factor * STOPPED_RUN,
            None if factor > 1 => RUNTIME_START,
            None => START,
        };
        let work = work + (test.input.len() / INPUT_BYTES_PER_UNIT) as i64;
        self.spend(work.max(run.usage.time().as_millis() as i64 / SLACK));
        Ok(Trial { verdict: Verdict::of(&run, &test.expected), test, run })
    }

    /// Tries out `cases`. There is no trial if their answers are not known, or the budget is spent.
    pub fn try_cases(&self, cases: Vec<Case>) -> Result<Option<Trial>> {
        self.try_altered(cases, str::to_owned)
    }

    /// Whether the solution gives the right answers to each of the `files`.
    pub fn solves(&self, files: impl IntoIterator<Item = Vec<Case>>) -> Result<bool> {
        self.solves_altered(files, str::to_owned)
    }

    /// Like `solves`, but the text of each file passes through `alter` first.
    pub fn solves_altered(
        &self,
        files: impl IntoIterator<Item = Vec<Case>>,
        alter: impl Fn(&str) -> String,
    ) -> Result<bool> {
        for cases in files {
            let trial = self.try_altered(cases, &alter)?;
            if !trial.is_some_and(|trial| trial.has_right_answers()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn try_altered(
        &self,
        cases: Vec<Case>,
        alter: impl Fn(&str) -> String,
    ) -> Result<Option<Trial>> {
        if self.is_out_of_budget() {
            return Ok(None);
        }
        let Ok(test) = Test::new(self.problem, cases, Some(TRIAL_SOLVING_TIME)) else {
            self.spend(TRIAL_SOLVING_TIME.as_millis() as i64);
            return Ok(None);
        };
        self.run(Test { input: alter(&test.input), ..test }).map(Some)
    }

    fn spend(&self, work: i64) {
        self.budget.fetch_sub(work, Ordering::Relaxed);
    }
}
