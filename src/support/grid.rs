//! A rectangle of letters, stored row after row in one array.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

/// A place on a map or in a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, counted from 1 at the top.
    pub row: u32,
    /// The column, counted from 1 at the left.
    pub col: u32,
}

impl Cell {
    /// The Manhattan distance: the steps to `other` if there were no walls.
    pub(crate) fn distance(self, other: Cell) -> u64 {
        (self.row.abs_diff(other.row) + self.col.abs_diff(other.col)).into()
    }

    /// The cell so many rows further down and so many columns further right.
    pub(crate) fn moved(self, down: i32, right: i32) -> Cell {
        Cell { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "[{},{}]", self.row, self.col)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

/// At least one row and one column. Indexed by `(row, col)`, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    cols: usize,
    letters: Vec<u8>,
}

impl Grid {
    /// Wraps `letters` into rows of `cols`.
    pub fn new(cols: usize, letters: Vec<u8>) -> Self {
        debug_assert!(!letters.is_empty() && letters.len() % cols == 0);
        Self { cols, letters }
    }

    /// Asks `letter(row, col)` for each cell, in reading order.
    pub fn from_fn(rows: usize, cols: usize, mut letter: impl FnMut(usize, usize) -> u8) -> Self {
        let mut letters = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            letters.extend((0..cols).map(|col| letter(row, col)));
        }
        Self::new(cols, letters)
    }

    pub fn rows(&self) -> usize {
        self.letters.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// All letters in reading order. A position in this slice is called an *index*.
    pub fn letters(&self) -> &[u8] {
        &self.letters
    }

    pub fn letters_mut(&mut self) -> &mut [u8] {
        &mut self.letters
    }

    pub fn count(&self, letter: u8) -> usize {
        self.letters.iter().filter(|&&found| found == letter).count()
    }

    /// The index of the first `letter`.
    pub fn find(&self, letter: u8) -> Option<usize> {
        self.letters.iter().position(|&found| found == letter)
    }

    /// The coordinates that users see for an index.
    pub fn cell(&self, index: usize) -> Cell {
        let index = index as u32;
        let cols = self.cols as u32;
        Cell { row: index / cols + 1, col: index % cols + 1 }
    }

    /// The cells that hold `letter`, in reading order.
    pub fn cells_with(&self, letter: u8) -> impl Iterator<Item = Cell> {
        let indexes = (0..self.letters.len()).filter(move |&index| self.letters[index] == letter);
        indexes.map(|index| self.cell(index))
    }

    /// The index of a cell.
    pub fn index_of(&self, cell: Cell) -> usize {
        (cell.row as usize - 1) * self.cols + cell.col as usize - 1
    }

    /// The indexes above, left of, right of and below `index`, as far as they exist.
    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let cols = self.cols;
        let col = index % self.cols;
        let above = index.checked_sub(cols);
        let left = (col > 0).then(|| index - 1);
        let right = (col + 1 < cols).then_some(index + 1);
        let below = Some(index + cols).filter(|&below| below < self.letters.len());
        [above, left, right, below].into_iter().flatten()
    }

    /// Rows become columns.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.cols, self.rows(), |row, col| self[(col, row)])
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = u8;

    fn index(&self, (row, col): (usize, usize)) -> &u8 {
        &self.letters[row * self.cols + col]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut u8 {
        &mut self.letters[row * self.cols + col]
    }
}
