//! Numbers the blocks in a single pass, a strip at a time.
//!
//! The graph is that of `Blocks::number`, except that the column blocks too are numbered in
//! reading order of their first empty cells.

use super::strip::{GROUP_CELLS, STRIP_CELLS, Strip, for_each_bit};
use crate::robots::blocks::{Block, Blocks};
use crate::support::deadline::Limit;
use crate::support::grid::Grid;
use crate::support::memory::ensure_available;

/// For a strip of columns: those whose current run has a number, and the numbers.
type Columns = (u64, [Block; STRIP_CELLS + GROUP_CELLS]);

pub fn of_grid(grid: &Grid) -> Result<Blocks, Limit> {
    let rows = grid.letters().chunks(grid.cols());
    of_strips(rows.map(|row| row.chunks(STRIP_CELLS).map(Strip::new)), grid)
}

/// The graph of a map of the size of `grid`, whose rows come as strips.
pub fn of_strips<Row>(rows: impl Iterator<Item = Row>, grid: &Grid) -> Result<Blocks, Limit>
where
    Row: Iterator<Item = Strip>,
{
    let cells = grid.letters().len();
    let cols = grid.cols();
    let entries = most_row_blocks(cells, cols) + cells;
    ensure_available(
        size_of::<u32>() * entries + size_of::<Columns>() * cols.div_ceil(STRIP_CELLS),
    )?;
    let mut first_edge = vec![0; most_row_blocks(cells, cols) + 1];
    let mut edges = vec![0; cells + GROUP_CELLS];
    let mut row_blocks = 0;
    let mut column_blocks = 0;
    let mut edge_count = 0;
    let mut above: Vec<Columns> =
        vec![(0, [0; STRIP_CELLS + GROUP_CELLS]); cols.div_ceil(STRIP_CELLS)];

    for row in rows {
        let mut in_row_block = false;
        for (strip, (numbered, numbers)) in row.zip(&mut above) {
            for_each_bit(strip.empty & !*numbered, |col| {
                numbers[col] = column_blocks;
                column_blocks += 1;
            });
            *numbered = (*numbered | strip.empty) & strip.open;

            // Writing too much and then counting what is meant needs no branch.
            let firsts = strip.first_of_each_run(strip.empty, &mut in_row_block);
            strip.for_each_group(|col, length| {
                first_edge[row_blocks] = edge_count as u32;
                row_blocks += (firsts >> col & 1) as usize;
                edges[edge_count..edge_count + GROUP_CELLS]
                    .copy_from_slice(&numbers[col..col + GROUP_CELLS]);
                edge_count += length;
            });
        }
    }
    first_edge[row_blocks] = edge_count as u32;
    first_edge.truncate(row_blocks + 1);
    edges.truncate(edge_count);
    Ok(Blocks { first_edge, edges, column_blocks: column_blocks as usize })
}

/// A wall stands between two blocks of a row.
fn most_row_blocks(cells: usize, cols: usize) -> usize {
    cells / cols * cols.div_ceil(2)
}
