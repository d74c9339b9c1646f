//! Picks the method for a maze.

use std::time::Duration;

use super::fast::bitboard::{self, Bitboard};
use super::{Answer, Maze, Reason, large, search};
use crate::support::deadline::Deadline;

/// A maze as small as those of the sample gets the plain search alone, so that a debugger can follow it.
const PLAIN_SIDE: usize = 4;

/// Decides whether the dog can step on the door at exactly second T.
///
/// A maze of at most 6x6 takes microseconds and is always decided. On larger ones the problem is
/// NP-complete: the answer is [`Answer::Unknown`] once `time_limit` has passed, or if going on
/// would need more than 1 GB. It is never a guess.
///
/// ```
/// use gridjudge::bone::{self, Answer, Reason};
///
/// let mazes = bone::parse("2 2 3\nSD\n..\n2 2 2\nSD\n..\n0 0 0\n")?;
/// assert!(matches!(bone::solve(&mazes[0], None), Answer::Yes(path) if path.len() == 4));
/// assert_eq!(bone::solve(&mazes[1], None), Answer::No(Reason::Parity));
/// # Ok::<(), gridjudge::InputError>(())
/// ```
pub fn solve(maze: &Maze, time_limit: Option<Duration>) -> Answer {
    decide(maze, &mut Deadline::unobserved(time_limit))
}

pub fn decide(maze: &Maze, deadline: &mut Deadline) -> Answer {
    if maze.rows().max(maze.cols()) <= PLAIN_SIDE {
        search::find_path(maze).map_or_else(|| Answer::No(reason_for_no(maze)), Answer::Yes)
    } else if maze.is_small() {
        bitboard::decide(maze)
    } else {
        large::decide(maze, deadline).unwrap_or_else(Answer::Unknown)
    }
}

/// Why a small maze that has no path has none.
fn reason_for_no(maze: &Maze) -> Reason {
    Reason::without_search(maze, Bitboard::new(&maze.grid).shortest()).unwrap_or(Reason::Exhausted)
}
