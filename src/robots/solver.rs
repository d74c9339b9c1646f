//! Picks the method for a map.

use super::blocks::Blocks;
use super::matching::Matching;
use super::{Map, first_fit, forced, kuhn, nearby, push_relabel};
use crate::grid::Grid;
use crate::watch::Watch;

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
    most_robots(&map.grid, &mut Watch::unobserved(None))
}

pub fn most_robots(grid: &Grid, watch: &mut Watch) -> usize {
    first_fit::certain_answer(grid).unwrap_or_else(|| {
        let (placed, blocks) =
            forced::place(grid).unwrap_or_else(|| (0, Blocks::number(grid.letters(), grid.cols())));
        placed + maximum_matching(&blocks, grid, watch).size(&blocks)
    })
}

/// `blocks` is the graph of `grid`, or of a part of it.
pub fn maximum_matching(blocks: &Blocks, grid: &Grid, watch: &mut Watch) -> Matching {
    let mut matching = Matching::greedy(blocks);
    if grid.letters().len() <= KUHN_CELLS {
        kuhn::maximize(blocks, &mut matching);
    } else {
        watch.enter("matching row blocks to column blocks");
        if !nearby::augment(blocks, &mut matching, watch) {
            push_relabel::maximize(blocks, &mut matching, watch);
        }
    }
    matching
}
