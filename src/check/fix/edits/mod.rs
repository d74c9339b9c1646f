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
mod sizes;
mod statements;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

pub use self::edit::{Edit, Reach, Splice, spliced};
use self::edit::{LIKELY, POSSIBLE, Rarity};
use self::editor::Editor;
pub use self::editor::Vocabulary;
pub use self::kind::EditKind;
pub use self::operators::simple_conditions;
pub use self::reasons::reason;
pub use self::sizes::SizeHint;
use crate::check::source::syntax::{Node, Tree};

/// The extra rarity of an edit on a line that no other evidence points to.
const NOT_SUSPECT: Rarity = 5;
/// An edit that is this much rarer than a level still counts as one of that level.
const LEEWAY: Rarity = 4;
/// The highest rarity of a likely and of a possible edit, on a line that no evidence points to.
pub const LIKELY_RARITY: Rarity = LIKELY + LEEWAY + NOT_SUSPECT;
pub const POSSIBLE_RARITY: Rarity = POSSIBLE + LEEWAY + NOT_SUSPECT;
/// The extra rarity of another size, if no evidence says that a size is wrong.
const NO_SIZE_HINT: Rarity = LIKELY;

/// What the evidence says of the fault.
#[derive(Default)]
pub struct Clues {
    /// The text of the lines that it points to.
    pub lines: Vec<String>,
    pub size_hint: Option<SizeHint>,
}

impl Clues {
    fn point_to(&self, node: Node, tree: &Tree) -> bool {
        self.lines.iter().any(|suspect| suspect == line_text(tree, node.range().start))
    }
}

/// All edits of a source, the least rare first.
pub fn list(tree: &Tree, vocabulary: &Vocabulary, clues: &Clues) -> Vec<Edit> {
    let editor = Editor::new(tree, vocabulary);
    // Edits of equal rarity are tried in the order of these calls.
    letters::offer(&editor);
    operators::offer(&editor);
    names::offer(&editor);
    numbers::offer(&editor);
    sizes::offer(&editor, clues.size_hint.unwrap_or(SizeHint::TooLittle));
    declarations::offer(&editor);
    macros::offer(&editor);
    resets::offer(&editor);
    marks::offer(&editor);
    terms::offer(&editor);
    bounds::offer(&editor, |node| clues.point_to(node, tree));
    statements::offer(&editor);
    let mut edits = editor.take_edits();
    edits.extend(repeats::combine(tree, &edits));

    for edit in &mut edits {
        if edit.kind == EditKind::Size && clues.size_hint.is_none() {
            edit.rarity += NO_SIZE_HINT;
        }
        edit.is_suspect = is_suspect(&editor, edit, clues);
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

/// Whether it changes a line that the evidence points to, or the size of an array on that line.
fn is_suspect(editor: &Editor, edit: &Edit, clues: &Clues) -> bool {
    edit.splices.iter().any(|splice| {
        let line = line_text(editor.tree, splice.range.start);
        let arrays = match edit.kind {
            EditKind::Size => resized_arrays(editor, splice),
            _ => Vec::new(),
        };
        clues.lines.iter().any(|suspect| {
            suspect == line || arrays.iter().any(|array| suspect.contains(&format!("{array}[")))
        })
    })
}

fn resized_arrays<'a>(editor: &Editor<'a>, splice: &Splice) -> Vec<&'a str> {
    match editor.tree.covering(&splice.range) {
        Some(size) => sizes::arrays_sized(editor, size),
        None => Vec::new(),
    }
}

fn line_text(tree: &Tree, offset: usize) -> &str {
    let start = tree.text[..offset].rfind('\n').map_or(0, |end| end + 1);
    tree.text[start..].lines().next().unwrap_or_default()
}
