//! Edits of an expression's shape: its operators and its terms.

use super::edit::{COMMON, LIKELY, POSSIBLE, RARE, Rarity, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use crate::check::source::syntax::{MACRO_LOOP, Node, Role, Tree};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];

/// Pairs of operators that people confuse, in either direction.
const CONFUSED: &[(&str, &str, Rarity)] = &[
    ("<", "<=", COMMON),
    (">", ">=", COMMON),
    ("==", "<=", COMMON + 2),
    ("==", ">=", COMMON + 2),
    ("==", "!=", LIKELY),
    ("<", ">", POSSIBLE),
    ("<=", ">=", POSSIBLE),
    ("&&", "||", LIKELY),
    ("and", "or", LIKELY),
    ("is", "==", LIKELY),
    ("in", "not in", POSSIBLE),
    ("+", "-", LIKELY),
    ("/", "%", POSSIBLE),
    ("//", "%", POSSIBLE),
    ("++", "--", POSSIBLE),
    ("+=", "-=", POSSIBLE),
    ("=", "+=", POSSIBLE),
];

/// The extra rarity of `==` written for `<=` or `>=`. It is far more usual to leave an equality out
/// than to put one in.
const LOOSER_THAN_EQUAL: Rarity = 6;

pub fn offer(editor: &Editor) {
    for node in editor.each_of(&[Role::Binary, Role::Assign, Role::Increment]) {
        for operator in node.children().filter(|child| child.role() == Role::Token) {
            confused_operators(editor, node, operator);
            operators_for_the_context(editor, node, operator);
        }
    }
    for node in editor.each(Role::Binary) {
        let Some(operation) = node.operation() else { continue };
        drop_a_term(editor, node, operation);
        parity(editor, node, operation);
        absolute_value(editor, operation);
    }
    for node in editor.each_of(&[Role::Unary, Role::Name, Role::Index, Role::Call]) {
        if node.field_name() == "condition" || node.parent().is_some_and(is_logical) {
            let not = editor.tree.grammar.not;
            let negated = node
                .text()
                .strip_prefix(not)
                .map_or(format!("{not}{}", node.text()), str::to_owned);
            editor.replace(EditKind::Negation, POSSIBLE, node, negated);
        }
    }
}

pub fn is_comparison(node: Node) -> bool {
    node.operation().is_some_and(|[_, operator, _]| COMPARISONS.contains(&operator.text()))
}

pub fn is_logical(node: Node) -> bool {
    node.role() == Role::Binary && matches!(node.sign(), "&&" | "||" | "and" | "or")
}

/// The whole chain of `&&` and `||` in which a term stands, if it stands in one.
pub fn whole_condition(term: Node<'_>) -> Option<Node<'_>> {
    term.ancestors().take_while(|&outer| is_logical(outer)).last()
}

/// The splice that turns `==` into `!=`, or the other way round.
pub fn opposite_equality(operator: Node) -> Option<Splice> {
    match operator.text() {
        "==" => Some(Splice::of(operator, "!=")),
        "!=" => Some(Splice::of(operator, "==")),
        _ => None,
    }
}

/// The conditions that an `if` or a loop is made of, without the `&&` and `||` between them.
pub fn simple_conditions(tree: &Tree) -> Vec<Node<'_>> {
    let is_simple_condition = |node: &Node| {
        let Some(parent) = node.parent() else { return false };
        let is_condition = node.field_name() == "condition"
            && !matches!(parent.kind(), MACRO_LOOP | "switch_statement");
        let has_parts =
            is_logical(*node) || node.role() == Role::Brackets && node.parts().any(is_logical);
        (is_condition || is_logical(parent))
            && !has_parts
            && node.role() != Role::Token
            && !node.is_constant()
    };
    tree.root().all().filter(is_simple_condition).collect()
}

fn confused_operators(editor: &Editor, node: Node, operator: Node) {
    let old = operator.text();
    let has_text = node.parts().any(|part| part.role() == Role::Quoted);
    for &(one, another, rarity) in CONFUSED {
        let new = if old == one {
            another
        } else if old == another {
            one
        } else {
            continue;
        };
        let suits_text = matches!((one, another), ("==", "!=") | ("is" | "in", _));
        if new == "is" || has_text && !suits_text {
            continue;
        }
        let is_looser = old == "==" && matches!(new, "<=" | ">=");
        let extra = if is_looser { LOOSER_THAN_EQUAL } else { 0 };
        editor.replace(EditKind::Operator, rarity + extra, operator, new);
    }
}

/// The slips that depend on where the operator stands, such as `=` for `==` in a condition.
fn operators_for_the_context(editor: &Editor, node: Node, operator: Node) {
    let old = operator.text();
    let is_statement = node.is_in(Role::Simple);
    let is_value = !is_statement && !node.is_in(Role::Loop);
    let put = |rarity: Rarity, new: &str| editor.replace(EditKind::Operator, rarity, operator, new);
    match old {
        "=" if is_value || node.field_name() == "condition" => put(COMMON, "=="),
        "==" if is_statement => put(COMMON, "="),
        "/" if editor.is_python() => put(COMMON, "//"),
        _ => {}
    }
}

/// Leaves out one operand.
fn drop_a_term(editor: &Editor, node: Node, [left, operator, right]: [Node; 3]) {
    if is_comparison(node) || operator.text() == ">>" {
        return;
    }
    let rarity = match right.text() {
        // `i < n` reads better than `i <= n - 1`.
        "1" if node.parent().is_some_and(is_comparison) => COMMON - 1,
        "1" => COMMON + 1,
        _ => RARE - 4,
    };
    editor.replace(EditKind::NeedlessTerm, rarity, node, left.text());
    if left.role() != Role::Binary && operator.text() != "<<" {
        editor.replace(EditKind::NeedlessTerm, RARE - 4, node, right.text());
    }
}

/// Rewrites a condition on parity in the two forms that hold for negative numbers too.
fn parity(editor: &Editor, node: Node, [left, operator, right]: [Node; 3]) {
    // In C, `a & 1 == 0` compares first, so it is never what it seems to be.
    let compares_first =
        is_comparison(right) && right.parts().next().is_some_and(|one| one.text() == "1");
    let rarity = match (operator.text(), right.text()) {
        ("&", _) if compares_first => COMMON - 2,
        ("&", "1") | ("%", "2") => LIKELY,
        _ => return,
    };
    // In `a + b % 2`, the remainder is taken of `b` alone.
    let is_sum =
        |sum: &Node| matches!(sum.sign(), "+" | "-") && sum.range().end == node.range().end;
    let term = node.parent().filter(is_sum).unwrap_or(node);
    let whole = bracketed(term).parent().filter(|&outer| is_comparison(outer)).unwrap_or(term);
    let mut number = editor.tree.text[term.range().start..left.range().end].to_owned();
    if term != node || left.role() == Role::Binary {
        number = format!("({number})");
    }
    for sign in ["!=", "=="] {
        let condition = editor.join(&editor.join(&number, "%", "2"), sign, "0");
        editor.replace(EditKind::Parity, rarity, whole, condition);
    }
}

/// The remainder of a negative number may be negative.
fn absolute_value(editor: &Editor, [left, operator, _]: [Node; 3]) {
    if operator.text() == "%" {
        let inner = if left.role() == Role::Brackets { left.parts().next() } else { None };
        let absolute = format!("{}({})", editor.tree.grammar.abs, inner.unwrap_or(left).text());
        editor.replace(EditKind::AbsoluteValue, LIKELY, left, absolute);
    }
}

/// The node with the brackets around it, if it has any.
fn bracketed(node: Node<'_>) -> Node<'_> {
    node.parent().filter(|parent| parent.role() == Role::Brackets).unwrap_or(node)
}
