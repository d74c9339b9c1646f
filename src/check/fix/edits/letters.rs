//! Edits of what stands in quotes: the letters of cells, and the formats of input and output.

use super::edit::{COMMON, LIKELY, POSSIBLE, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use super::operators::{is_comparison, opposite_equality};
use crate::check::source::syntax::{Node, Role};

pub const LINE_END: &str = "\\n";

pub fn offer(editor: &Editor) {
    let is_code = |node: &Node| node.enclosing(Role::Quoted).is_none() && !node.is_in(Role::Simple);
    let quoted = editor.each(Role::Quoted).into_iter().filter(is_code);
    let is_run = |node: &Node| node.statement().or(node.enclosing(Role::Macro)).is_some();
    let quoted: Vec<Node> = quoted.filter(is_run).collect();
    for &node in &quoted {
        another_cell_letter(editor, node);
        if editor.is_python() || node.text().starts_with('"') {
            small_change(editor, node);
        }
    }
    for statement in editor.each(Role::Simple) {
        only_for_one_letter(editor, statement);
    }
    respell_answers(editor, &quoted);
    for group in quoted.chunk_by(|one, another| one.statement() == another.statement()) {
        right_format(editor, group);
    }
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

fn looks_like(one: &str, another: &str) -> bool {
    let folded = |text: &str| text.to_lowercase().replace('0', "o");
    folded(one) == folded(another)
}

/// Adds or removes a line end or a space in a string.
fn small_change(editor: &Editor, node: Node) {
    if is_letter(node) {
        return;
    }
    let old = inside(node);
    let changes = [
        (COMMON, old.replace("%c", " %c").replace("  %c", " %c")),
        (COMMON, old.replace(&format!(" {LINE_END}"), LINE_END).trim_end().to_owned()),
        (LIKELY, format!("{old}{LINE_END}")),
        (LIKELY, old.strip_suffix(LINE_END).unwrap_or(old).to_owned()),
    ];
    for (rarity, new) in changes {
        editor.offer(EditKind::WhiteSpace, rarity, [requoted(node, &new)]);
    }
}

/// Corrects the spelling of the answers everywhere at once, such as `Yes` to `YES`.
fn respell_answers(editor: &Editor, quoted: &[Node]) {
    let words = &editor.vocabulary.answer_words;
    let mut respelled = Vec::new();
    let mut bare = Vec::new();
    for &node in quoted {
        let old = &inside(node).replace("/n", LINE_END);
        let written = old.trim_end_matches(LINE_END).trim_matches([' ', '.', '!']);
        let Some(right_word) = words.iter().find(|word| looks_like(word, written)) else {
            continue;
        };
        let ending = if old.ends_with(LINE_END) { LINE_END } else { "" };
        respelled.push(requoted(node, &old.replacen(written, right_word, 1)));
        bare.push(requoted(node, &format!("{right_word}{ending}")));
    }
    editor.offer(EditKind::OutputFormat, COMMON - 2, respelled);
    editor.offer(EditKind::OutputFormat, COMMON, bare);
}

/// Puts the judge's own text around the values that one statement prints.
fn right_format(editor: &Editor, strings: &[Node]) {
    let has_words = |text: &str| text.contains(char::is_alphabetic);
    if !strings.iter().any(|&node| has_words(inside(node)) && !is_letter(node)) {
        return;
    }
    let needed: usize = strings.iter().map(|&node| placeholders(inside(node)).len() + 1).sum();
    for chosen in editor.vocabulary.output_pieces.windows(needed) {
        if !has_words(&chosen.concat()) {
            continue;
        }
        let mut pieces: Vec<&str> = chosen.iter().map(String::as_str).collect();
        offer_format(editor, strings, &pieces);
        // The statement may end the line by itself.
        pieces[needed - 1] = pieces[needed - 1].trim_end_matches('\n');
        offer_format(editor, strings, &pieces);
    }
}

/// Rewrites the `strings` so that the `pieces` stand before, between and after their placeholders.
fn offer_format(editor: &Editor, strings: &[Node], pieces: &[&str]) {
    let mut pieces = pieces.iter().copied();
    let mut splices = Vec::new();
    for &node in strings {
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for placeholder in placeholders(inside(node)) {
            text += placeholder;
            text += pieces.next().unwrap_or_default();
        }
        splices.push(requoted(node, &text.replace('\n', LINE_END)));
    }
    editor.offer(EditKind::OutputFormat, COMMON - 1, splices.clone());

    // Python's `print` puts a space between its arguments.
    let is_print = |call: &Node| editor.is_python() && call.function_name() == Some("print");
    let Some(call) = strings[0].parent().filter(is_print) else { return };
    if let Some(last) = call.parts().last() {
        splices.push(Splice::of(last, format!("{}, sep=\"\"", last.text())));
        editor.offer(EditKind::OutputFormat, COMMON, splices);
    }
}

/// The places for values in a format, such as `%d` and `{count}`.
pub fn placeholders(format: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut rest = format;
    while let Some(start) = rest.find(['%', '{']) {
        let closing: &[char] =
            if rest[start..].starts_with('{') { &['}'] } else { &['d', 's', 'i', 'u'] };
        let Some(length) = rest[start..].find(closing) else { break };
        found.push(&rest[start..=start + length]);
        rest = &rest[start + length + 1..];
    }
    found
}
