//! Runs the solution on a test, and keeps account of the time that trials take.

use std::cell::Cell;
use std::marker::PhantomData;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Checkable;
use super::language::stack_bytes;
use super::program::{Execution, Program};
use super::verdict::Verdict;
use crate::input::Case;
use crate::problem::{Problem, Undecided};
use crate::tools::process::{Limits, Run};

/// The output that a solution may write beyond twice the expected length.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;
/// The time that our own solver gets for a case that is only being tried out.
pub const TRIAL_SOLVING_TIME: Duration = Duration::from_millis(200);
/// What it costs us to start a run.
const OVERHEAD: Duration = Duration::from_millis(1);

/// A file with its right output.
#[derive(Clone)]
pub struct Test {
    pub cases: Vec<Case>,
    pub input: String,
    pub expected: String,
}

impl Test {
    /// Fails with the first case that is not decided within `limit`.
    pub fn new<P: Problem>(cases: Vec<Case>, limit: Option<Duration>) -> Result<Self, Undecided> {
        let expected = P::judge_output(&cases, limit)?;
        Ok(Self { input: P::FORMAT.file(&cases), expected, cases })
    }
}

/// One run of the solution on a test.
pub struct Trial {
    pub test: Test,
    pub run: Run,
    pub has_read_input: bool,
    pub verdict: Verdict,
}

impl Trial {
    /// The solution's answers, if it ran to its end and gave one for each case.
    pub fn answers<P: Checkable>(&self) -> Option<Vec<P::Answer>> {
        let answers = self.run.has_ended_well().then(|| P::answers_in(&self.run.stdout))?;
        (answers.len() == self.test.cases.len()).then_some(answers)
    }

    pub fn right_answers<P: Checkable>(&self) -> Vec<P::Answer> {
        P::answers_in(&self.test.expected)
    }

    /// Each case that it got wrong, with its answer and the right one.
    pub fn wrong_answers<P: Checkable>(
        &self,
    ) -> impl Iterator<Item = (&Case, (P::Answer, P::Answer))> {
        let answers =
            self.answers::<P>().unwrap_or_default().into_iter().zip(self.right_answers::<P>());
        self.test.cases.iter().zip(answers).filter(|(_, (given, right))| given != right)
    }

    /// Whether the answers are right, whatever their form.
    pub fn has_right_answers<P: Checkable>(&self) -> bool {
        self.answers::<P>() == Some(self.right_answers::<P>())
    }
}

pub struct Judge<'a, P> {
    pub program: &'a Program<'a>,
    /// The CPU time of one run.
    pub time_limit: Duration,
    /// What all runs so far have used. Budgets count this and not wall time, so a busy machine
    /// gets the same report, only later.
    spent: &'a Cell<Duration>,
    /// No trial begins once this much is spent.
    budget_end: Duration,
    problem: PhantomData<P>,
}

impl<'a, P: Checkable> Judge<'a, P> {
    pub fn new(program: &'a Program, time_limit: Duration, spent: &'a Cell<Duration>) -> Self {
        Self { program, time_limit, spent, budget_end: Duration::MAX, problem: PhantomData }
    }

    pub fn with_time_limit(&self, time_limit: Duration) -> Self {
        Self { time_limit, ..*self }
    }

    /// A judge that gives a run `time` at most.
    pub fn with_shorter_limit(&self, time: Duration) -> Self {
        self.with_time_limit(time.min(self.time_limit))
    }

    /// A judge that stops trying when `budget` more is spent.
    pub fn with_budget(&self, budget: Duration) -> Self {
        Self { budget_end: self.budget_end.min(self.spent() + budget), ..*self }
    }

    /// A judge of another program, under the same limits.
    pub fn of<'b>(&self, program: &'b Program) -> Judge<'b, P>
    where
        'a: 'b,
    {
        Judge::new(program, self.time_limit, self.spent)
    }

    pub fn spent(&self) -> Duration {
        self.spent.get()
    }

    pub fn is_out_of_budget(&self) -> bool {
        self.spent() >= self.budget_end
    }

    pub fn limits(&self, test: &Test) -> Limits {
        Limits {
            cpu: self.time_limit,
            idle: 2 * self.time_limit,
            memory_bytes: self.program.memory_bytes,
            output_bytes: 2 * test.expected.len() + SPARE_OUTPUT_BYTES,
            stack_bytes: Some(stack_bytes(self.program.memory_bytes)),
            file_bytes: None,
            trace_signal: None,
        }
    }

    pub fn run(&self, test: Test) -> Result<Trial> {
        let Execution { run, has_read_input } =
            self.program.run(&test.input, self.limits(&test))?;
        self.spent.set(self.spent() + run.usage.time() + OVERHEAD);
        Ok(Trial { verdict: Verdict::of(&run, &test.expected), test, run, has_read_input })
    }

    /// Tries out `cases`. There is no trial if their answers are not known, or the budget is spent.
    pub fn try_cases(&self, cases: Vec<Case>) -> Result<Option<Trial>> {
        self.try_altered(cases, str::to_owned)
    }

    /// The same, but the solution reads an altered text.
    pub fn try_altered(
        &self,
        cases: Vec<Case>,
        alter: impl Fn(&str) -> String,
    ) -> Result<Option<Trial>> {
        if self.is_out_of_budget() {
            return Ok(None);
        }
        let started = Instant::now();
        let test = Test::new::<P>(cases, Some(TRIAL_SOLVING_TIME));
        self.spent.set(self.spent() + started.elapsed().min(TRIAL_SOLVING_TIME));
        test.ok().map(|test| self.run(Test { input: alter(&test.input), ..test })).transpose()
    }

    /// Whether the solution gives the right answers to each of the `files`, altered by `alter`.
    pub fn solves_altered(
        &self,
        files: impl IntoIterator<Item = Vec<Case>>,
        alter: impl Fn(&str) -> String,
    ) -> Result<bool> {
        for cases in files {
            if !self.try_altered(cases, &alter)?.is_some_and(|trial| trial.has_right_answers::<P>())
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn solves(&self, files: impl IntoIterator<Item = Vec<Case>>) -> Result<bool> {
        self.solves_altered(files, str::to_owned)
    }
}
