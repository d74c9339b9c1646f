//! Edits of a C macro, whose body is only text.

use super::edit::{Cost, LIKELY, POSSIBLE, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role};

pub fn offer(editor: &Editor) {
    for definition in editor.each(Role::Macro) {
        let Some(value) = definition.field("value") else { continue };
        let body = value.text().split("//").next().unwrap_or_default().trim_end();
        let range = value.range().start..value.range().start + body.len();
        let kind =
            if body.starts_with("for") { EditKind::MacroLoop } else { EditKind::MacroBrackets };
        let put = |cost: Cost, new: String| {
            editor.offer(kind.clone(), cost, [Splice::new(range.clone(), new)])
        };
        if body.starts_with("for") {
            let (old, new) = if body.contains("<=") { ("<=", "<") } else { ("<", "<=") };
            put(POSSIBLE, body.replacen(old, new, 1));
        } else if body.contains(['+', '-', '?', '&', '|', '<', '>']) && !body.contains([';', '{']) {
            // Without brackets, an operator next to the body or to a parameter may bind first.
            let inner = with_bracketed_parameters(definition, body);
            put(LIKELY, format!("({body})"));
            put(LIKELY + 2, format!("({inner})"));
            put(LIKELY + 1, inner);
        }
    }
}

fn with_bracketed_parameters(definition: Node, body: &str) -> String {
    let parameters = definition.field("parameters").into_iter().flat_map(Node::parts);
    let parameters: Vec<&str> = parameters.map(Node::text).collect();
    let ends_a_word = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    let bracket = |piece: &str| match piece.trim_end_matches(ends_a_word) {
        word if parameters.contains(&word) => piece.replacen(word, &format!("({word})"), 1),
        _ => piece.to_owned(),
    };
    body.split_inclusive(ends_a_word).map(bracket).collect()
}
