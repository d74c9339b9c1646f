//! The budget of a search. Work is counted from what is done, not from how long it took, so a busy
//! machine finds the same fix, only later. One unit is about a millisecond of CPU time.

use std::time::Duration;

use crate::check::compile::Syntax;

pub const BUDGET: i64 = 36_000;

/// What things cost in one language.
pub struct Prices {
    /// A quick build of a single mutant.
    pub single_build: i64,
    /// One run of the compiler on mutant schemata, which hold hundreds of mutants.
    pub shared_build: i64,
    /// Starting one edit in a quick build.
    pub start: i64,
    /// A real build with all tests.
    pub confirmation: i64,
    /// The least time that an edit gets for a small file.
    pub patience: Duration,
    /// How many edits are tried together in one turn. Each turn starts the runtime anew.
    pub turn: usize,
    /// Whether many edits run in one runtime.
    pub in_batches: bool,
}

impl Prices {
    pub fn of(syntax: Syntax, text: &str) -> Self {
        let (single_build, shared_build, start, confirmation, patience, turn) = match syntax {
            Syntax::C => (100, 400, 2, 1000, 30, 64),
            Syntax::Cpp if text.contains("<bits/stdc++.h>") => (800, 1800, 5, 4000, 30, 64),
            Syntax::Cpp => (400, 900, 3, 2000, 30, 64),
            Syntax::Java => (900, 1500, 5, 3000, 100, 250),
            Syntax::Python => (100, 50, 3, 3000, 80, 125),
        };
        let patience = Duration::from_millis(patience);
        let in_batches = matches!(syntax, Syntax::Java | Syntax::Python);
        Self { single_build, shared_build, start, confirmation, patience, turn, in_batches }
    }

    /// The prices when each edit starts a runtime of its own.
    pub fn without_batches(&self) -> Self {
        let (start, patience) = (20 * self.start, 3 * self.patience);
        Self { start, patience, turn: self.turn / 5, in_batches: false, ..*self }
    }
}

/// The time in milliseconds, rounded so coarsely that timing noise seldom changes the result.
pub fn coarse(time: Duration) -> i64 {
    match time.as_millis() as i64 {
        ..8 => 0,
        milliseconds => 4 * 4i64.pow((milliseconds / 2).ilog(4)),
    }
}
