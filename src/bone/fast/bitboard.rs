//! Answers a maze of the judge's size on a bitboard.

use super::cells::Cells;
use super::search::find_path;
use crate::bone::answer::{Answer, Reason};
use crate::bone::maze::{DOOR, FREE, Maze, START};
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

    /// Breadth-first search, a whole ring of cells at a time.
    pub fn shortest(&self) -> Option<u64> {
        let (mut ring, mut unseen, mut steps) = (self.start, self.free, 1);
        while !ring.touches(self.door) {
            ring = Some(ring.neighbours().within(unseen)).filter(|&next| next != Cells::NONE)?;
            unseen = unseen.without(ring);
            steps += 1;
        }
        Some(steps)
    }
}

pub fn decide(maze: &Maze) -> Answer {
    let bitboard = Bitboard::new(&maze.grid);
    if let Some(reason) = Reason::without_search(maze, bitboard.shortest()) {
        return Answer::No(reason);
    }
    match find_path(bitboard.start, bitboard.door, bitboard.free, maze.steps, &mut |_| {}) {
        Ok(path) => Answer::Yes(path.iter().rev().map(|cell| cell.place()).collect()),
        Err(_) => Answer::No(Reason::Exhausted),
    }
}
