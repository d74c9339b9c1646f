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
//! The phases take turns by counted work, not by the clock, so a maze always gets the same path.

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
use self::floor::{Floor, Spot};
use self::frontier::{Goal, Sweep};
use self::grow::Grower;
use self::junctions::Junctions;
use super::answer::{Answer, Reason};
use super::maze::Maze;
use crate::watch::{Limit, Watch};

/// The cap on the whole process is 1 GB. The rest is left to the allocator and the program.
const MOST_BYTES: usize = 920_000_000;
/// What the maze, the floor, the grower and the answer hold for each spot, at most.
const BYTES_PER_SPOT: usize = 40;

/// How many passes without progress the first try at growing gets.
const FIRST_PATIENCE: usize = 6;
/// The same for the last try, when no time limit would end it.
const LAST_PATIENCE: usize = 5000;
/// A pass of growing costs about as much for each cell as this many entries of the sweep's table.
const TABLE_ENTRIES_PER_GROWN_CELL: usize = 1000;

pub fn decide(maze: &Maze, watch: &mut Watch) -> Result<Answer, Limit> {
    let mut floor = Floor::new(maze);
    watch.enter("measuring distances");
    let to_door = Distances::from(floor.door, &floor, watch)?;
    let Some(shortest) = to_door.path_from(floor.start, &floor) else {
        return Ok(Answer::No(Reason::Unreachable));
    };
    if let Some(reason) = Reason::without_search(maze, Some(shortest.len() as u64 - 1)) {
        return Ok(Answer::No(reason));
    }
    // There are at least T cells, so T is small from here on.
    let steps = maze.steps as u32;
    distance::cut(&mut floor, to_door, steps, watch)?;
    Ok(match find_path(&mut floor, &shortest, steps, watch)? {
        Some(path) => Answer::Yes(path.into_iter().map(|spot| floor.cell(spot)).collect()),
        None => Answer::No(Reason::Exhausted),
    })
}

fn find_path(
    floor: &mut Floor,
    shortest: &[Spot],
    steps: u32,
    watch: &mut Watch,
) -> Result<Option<Vec<Spot>>, Limit> {
    watch.enter("finding the chain of blocks");
    if chain::cut(floor, watch)? < steps {
        return Ok(None);
    }
    let mut grower = Grower::new(floor, shortest, steps);
    if let Some(path) = grower.grow(FIRST_PATIENCE, watch)? {
        return Ok(Some(path));
    }

    watch.enter("planning a sweep");
    let graph = Junctions::new(floor, watch)?;
    if !period::allows(&graph, steps, watch)? {
        return Ok(None);
    }
    let room = MOST_BYTES.saturating_sub(BYTES_PER_SPOT * floor.spots());
    let mut hit_the_cap = false;
    if let Some(sweep) = Sweep::plan(&graph, room, watch)? {
        // A costly sweep is worth putting off for a fraction of its cost.
        let patience = sweep.table_entries() / TABLE_ENTRIES_PER_GROWN_CELL / steps as usize;
        if let Some(path) = grower.grow(patience, watch)? {
            return Ok(Some(path));
        }
        match settle(sweep, &mut grower, steps, watch) {
            Err(Limit::Memory) => hit_the_cap = true,
            decided_or_late => return decided_or_late,
        }
    }

    let patience = if watch.has_limit() { usize::MAX } else { LAST_PATIENCE };
    match grower.grow(patience, watch) {
        Ok(Some(path)) => Ok(Some(path)),
        Err(limit) if !hit_the_cap => Err(limit),
        _ => Err(Limit::Memory),
    }
}

/// A path of at least T steps is much cheaper to find or refute than one of exactly T, and can
/// nearly always be trimmed to T.
fn settle(
    mut sweep: Sweep,
    grower: &mut Grower,
    steps: u32,
    watch: &mut Watch,
) -> Result<Option<Vec<Spot>>, Limit> {
    let Some(long_enough) = sweep.find_path(Goal::AtLeast, steps, watch)? else { return Ok(None) };
    grower.start_from(&long_enough);
    match grower.grow(FIRST_PATIENCE, watch)? {
        None => sweep.find_path(Goal::Exactly, steps, watch),
        trimmed => Ok(trimmed),
    }
}

/// The steps of the shortest path, and a number that no path exceeds, if the door can be reached.
pub fn length_range(maze: &Maze) -> Option<(u64, u64)> {
    let (mut floor, watch) = (Floor::new(maze), &mut Watch::unobserved(None));
    let shortest =
        Distances::from(floor.door, &floor, watch).ok()?.path_from(floor.start, &floor)?;
    Some((shortest.len() as u64 - 1, chain::cut(&mut floor, watch).ok()?.into()))
}
