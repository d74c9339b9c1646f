//! A set of cells in one 64-bit word, for mazes of up to 6x6.
//!
//! Cell (row, col) is bit `8 * row + col`. Rows and columns count from 1, so a border that is in no
//! set surrounds the maze. Thus a step off the edge needs no check, and a shift by one moves every
//! cell sideways without wrapping into the next row.

use crate::support::grid::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cells(pub u64);

impl Cells {
    pub const NONE: Cells = Cells(0);
    /// One colour of the chessboard: that of the top left corner.
    pub const BLACK: Cells = Cells(0xaa55_aa55_aa55_aa55);

    /// The cells that hold `letter` in a maze with `cols` columns.
    pub fn holding(letter: u8, letters: &[u8], cols: usize) -> Cells {
        let add_cell = |bits: u64, &found: &u8| bits << 1 | u64::from(found == letter);
        let add_row = |bits: u64, row: &[u8]| bits << 8 | row.iter().rev().fold(0, add_cell);
        let without_border = letters.chunks(cols).rev().fold(0, add_row);
        Cells(without_border << (8 + 1))
    }

    /// The set of this one cell.
    pub fn only(cell: Cell) -> Cells {
        Cells(1 << (8 * cell.row + cell.col))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 & Cells::only(cell).0 != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0 |= Cells::only(cell).0;
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0 &= !Cells::only(cell).0;
    }

    pub fn count(self) -> u64 {
        self.0.count_ones().into()
    }

    pub fn with(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }

    pub fn without(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }

    pub fn within(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }

    /// The cells one step away from any of these.
    pub fn neighbours(self) -> Cells {
        Cells(self.0 << 1 | self.0 >> 1 | self.0 << 8 | self.0 >> 8)
    }

    pub fn touches(self, other: Cells) -> bool {
        self.neighbours().within(other) != Cells::NONE
    }

    /// The cells of `free` that a walk from these reaches.
    pub fn flood(self, free: Cells) -> Cells {
        let grown = |cells: Cells| cells.with(cells.neighbours()).within(free);
        let mut reached = grown(self);
        loop {
            // Two rings at a time halve the branches, whose outcome the processor cannot foresee.
            let wider = grown(reached);
            reached = grown(wider);
            if wider == reached {
                return reached;
            }
        }
    }

    /// Drops, again and again, the cells that have fewer than two neighbours
    /// among these and the path's `ends`.
    pub fn without_blind_alleys(mut self, ends: Cells) -> Cells {
        loop {
            let all = self.0 | ends.0;
            let left = all << 1;
            let right = all >> 1;
            let up = all << 8;
            let down = all >> 8;
            let passable = (left & right) | (up & down) | ((left | right) & (up | down));
            if self.0 & !passable == 0 {
                return self;
            }
            self.0 &= passable;
        }
    }

    /// All cells of the chessboard colour of this single cell.
    pub fn same_colour(self) -> Cells {
        if self.within(Cells::BLACK) == self { Cells::BLACK } else { Cells(!Cells::BLACK.0) }
    }

    /// The row and column of this single cell.
    pub fn place(self) -> Cell {
        Cell { row: self.0.trailing_zeros() / 8, col: self.0.trailing_zeros() % 8 }
    }

    /// The Manhattan distance between two single cells.
    pub fn distance(self, other: Cells) -> u64 {
        self.place().distance(other.place())
    }

    /// Each of the cells as a set of its own.
    pub fn each(mut self) -> impl Iterator<Item = Cells> {
        std::iter::from_fn(move || {
            let lowest = Cells(self.0 & self.0.wrapping_neg());
            self = self.without(lowest);
            Some(lowest).filter(|&cell| cell != Cells::NONE)
        })
    }
}
