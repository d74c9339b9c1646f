//! A source's syntax tree, without its comments, in which each node knows its role.

use std::ops::Range;

use tree_sitter::Parser;

use super::Syntax;
use super::disguise::Disguise;
use super::grammar::{Grammar, MACRO_LOOP, Role};

/// No person nests so deeply, and walking such a tree could overflow our stack.
const MOST_DEPTH: usize = 200;
/// About ten times the size of a usual solution. Listing the edits of a larger tree takes too long.
const MOST_NODES: usize = 10_000;

pub struct Tree {
    pub text: String,
    pub syntax: Syntax,
    pub grammar: &'static Grammar,
    /// Each node is followed by all that lie below it.
    nodes: Vec<Entry>,
}

struct Entry {
    kind: &'static str,
    role: Role,
    field: &'static str,
    range: Range<usize>,
    parent: Option<usize>,
    /// The index after the last node below it.
    end: usize,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    index: usize,
}

impl Tree {
    /// An error holds the reason, in the words that the report shows.
    pub fn parse(text: &str, syntax: Syntax) -> Result<Self, &'static str> {
        const TOO_LARGE: &str = "the source is too long, or nested too deeply";
        let tree = Self::parse_with(text, syntax, &[]).ok_or(TOO_LARGE)?;
        // No grammar knows what `rep(i, n)` stands for, but `if(i, n)` has the same shape.
        let macro_loops = tree.macro_loops();
        if macro_loops.is_empty() {
            return Ok(tree);
        }
        Self::parse_with(text, syntax, &macro_loops).ok_or(TOO_LARGE)
    }

    /// Where the names of macros that open a loop are used.
    fn macro_loops(&self) -> Vec<Range<usize>> {
        let opens_a_loop = |definition: &Node| {
            let body = definition.field("value").map_or("", Node::text);
            body.starts_with("for") || body.starts_with("while")
        };
        let definitions = self.root().each(Role::Macro).filter(opens_a_loop);
        let names: Vec<&str> =
            definitions.filter_map(|node| node.field("name")).map(Node::text).collect();
        let is_call = |node: &Node| {
            names.contains(&node.text())
                && node.parts().next().is_none()
                && node.enclosing(Role::Macro).is_none()
        };
        self.root().all().filter(is_call).map(Node::range).collect()
    }

    /// Parses `text` as if each macro name at `macro_loops` were the word `if`.
    fn parse_with(text: &str, syntax: Syntax, macro_loops: &[Range<usize>]) -> Option<Self> {
        let Disguise { text: shown, offsets } =
            Disguise::of(text, 0..text.len(), syntax, macro_loops);
        let grammar = Grammar::of(syntax);
        let parsed = parse_text(grammar, &shown)?;
        let mut tree = Self { text: text.to_owned(), syntax, grammar, nodes: Vec::new() };
        tree.add(parsed.root_node(), "", None, &offsets, 0)?;
        tree.nodes[0].range = 0..text.len();
        Some(tree)
    }

    /// Adds `node` and all below it. Returns `None` if that makes the tree too large.
    fn add(
        &mut self,
        node: tree_sitter::Node,
        field: &'static str,
        parent: Option<usize>,
        offsets: &[usize],
        depth: usize,
    ) -> Option<()> {
        if depth >= MOST_DEPTH || self.nodes.len() >= MOST_NODES {
            return None;
        }
        let range = offsets[node.start_byte()]..offsets[node.end_byte()];
        if node.kind() == "preproc_arg" && self.graft(range.clone(), parent, depth)? {
            return Some(());
        }
        let text = self.text.get(range.clone())?;
        let is_macro_loop = node.kind() == "if_statement" && !text.starts_with("if");
        let kind = if is_macro_loop { MACRO_LOOP } else { node.kind() };
        let role = if node.is_named() { self.role_of(kind, field, text) } else { Role::Token };
        let index = self.nodes.len();
        if role != Role::Wrapper {
            self.nodes.push(Entry { kind, role, field, range, parent, end: 0 });
        }
        let mut cursor = node.walk();
        let mut has_child = role != Role::Name && cursor.goto_first_child();
        while has_child {
            let child = cursor.node();
            if !child.kind().ends_with("comment") && !child.is_missing() {
                if role == Role::Wrapper {
                    self.add(child, field, parent, offsets, depth + 1)?;
                } else {
                    let child_field = cursor.field_name().unwrap_or("");
                    self.add(child, child_field, Some(index), offsets, depth + 1)?;
                }
            }
            has_child = cursor.goto_next_sibling();
        }
        if role != Role::Wrapper {
            self.nodes[index].end = self.nodes.len();
        }
        Some(())
    }

    /// The grammar leaves a macro's `body` as text. This adds it as nodes if it is an expression
    /// with operators, and says whether it is. Returns `None` if that makes the tree too large.
    fn graft(&mut self, body: Range<usize>, parent: Option<usize>, depth: usize) -> Option<bool> {
        const OPENING: &str = "return ";
        let code = self.text.get(body.clone())?.split("//").next()?.trim_end();
        let part = body.start..body.start + code.len();
        let Disguise { text: code, offsets } = Disguise::of(&self.text, part, self.syntax, &[]);
        let parsed = parse_text(self.grammar, &format!("{OPENING}{code};"))?;
        let root = parsed.root_node();
        let found = root.descendant_for_byte_range(OPENING.len(), OPENING.len() + code.len())?;
        let kind = found.kind().trim_end_matches("_expression");
        if root.has_error() || !matches!(kind, "binary" | "parenthesized" | "conditional" | "cast")
        {
            return Some(false);
        }
        let offsets = [vec![0; OPENING.len()], offsets].concat();
        self.add(found, "value", parent, &offsets, depth)?;
        Some(true)
    }

    /// The role that the grammar gives to a `kind` of node, unless its place gives it another.
    fn role_of(&self, kind: &str, field: &str, text: &str) -> Role {
        // Python's `self.count` is treated as one name.
        let is_own_attribute = kind == "attribute"
            && text.rsplit_once('.').is_some_and(|(object, _)| object == "self");
        match self.grammar.role(kind) {
            Role::Name if matches!(field, "field" | "attribute") => Role::Member,
            Role::Brackets if field == "condition" => Role::Wrapper,
            _ if kind == "condition_clause" => Role::Wrapper,
            _ if is_own_attribute => Role::Name,
            role => role,
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    /// The smallest node that holds all of `range`.
    pub fn covering(&self, range: &Range<usize>) -> Option<Node<'_>> {
        let holds =
            |node: &Node| node.range().start <= range.start && range.end <= node.range().end;
        std::iter::successors(Some(self.root()), |node| node.children().find(holds)).last()
    }

    /// The line of a byte, counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }
}

fn parse_text(grammar: &Grammar, text: &str) -> Option<tree_sitter::Tree> {
    let mut parser = Parser::new();
    parser.set_language(&(grammar.parser)()).ok()?;
    parser.parse(text, None)
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.nodes[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn role(self) -> Role {
        self.entry().role
    }

    /// The name that its language's grammar has for this kind of node.
    pub fn kind(self) -> &'static str {
        self.entry().kind
    }

    /// The field of its parent that it fills, such as `condition`.
    pub fn field_name(self) -> &'static str {
        self.entry().field
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'a str {
        &self.tree.text[self.range()]
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| self.at(index))
    }

    /// Whether its parent has this `role`.
    pub fn is_in(self, role: Role) -> bool {
        self.parent().is_some_and(|parent| parent.role() == role)
    }

    /// The nodes above it, the nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn enclosing(self, role: Role) -> Option<Self> {
        self.ancestors().find(|node| node.role() == role)
    }

    /// This node and all below it, in the order of the source.
    pub fn all(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    /// The nodes of [`Self::all`] that have this `role`.
    pub fn each(self, role: Role) -> impl DoubleEndedIterator<Item = Self> {
        self.all().filter(move |node| node.role() == role)
    }

    /// Whether `other` is this node or lies below it.
    pub fn holds(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let below = move |index: usize| (index < self.entry().end).then(|| self.at(index));
        std::iter::successors(below(self.index + 1), move |child| below(child.entry().end))
    }

    /// Its children without the tokens.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| child.role() != Role::Token)
    }

    pub fn fields(self, place: &'static str) -> impl Iterator<Item = Self> {
        self.parts().filter(move |child| child.field_name() == place)
    }

    pub fn field(self, place: &'static str) -> Option<Self> {
        self.fields(place).next()
    }

    /// Its first token, which is its operator or its keyword.
    pub fn operator(self) -> Option<Self> {
        self.children().find(|child| child.role() == Role::Token)
    }

    /// The text of its operator or its keyword, if it has one.
    pub fn sign(self) -> &'a str {
        self.operator().map_or("", Self::text)
    }

    /// The left operand, the operator and the right operand.
    pub fn operation(self) -> Option<[Self; 3]> {
        if !matches!(self.role(), Role::Binary | Role::Assign) {
            return None;
        }
        Vec::from_iter(self.children()).try_into().ok()
    }

    /// Whether it is assigned to, or counted up or down.
    pub fn is_target(self) -> bool {
        self.is_in(Role::Increment) || self.is_in(Role::Assign) && self.field_name() == "left"
    }

    pub fn is_statement(self) -> bool {
        use Role::{Block, Declaration, If, Loop, Return, Simple};
        matches!(self.role(), Simple | Return | Declaration | If | Loop | Block)
    }

    /// The statement that it is, or is a part of.
    pub fn statement(self) -> Option<Self> {
        std::iter::once(self).chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// The name of the function that it calls or defines.
    pub fn function_name(self) -> Option<&'a str> {
        let named = self.field("name").or(self.field("function")).or(self.field("declarator"))?;
        let words = named.text().split('(').next()?;
        words.rsplit(['.', ':', '>', '*', '&']).next().map(str::trim)
    }

    /// For `a[i][j]`, `a` and the two indexes. Any other node has none.
    pub fn indexed(self) -> (Self, Vec<Self>) {
        match (self.role(), self.parts().next(), self.parts().last()) {
            (Role::Index, Some(array), Some(index)) => {
                let (array, mut indexes) = array.indexed();
                indexes.push(index);
                (array, indexes)
            }
            _ => (self, Vec::new()),
        }
    }

    /// Whether it is an element of the array of this `name`.
    pub fn is_element_of(self, name: &str) -> bool {
        self.role() == Role::Index && self.indexed().0.text() == name
    }

    /// Whether it is a number, perhaps negative, a truth value or a quoted text.
    pub fn is_constant(self) -> bool {
        matches!(self.role(), Role::Number | Role::Truth | Role::Quoted) || self.number().is_some()
    }

    pub fn number(self) -> Option<i64> {
        if !matches!(self.role(), Role::Number | Role::Unary) {
            return None;
        }
        self.text().parse::<i32>().ok().map(i64::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_bounds_are_not_taken_for_a_template() {
        let bounds = "(x>=0 && x<n && y>=0 && y<m)";
        let sources = [
            format!(
                "vector<pair<int, int>> v;\nvoid f() {{ if ({bounds} && v.size()) cout << (a && b); }}"
            ),
            format!("#define IN(x, y) {bounds}\n"),
        ];
        for source in sources {
            let tree = Tree::parse(&source, Syntax::Cpp).unwrap();
            let operations: Vec<&str> = tree.root().each(Role::Binary).map(Node::text).collect();
            for bound in ["x>=0", "x<n", "y>=0", "y<m"] {
                assert!(operations.contains(&bound), "{bound} is not among {operations:?}");
            }
        }
    }
}
