//! Judges somebody's solution, and finds out why it fails. It returns a report and prints nothing.
//!
//! ```text
//! source -> compile -> judge -> shrink -> diagnose -> fix -> report
//! ```
//!
//! [`pipeline`] calls these stages in order. Each has a folder, which uses only those before it.
//! Every program runs through [`sandbox`], and [`class`] uses the stages to grade many students.

pub mod class;
mod compile;
mod diagnose;
pub mod finding;
mod fix;
pub mod judge;
mod parallel;
pub mod pipeline;
pub mod problems;
pub mod report;
pub mod sandbox;
pub mod settings;
mod shrink;
pub mod source;
pub mod spec;
