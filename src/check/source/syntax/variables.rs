//! The variables of a source, and where each can be seen.

use super::Syntax;
use super::grammar::{MACRO_LOOP, Role};
use super::tree::{Node, Tree};

pub struct Variable<'a> {
    /// Where it is declared, or first set.
    pub name: Node<'a>,
    /// The declaration, the parameter list or the pattern in which it stands with others.
    pub group: Node<'a>,
    pub declared_type: Option<Node<'a>>,
    /// The sizes in the declaration of a C array.
    pub sizes: Vec<Node<'a>>,
    pub value: Option<Node<'a>>,
    pub scope: Node<'a>,
    /// The most indexes that it is used with, such as 2 for `a[i][j]`.
    pub rank: usize,
    /// Each place where its name appears, except the declaration.
    pub uses: Vec<Node<'a>>,
}

pub struct Variables<'a>(Vec<Variable<'a>>);

impl<'a> Variables<'a> {
    pub fn of(tree: &'a Tree) -> Self {
        let mut variables = Self(Vec::new());
        variables.add_declarations(tree);
        variables.add_uses(tree);
        variables.add_ranks(tree);
        variables
    }

    fn add_declarations(&mut self, tree: &'a Tree) {
        for name in tree.root().all().filter(|&node| is_binding(node, tree)) {
            let variable = Variable::new(name, tree);
            let is_same =
                |other: &Variable| other.text() == name.text() && other.scope == variable.scope;
            if !self.0.iter().any(is_same) {
                self.0.push(variable);
            }
        }
    }

    fn add_uses(&mut self, tree: &'a Tree) {
        for name in tree.root().all() {
            if let Some(index) = self.position_of_use(name) {
                self.0[index].uses.push(name);
            }
        }
    }

    fn add_ranks(&mut self, tree: &'a Tree) {
        for (array, indexes) in tree.root().each(Role::Index).map(Node::indexed) {
            if let Some(index) = self.position(array.text(), array) {
                self.0[index].rank = self.0[index].rank.max(indexes.len());
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Variable<'a>> {
        self.0.iter()
    }

    /// Of the variables with this `name` that are visible at `at`, the one in the innermost scope.
    fn position(&self, name: &str, at: Node) -> Option<usize> {
        let fits = |variable: &Variable| {
            variable.text() == name && (at.role() == Role::Member || variable.is_visible(at))
        };
        let fitting = self.0.iter().enumerate().filter(|(_, variable)| fits(variable));
        fitting.min_by_key(|(_, variable)| variable.scope.range().len()).map(|(index, _)| index)
    }

    fn position_of_use(&self, name: Node) -> Option<usize> {
        let is_name = matches!(name.role(), Role::Name | Role::Member);
        if !is_name || matches!(name.field_name(), "name" | "function" | "declarator") {
            return None;
        }
        self.position(name.text(), name).filter(|&index| self.0[index].name != name)
    }

    /// The variable that `name` stands for at the node `at`.
    pub fn find(&self, name: &str, at: Node) -> Option<&Variable<'a>> {
        self.position(name, at).map(|index| &self.0[index])
    }

    /// The variable that a node uses, unless it is declared there.
    pub fn used_at(&self, name: Node) -> Option<&Variable<'a>> {
        self.position_of_use(name).map(|index| &self.0[index])
    }

    /// The variables that are in scope at `at`, and not shadowed there.
    pub fn visible(&self, at: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        let is_reached = move |variable: &&Variable| {
            variable.is_visible(at)
                && self.find(variable.text(), at).is_some_and(|found| found.name == variable.name)
        };
        self.0.iter().filter(is_reached)
    }

    /// Whether each variable in `expression` is known at `at` too.
    pub fn can_move(&self, expression: Node, at: Node) -> bool {
        let mut used =
            expression.each(Role::Name).filter(|&name| self.find(name.text(), name).is_some());
        used.all(|name| self.find(name.text(), at).is_some())
    }
}

impl<'a> Variable<'a> {
    fn new(name: Node<'a>, tree: &'a Tree) -> Self {
        let is_declarator = |node: &Node| node.kind().ends_with("declarator");
        let declarators: Vec<Node> = name.ancestors().take_while(is_declarator).collect();
        let owner = declarators.last().unwrap_or(&name).parent().unwrap_or(name);
        let is_parameter = owner.kind().contains("parameter") && owner.kind() != "parameters";
        let mut value = declarators.iter().find_map(|node| node.field("value"));
        if value.is_none() && owner.role() == Role::Assign {
            value = owner.field("right");
        }
        Self {
            name,
            group: if is_parameter { owner.parent().unwrap_or(owner) } else { owner },
            declared_type: owner.field("type"),
            sizes: declarators.iter().filter_map(|node| node.field("size")).collect(),
            value,
            scope: scope_of(name, tree),
            uses: Vec::new(),
            rank: declarators.iter().filter(|node| node.kind() == "array_declarator").count(),
        }
    }

    pub fn text(&self) -> &'a str {
        self.name.text()
    }

    pub fn type_name(&self) -> &'a str {
        self.declared_type.map_or("", Node::text)
    }

    fn is_visible(&self, at: Node) -> bool {
        let is_earlier = self.name.range().start <= at.range().start;
        let is_outside = at.enclosing(Role::Function) != self.name.enclosing(Role::Function);
        self.scope.holds(at) && (is_earlier || is_outside || self.group.kind() == "for_in_clause")
    }

    /// Whether it starts as a list of several values, as a table of directions does.
    pub fn is_table(&self) -> bool {
        self.value.is_some_and(|value| value.role() == Role::List && value.parts().count() > 1)
    }

    pub fn is_parameter(&self) -> bool {
        self.group.kind().contains("parameter")
    }

    pub fn is_constant(&self) -> bool {
        let is_fixed =
            |node: Node| ["const", "final"].iter().any(|word| node.text().contains(word));
        self.group.role() == Role::Declaration
            && self.group.parts().take_while(|part| part.field_name() != "declarator").any(is_fixed)
    }

    /// Whether `other` could replace this variable: it has another name, but its rank and type.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_untyped = self.declared_type.is_none() || other.declared_type.is_none();
        self.text() != other.text()
            && self.rank == other.rank
            && (is_untyped || self.type_name() == other.type_name())
    }
}

fn is_binding(name: Node, tree: &Tree) -> bool {
    let Some(parent) = name.parent() else { return false };
    let is_listed = tree.grammar.bindings.iter().any(|&(kind, place)| {
        ["", parent.kind()].contains(&kind) && ["", name.field_name()].contains(&place)
    });
    // Inside a function, `vector<int> v(n);` is a variable, although it parses as a function.
    let is_function =
        parent.kind() == "function_declarator" && name.enclosing(Role::Block).is_none();
    let is_macro_bound = parent.kind() == MACRO_LOOP && parent.parts().next() != Some(name);
    matches!(name.role(), Role::Name | Role::Member) && is_listed && !is_function && !is_macro_bound
}

fn scope_of<'a>(name: Node<'a>, tree: &'a Tree) -> Node<'a> {
    let is_shared = |function: Node| {
        let mut lists = function.all().filter(|node| {
            matches!(node.kind(), "global_statement" | "nonlocal_statement")
                && node.enclosing(Role::Function) == Some(function)
        });
        name.text().starts_with("self.")
            || lists.any(|list| list.parts().any(|node| node.text() == name.text()))
    };
    let is_scope = |node: &Node| match (tree.syntax, node.role()) {
        (Syntax::Python, Role::Function) => !is_shared(*node),
        (Syntax::Python, _) => node.kind().ends_with("comprehension"),
        (_, role) => {
            matches!(role, Role::Block | Role::Loop | Role::Function)
                || matches!(node.kind(), "class_body" | "field_declaration_list")
        }
    };
    name.ancestors().find(is_scope).unwrap_or(tree.root())
}
