//! Edits of what stands in quotes: the letters of cells, and the formats of input and output.

use super::edit::{COMMON, LIKELY, POSSIBLE, RARE, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role};

const LINE_END: &str = "\\n";

pub fn offer(editor: &Editor) {
    let is_code = |node: &Node| node.enclosing(Role::Quoted).is_none() && !node.is_in(Role::Simple);
    let quoted = editor.each(Role::Quoted).into_iter().filter(is_code);
    let quoted: Vec<Node> = quoted.filter(|node| node.statement().is_some()).collect();
    for &node in &quoted {
        another_letter(editor, node);
        if editor.is_python() || node.text().starts_with('"') {
            small_change(editor, node);
        }
    }
    respell_answers(editor, &quoted);
    for group in quoted.chunk_by(|one, another| one.statement() == another.statement()) {
        right_format(editor, group);
    }
}

/// What stands between a node's quotes.
fn inside(node: Node<'_>) -> &str {
    let text = node.text();
    let start = text.find(['"', '\'']).map_or(0, |quote| quote + 1);
    text.get(start..text.len().saturating_sub(1)).unwrap_or_default()
}

/// The node with `text` between its quotes.
pub fn requoted(node: Node, text: &str) -> Splice {
    let (whole, length) = (node.text(), inside(node).len() + 1);
    let opening = whole.get(..whole.len().saturating_sub(length)).unwrap_or_default();
    Splice::of(node, format!("{opening}{text}{}", opening.chars().last().unwrap_or('"')))
}

pub fn is_letter(node: Node) -> bool {
    node.role() == Role::Quoted && inside(node).chars().count() == 1 && inside(node) != " "
}

fn another_letter(editor: &Editor, node: Node) {
    let (old, letters) = (inside(node), &editor.vocabulary.cell_letters);
    let test = node.parent().and_then(Node::operation).map(|[_, operator, _]| operator);
    for letter in letters.iter().map(char::to_string) {
        if is_letter(node) {
            let cost = if looks_like(old, &letter) { COMMON - 2 } else { COMMON + 4 };
            editor.offer(EditKind::Letter, cost, [requoted(node, &letter)]);
            // The author may have written `== '.'` where `!= 'X'` is needed.
            if let Some(test) = test.filter(|test| matches!(test.text(), "==" | "!=")) {
                let opposite = Splice::of(test, if test.text() == "==" { "!=" } else { "==" });
                editor.offer(EditKind::Letter, LIKELY, [opposite, requoted(node, &letter)]);
            }
        }
        let is_set = test.is_some_and(|test| test.text().ends_with("in"));
        if is_set && old.chars().all(|each| letters.contains(&each)) {
            let (without, with) = (old.replace(&letter, ""), format!("{old}{letter}"));
            editor.offer(
                EditKind::Letter,
                LIKELY,
                [requoted(node, if without == old { &with } else { &without })],
            );
        }
    }
}

fn looks_like(one: &str, another: &str) -> bool {
    let folded = |text: &str| text.to_lowercase().replace('0', "o");
    folded(one) == folded(another)
}

/// Adds or removes a line end or a space in a string, or removes its commas.
fn small_change(editor: &Editor, node: Node) {
    let old = inside(node);
    let changes = [
        (COMMON, old.replace("%c", " %c").replace("  %c", " %c")),
        (COMMON, old.replace(&format!(" {LINE_END}"), LINE_END).trim_end().to_owned()),
        (LIKELY, format!("{old}{LINE_END}")),
        (LIKELY, old.strip_suffix(LINE_END).unwrap_or(old).to_owned()),
        (POSSIBLE, old.replace(',', "")),
    ];
    for (cost, new) in changes.into_iter().filter(|_| !is_letter(node)) {
        editor.offer(EditKind::WhiteSpace, cost, [requoted(node, &new)]);
    }
}

/// Corrects the spelling of the answers everywhere at once, such as `Yes` to `YES`. It also tries
/// swapping the two answers.
fn respell_answers(editor: &Editor, quoted: &[Node]) {
    let words = &editor.vocabulary.answer_words;
    let ways = [(0, COMMON - 2, true), (0, COMMON, false), (1, RARE, true)];
    for (shift, cost, keeps_the_rest) in ways {
        let respell = |&node: &Node| {
            let old = inside(node);
            let word = old.trim_end_matches(LINE_END).trim_matches([' ', '.', '!']);
            let new = &words
                [(words.iter().position(|each| looks_like(each, word))? + shift) % words.len()];
            let ending = if old.ends_with(LINE_END) { LINE_END } else { "" };
            let new =
                if keeps_the_rest { old.replacen(word, new, 1) } else { format!("{new}{ending}") };
            Some(requoted(node, &new))
        };
        editor.offer(EditKind::OutputFormat, cost, quoted.iter().filter_map(respell));
    }
}

/// Puts the judge's own text around the values that one statement prints.
fn right_format(editor: &Editor, group: &[Node]) {
    let pieces = &editor.vocabulary.output_pieces;
    let formats: Vec<Vec<&str>> = group.iter().map(|&node| placeholders(inside(node))).collect();
    let needed: usize = formats.iter().map(|values| values.len() + 1).sum();
    let is_output = |node: &Node| inside(*node).contains(char::is_alphabetic) && !is_letter(*node);
    let has_words = |chosen: &&[String]| chosen.concat().contains(char::is_alphabetic);
    for chosen in pieces.windows(needed).filter(has_words).filter(|_| group.iter().any(is_output)) {
        // The statement may end the line by itself.
        for last in [&chosen[needed - 1][..], chosen[needed - 1].trim_end_matches('\n')] {
            let mut pieces = chosen[..needed - 1].iter().map(String::as_str).chain([last]);
            let mut splices = Vec::new();
            for (&node, values) in group.iter().zip(&formats) {
                let values = values.iter().chain(&[""]);
                let text: String =
                    values.flat_map(|value| [pieces.next().unwrap_or(""), value]).collect();
                splices.push(requoted(node, &text.replace('\n', LINE_END)));
            }
            editor.offer(EditKind::OutputFormat, COMMON - 1, splices.clone());
            // Python's `print` puts a space between its arguments.
            let is_print =
                |call: &Node| editor.is_python() && call.function_name() == Some("print");
            if let Some(last) = group[0].parent().filter(is_print).and_then(|it| it.parts().last())
            {
                splices.push(Splice::of(last, format!("{}, sep=\"\"", last.text())));
                editor.offer(EditKind::OutputFormat, COMMON, splices);
            }
        }
    }
}

/// The places for values in a format, such as `%d` and `{count}`.
fn placeholders(format: &str) -> Vec<&str> {
    let (mut found, mut rest) = (Vec::new(), format);
    while let Some(start) = rest.find(['%', '{']) {
        let closing: &[char] =
            if rest[start..].starts_with('{') { &['}'] } else { &['d', 's', 'i', 'u'] };
        let Some(length) = rest[start..].find(closing) else { break };
        found.push(&rest[start..=start + length]);
        rest = &rest[start + length + 1..];
    }
    found
}
