//! The cells that a path may still use, inside a border of walls.

use crate::bone::maze::{Maze, WALL};
use crate::grid::Cell;

/// A position on the floor. Thanks to the border, every open spot has four neighbours.
pub type Spot = u32;

/// A position in the result of [`Floor::around`].
pub type Direction = usize;

pub fn opposite(direction: Direction) -> Direction {
    3 - direction
}

pub struct Floor {
    open: Vec<bool>,
    /// The columns plus one: the wall left of a row is also the wall right of the row above.
    stride: u32,
    pub start: Spot,
    pub door: Spot,
}

impl Floor {
    pub fn new(maze: &Maze) -> Self {
        let stride = maze.cols() + 1;
        let mut open = vec![false; stride];
        for row in maze.grid.letters().chunks(maze.cols()) {
            open.push(false);
            open.extend(row.iter().map(|&letter| letter != WALL));
        }
        open.resize(open.len() + stride, false);
        let spot = |index: usize| {
            let Cell { row, col } = maze.grid.cell(index);
            row * stride as u32 + col
        };
        Self { open, stride: stride as u32, start: spot(maze.start), door: spot(maze.door) }
    }

    /// The length of an array with an entry for each spot.
    pub fn spots(&self) -> usize {
        self.open.len()
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell { row: spot / self.stride, col: spot % self.stride }
    }

    /// The chessboard colour, 0 or 1.
    pub fn colour(&self, spot: Spot) -> usize {
        let Cell { row, col } = self.cell(spot);
        (row + col) as usize % 2
    }

    pub fn is_open(&self, spot: Spot) -> bool {
        self.open[spot as usize]
    }

    pub fn is_end(&self, spot: Spot) -> bool {
        spot == self.start || spot == self.door
    }

    /// The spots above, left of, right of and below an open spot.
    pub fn around(&self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride, spot - 1, spot + 1, spot + self.stride]
    }

    pub fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.around(spot).into_iter().filter(|&next| self.is_open(next))
    }

    /// Turns the open spots that are not `wanted` into walls.
    pub fn retain(&mut self, wanted: impl Fn(usize) -> bool) {
        for (spot, open) in self.open.iter_mut().enumerate() {
            *open = *open && wanted(spot);
        }
    }
}
