//! A maze, and the format of a file of mazes.

use crate::input::{Case, Format, Framing, InputError, Parameter};
use crate::support::grid::Grid;

pub const START: u8 = b'S';
pub const DOOR: u8 = b'D';
pub const FREE: u8 = b'.';
pub const WALL: u8 = b'X';

pub const JUDGE_SIDE: usize = 6;
pub const JUDGE_STEPS: u64 = 49;

pub const FORMAT: Format = Format {
    name: "bone",
    noun: "maze",
    framing: Framing::Terminated,
    common: &[FREE, WALL],
    unique: &[(START, "start"), (DOOR, "door")],
    judge_sides: 2..=JUDGE_SIDE,
    parameter: Some(Parameter { symbol: "T", name: "the time T", judge_range: 1..=JUDGE_STEPS }),
    is_output_line: |line| matches!(line, "YES" | "NO"),
    most_cells: 2048 * 2048,
};

/// A maze with one start and one door, and the second at which the door opens. [`parse`] makes
/// them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) grid: Grid,
    pub(crate) start: usize,
    pub(crate) door: usize,
    pub(crate) steps: u64,
}

impl Maze {
    /// `case` must be in [`FORMAT`], as the reader and the generator make sure.
    pub(crate) fn new(case: Case) -> Self {
        let Case { grid, parameter: steps } = case;
        let find = |letter: u8| grid.find(letter).expect("a maze has a start and a door");
        Self { start: find(START), door: find(DOOR), steps: steps.unwrap_or(0), grid }
    }

    /// The number of rows, at least 1.
    pub fn rows(&self) -> usize {
        self.grid.rows()
    }

    /// The number of columns, at least 1.
    pub fn cols(&self) -> usize {
        self.grid.cols()
    }

    /// T, the second at which the door opens.
    pub fn time(&self) -> u64 {
        self.steps
    }

    /// The steps from the start to the door if there were no walls.
    pub(crate) fn manhattan_distance(&self) -> u64 {
        self.grid.cell(self.start).distance(self.grid.cell(self.door))
    }

    /// Whether both sides are at most the judge's.
    pub(crate) fn is_small(&self) -> bool {
        self.cols() <= JUDGE_SIDE && self.grid.letters().len() <= JUDGE_SIDE * self.cols()
    }
}

/// Reads a whole input file, in any form that the command line accepts.
///
/// # Errors
///
/// The first place where the input is not a file of mazes of at most 4,194,304 cells each.
///
/// ```
/// let mazes = gridjudge::bone::parse("2 3 3\nS.X\n..D\n0 0 0\n")?;
/// assert_eq!((mazes.len(), mazes[0].cols(), mazes[0].time()), (1, 3, 3));
/// # Ok::<(), gridjudge::InputError>(())
/// ```
pub fn parse(input: impl AsRef<[u8]>) -> Result<Vec<Maze>, InputError> {
    Ok(FORMAT.parse(input.as_ref())?.into_iter().map(Maze::new).collect())
}
