//! A case as it stands in a file.

use crate::support::grid::Grid;

/// One case, whatever the problem: the letters, and the header's third number if it has one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub grid: Grid,
    pub parameter: Option<u64>,
}

impl Case {
    pub fn size(&self) -> Size {
        Size { rows: self.grid.rows(), cols: self.grid.cols() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }
}
