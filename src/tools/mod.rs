//! Everything around the solvers. A first reading can skip all of it: the core uses none.
//!
//! `robots/` and `bone/` hold what the tools know of one problem. The others serve both.

pub mod answers;
pub mod bone;
mod cases;
pub mod files;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod generate;
pub mod robots;
mod toolkit;
pub mod validate;
pub mod view;

pub use self::toolkit::{Exports, Toolkit};
use crate::input::Format;

/// Every problem.
pub const TOOLKITS: [&Toolkit; 2] = [&robots::TOOLKIT, &bone::TOOLKIT];

/// The input format of every problem.
pub fn formats() -> impl Iterator<Item = &'static Format> {
    TOOLKITS.into_iter().map(|toolkit| toolkit.problem.format)
}
