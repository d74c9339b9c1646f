//! The proof of an answer: where the robots stand, and as many blocks that hold every empty cell.
//!
//! A block takes one robot at most, so such a cover shows that one more robot cannot fit. König's
//! theorem builds it from a maximum matching. Follow all alternating paths from the row blocks
//! without a robot. Each robot then gives its column block to the cover if a path reached that
//! block, and its row block if none did.

use super::blocks::{Block, Blocks};
use super::matching::Matching;
use super::solver::{Goal, Solution, place_robots};
use crate::support::deadline::{Deadline, Limit};
use crate::support::grid::Grid;
use crate::support::memory::{denied, ensure_available};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

#[derive(Clone, Copy)]
pub struct Robot {
    pub index: u32,
    /// Which of its two blocks is in the cover.
    pub covers: Axis,
}

/// A maximum placement and its cover.
pub struct Placement {
    pub grid: Grid,
    pub robots: Vec<Robot>,
}

impl Placement {
    pub fn new(grid: Grid, deadline: &mut Deadline) -> Result<Self, Limit> {
        let Solution { blocks, matching, .. } = place_robots(&grid, Goal::Proof, deadline)?;
        let Matching { partner, unmatched } = matching;
        deadline.enter("building the cover");
        let count = blocks.row_blocks() - unmatched.len();
        ensure_available(blocks.column_blocks + size_of::<Robot>() * count)?;
        let mut robots = Vec::with_capacity(count);
        let reached = reached_columns(&blocks, &partner, unmatched, deadline)?;
        robots.extend(
            blocks
                .empty_cells(&grid)
                .filter(|&(_, row, column)| partner[column as usize] == row)
                .map(|(index, _, column)| Robot {
                    index: index as u32,
                    covers: if reached[column as usize] { Axis::Column } else { Axis::Row },
                }),
        );
        Ok(Self { grid, robots })
    }
}

/// The column blocks on alternating paths from the unmatched `rows`. Each has a partner, or else
/// the matching could grow.
fn reached_columns(
    blocks: &Blocks,
    partner: &[Block],
    mut rows: Vec<Block>,
    deadline: &mut Deadline,
) -> Result<Vec<bool>, Limit> {
    let mut reached = vec![false; blocks.column_blocks];
    while let Some(row) = rows.pop() {
        deadline.note(1);
        rows.try_reserve(blocks.crossing(row).len()).map_err(denied)?;
        for &column in blocks.crossing(row) {
            if !std::mem::replace(&mut reached[column as usize], true) {
                rows.push(partner[column as usize]);
            }
        }
    }
    Ok(reached)
}
