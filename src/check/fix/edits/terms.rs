//! Edits that add a term to a condition, or put a statement under an `if`. The new test is modelled
//! on one that the source already has.

use super::edit::{Cost, POSSIBLE, RARE, Splice, spliced};
use super::editor::Editor;
use super::kind::EditKind;
use super::letters::{is_letter, requoted};
use super::operators::{is_comparison, is_logical};
use crate::check::source::syntax::{Node, Role};

pub fn offer(editor: &Editor) {
    for term in editor.each_of(&[Role::Binary, Role::Unary, Role::Index]) {
        let is_whole_test = term.field_name() == "condition" && !term.is_in(Role::Loop);
        if !is_logical(term) && (is_whole_test || term.parent().is_some_and(is_logical)) {
            another_letter(editor, term);
            another_bound(editor, term);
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

fn add(editor: &Editor, cost: Cost, term: Node, operator: &str, new: &str) {
    let whole = term.ancestors().take_while(|&up| is_logical(up)).last().unwrap_or(term);
    let joined = editor.join(term.text(), operator, new);
    let needs_brackets = joint(term).is_some_and(|joint| joint != operator);
    if !whole.text().contains(new) {
        editor.replace(
            EditKind::MissingTerm(new.to_owned()),
            cost,
            term,
            if needs_brackets { format!("({joined})") } else { joined },
        );
    }
}

fn letter_test(term: Node<'_>) -> Option<[Node<'_>; 3]> {
    term.operation().filter(|&[.., right]| is_comparison(term) && is_letter(right))
}

/// Adds a test for another letter, such as `c == 'D'` beside `c == '.'`.
fn another_letter(editor: &Editor, term: Node) {
    let Some([_, test, letter]) = letter_test(term) else { return };
    let grammar = editor.tree.grammar;
    for other in &editor.vocabulary.cell_letters {
        let new = spliced(&editor.tree.text, term.range(), &[requoted(letter, &other.to_string())]);
        let operator = if test.text() == "==" { grammar.or } else { grammar.and };
        add(editor, POSSIBLE - 2, term, operator, &new);
    }
}

/// Adds the bound of another variable, such as `y < m` beside `x < n`.
fn another_bound<'a>(editor: &Editor<'a>, term: Node<'a>) {
    let Some(([left, _, right], joint)) = term.operation().zip(joint(term)) else { return };
    for first in twins(editor, left).into_iter().skip(1).filter(|_| is_comparison(term)) {
        for second in twins(editor, right) {
            let new = spliced(&editor.tree.text, term.range(), &[first.clone(), second]);
            add(editor, POSSIBLE - 4, term, joint, &new);
        }
    }
}

/// Adds a test of another array, such as `!seen[x][y]` beside `maze[x][y] != 'X'`.
fn another_array<'a>(editor: &Editor<'a>, term: Node<'a>) {
    let Some((array, indexes)) = term.each(Role::Index).next().map(Node::indexed) else { return };
    let grammar = editor.tree.grammar;
    for other in editor.variables.visible(term).filter(|other| other.text() != array.text()) {
        // An array with fewer dimensions takes the last indexes: `used[v]` beside `edge[u][v]`.
        let Some(skipped) = indexes.len().checked_sub(other.rank).filter(|_| other.rank > 0) else {
            continue;
        };
        let element = element(other.text(), &indexes[skipped..]);
        let [is_clear, is_set] = match other.type_name().starts_with("int[") {
            true => ["==", "!="].map(|test| editor.join(&element, test, "0")),
            false => [format!("{}{element}", grammar.not), element],
        };
        for (new, operator) in [(is_clear, grammar.and), (is_set, grammar.or)] {
            if joint(term).is_none_or(|joint| joint == operator) && !other.is_table() {
                add(editor, if skipped == 0 { POSSIBLE } else { RARE - 6 }, term, operator, &new);
            }
        }
    }
}

/// Puts a statement that runs for every cell under an `if` that tests for one letter.
fn only_for_one_letter(editor: &Editor, statement: Node) {
    let mut tests =
        statement.enclosing(Role::Loop).into_iter().flat_map(Node::all).filter_map(letter_test);
    let model = tests.find(|&[cell, ..]| editor.variables.can_move(cell, statement));
    let can_be_guarded = editor.indentation(statement).is_some() || !editor.is_python();
    let Some([cell, _, letter]) = model.filter(|_| can_be_guarded) else { return };
    let is_else = statement.field_name() == "alternative"
        || statement.ancestors().nth(1).is_some_and(|up| up.kind() == "else_clause");
    let cost = if is_else { POSSIBLE - 4 } else { POSSIBLE + 2 };
    for other in &editor.vocabulary.plain_letters {
        let test = editor.join(cell.text(), "==", &requoted(letter, &other.to_string()).text);
        editor.replace(
            EditKind::Unguarded(test.clone()),
            cost,
            statement,
            editor.guarded(&test, statement.text()),
        );
    }
}

/// The text of an element, such as `array[i][j]`.
pub fn element(array: &str, indexes: &[Node]) -> String {
    indexes.iter().fold(array.to_owned(), |text, index| format!("{text}[{}]", index.text()))
}

/// The operand unchanged, and then with its first name replaced by each similar variable.
fn twins<'a>(editor: &Editor<'a>, operand: Node<'a>) -> Vec<Splice> {
    let mut found = vec![Splice::of(operand, operand.text())];
    let name = operand.each(Role::Name).next().filter(|_| operand.role() != Role::Index);
    if let Some((name, variable)) = name.and_then(|it| Some((it, editor.variables.used_at(it)?))) {
        let twins = editor.twins_at(name, variable).into_iter();
        found.extend(twins.map(|twin| Splice::of(name, twin.text())));
    }
    found
}
