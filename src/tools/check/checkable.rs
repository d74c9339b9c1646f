//! What a problem tells the checker: its judge's limits, the mistakes that it invites, and how to
//! make its cases simpler.

use std::time::Duration;

use crate::input::Case;
use crate::tools::generate::Generatable;
use crate::tools::view::Provable;

pub trait Checkable: Generatable + Provable {
    const ALLOWANCE: Allowance;
    /// The mistakes that only this problem invites.
    const MISTAKES: &'static [Mistake<Self::Answer>];
    /// The ways in which a right solution may be needlessly slow.
    const SLOW_HABITS: &'static [SlowHabit] = &[];

    /// The answers in somebody's output, whatever its form.
    fn answers_in(output: &str) -> Vec<Self::Answer>;

    /// Whether even a mistaken solution gets through `case` quickly.
    fn is_quick(_case: &Case) -> bool {
        true
    }

    /// A guess at how long `case` keeps a slow solution busy. Only the order counts.
    fn weight(case: &Case) -> u64 {
        case.size().cells() as u64
    }

    /// What to try while shrinking, for a `case` that has just lost so many rows or columns.
    fn after_cut(case: Case, _lines: usize) -> Vec<Case> {
        vec![case]
    }

    /// Simpler cases on the same grid, the simplest first.
    fn simpler(_case: &Case) -> Vec<Case> {
        Vec::new()
    }
}

/// What the judge gives one run.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub time: Duration,
    pub megabytes: u64,
}

impl Allowance {
    pub fn bytes(self) -> u64 {
        self.megabytes.saturating_mul(1 << 20)
    }
}

pub struct Mistake<A: 'static> {
    pub name: &'static str,
    /// What was seen, and how to mend it.
    pub advice: &'static str,
    pub symptom: Symptom<A>,
}

/// What has to be seen before a mistake is named.
pub enum Symptom<A: 'static> {
    /// The mistake comes in so many `variants`, and one of them gives all of the solution's
    /// answers. A model has no answer if it cannot find one in good time.
    Model {
        variants: usize,
        answer: fn(usize, &Case) -> Option<A>,
        /// Where another mistake gives the same answers: a file that only this one cannot finish.
        too_hard: Option<fn() -> Vec<Case>>,
    },
    /// The mistake has no single model, but every answer is one that it could give.
    CouldGive(fn(&Case, A) -> bool),
    /// The solution is too slow, but not when each case that has a twin is replaced by it.
    SlowUnlikeTwin(fn(&Case) -> Option<Case>),
}

/// It earns a note, and never changes a verdict.
pub struct SlowHabit {
    pub name: &'static str,
    pub advice: &'static str,
    /// A legal file that is slow only with this habit, and one that is no less work without it.
    pub files: fn() -> [Vec<Case>; 2],
}
