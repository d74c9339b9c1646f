//! Exact answers for mazes past the judge's size.
//!
//! ```text
//!   maze
//!    |  distance   breadth-first search from both ends ........ NO: a reason without search
//!    |             drop cells too far off for a path of T steps
//!    |  chain      keep the blocks between start and door ..... NO: too few of a colour
//!    |  grow       lengthen a shortest path by detours ........ YES
//!    |  period     compare T with the lengths of detours ...... NO: T is out of step
//!    |  frontier   sweep over all paths at once ............... YES or NO
//!    v  grow       only if the sweep needs too much memory .... YES
//!   UNKNOWN
//! ```
//!
//! Growing is quick but can only say YES. The sweep is exact but exponential in the maze's width.
//! The phases take turns by counted cost, not by the clock, so a maze always gets the same path.

mod chain;
mod detour;
mod distance;
mod floor;
mod frontier;
mod grow;
mod junctions;
mod period;
#[cfg(test)]
mod tests;

use self::distance::Distances;
use self::floor::{Floor, Vertex};
use self::frontier::{Goal, Sweep};
use self::grow::Grower;
use self::junctions::Junctions;
use super::answer::{Answer, Reason};
use super::maze::Maze;
use crate::support::deadline::{Deadline, Limit};
use crate::support::memory;

/// The cap on the whole process is 1 GB. The rest is left to the allocator and the program.
const MOST_BYTES: usize = 920_000_000;
/// The most bytes that the maze, the floor, the grower and the answer hold for each vertex.
const BYTES_PER_VERTEX: usize = 40;
/// The bytes that the first two phases need for each vertex, and for each block of the chain.
const DISTANCE_BYTES: usize = 16;
const CHAIN_BYTES: usize = 32;
const BLOCK_BYTES: usize = 24;

/// How many passes without progress the first try at growing gets.
const FIRST_PATIENCE: usize = 6;
/// The same for the last try, when no time limit would end it.
const LAST_PATIENCE: usize = 5000;
/// A pass of growing costs about as much for each cell as this many entries of the sweep's table.
const TABLE_ENTRIES_PER_GROWN_CELL: usize = 1000;

pub fn decide(maze: &Maze, deadline: &mut Deadline) -> Result<Answer, Limit> {
    memory::ensure_available(DISTANCE_BYTES * Floor::vertices_of(maze))?;
    let mut floor = Floor::new(maze);
    deadline.enter("measuring distances");
    let to_door = Distances::from(floor.door, &floor, deadline)?;
    let Some(shortest) = to_door.path_from(floor.start, &floor) else {
        return Ok(Answer::No(Reason::Unreachable));
    };
    if let Some(reason) = Reason::without_search(maze, Some(shortest.len() as u64 - 1)) {
        return Ok(Answer::No(reason));
    }
    // There are at least T cells, so T is small from here on.
    let steps = maze.steps as u32;
    distance::cut(&mut floor, to_door, steps, deadline)?;
    Ok(match find_path(&mut floor, &shortest, steps, deadline)? {
        Some(path) => Answer::Yes(path.into_iter().map(|vertex| floor.cell(vertex)).collect()),
        None => Answer::No(Reason::Exhausted),
    })
}

fn find_path(
    floor: &mut Floor,
    shortest: &[Vertex],
    steps: u32,
    deadline: &mut Deadline,
) -> Result<Option<Vec<Vertex>>, Limit> {
    deadline.enter("finding the chain of blocks");
    memory::ensure_available(CHAIN_BYTES * floor.vertices() + BLOCK_BYTES * shortest.len())?;
    if chain::cut(floor, deadline)? < steps {
        return Ok(None);
    }
    let mut grower = Grower::new(floor, shortest, steps);
    if let Some(path) = grower.grow(FIRST_PATIENCE, deadline)? {
        return Ok(Some(path));
    }

    deadline.enter("planning a sweep");
    let graph = Junctions::new(floor, deadline)?;
    if !period::allows(&graph, steps, deadline)? {
        return Ok(None);
    }
    let room = MOST_BYTES.saturating_sub(BYTES_PER_VERTEX * floor.vertices());
    // If the sweep runs out of memory, growing gets the rest of the time. The shortage is reported
    // only if that finds no path.
    let mut shortage = None;
    if let Some(sweep) = Sweep::plan(&graph, room, deadline)? {
        // Before a costly sweep, growing gets another try, for a fraction of the sweep's cost.
        let patience = sweep.table_entries() / TABLE_ENTRIES_PER_GROWN_CELL / steps as usize;
        if let Some(path) = grower.grow(patience, deadline)? {
            return Ok(Some(path));
        }
        match settle(sweep, &mut grower, steps, deadline) {
            Err(limit @ (Limit::Memory | Limit::Allocation)) => shortage = Some(limit),
            decided_or_late => return decided_or_late,
        }
    }

    let patience = if deadline.has_limit() { usize::MAX } else { LAST_PATIENCE };
    match grower.grow(patience, deadline) {
        Ok(Some(path)) => Ok(Some(path)),
        Ok(None) => Err(shortage.unwrap_or(Limit::Memory)),
        Err(limit) => Err(shortage.unwrap_or(limit)),
    }
}

/// A path of at least T steps is much cheaper to find or refute than one of exactly T, and can
/// nearly always be trimmed to T.
fn settle(
    mut sweep: Sweep,
    grower: &mut Grower,
    steps: u32,
    deadline: &mut Deadline,
) -> Result<Option<Vec<Vertex>>, Limit> {
    let Some(long_enough) = sweep.find_path(Goal::AtLeast, steps, deadline)? else {
        return Ok(None);
    };
    grower.start_from(&long_enough);
    match grower.grow(FIRST_PATIENCE, deadline)? {
        None => sweep.find_path(Goal::Exactly, steps, deadline),
        trimmed => Ok(trimmed),
    }
}

/// The steps of the shortest path, and a number that no path exceeds, if the door can be reached.
pub fn length_range(maze: &Maze) -> Option<(u64, u64)> {
    let mut floor = Floor::new(maze);
    let deadline = &mut Deadline::unobserved(None);
    let shortest =
        Distances::from(floor.door, &floor, deadline).ok()?.path_from(floor.start, &floor)?;
    Some((shortest.len() as u64 - 1, chain::cut(&mut floor, deadline).ok()?.into()))
}
