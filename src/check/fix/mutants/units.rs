//! Finds the part of a source that a [schema](super::schemata) writes in several versions, in order
//! to hold an edit.

use std::ops::Range;

use crate::check::fix::edits::{Reach, Splice};
use crate::check::source::syntax::{MACRO_LOOP, Node, Role, Syntax, Tree};

/// A part of the source that can be written in several versions, with a condition that picks one.
pub struct Unit {
    pub range: Range<usize>,
    pub kind: UnitKind,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnitKind {
    /// The empty place between two statements, where an edit inserts one.
    Gap,
    Statement,
    Condition,
    /// A condition that is the whole body of a macro.
    MacroBody,
    Value,
    /// A place where text is inserted for all mutants alike.
    Addition,
}

impl Unit {
    /// The smallest unit that holds a splice.
    pub fn around(tree: &Tree, splice: &Splice) -> Option<Self> {
        let start = tree.covering(&splice.range)?;
        if splice.reach == Reach::Gap {
            return Some(Self { range: splice.range.clone(), kind: UnitKind::Gap });
        }
        let mut outwards = std::iter::once(start).chain(start.ancestors());
        if splice.reach == Reach::Block {
            let is_loop_with_splice_in_header = |node: Node| {
                node.role() == Role::Loop
                    && node.range().start < splice.range.start
                    && node.field("body").is_some_and(|body| !body.holds(start))
            };
            let scope =
                outwards.find(|&node| is_block(node) || is_loop_with_splice_in_header(node))?;
            return Some(Self { range: scope.range(), kind: UnitKind::Statement });
        }
        outwards
            .take_while(|node| node.role() != Role::Macro)
            .find_map(|node| Some(Self { kind: kind_of(node, tree.syntax)?, range: node.range() }))
    }

    /// Whether `inner` is this unit or lies within it. An empty unit at its edge lies outside.
    pub fn holds(&self, inner: &Self) -> bool {
        let Range { start, end } = inner.range;
        if inner.range.is_empty() {
            self.range == inner.range || (self.range.start < start && end < self.range.end)
        } else {
            self.range.start <= start && end <= self.range.end
        }
    }
}

/// The kind of unit that `node` is, if it is one.
fn kind_of(node: Node, syntax: Syntax) -> Option<UnitKind> {
    let parent = node.parent()?;
    if node.enclosing(Role::Macro).is_some() {
        // Any other body may be needed as a constant, or would change its meaning in brackets.
        let is_condition = node.role() == Role::Brackets
            && node.parts().any(|inner| matches!(inner.sign(), "&&" | "||"));
        return (is_condition && parent.role() == Role::Macro).then_some(UnitKind::MacroBody);
    }
    if matches!(node.role(), Role::Token | Role::List | Role::Declaration) {
        return None;
    }
    if node.field_name() == "condition" && !matches!(parent.kind(), MACRO_LOOP | "switch_statement")
    {
        return Some(UnitKind::Condition);
    }
    let is_initializer = parent.kind().ends_with("declarator") && node.field_name() == "value";
    let is_value = is_initializer || parent.role() == Role::List;
    let is_number = node.number().is_some()
        || syntax == Syntax::Java
        || matches!(node.role(), Role::Binary | Role::Name);
    if is_value && is_number && may_vary(node, syntax) {
        return Some(UnitKind::Value);
    }
    if node.role() == Role::Block && !is_block(node) {
        return None;
    }
    let is_statement = node.is_statement() && parent.kind() != "labeled_statement";
    is_statement.then_some(UnitKind::Statement)
}

fn is_block(node: Node) -> bool {
    node.role() == Role::Block && node.kind() != "constructor_body"
}

/// Whether `value` may be chosen while the program runs.
fn may_vary(value: Node, syntax: Syntax) -> bool {
    if syntax == Syntax::Java {
        return true;
    }
    let declaration = value.enclosing(Role::Declaration).map_or("", Node::text);
    let may_be_a_size = declaration.contains("const") && !value.is_in(Role::List);
    // In C, a value that is set before the program starts must be a constant.
    let is_early = value.enclosing(Role::Function).is_none() || declaration.starts_with("static");
    !may_be_a_size && (syntax == Syntax::Cpp || !is_early)
}
