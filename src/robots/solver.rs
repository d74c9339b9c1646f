//! Picks the method for a map.

use super::blocks::Blocks;
use super::fast::{breadth_first, first_fit, forced, push_relabel};
use super::matching::Matching;
use super::{Map, kuhn};
use crate::deadline::Deadline;
use crate::grid::Grid;

/// Kuhn takes maps up to this many cells. `cargo bench -- crossover` has it ahead up to a side of
/// about 130; stopping a little earlier keeps its recursion within a small stack.
const KUHN_CELLS: usize = 100 * 100;

/// The most robots that fit on `map` without one hitting another.
///
/// Small maps take O(blocks × cells) time at worst. Large ones need about 10 bytes a cell.
///
/// ```
/// use gridjudge::robots;
///
/// let maps = robots::parse("1\n4 4\no***\n*###\noo#o\n***o\n")?;
/// assert_eq!(robots::solve(&maps[0]), 3);
/// # Ok::<(), gridjudge::InputError>(())
/// ```
pub fn solve(map: &Map) -> usize {
    most_robots(&map.grid, &mut Deadline::unobserved(None))
}

pub fn most_robots(grid: &Grid, deadline: &mut Deadline) -> usize {
    first_fit::certain_answer(grid).unwrap_or_else(|| {
        let (placed, blocks) =
            forced::place(grid).unwrap_or_else(|| (0, Blocks::number(grid.letters(), grid.cols())));
        placed + maximum_matching(&blocks, grid, deadline).size(&blocks)
    })
}

/// `blocks` is the graph of `grid`, or of a part of it.
pub fn maximum_matching(blocks: &Blocks, grid: &Grid, deadline: &mut Deadline) -> Matching {
    let mut matching = Matching::greedy(blocks);
    if grid.letters().len() <= KUHN_CELLS {
        kuhn::maximize(blocks, &mut matching);
    } else {
        deadline.enter("matching row blocks to column blocks");
        if !breadth_first::augment(blocks, &mut matching, deadline) {
            push_relabel::maximize(blocks, &mut matching, deadline);
        }
    }
    matching
}
