//! A map, and the format of a file of maps.

use crate::input::{Format, Framing, InputError};
use crate::support::grid::Grid;

pub const EMPTY: u8 = b'o';
pub const GRASS: u8 = b'*';
pub const WALL: u8 = b'#';

pub const JUDGE_SIDE: usize = 50;

pub const FORMAT: Format = Format {
    name: "robots",
    noun: "map",
    framing: Framing::Counted { judge_most: 11 },
    common: &[EMPTY, GRASS, WALL],
    unique: &[],
    judge_sides: 1..=JUDGE_SIDE,
    parameter: None,
    is_output_line: |line| line.starts_with("Case :"),
    most_cells: 8192 * 8192,
};

/// A rectangle of empty cells, grass and walls. [`parse`] makes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub(crate) grid: Grid,
}

impl Map {
    /// The number of rows, at least 1.
    pub fn rows(&self) -> usize {
        self.grid.rows()
    }

    /// The number of columns, at least 1.
    pub fn cols(&self) -> usize {
        self.grid.cols()
    }
}

/// Whether both sides are at most the judge's.
pub fn is_small(grid: &Grid) -> bool {
    grid.rows().max(grid.cols()) <= JUDGE_SIDE
}

/// Reads a whole input file, in any form that the command line accepts.
///
/// # Errors
///
/// The first place where the input is not a file of maps of at most 67,108,864 cells each.
///
/// ```
/// let maps = gridjudge::robots::parse("1\n2 3\no*o\n#oo\n")?;
/// assert_eq!((maps.len(), maps[0].rows(), maps[0].cols()), (1, 2, 3));
/// # Ok::<(), gridjudge::InputError>(())
/// ```
pub fn parse(input: impl AsRef<[u8]>) -> Result<Vec<Map>, InputError> {
    let cases = FORMAT.parse(input.as_ref())?;
    Ok(cases.into_iter().map(|case| Map { grid: case.grid }).collect())
}
