//! What all kinds of edit share: the facts of the source, its way of spacing, and the list so far.

use std::cell::RefCell;

use super::edit::{Edit, Rarity, Splice};
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role, SimilarNames, Syntax, Tree, Variable, Variables};
use crate::check::spec::ProblemSpec;
use crate::input::Framing;

/// All that the edits know of the problem.
#[derive(Default)]
pub struct Vocabulary {
    pub cell_letters: Vec<char>,
    /// The cell letters that may appear any number of times in a case.
    pub plain_letters: Vec<char>,
    /// What stands before, between and after the values in the output of one case.
    pub output_pieces: Vec<String>,
    /// The answers that are words, such as `YES`.
    pub answer_words: Vec<String>,
    pub has_closing_zeros: bool,
}

impl Vocabulary {
    pub fn of(problem: &'static ProblemSpec) -> Self {
        let sample =
            problem.core().judge_output(&problem.toolkit.sample(), None).unwrap_or_default();
        let words = sample.lines().filter(|line| line.chars().all(char::is_alphabetic));
        Self {
            cell_letters: problem.format().alphabet().map(char::from).collect(),
            plain_letters: problem.format().common.iter().copied().map(char::from).collect(),
            output_pieces: problem.core().answer_text(0, 0).split('0').map(str::to_owned).collect(),
            answer_words: words.map(str::to_owned).collect(),
            has_closing_zeros: matches!(problem.format().framing, Framing::Terminated),
        }
    }
}

/// A place for a new statement.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

impl<'a> Gap<'a> {
    pub fn anchor(self) -> Node<'a> {
        let (Self::Before(anchor) | Self::After(anchor)) = self;
        anchor
    }

    /// A node at which the same variables are in scope as in the gap.
    pub fn viewpoint(self) -> Node<'a> {
        match self {
            Self::After(anchor) if matches!(anchor.role(), Role::Simple | Role::Declaration) => {
                anchor.all().next_back().unwrap_or(anchor)
            }
            _ => self.anchor(),
        }
    }
}

/// Collects the edits of one source.
pub struct Editor<'a> {
    pub tree: &'a Tree,
    pub variables: Variables<'a>,
    pub similar_names: SimilarNames<'a>,
    pub vocabulary: &'a Vocabulary,
    /// A space, if the source mostly has one on each side of an operator.
    pub space: &'static str,
    /// The functions that nothing calls, such as those of a contest template. They are not edited.
    unused: Vec<Node<'a>>,
    edits: RefCell<Vec<Edit>>,
}

impl<'a> Editor<'a> {
    pub fn new(tree: &'a Tree, vocabulary: &'a Vocabulary) -> Self {
        let variables = Variables::of(tree);
        Self {
            tree,
            similar_names: SimilarNames::of(&variables),
            variables,
            vocabulary,
            space: usual_space(tree),
            unused: tree
                .root()
                .each(Role::Function)
                .filter(|&function| is_unused(function, tree))
                .collect(),
            edits: RefCell::default(),
        }
    }

    pub fn take_edits(&self) -> Vec<Edit> {
        self.edits.take()
    }

    /// Offers the edit that puts `text` in place of `node`.
    pub fn replace(&self, kind: EditKind, rarity: Rarity, node: Node, text: impl Into<String>) {
        self.offer(kind, rarity, [Splice::of(node, text)]);
    }

    /// Offers one edit, made of those `splices` that change something. It may have none.
    pub fn offer(&self, kind: EditKind, rarity: Rarity, splices: impl IntoIterator<Item = Splice>) {
        let is_change = |splice: &Splice| self.tree.text[splice.range.clone()] != splice.text;
        let changes = splices.into_iter().filter(is_change).collect();
        if let Some(edit) = Edit::new(kind, rarity, changes) {
            self.edits.borrow_mut().push(edit);
        }
    }

    /// Offers the edit in which two nodes change places.
    pub fn trade(&self, kind: EditKind, rarity: Rarity, one: Node, another: Node) {
        self.offer(
            kind,
            rarity,
            [Splice::of(one, another.text()), Splice::of(another, one.text())],
        );
    }

    pub fn is_python(&self) -> bool {
        self.tree.syntax == Syntax::Python
    }

    /// `left operator right`, spaced as the source is.
    pub fn join(&self, left: &str, operator: &str, right: &str) -> String {
        let space = if operator.starts_with(char::is_alphabetic) { " " } else { self.space };
        format!("{left}{space}{operator}{space}{right}")
    }

    pub fn assignment(&self, target: &str, value: &str) -> String {
        self.ended(&self.join(target, "=", value))
    }

    /// `statement` ended as the language needs, with a semicolon or without.
    pub fn ended(&self, statement: &str) -> String {
        format!("{statement}{}", self.tree.grammar.end)
    }

    /// `statement` under an `if` with this `condition`.
    pub fn guarded(&self, condition: &str, statement: &str) -> String {
        let [open, close] = self.tree.grammar.guard;
        let space = if self.is_python() { " " } else { self.space };
        format!("if{space}{open}{condition}{close}{statement}")
    }

    /// The white space before a node, if it is the first on its line.
    pub fn indentation(&self, node: Node) -> Option<&'a str> {
        let before = self.tree.text[..node.range().start].rsplit('\n').next()?;
        before.trim().is_empty().then_some(before)
    }

    /// Whether `node` begins on one of these `lines`.
    pub fn is_on(&self, lines: &[usize], node: Node) -> bool {
        lines.contains(&self.tree.line_at(node.range().start))
    }

    pub fn each(&self, role: Role) -> Vec<Node<'a>> {
        self.each_of(&[role])
    }

    /// The nodes with one of these `roles`, except those in unused functions.
    pub fn each_of(&self, roles: &[Role]) -> Vec<Node<'a>> {
        let nodes = self.tree.root().all().filter(|node| roles.contains(&node.role()));
        nodes.filter(|&node| !self.unused.iter().any(|function| function.holds(node))).collect()
    }

    /// The number of indexes that an array takes, or 0 if it is no variable.
    pub fn rank(&self, array: Node) -> usize {
        self.variables.used_at(array).map_or(0, |variable| variable.rank)
    }

    /// The variables in scope at `at` that are easily confused with `variable`, as `m` is with `n`.
    pub fn similar_variables(&self, at: Node<'a>, variable: &Variable) -> Vec<&Variable<'a>> {
        self.variables.visible(at).filter(|other| self.similar_names.are(variable, other)).collect()
    }

    /// The calls of the source's own functions.
    pub fn own_calls(&self) -> Vec<Node<'a>> {
        let own: Vec<&str> = self.each(Role::Function).into_iter().filter_map(own_name).collect();
        let is_own = |call: &Node| call.function_name().is_some_and(|name| own.contains(&name));
        self.each(Role::Call).into_iter().filter(is_own).collect()
    }
}

/// A space, if at least half of the source's operators have one before them.
fn usual_space(tree: &Tree) -> &'static str {
    let mut lead_of_spaced = 0;
    for [left, operator, _] in tree.root().all().filter_map(Node::operation) {
        lead_of_spaced += if left.range().end < operator.range().start { 1 } else { -1 };
    }
    if lead_of_spaced >= 0 { " " } else { "" }
}

fn is_unused(function: Node, tree: &Tree) -> bool {
    let Some(name) = function.function_name() else { return false };
    let is_called_unseen =
        matches!(name, "main" | "run" | "__init__") || name.starts_with("operator");
    !is_called_unseen && tree.text.matches(name).count() == 1
}

/// A function's name, or that of the variable which holds a lambda.
fn own_name(function: Node<'_>) -> Option<&str> {
    let named = function.function_name().filter(|name| !name.is_empty());
    named.or_else(|| function.parent()?.field("declarator").map(Node::text))
}

/// The calls that a function makes of itself.
pub fn recursive_calls(function: Node<'_>) -> Vec<Node<'_>> {
    let name = own_name(function);
    let is_own = |call: &Node| name.is_some() && call.function_name() == name;
    function.each(Role::Call).filter(is_own).collect()
}

pub fn is_recursive(function: Node) -> bool {
    !recursive_calls(function).is_empty()
}

/// What is paired with `word`, either way round.
pub fn partners<'a>(pairs: &[[&'a str; 2]], word: &str) -> impl Iterator<Item = &'a str> {
    let having = pairs.iter().filter(move |pair| pair.contains(&word));
    having.map(move |pair| if pair[0] == word { pair[1] } else { pair[0] })
}

/// The statements of a block, or the one statement that stands in its place.
pub fn statements(body: Node<'_>) -> Vec<Node<'_>> {
    match body.role() {
        Role::Block => body.parts().filter(|part| part.is_statement()).collect(),
        _ => vec![body],
    }
}

/// The statements that a loop repeats, or that a function or an `if` runs.
pub fn body(node: Node<'_>) -> Vec<Node<'_>> {
    node.field("body").or(node.field("consequence")).map(statements).unwrap_or_default()
}
