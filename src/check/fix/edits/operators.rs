//! Edits of an expression's shape: its operators, its terms and its brackets.

use super::edit::{COMMON, FAR_FETCHED, LIKELY, POSSIBLE, RARE, Rarity, Splice};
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
    ("<", ">=", RARE),
    (">", "<=", RARE),
    ("<", "==", RARE),
    (">", "==", RARE),
    ("<", "!=", RARE),
    (">", "!=", RARE),
    ("&&", "||", LIKELY),
    ("and", "or", LIKELY),
    ("is", "==", LIKELY),
    ("in", "not in", POSSIBLE),
    ("+", "-", LIKELY),
    ("+", "*", RARE),
    ("/", "%", POSSIBLE),
    ("//", "%", POSSIBLE),
    ("&", "%", RARE),
    ("&", "|", POSSIBLE),
    ("^", "|", POSSIBLE),
    ("++", "--", POSSIBLE),
    ("+=", "-=", POSSIBLE),
    ("=", "+=", POSSIBLE),
    ("|=", "&=", POSSIBLE),
];

/// The extra rarity of `==` written for `<=` or `>=`. It is far more usual to leave an equality out
/// than to put one in.
const LOOSER_THAN_EQUAL: Rarity = 6;

pub fn offer(editor: &Editor) {
    for node in editor.each_of(&[Role::Binary, Role::Assign, Role::Increment]) {
        another_operator(editor, node);
    }
    for node in editor.each(Role::Binary) {
        let Some(operation) = node.operation() else { continue };
        drop_a_term(editor, node, operation);
        first_term_last(editor, node, operation);
        regroup(editor, node, operation);
        absolute_value(editor, node, operation);
    }
    for node in editor.each(Role::Unary) {
        for operand in node.parts() {
            editor.replace(EditKind::Negation, POSSIBLE, node, operand.text());
        }
    }
    for node in editor.each_of(&[Role::Name, Role::Index, Role::Call]) {
        if node.field_name() == "condition" || node.parent().is_some_and(is_logical) {
            let negated = format!("{}{}", editor.tree.grammar.not, node.text());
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

fn another_operator(editor: &Editor, node: Node) {
    for operator in node.children().filter(|child| child.role() == Role::Token) {
        confused_operators(editor, node, operator);
        operators_for_the_context(editor, node, operator);
    }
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
    match (old, node.operation()) {
        ("=", _) if is_value || node.field_name() == "condition" => put(COMMON, "=="),
        ("=", Some([.., value])) if !value.is_constant() => {
            let is_truth = value.all().any(is_comparison) || editor.own_calls().contains(&value);
            put(if is_truth { LIKELY } else { RARE }, "|=");
        }
        ("==", _) if is_statement => put(COMMON, "="),
        ("/", _) if editor.is_python() => put(COMMON, "//"),
        ("&", _) => put(POSSIBLE, "&&"),
        ("|", _) => put(POSSIBLE, "||"),
        ("++" | "--", _) if is_value => {
            let operand = node.text().replace(old, "");
            editor.replace(EditKind::Operator, COMMON, node, format!("{old}{operand}"));
            editor.replace(EditKind::Operator, COMMON, node, format!("{operand}{old}"));
        }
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

/// Moves the first term of a condition to its end, since it may use an index before the terms that
/// keep it within bounds.
fn first_term_last(editor: &Editor, node: Node, [left, operator, _]: [Node; 3]) {
    if !is_logical(node) || node.parent().is_some_and(is_logical) {
        return;
    }
    let mut leftmost = std::iter::successors(Some(left), |&term| term.parts().next());
    let Some(first) = leftmost.find(|&term| !is_logical(term)) else { return };
    if first.each(Role::Index).next().is_some() {
        let rest = node.text()[first.text().len()..].trim_start();
        let rest = rest.trim_start_matches(operator.text()).trim_start();
        let reordered = editor.join(rest, operator.text(), first.text());
        editor.replace(EditKind::TermOrder, LIKELY, node, reordered);
    }
}

/// Puts in the brackets that make the outer operator bind first.
fn regroup(editor: &Editor, node: Node, [left, operator, right]: [Node; 3]) {
    let bracket = |from: Node, to: Node| {
        let range = from.range().start..to.range().end;
        let text = format!("({})", &editor.tree.text[range.clone()]);
        Splice::new(range, text)
    };
    for (inner, is_left) in [(left, true), (right, false)] {
        let Some([first, inner_operator, second]) = inner.operation() else { continue };
        let rarity = match (operator.text(), inner_operator.text()) {
            ("&" | "|" | "^", _) if is_comparison(inner) => COMMON,
            ("+" | "-", "%" | "/" | "//") => LIKELY,
            ("<<" | ">>", "+" | "-") | ("+" | "-", "*") => RARE,
            (outer, inner_text) if is_logical(node) && is_logical(inner) && outer != inner_text => {
                LIKELY
            }
            ("&" | "|", "+" | "-") => FAR_FETCHED,
            _ => continue,
        };
        let brackets = if is_left { bracket(second, right) } else { bracket(left, first) };
        editor.offer(EditKind::Brackets, rarity, [brackets.clone()]);
        // A comparison that lacked its brackets may also have `==` and `!=` mixed up.
        if let Some(opposite) = opposite_equality(inner_operator) {
            editor.offer(EditKind::BracketsAndNegation, rarity + 4, [brackets, opposite]);
        }
    }
}

/// A difference may be negative, and so may its remainder.
fn absolute_value(editor: &Editor, node: Node, [left, operator, _]: [Node; 3]) {
    let abs = editor.tree.grammar.abs;
    let wrap = |node: Node| match node.role() {
        Role::Brackets => Splice::of(node, format!("{abs}{}", node.text())),
        _ => Splice::of(node, format!("{abs}({})", node.text())),
    };

    match operator.text() {
        "%" => editor.offer(EditKind::AbsoluteValue, LIKELY, [wrap(left)]),
        "-" if !node.is_in(Role::Call) => {
            editor.offer(EditKind::AbsoluteValue, POSSIBLE, [wrap(bracketed(node))])
        }
        "+" => {
            let differences = node.each(Role::Binary).filter(|inner| inner.sign() == "-");
            let innermost =
                differences.filter(|difference| difference.each(Role::Binary).count() == 1);
            let bare = innermost.filter(|difference| !difference.is_in(Role::Call));
            let wrapped = bare.map(|difference| wrap(bracketed(difference)));
            editor.offer(EditKind::AbsoluteValue, POSSIBLE + 1, wrapped);
        }
        _ => {}
    }
}

/// The node with the brackets around it, if it has any.
fn bracketed(node: Node<'_>) -> Node<'_> {
    node.parent().filter(|parent| parent.role() == Role::Brackets).unwrap_or(node)
}
