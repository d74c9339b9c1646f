//! A placement and its cover in the map's coordinates, and their JSON.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::robots::{Axis, Placement, Robot, WALL};
use crate::support::grid::{Cell, Grid};

/// The cells from one place to another in the same row or column.
#[derive(Clone, Copy, Serialize)]
pub struct Stretch {
    pub from: Cell,
    pub to: Cell,
}

/// Where the robots stand.
pub fn cells(placement: &Placement) -> impl Iterator<Item = Cell> + Clone {
    placement.robots.iter().map(|robot| placement.grid.cell(robot.index as usize))
}

/// How much the index grows from one cell to the next along `axis`.
pub fn stride(grid: &Grid, axis: Axis) -> usize {
    match axis {
        Axis::Row => 1,
        Axis::Column => grid.cols(),
    }
}

/// The block that a robot shoots along.
pub fn block(placement: &Placement, robot: Robot, axis: Axis) -> Stretch {
    let grid = &placement.grid;
    let index = robot.index as usize;
    let Cell { row, col } = grid.cell(index);
    let stride = stride(grid, axis);
    let position = if axis == Axis::Row { col as usize } else { row as usize };
    let length = if axis == Axis::Row { grid.cols() } else { grid.rows() };
    let is_open = |index: &usize| grid.letters()[*index] != WALL;
    let back = (1..position).map(|cells| index - cells * stride);
    let forth = (1..=length - position).map(|cells| index + cells * stride);
    Stretch {
        from: grid.cell(back.take_while(is_open).last().unwrap_or(index)),
        to: grid.cell(forth.take_while(is_open).last().unwrap_or(index)),
    }
}

impl Serialize for Placement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cover = self.robots.iter().map(|&robot| block(self, robot, robot.covers));
        let mut object = serializer.serialize_struct("Placement", 3)?;
        object.serialize_field("answer", &self.robots.len())?;
        object.serialize_field("robots", &Streamed(cells(self)))?;
        object.serialize_field("cover", &Streamed(cover))?;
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
