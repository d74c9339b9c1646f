//! A maze of up to 6x6 as three sets of cells.

use super::cells::Cells;
use super::maze::{DOOR, FREE, START};
use crate::support::grid::Grid;

pub struct Bitboard {
    pub start: Cells,
    pub door: Cells,
    pub free: Cells,
}

impl Bitboard {
    /// `grid` must be a small maze.
    pub fn new(grid: &Grid) -> Self {
        let holding = |letter: u8| Cells::holding(letter, grid.letters(), grid.cols());
        Self { start: holding(START), door: holding(DOOR), free: holding(FREE) }
    }

    /// The steps of the shortest path, by breadth-first search, a whole ring of cells at a time.
    pub fn shortest(&self) -> Option<u64> {
        let mut ring = self.start;
        let mut unseen = self.free;
        let mut steps = 1;
        while !ring.touches(self.door) {
            ring = ring.neighbours().within(unseen);
            if ring == Cells::NONE {
                return None;
            }
            unseen = unseen.without(ring);
            steps += 1;
        }
        Some(steps)
    }
}
