//! Picks the method for a maze: `search.rs` up to 6x6, and `large/` beyond.

use std::time::Duration;

use super::bitboard::Bitboard;
use super::search::Search;
use super::{Answer, Maze, Reason, large};
use crate::support::deadline::Deadline;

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
    if !maze.is_small() {
        return large::decide(maze, deadline).unwrap_or_else(Answer::Unknown);
    }
    let bitboard = Bitboard::new(&maze.grid);
    match Search::new(&bitboard).find_path(maze.steps) {
        Ok(path) => Answer::Yes(path),
        Err(_) => {
            let plain_reason = Reason::without_search(maze, bitboard.shortest());
            Answer::No(plain_reason.unwrap_or(Reason::Exhausted))
        }
    }
}
