//! Places the robots that need no search, so that only a part of a small map becomes a graph.
//!
//! If a block has just one empty cell, some best placement has a robot there: the robot of the
//! crossing block can always move to it. The cells that this robot hits are then as good as grass,
//! which may leave further blocks with one empty cell.
//!
//! ```text
//!   o # o o        R # o o        R # * R
//!   o o o #   ->   * o o #   ->   * R * #
//! ```

use super::numbering;
use super::strip::{STRIP_CELLS, Strip};
use crate::robots::blocks::Blocks;
use crate::support::grid::Grid;

/// One row of the map. Bit `i` of each set stands for column `i`.
struct Row {
    /// A cell stops being empty when a robot is known to hit it.
    cells: Strip,
    robots: u64,
    /// The columns whose block may have an empty cell in the rows after this one.
    more_ahead: u64,
}

/// The number of forced robots and the graph of the rest, unless a side exceeds 64 cells.
pub fn place(grid: &Grid) -> Option<(usize, Blocks)> {
    if grid.rows().max(grid.cols()) > STRIP_CELLS {
        return None;
    }
    let new_row = |letters| Row { cells: Strip::new(letters), robots: 0, more_ahead: u64::MAX };
    let mut rows: Vec<Row> = grid.letters().chunks(grid.cols()).map(new_row).collect();
    // A sweep carries shots only forward, so the next one goes the other way. Turning the map
    // upside down does not change its answer.
    while sweep(&mut rows) {
        rows.reverse();
    }
    let robots: u32 = rows.iter().map(|row| row.robots.count_ones()).sum();
    let strips = rows.iter().map(|row| std::iter::once(row.cells));
    Some((robots as usize, numbering::of_strips(strips, grid.letters().len(), grid.cols())))
}

/// Goes through the rows once, and says whether it placed a robot.
fn sweep(rows: &mut [Row]) -> bool {
    let (mut shot, mut more_behind, mut placed_any) = (0, 0, false);
    for row in rows {
        let open = row.cells.open;
        shot = (shot | row.robots) & open;
        more_behind &= open;
        let empty = row.cells.empty & !shot;

        let first_in_row_block = row.cells.first_of_each_run(empty, &mut false);
        let alone_in_row_block = first_in_row_block & !spread_left(empty >> 1 & open, open);
        let alone_in_column_block = empty & !(more_behind | row.more_ahead);
        let forced = alone_in_row_block | alone_in_column_block;
        let placed = row.cells.first_of_each_run(forced, &mut false);

        row.robots |= placed;
        row.cells.empty = empty & !(spread_left(placed, open) | spread_right(placed, open));
        row.more_ahead = more_behind;
        more_behind |= row.cells.empty;
        shot |= placed;
        placed_any |= placed != 0;
    }
    placed_any
}

/// `cells`, and the `open` cells to their left up to a wall. The reach doubles in each round.
fn spread_left(mut cells: u64, mut open: u64) -> u64 {
    for reach in [1, 2, 4, 8, 16, 32] {
        cells |= cells >> reach & open;
        open &= open >> reach;
    }
    cells
}

/// The same to the right, for one cell in a run at most: adding it carries up to the wall.
fn spread_right(cells: u64, open: u64) -> u64 {
    open & !open.wrapping_add(cells)
}
