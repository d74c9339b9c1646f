//! The clock of a long solve: it enforces the time limit and lets an observer see progress.
//!
//! Solvers only count their cost here, so they stay free of I/O and never depend on the time
//! for anything but giving up.

use std::time::{Duration, Instant};

/// The cost between two looks at the clock. One unit is a few nanoseconds to a microsecond.
const COST_PER_LOOK: usize = 1 << 14;

/// The limit that kept a case from being decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The time ran out.
    Time,
    /// Going on would need more than 1 GB.
    Memory,
    /// The system has less memory than the case needs.
    Allocation,
}

/// What a solver is doing.
#[derive(Clone, Copy)]
pub struct Status {
    pub phase: &'static str,
    pub elapsed: Duration,
    pub left: Option<Duration>,
}

pub struct Deadline<'a> {
    /// Set at the first look, so that a quick case never reads the clock.
    started: Option<Instant>,
    limit: Option<Duration>,
    observer: Box<dyn FnMut(Status) + 'a>,
    phase: &'static str,
    cost: usize,
}

impl<'a> Deadline<'a> {
    pub fn new(limit: Option<Duration>, observer: impl FnMut(Status) + 'a) -> Self {
        Self { started: None, limit, observer: Box::new(observer), phase: "solving", cost: 0 }
    }

    pub fn unobserved(limit: Option<Duration>) -> Self {
        Self::new(limit, |_| {})
    }

    pub fn has_limit(&self) -> bool {
        self.limit.is_some()
    }

    /// Names what the solver does from now on.
    pub fn enter(&mut self, phase: &'static str) {
        self.phase = phase;
    }

    /// Counts a cost, and fails once the time is up.
    #[inline]
    pub fn spend(&mut self, cost: usize) -> Result<(), Limit> {
        self.cost += cost;
        if self.cost < COST_PER_LOOK || self.look() { Ok(()) } else { Err(Limit::Time) }
    }

    /// Counts the cost of a solver that never gives up.
    #[inline]
    pub fn note(&mut self, cost: usize) {
        let _ = self.spend(cost);
    }

    /// Tells the observer, and says whether there is time left.
    #[cold]
    fn look(&mut self) -> bool {
        self.cost = 0;
        let elapsed = self.started.get_or_insert_with(Instant::now).elapsed();
        let left = self.limit.map(|limit| limit.saturating_sub(elapsed));
        (self.observer)(Status { phase: self.phase, elapsed, left });
        left != Some(Duration::ZERO)
    }
}
