//! Puts brackets into a C macro. Without them, an operator next to its body or to a parameter may
//! bind first.

use super::edit::{LIKELY, Splice, spliced};
use super::editor::Editor;
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role};

pub fn offer(editor: &Editor) {
    for definition in editor.each(Role::Macro) {
        let is_expression = |body: &Node| body.parts().next().is_some();
        let Some(body) = definition.field("value").filter(is_expression) else { continue };
        let parameters: Vec<&str> =
            definition.fields("parameters").flat_map(Node::parts).map(Node::text).collect();
        let uses = body.each(Role::Name).filter(|name| parameters.contains(&name.text()));
        let bracketed: Vec<Splice> =
            uses.map(|name| Splice::of(name, format!("({})", name.text()))).collect();
        let inner = spliced(&editor.tree.text, body.range(), &bracketed);
        editor.replace(EditKind::MacroBrackets, LIKELY, body, format!("({})", body.text()));
        editor.replace(EditKind::MacroBrackets, LIKELY + 1, body, format!("({inner})"));
    }
}
