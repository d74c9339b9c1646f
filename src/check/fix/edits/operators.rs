//! Edits of an expression's shape: its operators, its terms and its brackets.

use super::edit::{COMMON, Cost, FAR_FETCHED, LIKELY, POSSIBLE, RARE, Splice};
use super::editor::{Editor, partners};
use super::kind::EditKind;
use crate::check::source::syntax::{MACRO_LOOP, Node, Role, Tree};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];

/// Pairs of operators that people confuse, in either direction.
const CONFUSED: &[(&str, &str, Cost)] = &[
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

pub fn offer(editor: &Editor) {
    for node in editor.each_of(&[Role::Binary, Role::Assign, Role::Increment]) {
        another_operator(editor, node);
    }
    for node in editor.each(Role::Binary) {
        let Some(operation) = node.operation() else { continue };
        drop_a_term(editor, node, operation);
        regroup(editor, node, operation);
        absolute_value(editor, node, operation);
    }
    for node in editor.each(Role::Unary) {
        node.parts()
            .for_each(|operand| editor.replace(EditKind::Negation, POSSIBLE, node, operand.text()));
    }
    for node in editor.each_of(&[Role::Name, Role::Index, Role::Call]) {
        if node.field_name() == "condition" || node.parent().is_some_and(is_logical) {
            editor.replace(
                EditKind::Negation,
                POSSIBLE,
                node,
                format!("{}{}", editor.tree.grammar.not, node.text()),
            );
        }
    }
}

pub fn is_comparison(node: Node) -> bool {
    node.operation().is_some_and(|[_, operator, _]| COMPARISONS.contains(&operator.text()))
}

pub fn is_logical(node: Node) -> bool {
    node.role() == Role::Binary && matches!(node.sign(), "&&" | "||" | "and" | "or")
}

/// The tests that an `if` or a loop is made of, without the `&&` and `||` between them.
pub fn simple_conditions(tree: &Tree) -> Vec<Node<'_>> {
    let is_test = |node: &Node| {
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
    tree.root().all().filter(is_test).collect()
}

fn another_operator(editor: &Editor, node: Node) {
    let has_text = node.parts().any(|part| part.role() == Role::Quoted);
    for operator in node.children().filter(|child| child.role() == Role::Token) {
        let old = operator.text();
        for &(one, another, cost) in CONFUSED {
            let is_pointless =
                has_text && !matches!((one, another), ("==", "!=") | ("is" | "in", _));
            for (from, to) in [(one, another), (another, one)] {
                if from == old && to != "is" && !is_pointless {
                    // It is far more usual to leave an equality out than to put one in.
                    let is_looser = from == "==" && to.ends_with('=') && to != "!=";
                    editor.replace(
                        EditKind::Operator,
                        cost + 6 * Cost::from(is_looser),
                        operator,
                        to,
                    );
                }
            }
        }
        let is_statement = node.is_in(Role::Simple);
        match (old, node.operation()) {
            ("=", _)
                if !is_statement && !node.is_in(Role::Loop) || node.field_name() == "condition" =>
            {
                editor.replace(EditKind::Operator, COMMON, operator, "==");
            }
            ("=", Some([.., value])) if !value.is_constant() => {
                let is_truth =
                    value.all().any(is_comparison) || editor.own_calls().contains(&value);
                editor.replace(
                    EditKind::Operator,
                    if is_truth { LIKELY } else { RARE },
                    operator,
                    "|=",
                );
            }
            ("==", _) if is_statement => editor.replace(EditKind::Operator, COMMON, operator, "="),
            ("/", _) if editor.is_python() => {
                editor.replace(EditKind::Operator, COMMON, operator, "//")
            }
            ("&" | "|", _) => editor.replace(EditKind::Operator, POSSIBLE, operator, old.repeat(2)),
            ("++" | "--", _) if !is_statement && !node.is_in(Role::Loop) => {
                let operand = node.text().replace(old, "");
                editor.replace(EditKind::Operator, COMMON, node, format!("{old}{operand}"));
                editor.replace(EditKind::Operator, COMMON, node, format!("{operand}{old}"));
            }
            _ => {}
        }
    }
}

/// Leaves out one operand, or moves the first term of a condition to its end.
fn drop_a_term(editor: &Editor, node: Node, [left, operator, right]: [Node; 3]) {
    if is_comparison(node) || operator.text() == ">>" {
        return;
    }
    let cost = match right.text() {
        // `i < n` reads better than `i <= n - 1`.
        "1" if node.parent().is_some_and(is_comparison) => COMMON - 1,
        "1" => COMMON + 1,
        _ => RARE - 4,
    };
    editor.replace(EditKind::NeedlessTerm, cost, node, left.text());
    if left.role() != Role::Binary && operator.text() != "<<" {
        editor.replace(EditKind::NeedlessTerm, RARE - 4, node, right.text());
    }
    // An index may be used before the test of its bounds.
    let first = std::iter::successors(Some(left), |&term| term.parts().next())
        .find(|&term| !is_logical(term))
        .filter(|first| is_logical(node) && first.each(Role::Index).next().is_some());
    if let (Some(first), false) = (first, node.parent().is_some_and(is_logical)) {
        let rest = node.text()[first.text().len()..].trim_start();
        let rest = rest.trim_start_matches(operator.text()).trim_start();
        editor.replace(
            EditKind::TermOrder,
            LIKELY,
            node,
            editor.join(rest, operator.text(), first.text()),
        );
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
        let cost = match (operator.text(), inner_operator.text()) {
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
        editor.offer(EditKind::Brackets, cost, [brackets.clone()]);
        // A comparison that lacked its brackets may also have `==` and `!=` mixed up.
        if let Some(opposite) = partners(&[["==", "!="]], inner_operator.text()).next() {
            editor.offer(
                EditKind::BracketsAndNegation,
                cost + 4,
                [brackets, Splice::of(inner_operator, opposite)],
            );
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
            let differences = node.each(Role::Binary).filter(|each| each.sign() == "-");
            let innermost = differences.filter(|each| each.each(Role::Binary).count() == 1);
            let bare = innermost.filter(|each| !each.is_in(Role::Call));
            editor.offer(
                EditKind::AbsoluteValue,
                POSSIBLE + 1,
                bare.map(|each| wrap(bracketed(each))),
            );
        }
        _ => {}
    }
}

/// The node with the brackets around it, if it has any.
fn bracketed(node: Node<'_>) -> Node<'_> {
    node.parent().filter(|parent| parent.role() == Role::Brackets).unwrap_or(node)
}
