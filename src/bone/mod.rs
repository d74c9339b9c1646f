//! Tempter of the Bone (HDU 1010).
//!
//! A maze has a start `S`, a door `D`, walls `X` and free cells `.`. A dog moves one cell each
//! second, never waits and never enters a cell twice. Can it step on the door at exactly second T?
//!
//! Read `search.rs` first: it is the depth-first search with the parity, distance and cell prunes.
//!
//! A first reading can skip the rest. `fast/` is the same search for the judge's larger mazes, and
//! `large/` decides mazes past the judge's size. `solver.rs` picks among them, and `tools/bone/`
//! serves the other commands.

mod answer;
mod fast;
mod large;
mod maze;
mod problem;
mod search;
mod solver;

pub use answer::{Answer, Reason};
pub use maze::{Maze, parse};
pub use solver::solve;

pub use crate::support::deadline::Limit;

// All that the tools may use.
#[cfg(feature = "check")]
pub(crate) use self::answer::Survives;
pub(crate) use self::{
    fast::bitboard::Bitboard,
    fast::cells::Cells,
    fast::search::{Move, Setback, find_path, usable},
    large::length_range,
    maze::{DOOR, FREE, JUDGE_SIDE, JUDGE_STEPS, START, WALL},
    problem::Bone,
    solver::decide,
};
