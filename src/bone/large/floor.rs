//! The cells that a path may still use, inside a border of walls.

use crate::bone::maze::{Maze, WALL};
use crate::support::grid::Cell;

/// A position on the floor. Thanks to the border, every open vertex has four neighbours.
pub type Vertex = u32;

/// A position in the result of [`Floor::around`].
pub type Direction = usize;

pub fn opposite(direction: Direction) -> Direction {
    3 - direction
}

pub struct Floor {
    open: Vec<bool>,
    /// The columns plus one: the wall left of a row is also the wall right of the row above.
    stride: u32,
    pub start: Vertex,
    pub door: Vertex,
}

impl Floor {
    pub fn new(maze: &Maze) -> Self {
        let stride = maze.cols() + 1;
        let mut open = Vec::with_capacity(Self::vertices_of(maze));
        open.resize(stride, false);
        for row in maze.grid.letters().chunks(maze.cols()) {
            open.push(false);
            open.extend(row.iter().map(|&letter| letter != WALL));
        }
        open.resize(open.len() + stride, false);
        let vertex = |index: usize| {
            let Cell { row, col } = maze.grid.cell(index);
            row * stride as u32 + col
        };
        Self { open, stride: stride as u32, start: vertex(maze.start), door: vertex(maze.door) }
    }

    /// The vertices that the floor of `maze` will have.
    pub fn vertices_of(maze: &Maze) -> usize {
        (maze.rows() + 2) * (maze.cols() + 1)
    }

    /// The length of an array with an entry for each vertex.
    pub fn vertices(&self) -> usize {
        self.open.len()
    }

    pub fn cell(&self, vertex: Vertex) -> Cell {
        Cell { row: vertex / self.stride, col: vertex % self.stride }
    }

    /// The chessboard colour, 0 or 1.
    pub fn colour(&self, vertex: Vertex) -> usize {
        let Cell { row, col } = self.cell(vertex);
        (row + col) as usize % 2
    }

    pub fn is_open(&self, vertex: Vertex) -> bool {
        self.open[vertex as usize]
    }

    pub fn is_end(&self, vertex: Vertex) -> bool {
        vertex == self.start || vertex == self.door
    }

    /// The vertices above, left of, right of and below an open vertex.
    pub fn around(&self, vertex: Vertex) -> [Vertex; 4] {
        [vertex - self.stride, vertex - 1, vertex + 1, vertex + self.stride]
    }

    pub fn neighbours(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        self.around(vertex).into_iter().filter(|&next| self.is_open(next))
    }

    /// Turns the open vertices that are not `wanted` into walls.
    pub fn retain(&mut self, wanted: impl Fn(usize) -> bool) {
        for (vertex, open) in self.open.iter_mut().enumerate() {
            *open = *open && wanted(vertex);
        }
    }
}
