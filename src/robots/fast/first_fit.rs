//! A shortcut that needs no graph: put a robot on every cell that allows one, in reading order.
//!
//! No block takes two robots. So if this fills every row block, or every column block, it cannot
//! be beaten. On other maps it notices within a few rows that it will do neither.

use super::strip::{STRIP_CELLS, Strip};
use crate::support::deadline::Limit;
use crate::support::grid::Grid;
use crate::support::memory::ensure_available;

/// The current run in each column of a strip.
#[derive(Clone, Copy, Default)]
struct Columns {
    has_empty: u64,
    has_robot: u64,
}

impl Columns {
    fn unfilled(self) -> u64 {
        self.has_empty & !self.has_robot
    }
}

/// The answer, if first-fit proves it.
pub fn certain_answer(grid: &Grid) -> Result<Option<usize>, Limit> {
    let strips = grid.cols().div_ceil(STRIP_CELLS);
    ensure_available(size_of::<Columns>() * strips)?;
    let mut above = vec![Columns::default(); strips];
    let mut robots = 0;
    let mut row_blocks = 0;
    let mut missed_a_column_block = false;

    for row in grid.letters().chunks(grid.cols()) {
        let mut has_empty = false;
        let mut has_robot = false;
        for (cells, columns) in row.chunks(STRIP_CELLS).zip(&mut above) {
            let strip = Strip::new(cells);
            let placed = strip.first_of_each_run(strip.empty & !columns.has_robot, &mut has_robot);
            robots += placed.count_ones();
            row_blocks += strip.first_of_each_run(strip.empty, &mut has_empty).count_ones();
            missed_a_column_block |= columns.unfilled() & !strip.open != 0;
            columns.has_empty = (columns.has_empty | strip.empty) & strip.open;
            columns.has_robot = (columns.has_robot | placed) & strip.open;
        }
        if missed_a_column_block && robots < row_blocks {
            return Ok(None);
        }
    }
    missed_a_column_block |= above.iter().any(|columns| columns.unfilled() != 0);
    Ok((robots == row_blocks || !missed_a_column_block).then_some(robots as usize))
}
