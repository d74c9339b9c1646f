//! Places the robots that need no search, so that only a part of the map becomes a graph.
//!
//! If a block has just one empty cell, some best placement has a robot there: the robot of the
//! crossing block can always move to it. The cells that this robot hits are then as good as grass,
//! which may leave further blocks with one empty cell.
//!
//! ```text
//!   o # o o        R # o o        R # * R
//!   o o o #   ->   * o o #   ->   * R * #
//! ```
//!
//! The map is taken in *bands* of 64 columns. Each gets one sweep down and one up. Further sweeps
//! would find more robots, but cost more than they save.

use super::numbering;
use super::strip::{STRIP_CELLS, Strip};
use crate::robots::blocks::Blocks;
use crate::support::deadline::Limit;
use crate::support::grid::Grid;
use crate::support::memory::ensure_available;

/// One row of a band. Bit `i` of each set stands for the band's column `i`.
struct Row {
    /// A cell stops being empty when a robot is known to hit it.
    cells: Strip,
    robots: u64,
    /// The columns whose block may have an empty cell in the rows that the next sweep meets later.
    more_ahead: u64,
}

/// The number of forced robots, and the graph of the rest.
pub fn place(grid: &Grid) -> Result<(usize, Blocks), Limit> {
    // A narrow band takes as much memory as a full one, which is too much for a tall, thin map.
    if grid.cols() < STRIP_CELLS && grid.rows() > STRIP_CELLS {
        return Ok((0, numbering::of_grid(grid)?));
    }
    let rows = grid.rows();
    let band_count = grid.cols().div_ceil(STRIP_CELLS);
    ensure_available(size_of::<Row>() * rows * band_count)?;
    // The bands lie one after the other.
    let mut bands = Vec::with_capacity(rows * band_count);
    for left in (0..grid.cols()).step_by(STRIP_CELLS) {
        add_band(grid, left, &mut bands);
    }
    let robots: u32 = bands.iter().map(|row| row.robots.count_ones()).sum();
    let bands = &bands[..];
    let strips_of_row =
        |row: usize| (0..band_count).map(move |band| bands[band * rows + row].cells);
    let rest = numbering::of_strips((0..rows).map(strips_of_row), grid)?;
    Ok((robots as usize, rest))
}

/// Adds the band that starts at column `left`, with its forced robots.
fn add_band(grid: &Grid, left: usize, bands: &mut Vec<Row>) {
    let right = grid.cols().min(left + STRIP_CELLS);
    let top = bands.len();
    for letters in grid.letters().chunks(grid.cols()) {
        let cells = Strip::new(&letters[left..right]);
        bands.push(Row { cells, robots: 0, more_ahead: u64::MAX });
    }
    let band = &mut bands[top..];
    let seams = u64::from(left > 0) | u64::from(right < grid.cols()) << (STRIP_CELLS - 1);
    // A sweep carries shots only forward. So the second goes up, and its shots then go down.
    sweep(band.iter_mut(), seams);
    sweep(band.iter_mut().rev(), seams);
    let mut shot = 0;
    for row in band {
        shot = (shot | row.robots) & row.cells.open;
        row.cells.empty &= !shot;
    }
}

/// Goes through the rows once. The `seams` are the columns that lie next to another band. A row
/// block that touches one may go on in that band, so it gets no robot.
fn sweep<'a>(rows: impl Iterator<Item = &'a mut Row>, seams: u64) {
    let mut shot = 0;
    let mut more_behind = 0;
    for Row { cells, robots, more_ahead } in rows {
        shot = (shot | *robots) & cells.open;
        more_behind &= cells.open;
        let empty = cells.empty & !shot;

        let alone_in_row_block = cells.firsts(empty) & cells.lasts(empty);
        let alone_in_column_block = empty & !(more_behind | *more_ahead);
        let at_seams = cells.runs(seams);
        let placed = cells.firsts((alone_in_row_block | alone_in_column_block) & !at_seams);

        *robots |= placed;
        cells.empty = empty & !cells.runs(placed);
        *more_ahead = more_behind;
        more_behind |= cells.empty;
        shot |= placed;
    }
}
