//! `past-limits`: the solution fails on an input that the judge would not allow.

use std::ops::RangeInclusive;

use crate::check::finding::{Note, NoteKind};
use crate::check::judge::Test;
use crate::input::Framing;

/// The note for a failure on `test`, if that goes past one of the judge's limits.
pub fn note(test: &Test) -> Option<Note> {
    let (what, range) = broken_limit(test)?;
    let text = format!(
        "The judge would not allow this input: there {what} is from {} to {}. So this failure \
         does not show that the solution fails there.",
        range.start(),
        range.end()
    );
    Some(Note::new(NoteKind::PastLimits, text).on(&test.input))
}

/// What is out of its range in `test`, and that range.
fn broken_limit(test: &Test) -> Option<(&'static str, RangeInclusive<u64>)> {
    let format = test.problem.format();
    let legal_sides = &format.judge_sides;
    let mut sides = test.cases.iter().flat_map(|case| [case.grid.rows(), case.grid.cols()]);
    if sides.any(|side| !legal_sides.contains(&side)) {
        return Some(("each side", *legal_sides.start() as u64..=*legal_sides.end() as u64));
    }
    if let Some(parameter) = &format.parameter {
        let mut values = test.cases.iter().filter_map(|case| case.parameter);
        if values.any(|value| !parameter.judge_range.contains(&value)) {
            return Some((parameter.symbol, parameter.judge_range.clone()));
        }
    }
    if let Framing::Counted { judge_most } = format.framing {
        if !(1..=judge_most).contains(&(test.cases.len() as u64)) {
            return Some(("the number of cases", 1..=judge_most));
        }
    }
    None
}
