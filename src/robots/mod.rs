//! Place the Robots (ZOJ 1654).
//!
//! A map has empty cells `o`, grass `*` and walls `#`. A robot stands on an empty cell and shoots
//! along its row and its column, through grass, up to a wall. How many robots fit without one
//! hitting another?
//!
//! The wall-free runs of the rows and of the columns are numbered, each empty cell joins its two
//! runs, and the answer is a maximum matching of that bipartite graph.

// The modules held to Rust 1.63 also go into the export: keep them ASCII and self-contained.
#[clippy::msrv = "1.63"]
mod blocks;
mod cover;
mod fast;
#[clippy::msrv = "1.63"]
mod kuhn;
mod map;
#[clippy::msrv = "1.63"]
mod matching;
mod problem;
mod solver;
#[cfg(test)]
mod tests;
mod tooling;

pub use map::{Map, parse};
pub(crate) use problem::Robots;
pub use solver::solve;
