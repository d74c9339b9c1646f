//! Runs the subject on one test, and keeps account of what its probes cost.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use anyhow::Result;

use super::subject::Subject;
use super::test_run::{Test, TestRun};
use super::timing::Cost;
use super::verdict::Verdict;
use crate::check::compile::stack_bytes;
use crate::check::sandbox::{Limits, Run};
use crate::input::Case;

/// The output that a solution may write beyond twice the expected length.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;
/// The time that our own solver gets for a case of a probe. A legal case is always decided.
pub const PROBE_SOLVING_TIME: Duration = Duration::from_secs(1);

const INPUT_BYTES_PER_UNIT_OF_COST: usize = 2000;
/// A run costs what its kind and its input say, or its milliseconds divided by this number if that
/// is more.
const SLACK: Cost = 6;

/// Several threads may use one judge.
pub struct Judge<'a> {
    pub subject: &'a Subject,
    /// The CPU time of one run.
    pub time_limit: Duration,
    /// What is left to spend, for this judge and for those that are made from it.
    budget: Arc<AtomicI64>,
}

impl<'a> Judge<'a> {
    /// A judge that gives the subject its whole time limit, and may make any number of probes.
    pub fn new(subject: &'a Subject) -> Self {
        let budget = Arc::new(AtomicI64::new(Cost::MAX));
        Self { subject, time_limit: subject.allowance.time, budget }
    }

    pub fn with_time_limit(&self, time_limit: Duration) -> Self {
        Self { time_limit, budget: Arc::clone(&self.budget), ..*self }
    }

    /// A judge that gives a run `time` at most.
    pub fn with_shorter_limit(&self, time: Duration) -> Self {
        self.with_time_limit(time.min(self.time_limit))
    }

    /// A judge with a `budget` of its own, which makes no more probes once that is spent.
    pub fn with_budget(&self, budget: Cost) -> Self {
        Self { budget: Arc::new(AtomicI64::new(budget)), ..*self }
    }

    pub fn is_out_of_budget(&self) -> bool {
        self.budget.load(Ordering::Relaxed) <= 0
    }

    pub fn limits(&self, test: &Test) -> Limits {
        let memory_bytes = self.subject.program.memory_bytes;
        Limits {
            cpu: self.time_limit,
            idle: 2 * self.time_limit,
            memory_bytes,
            output_bytes: 2 * test.expected.len() + SPARE_OUTPUT_BYTES,
            stack_bytes: Some(stack_bytes(memory_bytes)),
            ..Limits::AMPLE
        }
    }

    /// Runs the test, even if the budget is spent.
    pub fn run(&self, test: Test) -> Result<TestRun> {
        let run = self.subject.program.run_with(&test.input, self.limits(&test), &[])?;
        self.remember(&test, &run);
        self.spend(self.cost_of(&test, &run));
        Ok(TestRun { verdict: Verdict::of(&run, &test.expected), test, run })
    }

    /// Tries out `cases`. There is no run if their answers are not known, or the budget is spent.
    pub fn probe(&self, cases: Vec<Case>) -> Result<Option<TestRun>> {
        self.probe_altered(cases, str::to_owned)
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
            let probe = self.probe_altered(cases, &alter)?;
            if !probe.is_some_and(|probe| probe.has_right_answers()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn probe_altered(
        &self,
        cases: Vec<Case>,
        alter: impl Fn(&str) -> String,
    ) -> Result<Option<TestRun>> {
        if self.is_out_of_budget() {
            return Ok(None);
        }
        let Ok(test) = Test::new(self.subject.problem, cases, Some(PROBE_SOLVING_TIME)) else {
            self.spend(PROBE_SOLVING_TIME.as_millis() as Cost);
            return Ok(None);
        };
        let test_run = self.run(Test { input: alter(&test.input), ..test })?;
        Ok(Some(test_run))
    }

    /// The history leaves out what may vary by chance: runs that went past a limit, and all output
    /// but the answers, since a debug line may print the time.
    fn remember(&self, test: &Test, run: &Run) {
        if run.excess.is_some() {
            return;
        }
        let answers = run.status.success().then(|| (self.subject.problem.answers_in)(&run.stdout));
        self.subject.history.record(&test.input, answers);
    }

    fn cost_of(&self, test: &Test, run: &Run) -> Cost {
        let timing = &self.subject.timing;
        let of_the_run =
            if run.excess.is_some() { timing.stopped_run_cost } else { timing.run_cost };
        let of_the_input = (test.input.len() / INPUT_BYTES_PER_UNIT_OF_COST) as Cost;
        let measured = run.usage.time().as_millis() as Cost;
        (of_the_run + of_the_input).max(measured / SLACK)
    }

    fn spend(&self, cost: Cost) {
        self.budget.fetch_sub(cost, Ordering::Relaxed);
    }
}
