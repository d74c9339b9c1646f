//! Push-relabel: the matcher for large maps, where depth-first search wanders too far.
//!
//! Each column block has a *label*: at least this many evictions are needed to free it. A row
//! block without a robot takes its crossing block with the lowest label, and evicts that block's
//! partner, who queues up to do the same. The evictions thus run downhill to the free blocks.
//!
//! ```text
//!   row block a --takes--> x (label 2)
//!                          x evicts b --takes--> y (label 1)
//!                                                y evicts c --takes--> z (label 0, free)
//! ```
//!
//! Labels go stale as robots move, so now and then a breadth-first search from the free column
//! blocks makes all of them exact. Nothing here recurses.

use std::collections::VecDeque;

use crate::robots::blocks::{Block, Blocks};
use crate::robots::matching::{Matching, NO_PARTNER};
use crate::support::deadline::{Deadline, Limit};
use crate::support::memory::ensure_available;

/// The label of a column block that no chain of evictions can free.
const NEVER: u32 = u32::MAX;

/// How many blocks of a queue are fetched from memory together.
const BATCH: usize = 32;

/// Makes `matching` a maximum matching.
pub fn maximize(
    blocks: &Blocks,
    matching: &mut Matching,
    deadline: &mut Deadline,
) -> Result<(), Limit> {
    ensure_available(Labels::bytes(blocks) + size_of_val(&matching.unmatched[..]))?;
    let mut labels = Labels::new(blocks, deadline);
    // Neither list ever gets longer than this one is now.
    let mut waiting = VecDeque::from(matching.unmatched.clone());
    matching.unmatched.clear();
    while !waiting.is_empty() {
        labels.make_exact(&matching.partner, deadline);
        // With this many pushes between two searches, the hard maps of the benchmark take least time.
        for push in 0..=blocks.column_blocks * 2 / 5 {
            if push % BATCH == 0 {
                deadline.note(BATCH);
                preload(blocks, waiting.iter().take(BATCH), &[&labels.label, &matching.partner]);
            }
            let Some(row) = waiting.pop_front() else { return Ok(()) };
            match labels.take_lowest(blocks.crossing(row)) {
                Some(column) => match std::mem::replace(&mut matching.partner[column], row) {
                    NO_PARTNER => {}
                    evicted => waiting.push_back(evicted),
                },
                None => matching.unmatched.push(row),
            }
        }
    }
    Ok(())
}

struct Labels {
    label: Vec<u32>,
    /// The graph seen from the other side: its "row blocks" are the map's column blocks.
    turned: Blocks,
    /// Scratch space of the breadth-first search.
    unreached_column: Vec<Block>,
    queue: Vec<Block>,
}

impl Labels {
    /// The memory that `new` takes.
    fn bytes(blocks: &Blocks) -> usize {
        size_of::<u32>() * (3 * blocks.column_blocks + blocks.row_blocks() + blocks.edges.len())
    }

    fn new(blocks: &Blocks, deadline: &mut Deadline) -> Self {
        Self {
            label: vec![0; blocks.column_blocks],
            turned: turn(blocks, deadline),
            unreached_column: vec![NO_PARTNER; blocks.row_blocks()],
            queue: vec![0; blocks.column_blocks + 1],
        }
    }

    /// Picks the lowest of `columns`. To free it again, its new partner would have to move to
    /// the second lowest, which gives its new label.
    fn take_lowest(&mut self, columns: &[Block]) -> Option<usize> {
        // With the label in the high half, comparing two numbers compares the labels.
        let mut lowest = u64::MAX;
        let mut second = u64::MAX;
        for &column in columns {
            let key = u64::from(self.label[column as usize]) << 32 | u64::from(column);
            second = second.min(key.max(lowest));
            lowest = lowest.min(key);
        }
        let column = lowest as Block as usize;
        ((lowest >> 32) as u32 != NEVER).then(|| {
            self.label[column] = ((second >> 32) as u32).saturating_add(1);
            column
        })
    }

    /// A breadth-first search from the free column blocks, one level of evictions after the other.
    #[inline(never)]
    fn make_exact(&mut self, partner: &[Block], deadline: &mut Deadline) {
        // With plain slices the compiler can keep their addresses and lengths in registers.
        let label = &mut self.label[..];
        let unreached_column = &mut self.unreached_column[..];
        let queue = &mut self.queue[..];

        label.fill(NEVER);
        unreached_column.fill(NO_PARTNER);
        let mut queued = 0;
        for (column, &row) in (0..).zip(partner) {
            if row == NO_PARTNER {
                queue[queued] = column;
                queued += 1;
            } else {
                unreached_column[row as usize] = column;
            }
        }
        let mut done = 0;
        let mut evictions = 0;
        while done < queued {
            let level_end = queued;
            deadline.note(level_end - done);
            while done < level_end {
                let batch = done..level_end.min(done + BATCH);
                done = batch.end;
                preload(&self.turned, queue[batch.clone()].iter(), &[unreached_column]);
                for position in batch {
                    let column = queue[position];
                    label[column as usize] = evictions;
                    for &row in self.turned.crossing(column) {
                        // Always written, kept only if new: there is no branch to mispredict.
                        let next =
                            std::mem::replace(&mut unreached_column[row as usize], NO_PARTNER);
                        queue[queued] = next;
                        queued += usize::from(next != NO_PARTNER);
                    }
                }
            }
            evictions += 1;
        }
    }
}

/// Reads what the next blocks of a queue will need from `tables`. A large graph does not fit into
/// the cache, and in this loop, unlike in the search itself, the waits for memory overlap.
fn preload<'a>(graph: &Blocks, next: impl Iterator<Item = &'a Block>, tables: &[&[u32]]) {
    let mut sum = 0;
    for crossing in next.map(|&block| graph.crossing(block)) {
        for table in tables {
            sum ^= table[crossing[0] as usize] ^ table[crossing[crossing.len() - 1] as usize];
        }
    }
    std::hint::black_box(sum);
}

/// Lists the row blocks of each column block, by a counting sort of the edges.
fn turn(blocks: &Blocks, deadline: &mut Deadline) -> Blocks {
    let mut first_edge = vec![0u32; blocks.column_blocks + 1];
    for &column in &blocks.edges {
        first_edge[column as usize] += 1;
    }
    let mut total = 0;
    for end in &mut first_edge {
        total += *end;
        *end = total;
    }
    let mut edges = vec![0; blocks.edges.len()];
    for row in (0..blocks.row_blocks() as Block).rev() {
        deadline.note(1);
        for &column in blocks.crossing(row) {
            first_edge[column as usize] -= 1;
            edges[first_edge[column as usize] as usize] = row;
        }
    }
    Blocks { first_edge, edges, column_blocks: blocks.row_blocks() }
}
