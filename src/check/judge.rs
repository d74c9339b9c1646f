//! Gives a verdict on one run of the solution.

use std::fmt;
use std::marker::PhantomData;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::solution::Solution;
use crate::check::Checkable;
use crate::input::Case;
use crate::process::{Excess, Limits, Run};

/// The output that a solution may write beyond twice the expected length.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;
/// The time that our own solver gets for a case that is only being tried out.
pub const TRIAL_SOLVING_TIME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "PE")]
    Presentation,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "OLE")]
    OutputLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Accepted => "AC: Accepted",
            Self::WrongAnswer => "WA: Wrong Answer",
            Self::Presentation => "PE: Presentation Error",
            Self::TimeLimit => "TLE: Time Limit Exceeded",
            Self::MemoryLimit => "MLE: Memory Limit Exceeded",
            Self::RuntimeError => "RE: Runtime Error",
            Self::OutputLimit => "OLE: Output Limit Exceeded",
        })
    }
}

impl Verdict {
    fn of(run: &Run, expected: &str) -> Self {
        let visible = |text: &str| text.split_whitespace().collect::<String>();
        match run.excess {
            Some(Excess::Output) => Self::OutputLimit,
            Some(Excess::Memory) => Self::MemoryLimit,
            Some(Excess::Cpu | Excess::Wall) => Self::TimeLimit,
            None if !run.status.success() => Self::RuntimeError,
            None if run.stdout.replace("\r\n", "\n") == expected => Self::Accepted,
            None if visible(&run.stdout) == visible(expected) => Self::Presentation,
            None => Self::WrongAnswer,
        }
    }
}

/// A file with its right output.
#[derive(Clone)]
pub struct Test {
    pub cases: Vec<Case>,
    pub input: String,
    pub expected: String,
}

impl Test {
    /// Fails with the number of the first case that is not decided within `limit`.
    pub fn new<P: Checkable>(cases: Vec<Case>, limit: Option<Duration>) -> Result<Self, u64> {
        let expected = P::judge_output(&cases, limit)?;
        Ok(Self { input: P::FORMAT.file(&cases), expected, cases })
    }
}

/// One run of the solution on a test.
pub struct Trial {
    pub test: Test,
    pub run: Run,
    pub verdict: Verdict,
}

pub struct Judge<'a, P> {
    solution: &'a Solution<'a>,
    pub cpu: Duration,
    pub wall: Duration,
    pub megabytes: u64,
    /// Trials are broken off at this time.
    deadline: Option<Instant>,
    problem: PhantomData<P>,
}

impl<'a, P: Checkable> Judge<'a, P> {
    pub fn new(solution: &'a Solution, cpu: Duration, megabytes: u64) -> Self {
        Self { solution, cpu, wall: 2 * cpu, megabytes, deadline: None, problem: PhantomData }
    }

    pub fn with_time(&self, cpu: Duration, wall: Duration) -> Self {
        Self { cpu, wall, ..*self }
    }

    pub fn until(&self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..*self }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn run(&self, test: Test) -> Result<Trial> {
        self.run_within(test, self.wall)
    }

    /// Tries out `cases`. There is no trial if their answers are not known, or time runs out.
    pub fn try_cases(&self, cases: Vec<Case>) -> Result<Option<Trial>> {
        self.try_altered(cases, |input| input)
    }

    /// The same, but the solution reads an altered text.
    pub fn try_altered(
        &self,
        cases: Vec<Case>,
        alter: fn(String) -> String,
    ) -> Result<Option<Trial>> {
        if self.is_out_of_time() {
            return Ok(None);
        }
        let Ok(test) = Test::new::<P>(cases, Some(TRIAL_SOLVING_TIME)) else { return Ok(None) };
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let wall = left.map_or(self.wall, |left| left.min(self.wall));
        let trial = self.run_within(Test { input: alter(test.input), ..test }, wall)?;
        let was_cut_short = wall < self.wall && trial.run.excess == Some(Excess::Wall);
        Ok((!was_cut_short).then_some(trial))
    }

    fn run_within(&self, test: Test, wall: Duration) -> Result<Trial> {
        let limits = Limits {
            cpu: self.cpu,
            wall,
            memory_bytes: self.megabytes.saturating_mul(1 << 20),
            output_bytes: 2 * test.expected.len() + SPARE_OUTPUT_BYTES,
        };
        let run = self.solution.run(&test.input, limits)?;
        Ok(Trial { verdict: Verdict::of(&run, &test.expected), test, run })
    }
}
