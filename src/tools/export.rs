//! The programs that `export` writes.

use crate::problem::Problem;

pub trait Exportable: Problem {
    const SUBMISSIONS: Submissions;
}

/// A whole program for each language. They share no code with the solver.
pub struct Submissions {
    /// It is C++ too.
    pub c: &'static str,
    pub rust: &'static str,
    pub java: &'static str,
    pub python: &'static str,
}
