//! What can be said of a maze.

use super::maze::{FREE, Maze};
use crate::support::deadline::Limit;
use crate::support::grid::Cell;

/// Whether the dog can step on the door at exactly second T.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It can, along these T + 1 cells from the start to the door.
    Yes(Vec<Cell>),
    /// It cannot.
    No(Reason),
    /// The search met a limit first. This never happens to a maze of the judge's size.
    Unknown(Limit),
}

/// Why the answer is no: the first of these that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Walls cut the door off from the start.
    Unreachable,
    /// Every path to the door is odd and T is even, or the other way round.
    Parity,
    /// Even the shortest path is longer than T.
    TooFar {
        /// The steps of the shortest path.
        shortest: u64,
    },
    /// T is more than the number of free cells plus one.
    TooFewCells,
    /// Search ruled out every path.
    Exhausted,
}

impl Reason {
    /// A reason that needs no search, given the length of the shortest path if there is one.
    pub(crate) fn without_search(maze: &Maze, shortest: Option<u64>) -> Option<Self> {
        match shortest {
            None => Some(Self::Unreachable),
            Some(shortest) if shortest % 2 != maze.steps % 2 => Some(Self::Parity),
            Some(shortest) if shortest > maze.steps => Some(Self::TooFar { shortest }),
            _ if maze.steps > maze.grid.count(FREE) as u64 + 1 => Some(Self::TooFewCells),
            _ => None,
        }
    }
}
