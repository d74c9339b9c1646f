//! Edits of the letters of cells.

use super::edit::{COMMON, LIKELY, POSSIBLE, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use super::operators::{is_comparison, opposite_equality};
use crate::check::source::syntax::{Node, Role};

pub fn offer(editor: &Editor) {
    for node in quoted(editor) {
        another_cell_letter(editor, node);
    }
    for statement in editor.each(Role::Simple) {
        only_for_one_letter(editor, statement);
    }
}

/// The strings and letters that the program uses, and so not a docstring in Python.
pub fn quoted<'a>(editor: &Editor<'a>) -> Vec<Node<'a>> {
    let mut quoted = editor.each(Role::Quoted);
    quoted.retain(|node| node.enclosing(Role::Quoted).is_none() && !node.is_in(Role::Simple));
    quoted.retain(|node| node.statement().or(node.enclosing(Role::Macro)).is_some());
    quoted
}

/// What stands between a node's quotes.
pub fn inside(node: Node<'_>) -> &str {
    let text = node.text();
    let start = text.find(['"', '\'']).map_or(0, |quote| quote + 1);
    text.get(start..text.len().saturating_sub(1)).unwrap_or_default()
}

/// The node with `text` between its quotes.
pub fn requoted(node: Node, text: &str) -> Splice {
    let whole = node.text();
    let after_the_opening = inside(node).len() + 1;
    let opening = whole.get(..whole.len().saturating_sub(after_the_opening)).unwrap_or_default();
    let closing = opening.chars().last().unwrap_or('"');
    Splice::of(node, format!("{opening}{text}{closing}"))
}

pub fn is_letter(node: Node) -> bool {
    node.role() == Role::Quoted && inside(node).chars().count() == 1 && inside(node) != " "
}

/// Replaces a letter with that of another cell.
fn another_cell_letter(editor: &Editor, node: Node) {
    let old = inside(node);
    let letters = &editor.vocabulary.cell_letters;
    let operator = node.parent().and_then(Node::operation).map(|[_, operator, _]| operator);
    for letter in letters.iter().map(char::to_string) {
        if is_letter(node) {
            let rarity = if looks_like(old, &letter) { COMMON - 2 } else { COMMON + 4 };
            editor.offer(EditKind::Letter, rarity, [requoted(node, &letter)]);
            // The author may have written `== '.'` where `!= 'X'` is needed.
            if let Some(opposite) = operator.and_then(opposite_equality) {
                editor.offer(EditKind::Letter, LIKELY, [opposite, requoted(node, &letter)]);
            }
        }
    }
}

/// Puts a statement that runs for every cell under an `if` that asks for one letter.
fn only_for_one_letter(editor: &Editor, statement: Node) {
    // In Python an `if` has to begin its line.
    if editor.is_python() && editor.indentation(statement).is_none() {
        return;
    }
    let Some(around) = statement.enclosing(Role::Loop) else { return };
    let mut comparisons = around.all().filter_map(letter_comparison);
    let model = comparisons.find(|&[cell, ..]| editor.variables.can_move(cell, statement));
    let Some([cell, _, letter]) = model else { return };
    let is_else = statement.field_name() == "alternative"
        || statement.ancestors().nth(1).is_some_and(|outer| outer.kind() == "else_clause");
    let rarity = if is_else { POSSIBLE - 4 } else { POSSIBLE + 2 };
    for other in &editor.vocabulary.plain_letters {
        let condition = editor.join(cell.text(), "==", &requoted(letter, &other.to_string()).text);
        let guarded = editor.guarded(&condition, statement.text());
        editor.replace(EditKind::Unguarded(condition), rarity, statement, guarded);
    }
}

fn letter_comparison(term: Node<'_>) -> Option<[Node<'_>; 3]> {
    term.operation().filter(|&[.., right]| is_comparison(term) && is_letter(right))
}

pub fn looks_like(one: &str, another: &str) -> bool {
    let folded = |text: &str| text.to_lowercase().replace('0', "o");
    folded(one) == folded(another)
}
