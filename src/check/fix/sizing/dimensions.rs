//! The constant sizes in the declarations of arrays, and the indexes that each must hold.

use crate::check::source::syntax::{Node, Role, Syntax, Tree, Variable, Variables};

/// Constants are followed this deep, since a macro may name itself.
const MOST_DEPTH: usize = 4;
const MOST_BYTES: usize = 200;

pub struct Dimension<'a> {
    pub array: &'a Variable<'a>,
    pub node: Node<'a>,
    /// Which of the array's `rank` dimensions it is, counted from 0.
    pub position: usize,
    pub rank: usize,
    pub size: i64,
    /// The elements of the whole array.
    pub elements: i64,
}

impl<'a> Dimension<'a> {
    /// Whether it may be the length of a string.
    pub fn is_text(&self) -> bool {
        self.array.type_name() == "char" && self.position + 1 == self.rank
    }

    pub fn indexes(&self) -> impl Iterator<Item = Node<'a>> {
        self.array.uses.iter().filter_map(|&name| {
            name.enclosing(Role::Function)?;
            let array = if name.role() == Role::Member { name.parent()? } else { name };
            let (indexed, indexes) = array.ancestors().nth(self.position)?.indexed();
            if indexed == array { indexes.last().copied() } else { None }
        })
    }
}

pub struct Sizes<'a> {
    pub tree: &'a Tree,
    pub variables: &'a Variables<'a>,
}

impl<'a> Sizes<'a> {
    pub fn dimensions(&self) -> Vec<Dimension<'a>> {
        let mut dimensions = Vec::new();
        for array in self.variables.iter().filter(|array| !array.is_table()) {
            let nodes = size_nodes(array);
            let sizes: Vec<_> = nodes.iter().map(|&node| self.value(node, None)).collect();
            let elements = sizes.iter().flatten().copied().fold(1, i64::saturating_mul);
            // A parameter may leave out its first size.
            let omitted = usize::from(array.is_parameter() && array.rank > nodes.len());
            let rank = omitted + nodes.len();
            for (position, (node, size)) in (omitted..).zip(nodes.into_iter().zip(sizes)) {
                let Some(size) = size else { continue };
                dimensions.push(Dimension { array, node, position, rank, size, elements });
            }
        }
        dimensions
    }

    /// The value of the macro or the constant that has this `name` at the node `at`.
    pub fn definition(&self, name: &str, at: Node) -> Option<Node<'a>> {
        let has_the_name = |node: &Node| node.field("name").map(Node::text) == Some(name);
        if let Some(definition) = self.tree.root().each(Role::Macro).find(has_the_name) {
            return definition.field("value");
        }
        let variable = self.variables.find(name, at)?;
        let is_kept = !variable.uses.iter().any(|name| name.is_target());
        let is_fixed = variable.is_constant() || (self.tree.syntax == Syntax::Java && is_kept);
        if is_fixed { variable.value } else { None }
    }

    /// The value of a size, perhaps with one definition `changed` to another number.
    pub fn value(&self, size: Node, changed: Option<(Node, i64)>) -> Option<i64> {
        let value = evaluate(&self.expanded(size, changed, 0)?.replace("<<", "<"))?;
        (1..1 << 31).contains(&value).then_some(value)
    }

    fn expanded(&self, node: Node, changed: Option<(Node, i64)>, depth: usize) -> Option<String> {
        let is_sign = |symbol: char| !symbol.is_alphanumeric() && !"_.".contains(symbol);
        let mut text = String::new();
        for piece in code(node).replace("(int)", "").split_inclusive(is_sign) {
            let word = piece.trim_end_matches(is_sign);
            text += &match (self.definition(word, node), changed) {
                (None, _) => word.to_owned(),
                (Some(value), Some((old, new))) if value == old => new.to_string(),
                (Some(_), _) if depth == MOST_DEPTH => return None,
                (Some(body), _) if body.is_in(Role::Macro) => {
                    self.expanded(body, changed, depth + 1)?
                }
                (Some(value), _) => format!("({})", self.expanded(value, changed, depth + 1)?),
            };
            text += &piece[word.len()..];
            if text.len() > MOST_BYTES {
                return None;
            }
        }
        Some(text)
    }
}

/// The text of a node, without the comment that may end a macro's body.
pub fn code(node: Node<'_>) -> &str {
    let comment = ["//", "/*"].iter().filter_map(|start| node.text().find(start)).min();
    node.text()[..comment.unwrap_or(node.text().len())].trim_end()
}

/// The sizes in its declaration, or in the first `new` that Java assigns to it.
fn size_nodes<'a>(array: &Variable<'a>) -> Vec<Node<'a>> {
    let targets = array.uses.iter().filter(|name| name.is_target());
    let assigned = targets.filter_map(|name| name.parent()?.field("right"));
    let mut values = array.value.into_iter().chain(assigned);
    match values.find(|value| value.kind() == "array_creation_expression") {
        Some(new) => new.fields("dimensions").filter_map(|size| size.parts().next()).collect(),
        None => array.sizes.clone(),
    }
}

/// The value of an expression of numbers, in which `<` is a shift.
fn evaluate(text: &str) -> Option<i64> {
    let text = text.trim();
    for signs in ["<", "+-", "*/"] {
        let is_outside =
            |at: usize| text[at..].matches('(').count() == text[at..].matches(')').count();
        let mut operators = text.rmatch_indices(|symbol| signs.contains(symbol));
        let Some((at, sign)) = operators.find(|&(at, _)| is_outside(at)) else { continue };
        let left = evaluate(&text[..at])?;
        let right = evaluate(&text[at + 1..])?;
        return match sign {
            "<" => left.checked_shl(right.try_into().ok()?),
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            "*" => left.checked_mul(right),
            _ => left.checked_div(right),
        };
    }
    match text.strip_prefix('(') {
        Some(rest) => evaluate(rest.strip_suffix(')')?),
        None => Some(text.trim_end_matches(['L', 'l', 'U', 'u']).parse::<f64>().ok()? as i64),
    }
}
