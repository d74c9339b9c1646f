//! The proof of an answer: where the robots stand, and as many blocks that hold every empty cell.
//!
//! A block takes one robot at most, so such a cover shows that one more robot cannot fit. König's
//! theorem builds it from a maximum matching. Follow all alternating paths from the row blocks
//! without a robot. Each robot then gives its column block to the cover if a path reached that
//! block, and its row block if none did.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::blocks::{Block, Blocks};
use super::map::{EMPTY, WALL};
use super::matching::Matching;
use super::solver::maximum_matching;
use crate::support::deadline::{Deadline, Limit};
use crate::support::grid::{Cell, Grid};
use crate::support::memory::{ensure_available, refused};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// The cells from one place to another in the same row or column.
#[derive(Clone, Copy, Serialize)]
pub struct Stretch {
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy)]
pub struct Robot {
    pub index: u32,
    /// Which of its two blocks is in the cover.
    pub covers: Axis,
}

/// A maximum placement and its cover.
pub struct Placement {
    pub grid: Grid,
    pub robots: Vec<Robot>,
}

impl Placement {
    pub fn new(grid: Grid, deadline: &mut Deadline) -> Result<Self, Limit> {
        let (blocks, Matching { partner, unmatched }) = maximum_matching(&grid, deadline)?;
        deadline.enter("building the cover");
        let count = blocks.row_blocks() - unmatched.len();
        ensure_available(blocks.column_blocks + size_of::<Robot>() * count)?;
        let mut robots = Vec::with_capacity(count);
        let reached = reached_columns(&blocks, &partner, unmatched, deadline)?;
        robots.extend(
            empty_cells(&grid, &blocks)
                .filter(|&(_, row, column)| partner[column as usize] == row)
                .map(|(index, _, column)| Robot {
                    index: index as u32,
                    covers: if reached[column as usize] { Axis::Column } else { Axis::Row },
                }),
        );
        Ok(Self { grid, robots })
    }

    fn cell(&self, robot: Robot) -> Cell {
        self.grid.cell(robot.index as usize)
    }

    /// Where the robots stand.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.robots.iter().map(|&robot| self.cell(robot))
    }

    /// The block that a robot shoots along.
    pub fn block(&self, robot: Robot, axis: Axis) -> Stretch {
        let (grid, index) = (&self.grid, robot.index as usize);
        let Cell { row, col } = self.cell(robot);
        let (stride, position, length) = match axis {
            Axis::Row => (1, col as usize, grid.cols()),
            Axis::Column => (grid.cols(), row as usize, grid.rows()),
        };
        let is_open = |index: &usize| grid.letters()[*index] != WALL;
        let back = (1..position).map(|cells| index - cells * stride);
        let forth = (1..=length - position).map(|cells| index + cells * stride);
        Stretch {
            from: grid.cell(back.take_while(is_open).last().unwrap_or(index)),
            to: grid.cell(forth.take_while(is_open).last().unwrap_or(index)),
        }
    }

    fn cover(&self) -> impl Iterator<Item = Stretch> + Clone {
        self.robots.iter().map(|&robot| self.block(robot, robot.covers))
    }
}

/// Each empty cell's index, row block and column block.
pub fn empty_cells(grid: &Grid, blocks: &Blocks) -> impl Iterator<Item = (usize, Block, Block)> {
    let indexes = (0..grid.letters().len()).filter(|&index| grid.letters()[index] == EMPTY);
    let edges = (0..blocks.row_blocks() as Block)
        .flat_map(|row| blocks.crossing(row).iter().map(move |&column| (row, column)));
    indexes.zip(edges).map(|(index, (row, column))| (index, row, column))
}

/// The column blocks on alternating paths from the unmatched `rows`. Each has a partner, or else
/// the matching could grow.
fn reached_columns(
    blocks: &Blocks,
    partner: &[Block],
    mut rows: Vec<Block>,
    deadline: &mut Deadline,
) -> Result<Vec<bool>, Limit> {
    let mut reached = vec![false; blocks.column_blocks];
    while let Some(row) = rows.pop() {
        deadline.note(1);
        rows.try_reserve(blocks.crossing(row).len()).map_err(refused)?;
        for &column in blocks.crossing(row) {
            if !std::mem::replace(&mut reached[column as usize], true) {
                rows.push(partner[column as usize]);
            }
        }
    }
    Ok(reached)
}

impl Serialize for Placement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Placement", 3)?;
        object.serialize_field("answer", &self.robots.len())?;
        object.serialize_field("robots", &Streamed(self.cells()))?;
        object.serialize_field("cover", &Streamed(self.cover()))?;
        object.end()
    }
}

/// A list that is written as it is computed, since it can have millions of entries.
struct Streamed<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
