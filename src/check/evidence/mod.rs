//! Finds the cause of a failure, and what a stricter judge could hold against a success.
//!
//! Each file here is one source of evidence. This one alone ranks them. A mistake is named only
//! on evidence that rules the others out: a wrong name is worse than none.

mod files;
mod inquiry;
mod large_array;
mod models;
mod output;
mod reading;
mod sanitizer;
mod speed;
mod stale_state;
mod survey;
mod trace;
mod warnings;

use anyhow::Result;

use self::inquiry::Inquiry;
pub use self::sanitizer::Sanitizer;
use super::judge::{Judge, Trial};
use super::report::{Lead, Note};
use super::{Checkable, Pace, Verdict};

pub struct Findings {
    pub lead: Option<Lead>,
    pub notes: Vec<Note>,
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
    let crash = misuse.cause.clone().or_else(|| trace::crash(&inquiry));
    let named_crash = || Ok(crash.clone().filter(|lead| lead.mistake.is_some()));

    let ranking: [&dyn Fn() -> Result<Option<Lead>>; 15] = [
        // With these, the logic may be right, and a crash is only a consequence.
        &|| Ok(output::wrong_form(&inquiry)),
        &|| files::opens_a_file(&inquiry),
        &|| reading::takes_line_ends(&inquiry),
        &|| reading::swaps_sides(&inquiry),
        // A model that explains every answer goes before a harmless stray index.
        &|| models::exact(&inquiry),
        // A counter that is never reset overruns its array at last, but in no case alone.
        &|| match &crash {
            Some(crash) if !sanitizer.objects_to_a_case_alone(&inquiry, crash.line)? => {
                stale_state::find(&inquiry)
            }
            _ => Ok(None),
        },
        // An array that is too small imitates all that follows.
        &named_crash,
        &|| warnings::missing_return(&inquiry),
        &|| output::wrong_count(&inquiry),
        &|| if crash.is_none() { stale_state::find(&inquiry) } else { Ok(None) },
        &|| if crash.is_none() { models::loose(&inquiry) } else { Ok(None) },
        &|| speed::named_slowness(&inquiry),
        // No name fits, but there is a line to look at.
        &|| Ok(crash.clone().or_else(|| output::wrong_exit_code(&inquiry))),
        &|| trace::endless_work(&inquiry, misuse.interrupted_at.clone()),
        &|| large_array::find(&inquiry),
    ];
    let lead = ranking.iter().find_map(|source| source().transpose()).transpose()?;

    let mut notes = Vec::new();
    if lead.as_ref().is_none_or(|lead| lead.mistake.is_none()) {
        notes.extend(warnings::notes(judge.program, true, misuse.changes_the_output));
        let has_line = lead.as_ref().is_some_and(|lead| lead.line.is_some());
        if !has_line || smallest.verdict == Verdict::RuntimeError {
            notes.extend(survey::notes(&inquiry)?);
        }
    } else {
        notes.extend(warnings::notes(judge.program, false, false));
    }
    let is_told = lead.as_ref().is_some_and(|lead| lead.mistake == Some("out-of-bounds"));
    notes.splice(..0, misuse.stray_index.filter(|_| !is_told));
    notes.retain(|note| {
        note.line.is_none() || note.line != lead.as_ref().and_then(|lead| lead.line)
    });
    Ok(Findings { lead, notes })
}

pub fn about_success<P: Checkable>(
    judge: &Judge<P>,
    sanitizer: &Sanitizer,
    pace: Pace,
) -> Result<Findings> {
    // The sanitizer is asked last, since its build may still be going on.
    let mut notes = Vec::from_iter(reading::fragility(judge, pace)?);
    notes.extend(speed::slow_habits(judge, pace)?);
    notes.splice(..0, sanitizer.examine_extremes(judge)?);
    notes.extend(warnings::notes(judge.program, false, false));
    Ok(Findings { lead: None, notes })
}
