//! Names the mistake after the edit that mends it, where the other evidence gave no name.

use super::edits::Meaning;
use crate::tools::check::evidence::{Findings, OUT_OF_BOUNDS};
use crate::tools::check::lead::Lead;
use crate::tools::check::trial::Trial;
use crate::tools::check::verdict::Verdict;

const STALE_STATE: &str = "stale-state";

/// `meanings` are those of a fix's edits, and `failure` is the smallest one.
pub fn improve(findings: &mut Findings, meanings: &[Meaning], failure: &Trial) {
    let stray_index = findings.notes.iter().position(|note| note.name == OUT_OF_BOUNDS);
    let mut line = None;
    let (name, text) = match (meanings, findings.mistake(), stray_index) {
        // What goes wrong within one case is not left over from another.
        ([Meaning::Reset(name)], None | Some(STALE_STATE), _) if failure.test.cases.len() > 1 => {
            (STALE_STATE, format!("`{name}` keeps what one case left in it for the next."))
        }
        ([Meaning::Unmark(name)], None, _) => (
            "never-unmarks",
            format!("A cell stays marked in `{name}` when the search backs out of it."),
        ),
        ([Meaning::Return], None, _) => {
            ("missing-return", "A function with a result reaches its end without `return`.".into())
        }
        ([Meaning::LineEnd], None, _) => {
            ("reads-line-ends", "A line end is taken for a part of the grid.".into())
        }
        ([Meaning::Size], None, Some(index)) if failure.verdict != Verdict::MemoryLimit => {
            let note = findings.notes.remove(index);
            let seen = note.text.split_inclusive(". ").next().unwrap_or_default();
            line = note.line;
            (OUT_OF_BOUNDS, format!("{seen}An array is too small."))
        }
        _ => return,
    };
    findings.lead = Some(Lead::named(name, line, text));
}
