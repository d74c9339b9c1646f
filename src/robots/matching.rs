//! Pairs of a row block and a column block, with a robot where they cross.

use super::blocks::{Block, Blocks};

/// The partner of a block that has no robot.
pub const FREE: Block = Block::MAX;

pub struct Matching {
    /// For each column block, its row block or `FREE`.
    pub partner: Vec<Block>,
    /// The row blocks that have no robot.
    pub unmatched: Vec<Block>,
}

impl Matching {
    /// A good start. From the bottom up, each row block takes the free column
    /// block that ends soonest, since that one has the fewest chances left. On
    /// the way up, it is the one with the highest number.
    pub fn greedy(blocks: &Blocks) -> Matching {
        let mut partner = vec![FREE; blocks.column_blocks];
        let mut unmatched = Vec::new();
        for row in (0..blocks.row_blocks() as Block).rev() {
            // A taken block ranks 0, so the choice needs no unpredictable branch.
            let rank = |&column: &Block| (column + 1) * u32::from(partner[column as usize] == FREE);
            match blocks.crossing(row).iter().map(rank).fold(0, u32::max) {
                0 => unmatched.push(row),
                best => partner[best as usize - 1] = row,
            }
        }
        Matching { partner, unmatched }
    }

    /// The number of robots.
    pub fn size(&self, blocks: &Blocks) -> usize {
        blocks.row_blocks() - self.unmatched.len()
    }
}
