//! Edits of a C macro, whose body is only text.

use super::edit::{LIKELY, POSSIBLE, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role};

pub fn offer(editor: &Editor) {
    for definition in editor.each(Role::Macro) {
        let Some(value) = definition.field("value") else { continue };
        let body = value.text().split("//").next().unwrap_or_default().trim_end();
        let start = value.range().start;
        let new_body = |text: String| [Splice::new(start..start + body.len(), text)];
        let is_expression =
            body.contains(['+', '-', '?', '&', '|', '<', '>']) && !body.contains([';', '{']);
        if body.starts_with("for") {
            let other_end = if body.contains("<=") {
                body.replacen("<=", "<", 1)
            } else {
                body.replacen('<', "<=", 1)
            };
            editor.offer(EditKind::MacroLoop, POSSIBLE, new_body(other_end));
        } else if is_expression {
            // Without brackets, an operator next to the body or to a parameter may bind first.
            let inner = with_bracketed_parameters(definition, body);
            editor.offer(EditKind::MacroBrackets, LIKELY, new_body(format!("({body})")));
            editor.offer(EditKind::MacroBrackets, LIKELY + 2, new_body(format!("({inner})")));
            editor.offer(EditKind::MacroBrackets, LIKELY + 1, new_body(inner));
        }
    }
}

fn with_bracketed_parameters(definition: Node, body: &str) -> String {
    let Some(list) = definition.field("parameters") else { return body.to_owned() };
    let parameters: Vec<&str> = list.parts().map(Node::text).collect();
    let ends_a_word = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    let bracket = |piece: &str| match piece.trim_end_matches(ends_a_word) {
        word if parameters.contains(&word) => piece.replacen(word, &format!("({word})"), 1),
        _ => piece.to_owned(),
    };
    body.split_inclusive(ends_a_word).map(bracket).collect()
}
