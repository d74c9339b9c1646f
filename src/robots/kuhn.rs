//! Kuhn's algorithm: search once from each row block for an augmenting path.
//!
//! A matching without an augmenting path is a maximum one (Berge's theorem). The time is
//! O(blocks * edges) at worst, and the recursion goes as deep as a path is long, so this is for
//! small maps.

use super::blocks::{Block, Blocks};
use super::matching::{Matching, NO_PARTNER};

/// Makes `matching` a maximum matching.
pub fn maximize(blocks: &Blocks, matching: &mut Matching) {
    let mut visited = vec![false; blocks.column_blocks];
    for row in std::mem::take(&mut matching.unmatched) {
        visited.fill(false);
        if !augment(blocks, row, &mut matching.partner, &mut visited) {
            matching.unmatched.push(row);
        }
    }
}

/// Finds `row` a column block: one that is free, or one whose partner can move to another.
pub fn augment(blocks: &Blocks, row: Block, partner: &mut [Block], visited: &mut [bool]) -> bool {
    for &column in blocks.crossing(row) {
        let column = column as usize;
        if visited[column] {
            continue;
        }
        visited[column] = true;
        if partner[column] == NO_PARTNER || augment(blocks, partner[column], partner, visited) {
            partner[column] = row;
            return true;
        }
    }
    false
}
