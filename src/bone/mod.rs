//! Tempter of the Bone (HDU 1010).
//!
//! A maze has a start `S`, a door `D`, walls `X` and free cells `.`. A dog moves one cell each
//! second, never waits and never enters a cell twice. Can it step on the door at exactly second T?
//!
//! Mazes of the judge's size get a depth-first search with parity and other prunes: read
//! `search.rs` first. Larger ones get a path grown by detours, or an exact sweep over all paths, in
//! `large/`. `solver.rs` picks between them, and `tools/bone/` serves the other commands.

mod answer;
mod bitboard;
mod cells;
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
pub(crate) use self::{
    answer::Survives,
    bitboard::Bitboard,
    cells::Cells,
    large::length_range,
    maze::{DOOR, FREE, JUDGE_SIDE, JUDGE_STEPS, START, WALL},
    problem::Bone,
    search::{Move, Setback, find_path, usable},
    solver::decide,
};
