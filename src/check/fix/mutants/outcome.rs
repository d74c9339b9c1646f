//! What one mutant did on one test.

use std::time::Duration;

use crate::check::judge::{Test, is_accepted};
use crate::check::sandbox::{Excess, Run};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunEnd {
    Done,
    Crashed,
    /// Its time was up.
    Stopped,
}

#[derive(Clone)]
pub struct Outcome {
    pub ending: RunEnd,
    pub time: Duration,
    pub output: String,
}

impl Outcome {
    /// The outcome of a mutant that does not compile.
    pub const NOT_BUILT: Self =
        Self { ending: RunEnd::Crashed, time: Duration::ZERO, output: String::new() };

    pub fn of(run: Run) -> Self {
        let ending = match run.excess {
            Some(Excess::Cpu | Excess::Idle) => RunEnd::Stopped,
            _ if run.has_ended_well() => RunEnd::Done,
            _ => RunEnd::Crashed,
        };
        Self { ending, time: run.usage.cpu, output: run.stdout }
    }

    pub fn passes(&self, test: &Test) -> bool {
        self.ending == RunEnd::Done && is_accepted(&self.output, &test.expected)
    }

    /// Whether both ended alike and printed as many lines. The text is not compared, since a batch
    /// may encode it in another way.
    pub fn is_like(&self, other: &Self) -> bool {
        self.ending == other.ending && self.output.lines().count() == other.output.lines().count()
    }
}
