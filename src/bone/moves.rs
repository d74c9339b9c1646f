//! What the search did and why it turned back, so that `--explain` can tell of it.

use crate::support::grid::Cell;

pub enum Move {
    Mark(Cell),
    /// The search backs out of the cell that it marked last.
    Unmark(Setback),
}

/// Why no path leads on from where the dog stands. All but the last are prunes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setback {
    Parity,
    Cells,
    Distance,
    DeadEnd,
    Colours,
    AllWaysTried,
}
