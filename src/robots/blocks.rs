//! Numbers the blocks, which turns a map into a bipartite graph.
//!
//! A block is a longest run of cells without a wall, in a row or in a column,
//! that holds an empty cell. It takes one robot at most. Each empty cell is an
//! edge between its row block and its column block, so a placement of robots
//! is a matching.
//!
//! ```text
//!   map     row blocks   column blocks
//!   o * o     0 . 0         0 . 1
//!   # o o     # 1 1         # 2 1
//!   o # o     2 # 3         3 # 1
//! ```

use super::fast::strip::{GROUP_CELLS, STRIP_CELLS, Strip, for_each_bit};

/// A block's number. Each kind is numbered from 0, in reading order of the
/// blocks' first empty cells.
pub type Block = u32;

pub struct Blocks {
    /// Row block `r` owns the edges `first_edge[r]..first_edge[r + 1]`.
    pub first_edge: Vec<u32>,
    /// The column block of each empty cell, in reading order.
    pub edges: Vec<Block>,
    pub column_blocks: usize,
}

impl Blocks {
    /// Numbers the blocks of a map with `cols` columns, in one pass.
    pub fn number(letters: &[u8], cols: usize) -> Blocks {
        let rows = letters.chunks(cols).map(|row| row.chunks(STRIP_CELLS).map(Strip::new));
        Blocks::number_strips(rows, letters.len(), cols)
    }

    /// The same for a map of `cells` cells whose rows come as strips.
    pub fn number_strips<Row>(rows: impl Iterator<Item = Row>, cells: usize, cols: usize) -> Blocks
    where
        Row: Iterator<Item = Strip>,
    {
        let mut first_edge = vec![0; cells + 1];
        let mut edges = vec![0; cells + GROUP_CELLS];
        let (mut row_blocks, mut column_blocks, mut edge_count) = (0, 0, 0);
        // For each strip of columns: those whose current run has a number, and the numbers.
        let mut above = vec![(0u64, [0; STRIP_CELLS + GROUP_CELLS]); cols / STRIP_CELLS + 1];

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
        Blocks { first_edge, edges, column_blocks: column_blocks as usize }
    }

    pub fn row_blocks(&self) -> usize {
        self.first_edge.len() - 1
    }

    /// The column blocks that share an empty cell with `row_block`.
    pub fn crossing(&self, row_block: Block) -> &[Block] {
        let row_block = row_block as usize;
        &self.edges[self.first_edge[row_block] as usize..self.first_edge[row_block + 1] as usize]
    }
}
