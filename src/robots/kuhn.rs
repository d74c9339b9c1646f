//! Kuhn's algorithm: grow a matching along augmenting paths until none is left.
//!
//! A matching without an augmenting path is a maximum one (Berge's theorem).
//! The time is O(blocks * edges) at worst, and the recursion goes as deep as
//! there are blocks, so this is for small maps.

use super::blocks::{Block, Blocks};
use super::matching::{FREE, Matching};

/// Makes `matching` a maximum matching.
pub fn maximize(blocks: &Blocks, matching: &mut Matching) {
    let Matching { partner, unmatched } = matching;
    let mut visited = vec![false; blocks.column_blocks];
    loop {
        // The marks are cleared once for a whole pass. That can hide a path
        // only after another was found, and then one more pass follows.
        visited.fill(false);
        let before = unmatched.len();
        unmatched.retain(|&row| !augment(blocks, row, partner, &mut visited));
        if unmatched.len() == before {
            return;
        }
    }
}

/// Finds `row` a column block: a free one, or one whose partner can move on.
fn augment(blocks: &Blocks, row: Block, partner: &mut [Block], visited: &mut [bool]) -> bool {
    let columns = blocks.crossing(row).iter().map(|&column| column as usize);
    // Looking for a free one first keeps the paths short.
    if let Some(column) = columns.clone().find(|&column| partner[column] == FREE) {
        partner[column] = row;
        return true;
    }
    for column in columns {
        if !visited[column] {
            visited[column] = true;
            if augment(blocks, partner[column], partner, visited) {
                partner[column] = row;
                return true;
            }
        }
    }
    false
}
