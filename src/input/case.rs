//! A case as it stands in a file.

use std::ops::RangeInclusive;

use crate::support::grid::Grid;
use crate::tools::generate::random::Random;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn random(random: &mut Random, sides: RangeInclusive<usize>) -> Self {
        Self { rows: random.within(sides.clone()), cols: random.within(sides) }
    }

    /// A random size that is not square.
    pub fn oblong(random: &mut Random, sides: RangeInclusive<usize>) -> Self {
        let rows = random.within(*sides.start()..=sides.end() - 1);
        Self { rows, cols: random.within(rows + 1..=*sides.end()) }.turned_at_random(random)
    }

    pub fn turned_at_random(self, random: &mut Random) -> Self {
        if random.chance(50) { Self { rows: self.cols, cols: self.rows } } else { self }
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }
}
