//! A good matching to start from, which leaves few augmenting paths to find.
//!
//! From the bottom up, each row block takes the free column block that ends soonest, since that
//! one has the fewest chances left. As `numbering` counts, it is the one with the highest number.

use crate::robots::blocks::{Block, Blocks};
use crate::robots::matching::{Matching, NO_PARTNER};
use crate::support::deadline::Limit;
use crate::support::memory::ensure_available;

pub fn matching(blocks: &Blocks) -> Result<Matching, Limit> {
    ensure_available(size_of::<Block>() * (2 * blocks.column_blocks + blocks.row_blocks()))?;
    let mut partner = vec![NO_PARTNER; blocks.column_blocks];
    let mut unmatched = Vec::with_capacity(blocks.row_blocks());
    // A free block's rank is its number plus one, and a taken block's is 0.
    let mut ranks: Vec<u32> = (1..=blocks.column_blocks as u32).collect();
    for row in (0..blocks.row_blocks() as Block).rev() {
        let crossing = blocks.crossing(row).iter();
        match crossing.fold(0, |best, &column| ranks[column as usize].max(best)).checked_sub(1) {
            Some(column) => {
                partner[column as usize] = row;
                ranks[column as usize] = 0;
            }
            None => unmatched.push(row),
        }
    }
    Ok(Matching { partner, unmatched })
}
