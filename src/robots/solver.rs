//! Picks the method for a map.

use super::blocks::Blocks;
use super::fast::{breadth_first, first_fit, forced, greedy, numbering, push_relabel};
use super::matching::Matching;
use super::{Map, kuhn, map};
use crate::support::deadline::{Deadline, Limit};
use crate::support::grid::Grid;

/// A map that somebody would type gets the plain method alone, so that a debugger can follow it.
const PLAIN_SIDE: usize = 16;

/// Kuhn takes maps up to this many cells. On the nine map families of the benchmark it matches
/// 1.3 times as fast as the large-map matchers at sides of 50 and 64, level with them at 80, and
/// 0.6 times as fast at 140. The stack that `solve` asks for grows with this number.
pub const KUHN_CELLS: usize = 64 * 64;

/// The most robots that fit on `map` without one hitting another.
///
/// Small maps take O(blocks × cells) time at worst. Their search recurses, so call this with
/// 256 KiB of stack to spare; a thread of `std::thread::spawn` has 2 MiB. Large maps need less.
///
/// # Panics
///
/// If the system refuses the memory for a large map, which is typically 10 bytes a cell.
///
/// ```
/// use gridjudge::robots;
///
/// let maps = robots::parse("1\n4 4\no***\n*###\noo#o\n***o\n")?;
/// assert_eq!(robots::solve(&maps[0]), 3);
/// # Ok::<(), gridjudge::InputError>(())
/// ```
pub fn solve(map: &Map) -> usize {
    solve_grid(&map.grid)
}

pub fn solve_grid(grid: &Grid) -> usize {
    most_robots(grid, &mut Deadline::unobserved(None)).expect("too little memory for the map")
}

/// The answer alone. It fails only for want of memory.
pub fn most_robots(grid: &Grid, deadline: &mut Deadline) -> Result<usize, Limit> {
    if grid.rows().max(grid.cols()) <= PLAIN_SIDE {
        let (blocks, matching) = plain_method(grid);
        return Ok(matching.size(&blocks));
    }
    // Some maps need no graph.
    if let Some(answer) = first_fit::certain_answer(grid)? {
        return Ok(answer);
    }
    // Up to a side of 64, only what the forced robots leave over becomes one.
    let (placed, blocks) = match forced::place(grid) {
        Some(placed_and_rest) => placed_and_rest,
        None => (0, numbering::of_grid(grid)?),
    };
    Ok(placed + match_from_greedy_start(&blocks, grid, deadline)?.size(&blocks))
}

/// The whole graph and a maximum matching, for a proof. At the judge's size they come from the
/// plain method alone, so that every view shows the robots that `--explain` arrives at.
pub fn maximum_matching(grid: &Grid, deadline: &mut Deadline) -> Result<(Blocks, Matching), Limit> {
    if map::is_small(grid) {
        return Ok(plain_method(grid));
    }
    let blocks = numbering::of_grid(grid)?;
    let matching = match_from_greedy_start(&blocks, grid, deadline)?;
    Ok((blocks, matching))
}

/// The method as it is taught, with no shortcut.
pub fn plain_method(grid: &Grid) -> (Blocks, Matching) {
    let blocks = Blocks::number(grid);
    let mut matching = Matching::empty(&blocks);
    kuhn::maximize(&blocks, &mut matching);
    (blocks, matching)
}

/// Kuhn on a small map. On a large one breadth-first searches, and push-relabel if those spread
/// too far. `blocks` is the graph of `grid`, or of a part of it.
fn match_from_greedy_start(
    blocks: &Blocks,
    grid: &Grid,
    deadline: &mut Deadline,
) -> Result<Matching, Limit> {
    let mut matching = greedy::matching(blocks)?;
    if grid.letters().len() <= KUHN_CELLS {
        kuhn::maximize(blocks, &mut matching);
    } else {
        deadline.enter("matching row blocks to column blocks");
        if !breadth_first::augment(blocks, &mut matching, deadline)? {
            push_relabel::maximize(blocks, &mut matching, deadline)?;
        }
    }
    Ok(matching)
}
