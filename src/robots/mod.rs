//! Place the Robots (ZOJ 1654).
//!
//! A map has empty cells `o`, grass `*` and walls `#`. A robot stands on an empty cell and shoots
//! along its row and its column, through grass, up to a wall. How many robots fit without one
//! hitting another?
//!
//! The method, in the order to read it:
//!
//! 1. `blocks.rs` numbers the wall-free runs of the rows and of the columns. Each empty cell joins
//!    its two runs, which makes a bipartite graph.
//! 2. `kuhn.rs` finds a maximum matching of that graph. Its size is the answer.
//! 3. `cover.rs` proves that one more robot cannot fit.
//!
//! A first reading can skip the rest. `fast/` has shortcuts to the same answer, `large/` matches
//! maps past the judge's size, and `solver.rs` says when each is used. `tools/robots/` serves the
//! other commands.

mod blocks;
mod cover;
mod fast;
mod kuhn;
mod large;
mod map;
mod matching;
mod problem;
mod solver;
#[cfg(test)]
mod tests;

pub use map::{Map, parse};
pub use solver::solve;

// All that the tools may use.
#[cfg(feature = "check")]
pub(crate) use self::solver::solve_grid;
pub(crate) use self::{
    blocks::{Block, Blocks},
    cover::{Axis, Placement, Robot},
    kuhn::augment,
    map::{EMPTY, GRASS, WALL, is_small},
    matching::NO_PARTNER,
    problem::PROBLEM,
};
