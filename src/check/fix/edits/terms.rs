//! Edits that add a term to a condition, or put a statement under an `if`. What they add is
//! modelled on one that the source already has.

use super::edit::{POSSIBLE, RARE, Rarity};
use super::editor::Editor;
use super::kind::EditKind;
use super::letters::{is_letter, requoted};
use super::operators::{is_comparison, is_logical, whole_condition};
use crate::check::source::syntax::{Node, Role};

pub fn offer(editor: &Editor) {
    for term in editor.each_of(&[Role::Binary, Role::Unary, Role::Index]) {
        let is_whole_condition = term.field_name() == "condition" && !term.is_in(Role::Loop);
        if !is_logical(term) && (is_whole_condition || term.parent().is_some_and(is_logical)) {
            another_array(editor, term);
        }
    }
    for statement in editor.each(Role::Simple) {
        only_for_one_letter(editor, statement);
    }
}

/// The operator that joins a term to its neighbours.
fn joint(term: Node<'_>) -> Option<&str> {
    term.parent().filter(|&parent| is_logical(parent)).map(Node::sign)
}

/// Joins the `new` term to `term` with `operator`, unless the condition has it already.
fn add(editor: &Editor, rarity: Rarity, term: Node, operator: &str, new: &str) {
    if whole_condition(term).unwrap_or(term).text().contains(new) {
        return;
    }
    let mut joined = editor.join(term.text(), operator, new);
    if joint(term).is_some_and(|joint| joint != operator) {
        joined = format!("({joined})");
    }
    editor.replace(EditKind::MissingTerm(new.to_owned()), rarity, term, joined);
}

fn letter_comparison(term: Node<'_>) -> Option<[Node<'_>; 3]> {
    term.operation().filter(|&[.., right]| is_comparison(term) && is_letter(right))
}

/// Adds a condition on another array, such as `!seen[x][y]` beside `maze[x][y] != 'X'`.
fn another_array<'a>(editor: &Editor<'a>, term: Node<'a>) {
    let Some((array, indexes)) = term.each(Role::Index).next().map(Node::indexed) else { return };
    let grammar = editor.tree.grammar;
    for other in editor.variables.visible(term) {
        let takes_the_indexes = (1..=indexes.len()).contains(&other.rank);
        if !takes_the_indexes || other.text() == array.text() || other.is_table() {
            continue;
        }
        // An array with fewer dimensions takes the last indexes: `used[v]` beside `edge[u][v]`.
        let skipped = indexes.len() - other.rank;
        let element = element(other.text(), &indexes[skipped..]);
        let rarity = if skipped == 0 { POSSIBLE } else { RARE - 6 };
        // Java does not take a number as a condition.
        let [is_clear, is_set] = if other.type_name().starts_with("int[") {
            [editor.join(&element, "==", "0"), editor.join(&element, "!=", "0")]
        } else {
            [format!("{}{element}", grammar.not), element]
        };
        for (new, operator) in [(is_clear, grammar.and), (is_set, grammar.or)] {
            if joint(term).is_none_or(|joint| joint == operator) {
                add(editor, rarity, term, operator, &new);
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

/// The text of an element, such as `array[i][j]`.
pub fn element(array: &str, indexes: &[Node]) -> String {
    indexes.iter().fold(array.to_owned(), |text, index| format!("{text}[{}]", index.text()))
}
