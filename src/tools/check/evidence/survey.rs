//! Narrows the search where no mistake can be named: runs files of one size each, across sizes
//! and shapes, and says what all failures have in common.

use std::collections::HashMap;

use anyhow::Result;

use super::inquiry::Inquiry;
use crate::input::{Case, Size};
use crate::support::text::counted;
use crate::tools::check::judge::{Judge, Trial};
use crate::tools::check::report::Note;
use crate::tools::check::{Checkable, Verdict, rounds};
use crate::tools::generate::random::Random;

/// The sides that are tried, as far as the judge allows them, beside its longest.
const SIDES: [usize; 10] = [1, 2, 3, 4, 5, 6, 9, 14, 22, 35];
/// A pattern needs this many files on each side of it, or this many wrong answers.
const LEAST_SIGNS: usize = 3;
/// Any bug needs a few cells to show, so a smaller side is not worth a note.
const LEAST_LARGE_SIDE: usize = 5;
/// The files that are tried just below the size that fails.
const BORDER_FILES: usize = 8;

struct SizedRun {
    size: Size,
    cases: usize,
    has_passed: bool,
}

struct Survey<'a, P: Checkable> {
    judge: Judge<'a, P>,
    /// The verdict that is to be explained.
    verdict: Verdict,
    random: Random,
    runs: Vec<SizedRun>,
    /// For each case that it got wrong, its answer and the right one.
    wrong: HashMap<Case, (P::Answer, P::Answer)>,
}

pub fn notes<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Vec<Note>> {
    let mut survey = Survey {
        judge: inquiry.judge(),
        random: Random::new(2),
        runs: Vec::new(),
        wrong: HashMap::new(),
        verdict: inquiry.smallest.verdict,
    };
    let failing: Vec<Size> = inquiry.smallest.test.cases.iter().map(Case::size).collect();
    for size in sizes::<P>() {
        if !survey.may_show_a_pattern(&failing) {
            break;
        }
        survey.try_size(size)?;
    }
    survey.judge = inquiry.judge();
    let by_size = match survey.only_oblong(&failing) {
        None => survey.only_large(&failing)?,
        oblong => oblong,
    };
    let by_answer = match inquiry.smallest.verdict {
        Verdict::WrongAnswer if has_exact_form::<P>(inquiry.smallest) => {
            let earlier = inquiry.probes()?.iter().chain([inquiry.first, inquiry.smallest]);
            earlier.for_each(|trial| survey.record_wrong_answers(trial));
            survey.only_one_way()?
        }
        _ => None,
    };
    Ok(by_size.into_iter().chain(by_answer).collect())
}

/// Each square is followed by two oblongs, and the sides alternate between short and long, so a
/// survey that its budget cuts short is still a fair one.
fn sizes<P: Checkable>() -> Vec<Size> {
    let allowed = &P::FORMAT.judge_sides;
    let mut sides: Vec<usize> = SIDES.into_iter().filter(|side| allowed.contains(side)).collect();
    sides.push(*allowed.end());
    sides.dedup();
    let count = sides.len();
    let shapes = (0..count).map(|turn| if turn % 2 == 0 { count - 1 - turn / 2 } else { turn / 2 });
    let shapes = shapes.flat_map(|index| {
        let (side, other) = (sides[index], sides[(index + count - 2) % count]);
        [(side, side), (side, other), (other, side)]
    });
    shapes.map(|(rows, cols)| Size { rows, cols }).collect()
}

/// Whether the output is written as the judge wants it, so that we cannot misread an answer.
fn has_exact_form<P: Checkable>(trial: &Trial) -> bool {
    let mut rewritten = Vec::new();
    for (number, answer) in (1..).zip(trial.answers::<P>().unwrap_or_default()) {
        let _ = P::write_answer(number, answer, &mut rewritten);
    }
    !rewritten.is_empty()
        && Verdict::of(&trial.run, &String::from_utf8_lossy(&rewritten)) <= Verdict::Presentation
}

fn longer_side(size: Size) -> usize {
    size.rows.max(size.cols)
}

impl<P: Checkable> Survey<'_, P> {
    /// A failure on a small square rules out both patterns of size.
    fn may_show_a_pattern(&self, failing: &[Size]) -> bool {
        let is_square = |size: &Size| size.rows == size.cols;
        let is_small = |size: &Size| longer_side(*size) < LEAST_LARGE_SIDE;
        let fails_on = |kind: &dyn Fn(&Size) -> bool| {
            failing.iter().all(kind) || self.failed_sizes().any(|size| kind(&size))
        };
        !(fails_on(&is_square) && fails_on(&is_small))
    }

    fn try_size(&mut self, size: Size) -> Result<()> {
        if self.judge.is_out_of_budget() {
            return Ok(());
        }
        if let Some(trial) =
            self.judge.try_cases(rounds::sized_file::<P>(&mut self.random, size))?
        {
            let (cases, has_passed) = (trial.test.cases.len(), trial.has_right_answers::<P>());
            // Our short limit is no failure of a solution that is not too slow.
            if trial.verdict != Verdict::TimeLimit || self.verdict == Verdict::TimeLimit {
                self.runs.push(SizedRun { size, cases, has_passed });
            }
            self.record_wrong_answers(&trial);
        }
        Ok(())
    }

    fn record_wrong_answers(&mut self, trial: &Trial) {
        let wrong = trial.wrong_answers::<P>();
        self.wrong.extend(wrong.map(|(case, answers)| (case.clone(), answers)));
    }

    /// The cases of the files whose size is `wanted`, if there are enough and all of them passed.
    fn all_passed(&self, wanted: impl Fn(Size) -> bool) -> Option<usize> {
        let files: Vec<&SizedRun> = self.runs.iter().filter(|file| wanted(file.size)).collect();
        let is_clear = files.len() >= LEAST_SIGNS && files.iter().all(|file| file.has_passed);
        is_clear.then(|| files.iter().map(|file| file.cases).sum())
    }

    fn failed_sizes(&self) -> impl Iterator<Item = Size> {
        self.runs.iter().filter(|file| !file.has_passed).map(|file| file.size)
    }

    fn only_oblong(&self, failing: &[Size]) -> Option<Note> {
        let is_square = |size: Size| size.rows == size.cols;
        let squares = self.all_passed(is_square)?;
        let is_clear =
            self.failed_sizes().count() >= LEAST_SIGNS && !failing.iter().copied().all(is_square);
        let text = format!(
            "It fails only when the sides differ, and passed all {}. Look for a place where rows \
             and columns are mixed up.",
            counted(squares, "square case")
        );
        is_clear.then(|| Note::new("only-oblong", text))
    }

    fn only_large(&mut self, failing: &[Size]) -> Result<Option<Note>> {
        let shrunk = failing.iter().copied().map(longer_side).max().unwrap_or(0);
        let least = |survey: &Self| survey.failed_sizes().map(longer_side).fold(shrunk, usize::min);
        if least(self) > *P::FORMAT.judge_sides.end() {
            return Ok(None);
        }
        for _ in 0..BORDER_FILES {
            let Some(side) =
                least(self).checked_sub(1).filter(|&side| side + 1 >= LEAST_LARGE_SIDE)
            else {
                break;
            };
            self.try_size(Size { rows: side, cols: side })?;
        }
        let side = least(self);
        let smaller =
            self.all_passed(|size| longer_side(size) < side).filter(|_| side >= LEAST_LARGE_SIDE);
        let (trouble, cause) = match self.verdict {
            Verdict::TimeLimit => ("is slow", "work that is done again and again"),
            _ => ("fails", "a limit, an array or a number type that is too small"),
        };
        Ok(smaller.map(|cases| {
            let text = format!(
                "It {trouble} only on large cases: the first that were found have a side of {side}, and it \
                 passed all {}. Look for {cause}.",
                counted(cases, "smaller one")
            );
            Note::new("only-large", text)
        }))
    }

    fn only_one_way(&mut self) -> Result<Option<Note>> {
        // A rare bug needs more files to show its direction.
        while self.wrong.len() < 3 * LEAST_SIGNS {
            let Some(trial) = self.judge.try_cases(rounds::mixed_file::<P>(&mut self.random))?
            else {
                break;
            };
            self.record_wrong_answers(&trial);
        }
        let (all, low) =
            (self.wrong.len(), self.wrong.values().filter(|(given, right)| given < right).count());
        let (name, advice) = match low {
            _ if all < LEAST_SIGNS => return Ok(None),
            0 => ("only-too-high", P::TOO_HIGH),
            _ if low == all => ("only-too-low", P::TOO_LOW),
            _ => return Ok(None),
        };
        Ok(Some(Note::new(
            name,
            format!("All {} err the same way: {advice}", counted(all, "wrong answer")),
        )))
    }
}
