//! Puts a new statement on a line of its own, indented as its neighbours are.

use super::edit::{Rarity, Reach, Splice};
use super::editor::{Editor, Gap, statements};
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role};

impl Editor<'_> {
    /// Offers the edit that puts `statement` into `gap`.
    pub fn insert(&self, kind: EditKind, rarity: Rarity, gap: Gap, statement: &str) {
        self.offer(kind, rarity, [self.insertion(gap, statement)]);
    }

    /// The splice that puts `statement` into `gap`.
    pub fn insertion(&self, gap: Gap, statement: &str) -> Splice {
        let anchor = gap.anchor();
        let margin = self.margin(anchor);
        let step = if margin.contains('\t') { "\t" } else { "    " };
        let deeper_line = format!("\n{margin}{step}");
        let block = anchor.parent().filter(|parent| parent.role() == Role::Block);
        let siblings = block.map_or_else(|| vec![anchor], statements);
        let anchor_index = siblings.iter().position(|&sibling| sibling == anchor).unwrap_or(0);
        let new_index = match gap {
            Gap::Before(_) => anchor_index,
            Gap::After(_) => anchor_index + 1,
        };

        // A body without braces, or a Python body on the line of its colon, is rewritten whole.
        let whole_body = || {
            let mut texts: Vec<&str> = siblings.iter().map(|sibling| sibling.text()).collect();
            texts.insert(new_index.min(siblings.len()), statement);
            format!("{deeper_line}{}", texts.join(&deeper_line))
        };
        let Some(block) = block else {
            return Splice::of(anchor, format!("{{{}\n{margin}}}", whole_body()));
        };
        let line = |node: Node| self.tree.line_at(node.range().start);
        let is_on_its_head = siblings
            .first()
            .is_some_and(|&first| self.indentation(first).is_none() && line(first) == line(anchor));
        if is_on_its_head && self.is_python() {
            return Splice::of(block, whole_body());
        }
        let new_line = if is_on_its_head { deeper_line } else { format!("\n{margin}") };
        self.insertion_in_block(anchor, siblings.get(new_index).copied(), statement, &new_line)
    }

    /// `next` is the statement that will follow the new one, and `new_line` is a line end with the
    /// indentation of the new one.
    fn insertion_in_block(
        &self,
        anchor: Node,
        next: Option<Node>,
        statement: &str,
        new_line: &str,
    ) -> Splice {
        let insert_at =
            |offset: usize, text: String| Splice { range: offset..offset, text, reach: Reach::Gap };
        let rest_of_line =
            self.tree.text[anchor.range().end..].split('\n').next().unwrap_or_default();
        let line_end = anchor.range().end + rest_of_line.len();
        if let Some(next) = next.filter(|next| next.range().start < line_end) {
            let opening = if self.indentation(next).is_some() { "" } else { new_line };
            return insert_at(next.range().start, format!("{opening}{statement}{new_line}"));
        }
        let rest = rest_of_line.trim_start();
        if rest.is_empty() || rest.starts_with("//") || rest.starts_with('#') {
            return insert_at(line_end, format!("{new_line}{statement}"));
        }
        // Other code follows on the line, such as a closing brace. It moves to the line below.
        insert_at(line_end - rest.len(), format!("{new_line}{statement}\n{}", self.margin(anchor)))
    }

    /// The white space at the start of the line on which a node begins.
    fn margin(&self, node: Node) -> &str {
        let line = self.tree.text[..node.range().start].rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }
}
