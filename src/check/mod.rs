//! Tests somebody's solution, and finds out why it fails.

pub mod diagnose;
mod edits;
pub mod judge;
pub mod report;
pub mod rounds;
pub mod shrink;
pub mod solution;

use crate::generate::Generatable;
use crate::input::Case;
use crate::view::Provable;

pub trait Checkable: Generatable + Provable {
    const ALLOWANCE: Allowance;
    /// The mistakes that only this problem invites.
    const MISTAKES: &'static [Mistake<Self::Answer>];

    /// The answers in somebody's output, whatever its form.
    fn answers_in(output: &str) -> Vec<Self::Answer>;
}

/// What the judge gives a solution.
pub struct Allowance {
    pub seconds: f64,
    pub megabytes: u64,
}

pub struct Mistake<A: 'static> {
    pub name: &'static str,
    /// What is wrong, and how to mend it.
    pub advice: &'static str,
    pub evidence: Evidence<A>,
}

/// What a program with a mistake would answer, if that can be found in good time.
pub type Model<A> = fn(&Case) -> Option<A>;

/// What has to be seen before a mistake is named.
pub enum Evidence<A: 'static> {
    /// One of these models gives all of the solution's answers.
    Models(&'static [Model<A>]),
    /// The mistake has no single model, but every answer is one that it could give.
    CouldGive(fn(&Case, A) -> bool),
    /// The solution is too slow, but not when each case that has a twin is replaced by it.
    SlowUnlikeTwin(fn(&Case) -> Option<Case>),
    /// The answers inside the output are right.
    RightInside,
    /// The solution answers for the cells wrapped at the wrong width, or it is right when each
    /// header gives its sides the other way round.
    RightWhenSwapped,
    /// Each case passes alone.
    RightAlone,
}
