//! Finds the cause of a failure, and what a stricter judge could hold against a success.
//!
//! Each file here is one source of evidence. This one ranks the sources. A mistake is named only
//! on evidence that rules the others out: a wrong name is worse than none.

mod endless;
mod files;
mod inquiry;
mod layout;
mod models;
mod output;
mod refusals;
mod sanitizer;
mod speed;
mod stale_state;
mod trace;
mod warnings;

use anyhow::Result;

use self::inquiry::Inquiry;
use self::sanitizer::Misuse;
pub use self::sanitizer::Sanitizer;
pub use self::trace::OUT_OF_BOUNDS;
use self::warnings::Need;
use super::checkable::Checkable;
use super::judge::{Judge, Pace};
use super::lead::{Lead, Note};
use super::trial::Trial;
use crate::input::Framing;

#[derive(Default)]
pub struct Findings {
    pub lead: Option<Lead>,
    pub notes: Vec<Note>,
}

impl Findings {
    pub fn mistake(&self) -> Option<&'static str> {
        self.lead.as_ref()?.mistake
    }
}

/// `first` is the failure as it was found, and `smallest` the same after shrinking.
pub fn about_failure<P: Checkable>(
    judge: &Judge<P>,
    sanitizer: &Sanitizer,
    pace: Pace,
    first: &Trial,
    smallest: &Trial,
) -> Result<Findings> {
    let inquiry = Inquiry::new(judge, pace, first, smallest);
    let misuse = sanitizer.examine_failure(smallest, first, &inquiry.tiny_file())?;
    let lead = best_lead(&inquiry, &misuse)?;
    let mistake = lead.as_ref().and_then(|lead| lead.mistake);

    let need = match mistake {
        Some(_) => Need::Nothing,
        None if misuse.changes_the_output => Need::UnsteadyFailure,
        None => Need::Failure,
    };
    let mut notes = warnings::notes(judge.program, need);
    // A stray index that every input provokes is the weakest of these.
    let rank = if misuse.is_unusual { 0 } else { notes.len() };
    notes.splice(rank..rank, misuse.stray_index.filter(|note| Some(note.name) != mistake));
    notes.splice(..0, past_limits::<P>(smallest));
    Ok(Findings { lead, notes })
}

/// Asks the sources in the order of their rank, up to the first that has a lead.
fn best_lead<P: Checkable>(inquiry: &Inquiry<P>, misuse: &Misuse) -> Result<Option<Lead>> {
    let crash = misuse.cause.clone().or_else(|| trace::crash(inquiry));
    let is_memory_sound = crash.is_none() && !misuse.is_unusual;

    let ranking: &[&dyn Fn() -> Result<Option<Lead>>] = &[
        // With these, the logic may be right, and a crash is only a consequence.
        &|| Ok(files::opens_a_file(inquiry)),
        &|| Ok(refusals::told(inquiry)),
        &|| output::other_problem(inquiry),
        &|| output::wrong_form(inquiry),
        &|| layout::misread(inquiry),
        // What explains every answer, or every time, goes before a harmless stray index.
        &|| models::exact(inquiry),
        &|| speed::named_slowness(inquiry),
        &|| Ok(crash.clone().filter(|lead| lead.mistake == Some("missing-return"))),
        &|| stale_state::find(inquiry, misuse.stray_index.as_ref().filter(|_| misuse.is_unusual)),
        &|| Ok(crash.clone().filter(|lead| lead.mistake.is_some())),
        &|| refusals::observed(inquiry, crash.as_ref()),
        &|| output::wrong_count(inquiry),
        &|| if is_memory_sound { models::loose(inquiry) } else { Ok(None) },
        // No name fits, but there is a place to look.
        &|| Ok(crash.clone().or_else(|| output::wrong_exit_code(inquiry.smallest))),
        &|| endless::find(inquiry, misuse.interrupted_at.clone()),
    ];
    ranking.iter().find_map(|source| source().transpose()).transpose()
}

pub fn about_success<P: Checkable>(
    judge: &Judge<P>,
    sanitizer: &Sanitizer,
    pace: Pace,
) -> Result<Vec<Note>> {
    // The sanitizer is asked last, since its build may still be going on.
    let mut notes = Vec::from_iter(layout::fragility(judge, pace)?);
    notes.extend(speed::slow_habits(judge, pace)?);
    notes.splice(..0, sanitizer.examine_extremes::<P>()?);
    notes.extend(warnings::notes(judge.program, Need::Nothing));
    Ok(notes)
}

/// The note for a `failure` on an input that the judge would not allow.
pub fn past_limits<P: Checkable>(failure: &Trial) -> Option<Note> {
    let (format, cases) = (P::FORMAT, &failure.test.cases);
    let sides = *format.judge_sides.start() as u64..=*format.judge_sides.end() as u64;
    let lengths = cases.iter().flat_map(|case| [case.grid.rows() as u64, case.grid.cols() as u64]);
    // What the judge limits, to which range, and the values of this input.
    let mut limits = vec![("each side", sides, Vec::from_iter(lengths))];
    if let Some(third) = &format.parameter {
        let values = cases.iter().filter_map(|case| case.parameter).collect();
        limits.push((third.symbol, third.judge_range.clone(), values));
    }
    if let Framing::Counted { judge_most } = format.framing {
        limits.push(("the number of cases", 1..=judge_most, vec![cases.len() as u64]));
    }
    limits.retain(|(_, range, values)| values.iter().any(|value| !range.contains(value)));
    let (what, range, _) = limits.first()?;
    let (least, most) = (range.start(), range.end());
    let text = format!(
        "The judge would not allow this input: there {what} is from {least} to {most}. So this \
         failure does not show that the solution fails there."
    );
    Some(Note::new("past-limits", text).on(&failure.test.input))
}
