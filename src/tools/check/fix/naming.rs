//! Names the mistake after the edit that mends it, where the other evidence gave no name.

use super::edits::Meaning;
use crate::tools::check::evidence::Findings;
use crate::tools::check::lead::Lead;
use crate::tools::check::trial::Trial;
use crate::tools::check::verdict::Verdict;

pub const OUT_OF_BOUNDS: &str = "out-of-bounds";
const STALE_STATE: &str = "stale-state";

/// `meanings` are those of a fix's edits, and `failure` is the smallest one.
pub fn improve(findings: &mut Findings, meanings: &[Meaning], failure: &Trial) {
    let known = findings.lead.as_ref().and_then(|lead| lead.mistake);
    let stray_index = findings.notes.iter().position(|note| note.name == OUT_OF_BOUNDS);
    let named = |name: &'static str, text: String| Lead::named(name, None, text);
    let lead = match (meanings, known, stray_index) {
        // What goes wrong within one case is not left over from another.
        ([Meaning::Reset(name)], None | Some(STALE_STATE), _) if failure.test.cases.len() > 1 => {
            named(STALE_STATE, format!("`{name}` keeps what one case left in it for the next."))
        }
        ([Meaning::Unmark(name)], None, _) => named(
            "never-unmarks",
            format!("A cell stays marked in `{name}` when the search backs out of it."),
        ),
        ([Meaning::Return], None, _) => named(
            "missing-return",
            "A function with a result reaches its end without `return`.".into(),
        ),
        ([Meaning::LineEnd], None, _) => {
            named("reads-line-ends", "A line end is taken for a part of the grid.".into())
        }
        ([Meaning::Size], None, Some(index)) if failure.verdict != Verdict::MemoryLimit => {
            let note = findings.notes.remove(index);
            let seen = note.text.split_inclusive(". ").next().unwrap_or_default();
            Lead::named(OUT_OF_BOUNDS, note.line, format!("{seen}An array is too small."))
        }
        _ => return,
    };
    findings.lead = Some(lead);
}
