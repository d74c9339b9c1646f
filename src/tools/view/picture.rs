//! The small picture of a right answer that `check` shows beside a wrong one.

use std::time::Duration;

use crate::input::Case;
use crate::support::deadline::Deadline;
use crate::tools::Toolkit;

/// The longest side of a small picture, and the time that its case may take.
const PICTURE_SIDE: usize = 12;
const PICTURE_TIME: Duration = Duration::from_secs(2);

/// The right answer of a small case, a line for each row. Empty if there is nothing to draw.
pub fn picture(toolkit: &Toolkit, case: Case) -> Vec<String> {
    if case.grid.rows().max(case.grid.cols()) > PICTURE_SIDE {
        return Vec::new();
    }
    let mut deadline = Deadline::unobserved(Some(PICTURE_TIME));
    let Ok(proof) = (toolkit.prove)(case, &mut deadline) else { return Vec::new() };
    match proof.answer_board() {
        Some(board) => board.bare_lines(),
        None => Vec::new(),
    }
}
