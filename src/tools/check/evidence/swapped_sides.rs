//! `swapped-sides`: it is right when each header gives its sides the other way round, or it
//! answers for the cells wrapped at the wrong width.

use anyhow::Result;

use super::inquiry::{Inquiry, LAYOUT_FILES};
use crate::input::Case;
use crate::support::deadline::Deadline;
use crate::support::grid::Grid;
use crate::tools::check::Checkable;
use crate::tools::check::judge::TRIAL_SOLVING_TIME;
use crate::tools::check::report::Lead;

const SWAPPED: &str = "The header is read as `cols rows`, which only works on squares. The first \
    number is the number of rows.";

pub fn find<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Option<Lead>> {
    let swap = |line: &str| {
        let mut words: Vec<&str> = line.split(' ').collect();
        words[..line.split(' ').count().min(2)].reverse();
        words.join(" ") + "\n"
    };
    let rewrapped = |case: &Case, answer: P::Answer| {
        let grid = Grid::new(case.grid.rows(), case.grid.letters().to_vec());
        let deadline = &mut Deadline::unobserved(Some(TRIAL_SOLVING_TIME));
        P::solve(Case { grid, parameter: case.parameter }, deadline)
            .ok()
            .map(|right| right == answer)
    };
    let has_oblong =
        inquiry.smallest.test.cases.iter().any(|case| case.size().rows != case.size().cols);
    let files = inquiry.all_files().take(LAYOUT_FILES);
    let is_swapped = has_oblong
        && !inquiry.smallest.has_right_answers::<P>()
        && (inquiry.judge().solves_altered(files, |input| input.lines().map(swap).collect())?
            || super::models::Answers::new(inquiry).all_fit(&rewrapped)?);
    Ok(is_swapped.then(|| Lead::named("swapped-sides", None, SWAPPED)))
}
