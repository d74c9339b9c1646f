//! Matches the blocks of a map past the judge's size.
//!
//! On a large open map the last augmenting paths are long, and Kuhn's depth-first search wanders
//! through most of the map for each. It would also overflow the stack. Nothing here recurses.

pub mod breadth_first;
pub mod push_relabel;

use super::blocks::Blocks;
use super::matching::Matching;
use crate::support::deadline::{Deadline, Limit};

/// Makes `matching` a maximum matching.
pub fn maximize(
    blocks: &mut Blocks,
    matching: &mut Matching,
    deadline: &mut Deadline,
) -> Result<(), Limit> {
    deadline.enter("matching row blocks to column blocks");
    // The graph was given room for the worst case. The matchers can use what it did not need.
    blocks.first_edge.shrink_to_fit();
    blocks.edges.shrink_to_fit();
    let is_maximum = breadth_first::augment(blocks, matching, deadline)?;
    if !is_maximum {
        push_relabel::maximize(blocks, matching, deadline)?;
    }
    Ok(())
}
