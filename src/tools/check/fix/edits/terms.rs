//! Edits that give a test a further term, modelled on one that it has.

use super::edit::{Cost, POSSIBLE, RARE, Splice, spliced};
use super::editor::Editor;
use super::letters::{is_letter, requoted};
use super::operators::{is_comparison, is_logical};
use crate::tools::check::fix::syntax::{Node, Role};

pub fn offer(editor: &Editor) {
    let terms = editor.each_of(&[Role::Binary, Role::Unary, Role::Index]);
    for term in terms.into_iter().filter(|&term| !is_logical(term)) {
        let chain = term.parent().filter(|&parent| is_logical(parent));
        if chain.is_none() && (term.place() != "condition" || term.is_in(Role::Loop)) {
            continue;
        }
        let grammar = editor.tree.grammar;
        let known = chain.and_then(Node::operator).map(Node::text);
        let whole = term.ancestors().take_while(|&up| is_logical(up)).last().unwrap_or(term);
        let add = |cost: Cost, new: &str, operator: &str| {
            let joined = editor.join(term.text(), operator, new);
            let is_same = known.is_none_or(|known| known == operator);
            if !whole.text().contains(new) {
                editor.replace(cost, term, if is_same { joined } else { format!("({joined})") });
            }
        };
        let changed = |splices: &[Splice]| spliced(&editor.tree.text, term.range(), splices);

        // `c == 'D'` beside `c == '.'`
        if let Some([_, test, letter]) = term.operation().filter(|&[.., right]| is_letter(right)) {
            let operator = if test.text() == "==" { grammar.or } else { grammar.and };
            for other in &editor.vocabulary.cell_letters {
                add(POSSIBLE - 2, &changed(&[requoted(letter, &other.to_string())]), operator);
            }
        }
        // `y < m` beside `x < n`
        if let Some([left, _, right]) = term.operation().filter(|_| is_comparison(term)) {
            for first in twins(editor, left).into_iter().skip(1) {
                for second in twins(editor, right) {
                    let new = changed(&[first.clone(), second]);
                    known.iter().for_each(|operator| add(POSSIBLE, &new, operator));
                }
            }
        }
        // `!seen[x][y]` beside `maze[x][y] != 'X'`
        let Some((array, indexes)) = term.each(Role::Index).next().map(Node::indexed) else {
            continue;
        };
        for other in editor.variables.visible(term) {
            if other.rank == indexes.len()
                && other.text() != array.text()
                && other.value.is_none_or(|value| value.role() != Role::List)
            {
                let element = element(other.text(), &indexes);
                let [is_clear, is_set] = match other.type_name().starts_with("int[") {
                    true => ["==", "!="].map(|test| editor.join(&element, test, "0")),
                    false => [format!("{}{element}", grammar.not), element],
                };
                for (new, operator) in [(is_clear, grammar.and), (is_set, grammar.or)] {
                    if known.is_none_or(|known| known == operator) {
                        add(RARE - 4, &new, operator);
                    }
                }
            }
        }
    }
}

/// `array[i][j]`
pub fn element(array: &str, indexes: &[Node]) -> String {
    indexes.iter().fold(array.to_owned(), |text, index| format!("{text}[{}]", index.text()))
}

/// The operand as it is, and then with each twin for its first name.
fn twins<'a>(editor: &Editor<'a>, operand: Node<'a>) -> Vec<Splice> {
    let mut found = vec![Splice::of(operand, operand.text())];
    let name = operand.each(Role::Name).next().filter(|_| operand.role() != Role::Index);
    if let Some((name, variable)) = name.and_then(|it| Some((it, editor.variables.used_at(it)?))) {
        let twins = editor.twins_at(name, variable).into_iter();
        found.extend(twins.map(|twin| Splice::of(name, twin.text())));
    }
    found
}
