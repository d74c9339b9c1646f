//! The programs that `export` writes.

use crate::problem::Problem;

pub trait Exportable: Problem {
    const SUBMISSION: Submission;
}

/// The sources of `export`.
pub struct Submission {
    /// A whole program that is both C and C++.
    pub c: &'static str,
    /// The head of the Rust program, with its `main`.
    pub rust_main: &'static str,
    /// The solver's own modules, by name.
    pub rust_modules: &'static [(&'static str, &'static str)],
}
