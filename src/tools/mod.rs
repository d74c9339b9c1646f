//! Everything around the solvers. A first reading can skip all of it: the core uses none.
//!
//! `robots/` and `bone/` hold what the tools know of one problem. The others serve both.

pub mod bone;
mod cases;
pub mod export;
pub mod files;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod generate;
pub mod robots;
pub mod validate;
pub mod view;
