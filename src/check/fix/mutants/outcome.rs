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

    /// For each case whether its answer is right, and last whether the whole output is.
    fn marks(&self, test: &Test) -> Vec<bool> {
        let problem = test.problem;
        let given = (problem.answers_in)(&self.output);
        let right = (problem.answers_in)(&test.expected);
        let is_right =
            |case: usize| self.ending == RunEnd::Done && given.get(case) == right.get(case);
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
    /// One broken answer cancels this many mended ones.
    const PENALTY: i64 = 2;

    pub fn add(&mut self, before: &Outcome, after: &Outcome, test: &Test) {
        for (was_right, is_right) in before.marks(test).into_iter().zip(after.marks(test)) {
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
