//! Picks the method for a map.
//!
//! | the longer side | the graph comes from | it is matched by |
//! | --- | --- | --- |
//! | up to 16 | `blocks.rs` | `kuhn.rs` |
//! | up to the judge's 50 | `fast/` | `kuhn.rs`, after a greedy start |
//! | more | `fast/` | `large/`, after a greedy start |

use super::blocks::Blocks;
use super::fast::{self, greedy, numbering, phases};
use super::map::{Map, is_small};
use super::matching::Matching;
use super::{kuhn, large};
use crate::support::deadline::{Deadline, Limit};
use crate::support::grid::Grid;

/// A map that somebody would type gets no shortcut, so that a debugger can follow it.
const PLAIN_SIDE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Only the number of robots is wanted.
    Answer,
    /// The graph of the whole map is wanted too.
    Proof,
}

/// A best placement of robots.
pub struct Solution {
    /// The number of robots that needed no search. For a proof it is 0.
    pub obvious_robots: usize,
    /// The graph of what those leave of the map, and a maximum matching of it.
    pub blocks: Blocks,
    pub matching: Matching,
}

/// Fails only for want of memory.
pub fn place_robots(grid: &Grid, goal: Goal, deadline: &mut Deadline) -> Result<Solution, Limit> {
    let side = grid.rows().max(grid.cols());
    // At the judge's size a proof gets no shortcut, so every view shows the robots of `--explain`.
    if side <= PLAIN_SIDE || (is_small(grid) && goal == Goal::Proof) {
        return Ok(plain_method(grid));
    }
    let (obvious_robots, mut blocks) = match goal {
        Goal::Answer => fast::place_obvious_robots(grid)?,
        Goal::Proof => (0, numbering::of_grid(grid)?),
    };
    let mut matching = greedy::matching(&blocks)?;
    if is_small(grid) {
        phases::maximize(&blocks, &mut matching);
    } else {
        large::maximize(&mut blocks, &mut matching, deadline)?;
    }
    Ok(Solution { obvious_robots, blocks, matching })
}

/// The method as it is taught, with no shortcut.
pub fn plain_method(grid: &Grid) -> Solution {
    let blocks = Blocks::number(grid);
    let mut matching = Matching::empty(&blocks);
    kuhn::maximize(&blocks, &mut matching);
    Solution { obvious_robots: 0, blocks, matching }
}

impl Solution {
    /// The number of all robots.
    pub fn robots(&self) -> usize {
        self.obvious_robots + self.matching.size(&self.blocks)
    }
}

/// The most robots that fit on `map` without one hitting another.
///
/// Small maps take O(blocks × cells) time at worst. Their search recurses, so call this with
/// 256 KiB of stack to spare; a thread of `std::thread::spawn` has 2 MiB. Large maps need less.
///
/// # Panics
///
/// If the system denies the memory for a large map, which is typically 10 bytes a cell.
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
    let solution = place_robots(grid, Goal::Answer, &mut Deadline::unobserved(None));
    solution.expect("too little memory for the map").robots()
}
