//! Names the mistake after the edit that mends it, where the other evidence was not sure.

use super::edits::EditKind;
use crate::check::diagnose::Findings;
use crate::check::finding::{Diagnosis, MistakeKind, NoteKind, Wording};
use crate::check::judge::{TestRun, Verdict};
use crate::check::spec::Symptom;

/// Updates the `findings` about a `failure`, given the `kinds` of the edits that fix it.
pub fn rename_after_the_fix(findings: &mut Findings, kinds: &[EditKind], failure: &TestRun) {
    if findings.diagnosis.as_ref().is_some_and(Diagnosis::is_final) {
        return;
    }
    if let Some(diagnosis) = diagnosis_from(kinds, findings, failure) {
        if diagnosis.mistake == Some(MistakeKind::OutOfBounds) {
            findings.notes.retain(|note| note.kind != NoteKind::OutOfBounds);
        }
        findings.diagnosis = Some(Diagnosis { depends_on_the_fix: true, ..diagnosis });
    } else if findings.mistake().is_some() && kinds.iter().any(EditKind::may_move_a_bound) {
        // A loop that is too short can give the same answers as a wrong method.
        findings.diagnosis = None;
    }
}

/// What a fix of a single edit says of the mistake.
fn diagnosis_from(kinds: &[EditKind], findings: &Findings, failure: &TestRun) -> Option<Diagnosis> {
    let named = |mistake, text: &str| Some(Diagnosis::named(mistake, None, text));
    match kinds {
        // State can be left over from an earlier case only if the input has several cases.
        [EditKind::Reset(_)] if failure.test.cases.len() > 1 => {
            named(MistakeKind::StaleState, "One case leaves something behind for the next.")
        }
        [EditKind::Unmark(_)] => {
            let mut mistakes = failure.test.problem.mistakes.iter();
            let mistake =
                mistakes.find(|mistake| matches!(mistake.symptom, Symptom::MendedByUnmarking))?;
            Some(mistake.diagnosis())
        }
        [EditKind::MissingReturn] => {
            named(MistakeKind::MissingReturn, "A function ends without `return`.")
        }
        [EditKind::LineEnd] => named(MistakeKind::ReadsLineEnds, "It reads line ends as cells."),
        [EditKind::Size(_)] if failure.verdict != Verdict::MemoryLimit => {
            // No larger array mends an index below zero.
            let stray = findings.stray_index.as_ref().filter(|stray| !stray.is_negative)?;
            let text = Wording::new(&stray.seen, "An array is too small.");
            Some(Diagnosis::named(MistakeKind::OutOfBounds, stray.line, text))
        }
        _ => None,
    }
}
