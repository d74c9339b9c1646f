//! Numbers the blocks, which turns a map into a bipartite graph.
//!
//! A block is a longest run of cells without a wall, in a row or in a column, that holds an empty
//! cell. It takes one robot at most. Each empty cell is an edge between its row block and its
//! column block, so a placement of robots is a matching.
//!
//! ```text
//!   map     row blocks   column blocks
//!   o * o     0 * 0         0 * 3
//!   # o o     # 1 1         # 2 3
//!   o # o     2 # 3         1 # 3
//! ```

use super::map::{EMPTY, WALL};
use crate::support::grid::Grid;

/// A block's number. Each kind is numbered from 0.
pub type Block = u32;

/// The row block of each empty cell, and how many there are.
fn number_row_blocks(grid: &Grid) -> (Vec<Vec<Block>>, Block) {
    let mut block_of = vec![vec![0; grid.cols()]; grid.rows()];
    let mut count = 0;
    for row in 0..grid.rows() {
        let mut in_block = false;
        for col in 0..grid.cols() {
            if grid[(row, col)] == WALL {
                in_block = false;
            } else if grid[(row, col)] == EMPTY {
                if !in_block {
                    in_block = true;
                    count += 1;
                }
                block_of[row][col] = count - 1;
            }
        }
    }
    (block_of, count)
}

/// The graph, as adjacency lists that lie one after the other in `edges`.
pub struct Blocks {
    /// Row block `r` owns the edges `first_edge[r]..first_edge[r + 1]`.
    pub first_edge: Vec<u32>,
    /// The column block of each empty cell, in reading order.
    pub edges: Vec<Block>,
    pub column_blocks: usize,
}

impl Blocks {
    /// One pass along the rows and one along the columns, then an edge for each empty cell.
    pub fn number(grid: &Grid) -> Blocks {
        let (row_block_of, row_blocks) = number_row_blocks(grid);
        let (column_block_of, column_blocks) = number_row_blocks(&grid.transposed());

        let mut crossing = vec![Vec::new(); row_blocks as usize];
        for row in 0..grid.rows() {
            for col in (0..grid.cols()).filter(|&col| grid[(row, col)] == EMPTY) {
                crossing[row_block_of[row][col] as usize].push(column_block_of[col][row]);
            }
        }
        Blocks::from_lists(&crossing, column_blocks as usize)
    }

    /// `crossing` lists the column blocks of each row block.
    pub fn from_lists(crossing: &[Vec<Block>], column_blocks: usize) -> Blocks {
        let mut first_edge = vec![0];
        let mut edges = Vec::new();
        for columns in crossing {
            edges.extend(columns);
            first_edge.push(edges.len() as u32);
        }
        Blocks { first_edge, edges, column_blocks }
    }

    pub fn row_blocks(&self) -> usize {
        self.first_edge.len() - 1
    }

    /// The column blocks that share an empty cell with `row_block`.
    pub fn crossing(&self, row_block: Block) -> &[Block] {
        let row_block = row_block as usize;
        let bounds = &self.first_edge[row_block..row_block + 2];
        &self.edges[bounds[0] as usize..bounds[1] as usize]
    }

    /// Each empty cell's index in `grid`, with its row block and its column block.
    pub fn empty_cells(&self, grid: &Grid) -> impl Iterator<Item = (usize, Block, Block)> {
        let indexes = (0..grid.letters().len()).filter(|&index| grid.letters()[index] == EMPTY);
        let edges = (0..self.row_blocks() as Block)
            .flat_map(|row| self.crossing(row).iter().map(move |&column| (row, column)));
        indexes.zip(edges).map(|(index, (row, column))| (index, row, column))
    }
}
