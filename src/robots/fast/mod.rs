//! Shortcuts. None of them changes an answer, and `solver.rs` is their only caller.

pub mod first_fit;
pub mod forced;
pub mod greedy;
pub mod numbering;
pub mod phases;
mod strip;

use super::blocks::Blocks;
use crate::support::deadline::Limit;
use crate::support::grid::Grid;

/// The number of robots that need no search, and the graph of what they leave of the map.
pub fn place_obvious_robots(grid: &Grid) -> Result<(usize, Blocks), Limit> {
    match first_fit::certain_answer(grid)? {
        Some(robots) => Ok((robots, Blocks::from_lists(&[], 0))),
        None => forced::place(grid),
    }
}
