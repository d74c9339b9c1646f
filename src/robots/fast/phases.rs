//! Kuhn's algorithm with fewer visits: the searches of one *phase* share their marks.
//!
//! A search may then miss a path, because an earlier one has marked a block on it. But in a phase
//! that gains no robot, nothing has moved since the marks were cleared, so no path was missed.

use crate::robots::blocks::Blocks;
use crate::robots::kuhn::augment;
use crate::robots::matching::Matching;

/// Makes `matching` a maximum matching.
pub fn maximize(blocks: &Blocks, matching: &mut Matching) {
    let mut visited = vec![false; blocks.column_blocks];
    // An augmenting path ends in a column block without a robot, so one must be left.
    while matching.size(blocks) < blocks.column_blocks {
        let robots_before = matching.size(blocks);
        visited.fill(false);
        matching
            .unmatched
            .retain(|&row| !augment(blocks, row, &mut matching.partner, &mut visited));
        if matching.size(blocks) == robots_before {
            break;
        }
    }
}
