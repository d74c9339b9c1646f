//! What one edit did on one test.

use std::time::Duration;

use crate::tools::check::checkable::Checkable;
use crate::tools::check::trial::Test;
use crate::tools::check::verdict::is_accepted;
use crate::tools::process::{Excess, Run};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Done,
    Crashed,
    /// Its time was up.
    Stopped,
}

#[derive(Clone)]
pub struct Outcome {
    pub ending: Ending,
    pub time: Duration,
    pub output: String,
}

impl Outcome {
    /// That of an edit which does not build.
    pub const REFUSED: Self =
        Self { ending: Ending::Crashed, time: Duration::ZERO, output: String::new() };

    pub fn of(run: Run) -> Self {
        let ending = match run.excess {
            Some(Excess::Cpu | Excess::Idle) => Ending::Stopped,
            _ if run.has_ended_well() => Ending::Done,
            _ => Ending::Crashed,
        };
        Self { ending, time: run.usage.cpu, output: run.stdout }
    }

    pub fn passes(&self, test: &Test) -> bool {
        self.ending == Ending::Done && is_accepted(&self.output, &test.expected)
    }

    /// Lines are only counted, since a batch may encode their text in another way.
    pub fn is_like(&self, other: &Self) -> bool {
        self.ending == other.ending && self.output.lines().count() == other.output.lines().count()
    }

    /// The percentage of right answers, and more for passing.
    pub fn score<P: Checkable>(&self, test: &Test) -> usize {
        let (given, right) = (P::answers_in(&self.output), P::answers_in(&test.expected));
        let matches = given.iter().zip(&right).filter(|(given, right)| given == right).count();
        100 * matches / right.len().max(given.len()).max(1) + 20 * usize::from(self.passes(test))
    }
}
