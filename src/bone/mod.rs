//! Tempter of the Bone (HDU 1010).
//!
//! A maze has a start `S`, a door `D`, walls `X` and free cells `.`. A dog moves one cell each
//! second, never waits and never enters a cell twice. Can it step on the door at exactly second T?
//!
//! Read `search.rs` first: it is the depth-first search with the parity, distance and cell prunes.
//!
//! A first reading can skip the rest. `prunes.rs` has three further prunes, which `cells.rs` makes
//! cheap. `large/` decides mazes past the judge's size, and `tools/bone/` serves the other commands.

mod answer;
mod bitboard;
mod cells;
mod large;
mod maze;
mod moves;
mod problem;
mod prunes;
mod search;
mod solver;

pub use answer::{Answer, Reason};
pub use maze::{Maze, parse};
pub use solver::solve;

pub use crate::support::deadline::Limit;

// All that the tools may use.
pub(crate) use self::{
    bitboard::Bitboard,
    cells::Cells,
    large::length_range,
    maze::{DOOR, FREE, JUDGE_SIDE, JUDGE_STEPS, START, WALL},
    moves::{Move, Setback},
    problem::PROBLEM,
    prunes::passable_cells,
    search::Search,
    solver::decide,
};
