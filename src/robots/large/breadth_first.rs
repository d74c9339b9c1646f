//! Breadth-first augmenting paths, for as long as they are cheap.
//!
//! On a map with many walls, an unmatched row block finds a free column block close by, or soon
//! runs out of places to look. That settles the map before push-relabel would have built its
//! tables. On an open map the searches spread far, so they are broken off early.

use crate::robots::blocks::{Block, Blocks};
use crate::robots::matching::{Matching, NO_PARTNER};
use crate::support::deadline::{Deadline, Limit};
use crate::support::memory::ensure_available;

/// All searches together may visit each column block this often on average.
const VISITS_PER_BLOCK: usize = 4;

/// A column block that a search has reached.
#[derive(Clone, Copy)]
struct Visit {
    column: Block,
    /// The position in the queue of the block whose partner could move here.
    previous: Option<u32>,
}

/// Grows `matching`, and says whether it is now a maximum one.
pub fn augment(
    blocks: &Blocks,
    matching: &mut Matching,
    deadline: &mut Deadline,
) -> Result<bool, Limit> {
    ensure_available(blocks.column_blocks)?;
    let Matching { partner, unmatched } = matching;
    let share = (VISITS_PER_BLOCK * blocks.column_blocks).div_ceil(unmatched.len().max(1));
    let mut search = BreadthFirst {
        blocks,
        visited: vec![false; blocks.column_blocks],
        queue: Vec::new(),
        credit: blocks.column_blocks / 32,
    };
    // Room for the longest search saves copying the queue. Short searches can do without it.
    let _ = search.queue.try_reserve_exact(blocks.column_blocks);
    let mut is_maximum = true;
    unmatched.retain(|&row| {
        search.credit += share;
        let found = if is_maximum { search.augment(row, partner, deadline) } else { None };
        is_maximum = found.is_some();
        found != Some(true)
    });
    Ok(is_maximum)
}

struct BreadthFirst<'a> {
    blocks: &'a Blocks,
    /// The marks of a failed search stay: no later path can lead through those blocks either.
    visited: Vec<bool>,
    queue: Vec<Visit>,
    /// The visits that may still be made.
    credit: usize,
}

impl BreadthFirst<'_> {
    /// Whether `root` got a column block, or `None` if the credit or the memory ran out first.
    fn augment(
        &mut self,
        root: Block,
        partner: &mut [Block],
        deadline: &mut Deadline,
    ) -> Option<bool> {
        self.queue.clear();
        let mut row = root;
        let mut previous = None;
        for position in 0.. {
            let columns = self.blocks.crossing(row);
            let unqueued = self.blocks.column_blocks - self.queue.len();
            self.queue.try_reserve(columns.len().min(unqueued)).ok()?;
            for &column in columns {
                if !std::mem::replace(&mut self.visited[column as usize], true) {
                    self.queue.push(Visit { column, previous });
                }
            }
            let Some(visit) = self.queue.get(position) else { break };
            row = partner[visit.column as usize];
            previous = Some(position as u32);
            if row == NO_PARTNER {
                self.shift_partners(root, *visit, partner);
                return Some(true);
            }
            self.credit = self.credit.checked_sub(1)?;
            deadline.note(1);
        }
        Some(false)
    }

    /// Moves each row block of the path that ends in `visit` one column block onward.
    fn shift_partners(&mut self, root: Block, mut visit: Visit, partner: &mut [Block]) {
        while let Some(previous) = visit.previous {
            let previous = self.queue[previous as usize];
            partner[visit.column as usize] = partner[previous.column as usize];
            visit = previous;
        }
        partner[visit.column as usize] = root;
        for visit in &self.queue {
            self.visited[visit.column as usize] = false;
        }
    }
}
