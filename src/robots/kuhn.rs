//! Kuhn's algorithm: search once from each row block for an augmenting path.
//!
//! A matching without an augmenting path is a maximum one (Berge's theorem).
//! The time is O(blocks * edges) at worst, and the recursion goes as deep as
//! there are blocks, so this is for small maps.

use super::blocks::{Block, Blocks};
use super::matching::{Matching, NO_PARTNER};

/// Makes `matching` a maximum matching.
pub fn maximize(blocks: &Blocks, matching: &mut Matching) {
    let Matching { partner, unmatched } = matching;
    let mut visited = Visited::new(blocks.column_blocks);
    unmatched.retain(|&row| {
        let first = visited.count;
        let found = augment(blocks, row, partner, &mut visited);
        // The marks of a failed search stay: no later path can lead through
        // those blocks either.
        if found {
            visited.forget_from(first);
        }
        !found
    });
}

/// Finds `row` a column block: a free one, or one whose partner can move on.
fn augment(blocks: &Blocks, row: Block, partner: &mut [Block], visited: &mut Visited) -> bool {
    let first = visited.count;
    for &column in blocks.crossing(row) {
        if partner[column as usize] == NO_PARTNER {
            partner[column as usize] = row;
            return true;
        }
        visited.insert(column);
    }
    for position in (first..visited.count).rev() {
        let column = visited.order[position] as usize;
        if augment(blocks, partner[column], partner, visited) {
            partner[column] = row;
            return true;
        }
    }
    false
}

/// A set of column blocks that remembers the order in which they came.
struct Visited {
    marks: Vec<bool>,
    order: Vec<Block>,
    count: usize,
}

impl Visited {
    fn new(column_blocks: usize) -> Visited {
        Visited { marks: vec![false; column_blocks], order: vec![0; column_blocks + 1], count: 0 }
    }

    /// Writes first and counts only what is new, which needs no branch.
    fn insert(&mut self, column: Block) {
        self.order[self.count] = column;
        self.count += usize::from(!self.marks[column as usize]);
        self.marks[column as usize] = true;
    }

    fn forget_from(&mut self, first: usize) {
        for &column in &self.order[first..self.count] {
            self.marks[column as usize] = false;
        }
        self.count = first;
    }
}
