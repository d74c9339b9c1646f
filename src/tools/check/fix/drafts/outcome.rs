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

    /// For each case whether its answer is right, and last whether the whole output is.
    fn marks<P: Checkable>(&self, test: &Test) -> Vec<bool> {
        let (given, right) = (P::answers_in(&self.output), P::answers_in(&test.expected));
        let is_right =
            |case: usize| self.ending == Ending::Done && given.get(case) == right.get(case);
        (0..right.len()).map(is_right).chain([self.passes(test)]).collect()
    }
}

/// How many answers an edit makes right, and how many wrong.
#[derive(Clone, Copy, Default)]
pub struct Gain {
    pub mended: usize,
    pub broken: usize,
}

impl Gain {
    /// A broken answer outweighs so many mended ones.
    const PENALTY: i64 = 2;

    pub fn add<P: Checkable>(&mut self, before: &Outcome, after: &Outcome, test: &Test) {
        for (was_right, is_right) in before.marks::<P>(test).into_iter().zip(after.marks::<P>(test))
        {
            self.mended += usize::from(is_right && !was_right);
            self.broken += usize::from(was_right && !is_right);
        }
    }

    pub fn balance(self) -> i64 {
        self.mended as i64 - Self::PENALTY * self.broken as i64
    }

    pub fn is_worth_it(self) -> bool {
        self.balance() > 0
    }
}
