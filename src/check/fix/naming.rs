//! Names the mistake after the edit that mends it, where the other evidence was not sure.

use super::edits::Meaning;
use crate::check::diagnose::Findings;
use crate::check::finding::{Diagnosis, MistakeKind};
use crate::check::judge::{Trial, Verdict};

/// Updates the `findings` about a `failure`, given the `meanings` of the edits that fix it.
pub fn with_fix(mut findings: Findings, meanings: &[Meaning], failure: &Trial) -> Findings {
    if findings.diagnosis.as_ref().is_some_and(Diagnosis::is_final) {
        return findings;
    }
    let at = |mistake, line, text: &str| {
        Some(Diagnosis { depends_on_the_fix: true, ..Diagnosis::named(mistake, line, text) })
    };
    let named = |mistake, text: &str| at(mistake, None, text);
    findings.diagnosis = match (meanings, &findings.stray_index) {
        // State can be left over from an earlier case only if the input has several cases.
        ([Meaning::Reset(_)], _) if failure.test.cases.len() > 1 => {
            named(MistakeKind::StaleState, "One case leaves something behind for the next.")
        }
        ([Meaning::Unmark(_)], _) => {
            named(MistakeKind::NeverUnmarks, "The search does not take back its marks.")
        }
        ([Meaning::MissingReturn], _) => {
            named(MistakeKind::MissingReturn, "A function ends without `return`.")
        }
        ([Meaning::LineEnd], _) => {
            named(MistakeKind::ReadsLineEnds, "It reads line ends as cells.")
        }
        // No larger array mends an index below zero.
        ([Meaning::Size], Some(stray))
            if failure.verdict != Verdict::MemoryLimit && !stray.is_negative =>
        {
            findings.notes.retain(|note| note.name != MistakeKind::OutOfBounds.name());
            let text = format!("{} An array is too small.", stray.seen);
            at(MistakeKind::OutOfBounds, stray.line, &text)
        }
        // A loop that is too short can give the same answers as a wrong method. So if the fix may
        // have changed a bound, a diagnosis that names a mistake is dropped.
        _ if meanings.iter().any(Meaning::may_move_a_bound) => {
            findings.diagnosis.filter(|diagnosis| diagnosis.mistake.is_none())
        }
        _ => findings.diagnosis,
    };
    findings
}
