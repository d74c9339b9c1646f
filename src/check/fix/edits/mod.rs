//! Lists the small edits of a source, the likeliest first. Each kind is written once for all
//! languages, and none knows a particular program.
//!
//! To add a kind of edit:
//!
//! 1. Add a variant to [`EditKind`], in `kind.rs`, and see whether the methods there apply to it.
//!    If such a fix shows which mistake was made, say so in `fix/naming.rs`.
//! 2. Give it the sentence that users see, in `reasons.rs`.
//! 3. Write a function that finds its places in the source and offers it to the [`Editor`], with a
//!    [`Rarity`]. Call that from the `offer` of the file that fits, or from [`list`] if the file is
//!    new. `separate_rows` in `declarations.rs` is a short example.
//! 4. Add a slip that it mends to the table in `tests.rs`.

mod bounds;
mod clearing;
mod declarations;
mod edit;
mod editor;
mod indentation;
mod insertion;
mod kind;
mod letters;
mod macros;
mod marks;
mod names;
mod numbers;
mod operators;
mod reasons;
mod repeats;
mod resets;
mod statements;
mod streams;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

pub use self::edit::{COMMON, Edit, Reach, Splice, spliced};
use self::edit::{LIKELY, Rarity};
use self::editor::Editor;
pub use self::editor::Vocabulary;
pub use self::kind::EditKind;
pub use self::operators::simple_conditions;
pub use self::reasons::reason;
use crate::check::diagnose::Findings;
use crate::check::source::syntax::Tree;

/// The extra rarity of an edit on a line that no other evidence points to.
const NOT_SUSPECT: Rarity = 5;
/// The highest rarity of a likely edit, on a line that no evidence points to.
pub const LIKELY_RARITY: Rarity = LIKELY + 4 + NOT_SUSPECT;

/// All edits of a source, the least rare first.
pub fn list(tree: &Tree, vocabulary: &Vocabulary, findings: &Findings) -> Vec<Edit> {
    let editor = Editor::new(tree, vocabulary);
    let suspect_lines =
        [findings.suspect_lines(), bounds::testing_lines(&editor, findings)].concat();
    // Edits of equal rarity are tried in the order of these calls.
    streams::offer(&editor, findings);
    letters::offer(&editor);
    operators::offer(&editor);
    names::offer(&editor);
    numbers::offer(&editor);
    declarations::offer(&editor, &suspect_lines);
    macros::offer(&editor);
    resets::offer(&editor, findings.mistake());
    marks::offer(&editor);
    bounds::offer(&editor, findings);
    indentation::offer(&editor);
    statements::offer(&editor, &findings.places);
    let mut edits = editor.take_edits();
    edits.extend(repeats::combine(tree, &edits));

    for edit in &mut edits {
        let mut lines = edit.splices.iter().map(|splice| tree.line_at(splice.range.start));
        edit.is_suspect = lines.any(|line| suspect_lines.contains(&line));
        if !edit.is_suspect {
            edit.rarity += NOT_SUSPECT;
        }
    }
    edits.sort_by_key(|edit| edit.rarity);
    // Of edits that make the same change, only the least rare is kept.
    let mut known = HashSet::new();
    edits.retain(|edit| known.insert(edit.splices.clone()));
    edits
}
