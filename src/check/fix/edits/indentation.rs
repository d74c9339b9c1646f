//! Moves a Python statement one level in or out.

use super::edit::{LIKELY, Splice};
use super::editor::{Editor, statements};
use super::kind::EditKind;
use super::statements::is_jump;
use crate::check::source::syntax::{Node, Role};

pub fn offer(editor: &Editor) {
    if !editor.is_python() {
        return;
    }
    for outer in editor.each_of(&[Role::If, Role::Loop]) {
        let is_own = |block: &Node| block.parent().and_then(Node::statement) == Some(outer);
        let inner = outer.each(Role::Block).rfind(is_own).map(statements).unwrap_or_default();
        let Some(&last) = inner.last() else { continue };
        if inner.len() > 1 {
            indent_like(editor, last, outer);
        }
        let siblings = outer.parent().map(statements).unwrap_or_default();
        let next = siblings.into_iter().skip_while(|&sibling| sibling != outer).nth(1);
        if let (Some(next), false) = (next, is_jump(last)) {
            indent_like(editor, next, last);
        }
    }
}

fn indent_like(editor: &Editor, statement: Node, model: Node) {
    let [Some(old), Some(new)] = [statement, model].map(|node| editor.indentation(node)) else {
        return;
    };
    let text = statement.text().replace(&format!("\n{old}"), &format!("\n{new}"));
    let range = statement.range().start - old.len()..statement.range().end;
    editor.offer(EditKind::Indentation, LIKELY - 4, [Splice::new(range, format!("{new}{text}"))]);
}
