//! Lists the small edits of a source, the likeliest first. Each kind is written once for all
//! languages, and none knows a particular program.

mod bounds;
mod clearing;
mod declarations;
mod edit;
mod editor;
mod kind;
mod letters;
mod macros;
mod marks;
mod names;
mod numbers;
mod operators;
mod reasons;
mod resets;
mod sizes;
mod statements;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};

use self::edit::{Cost, LIKELY, POSSIBLE, RARE};
pub use self::edit::{Edit, Reach, Splice, spliced};
use self::editor::Editor;
pub use self::editor::Vocabulary;
pub use self::kind::EditKind;
pub use self::operators::simple_conditions;
pub use self::reasons::reason;
pub use self::sizes::SizeHint;
use crate::check::source::syntax::{Node, Role, Tree};

/// The extra cost of an edit on a line that no other evidence points to.
const SUSPICION: Cost = 5;
/// The most that a likely and a possible edit cost, on a line that no evidence points to.
pub const LIKELY_COST: Cost = LIKELY + 4 + SUSPICION;
pub const POSSIBLE_COST: Cost = POSSIBLE + 4 + SUSPICION;
/// A person repeats a slip in no more places than this.
const MOST_REPEATS: usize = 4;

/// What the evidence says of the fault.
#[derive(Default)]
pub struct Clues {
    /// The text of the lines that it points to.
    pub lines: Vec<String>,
    pub size_hint: Option<SizeHint>,
}

pub fn list(tree: &Tree, vocabulary: &Vocabulary, clues: &Clues) -> Vec<Edit> {
    let editor = Editor::new(tree, vocabulary);
    // Edits of equal cost are tried in the order of these calls.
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
    bounds::offer(&editor, |node| {
        clues.lines.iter().any(|it| it == line_at(tree, node.range().start))
    });
    statements::offer(&editor);
    let mut edits = editor.take_edits();
    edits.extend(repeated(tree, &edits));

    for edit in &mut edits {
        edit.cost +=
            if edit.kind == EditKind::Size && clues.size_hint.is_none() { LIKELY } else { 0 };
        edit.is_suspect = is_suspect(&editor, edit, clues);
        edit.cost += if edit.is_suspect { 0 } else { SUSPICION };
    }
    edits.sort_by_key(|edit| edit.cost);
    let mut known = HashSet::new();
    edits.retain(|edit| known.insert(edit.splices.clone()));
    edits
}

/// Whether it changes a line that the evidence points to, or the size of an array on that line.
fn is_suspect(editor: &Editor, edit: &Edit, clues: &Clues) -> bool {
    let tree = editor.tree;
    edit.splices.iter().any(|splice| {
        let line = line_at(tree, splice.range.start);
        let size = (edit.kind == EditKind::Size).then(|| tree.covering(&splice.range)).flatten();
        let arrays = size.map(|size| sizes::arrays_sized(editor, size)).unwrap_or_default();
        clues.lines.iter().any(|suspect| {
            suspect == line || arrays.iter().any(|it| suspect.contains(&format!("{it}[")))
        })
    })
}

fn line_at(tree: &Tree, offset: usize) -> &str {
    let start = tree.text[..offset].rfind('\n').map_or(0, |end| end + 1);
    tree.text[start..].lines().next().unwrap_or_default()
}

/// Combines edits that make the same change in expressions of the same shape, since a person may
/// make one slip in several places.
fn repeated(tree: &Tree, edits: &[Edit]) -> Vec<Edit> {
    let shape = |node: Node| {
        let around = node.parent().unwrap_or(node);
        let kinds: Vec<&str> = around.children().map(Node::kind).collect();
        (kinds, around.field_name(), around.parent().map(Node::kind))
    };
    let mut alike = BTreeMap::<_, Vec<&Edit>>::new();
    for edit in edits.iter().filter(|edit| edit.cost < RARE && edit.kind != EditKind::Size) {
        let [splice] = &edit.splices[..] else { continue };
        if let Some(node) = tree.covering(&splice.range).filter(|it| it.range() == splice.range) {
            // Adding `+ 1` counts as the same change, whatever it is added to.
            let change = splice.text.replacen(node.text(), "\0", 1);
            let is_added = change.contains('\0') && node.role() != Role::Token;
            let old = if is_added { "" } else { node.text() };
            alike.entry((old, change, shape(node))).or_default().push(edit);
        }
    }
    let mut found = Vec::new();
    for group in alike.values_mut().filter(|group| group.len() > 1) {
        group.sort_by_key(|edit| edit.splices[0].range.start);
        let all = (group.len() <= MOST_REPEATS).then_some(&group[..]);
        for places in group.windows(2).chain(all) {
            let splices = places.iter().map(|edit| edit.splices[0].clone()).collect();
            found.extend(Edit::new(places[0].kind.clone(), places[0].cost + 14, splices));
        }
    }
    found
}
