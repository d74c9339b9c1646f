//! Pairs of a row block and a column block, with a robot where they cross.

use super::blocks::{Block, Blocks};

/// The partner of a block that has no robot.
pub const NO_PARTNER: Block = Block::MAX;

pub struct Matching {
    /// For each column block, its row block or `NO_PARTNER`.
    pub partner: Vec<Block>,
    /// The row blocks that have no robot.
    pub unmatched: Vec<Block>,
}

impl Matching {
    /// No robot at all.
    pub fn empty(blocks: &Blocks) -> Matching {
        Matching {
            partner: vec![NO_PARTNER; blocks.column_blocks],
            unmatched: (0..blocks.row_blocks() as Block).collect(),
        }
    }

    /// The number of robots.
    pub fn size(&self, blocks: &Blocks) -> usize {
        blocks.row_blocks() - self.unmatched.len()
    }
}
