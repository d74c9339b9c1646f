//! Finds the cause of a failure, and what a stricter judge could hold against a success.
//!
//! Each file here is one source of evidence. This one ranks the sources. A mistake is named only
//! on evidence that rules the others out: a wrong name is worse than none.

mod files;
mod inquiry;
mod large_array;
mod line_ends;
mod models;
mod output;
mod sanitizer;
mod speed;
mod stale_state;
mod survey;
mod swapped_sides;
mod trace;
mod warnings;

use anyhow::Result;

use self::inquiry::Inquiry;
use self::sanitizer::Misuse;
pub use self::sanitizer::Sanitizer;
use self::warnings::Need;
use super::judge::{Judge, Trial};
use super::report::{Lead, Note};
use super::{Checkable, Pace, Verdict};

/// Both a mistake and a note.
const OUT_OF_BOUNDS: &str = "out-of-bounds";

#[derive(Default)]
pub struct Findings {
    pub lead: Option<Lead>,
    pub notes: Vec<Note>,
    /// The lines that any of the evidence points to, the likeliest first.
    pub lines: Vec<usize>,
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
    let misuse = sanitizer.examine_failure(&inquiry)?;
    let lead = best_lead(&inquiry, sanitizer, &misuse)?;
    let (mistake, line) = lead.as_ref().map_or((None, None), |lead| (lead.mistake, lead.line));

    let need = match mistake {
        Some(_) => Need::Nothing,
        None if misuse.changes_the_output => Need::UnsteadyFailure,
        None => Need::Failure,
    };
    let mut notes = warnings::notes(judge.program, need);
    // The line of a crash may be far from its cause.
    if mistake.is_none() && (line.is_none() || smallest.verdict == Verdict::RuntimeError) {
        notes.extend(survey::notes(&inquiry)?);
    }
    // A stray index that every input provokes is the weakest of these.
    let rank = if misuse.needs_the_size { 0 } else { notes.len() };
    notes.splice(rank..rank, misuse.stray_index.filter(|_| mistake != Some(OUT_OF_BOUNDS)));
    notes.retain(|note| note.line.is_none() || note.line != line);
    let lines = line.into_iter().chain(notes.iter().filter_map(|note| note.line)).collect();
    Ok(Findings { lead, notes, lines })
}

/// Asks the sources in the order of their rank, up to the first that has a lead.
fn best_lead<P: Checkable>(
    inquiry: &Inquiry<P>,
    sanitizer: &Sanitizer,
    misuse: &Misuse,
) -> Result<Option<Lead>> {
    let crash = misuse.cause.clone().or_else(|| trace::crash(inquiry));
    // An array that is too small imitates stale state and a poor matching.
    let may_be_imitated = crash.is_some() || misuse.needs_the_size;
    // But a counter that is never reset overruns its array at last, and in no case alone.
    let stale_state = || {
        let line = crash
            .as_ref()
            .map_or(misuse.stray_index.as_ref().and_then(|note| note.line), |crash| crash.line);
        let is_imitated = may_be_imitated && sanitizer.reports_on_a_single_case(inquiry, line)?;
        if is_imitated { Ok(None) } else { stale_state::find(inquiry) }
    };

    let ranking: &[&dyn Fn() -> Result<Option<Lead>>] = &[
        // With these, the logic may be right, and a crash is only a consequence.
        &|| Ok(output::wrong_form(inquiry)),
        &|| files::opens_a_file(inquiry),
        &|| line_ends::takes_line_ends(inquiry),
        &|| swapped_sides::find(inquiry),
        // What explains every answer, or every time, goes before a harmless stray index.
        &|| models::exact(inquiry),
        &|| speed::named_slowness(inquiry),
        &stale_state,
        &|| Ok(crash.clone().filter(|lead| lead.mistake.is_some())),
        &|| warnings::missing_return(inquiry),
        &|| output::wrong_count(inquiry),
        &|| if may_be_imitated { Ok(None) } else { models::loose(inquiry) },
        // No name fits, but there is a place to look.
        &|| Ok(crash.clone().or_else(|| output::wrong_exit_code(inquiry))),
        &|| trace::endless_work(inquiry, misuse.interrupted_at.clone()),
        &|| large_array::find(inquiry),
    ];
    ranking.iter().find_map(|source| source().transpose()).transpose()
}

pub fn about_success<P: Checkable>(
    judge: &Judge<P>,
    sanitizer: &Sanitizer,
    pace: Pace,
) -> Result<Vec<Note>> {
    // The sanitizer is asked last, since its build may still be going on.
    let mut notes = Vec::from_iter(line_ends::fragility(judge, pace)?);
    notes.extend(speed::slow_habits(judge, pace)?);
    notes.splice(..0, sanitizer.examine_extremes(judge)?);
    notes.extend(warnings::notes(judge.program, Need::Nothing));
    Ok(notes)
}
