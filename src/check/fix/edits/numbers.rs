//! Edits of numbers and bounds: off by one, the wrong sign, too narrow.

use super::edit::{COMMON, LIKELY, POSSIBLE, RARE, Rarity, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use super::operators::is_comparison;
use crate::check::source::syntax::{Node, Role, Variable};

/// A number this large or larger is a size or a limit, which is seldom wrong by just one.
const LARGE: i64 = 20;
/// A number this large stands for infinity, and is not raised.
const INFINITE: i64 = 1 << 24;
/// A declared number below this is no size. It may be the number of directions.
const LEAST_NAMED_SIZE: i64 = 5;

pub fn offer(editor: &Editor) {
    for node in editor.each(Role::Number) {
        if is_at_least(node, LARGE) {
            raise_a_limit(editor, node);
        } else if !is_a_size(node) {
            let signed = node.parent().filter(|parent| parent.number().is_some());
            another_number(editor, signed.unwrap_or(node));
        }
        widen(editor, node);
    }
    for node in editor.each(Role::Truth) {
        for truth in editor.tree.grammar.truths {
            editor.replace(EditKind::Number, LIKELY, node, truth);
        }
    }
    for node in editor.each_of(&[Role::Name, Role::Index, Role::Call, Role::Binary]) {
        off_by_one(editor, node);
    }
}

fn is_at_least(node: Node, least: i64) -> bool {
    node.number().is_some_and(|value| value >= least)
}

/// The sizes of arrays are left to `fix/sizing`, which measures them.
fn is_a_size(number: Node) -> bool {
    let is_dimension = |node: Node| node.field_name() == "size" || node.kind() == "dimensions_expr";
    let is_named = |node: Node| match node.role() {
        Role::Macro => node.field("parameters").is_none(),
        role => role == Role::Declaration,
    };
    let is_large_enough = is_at_least(number, LEAST_NAMED_SIZE);
    let gives_a_size = |outer: Node| is_dimension(outer) || is_named(outer) && is_large_enough;
    is_dimension(number) || number.ancestors().any(gives_a_size)
}

/// Raises a limit wherever it is written. In Python, that includes the length of a list.
fn raise_a_limit(editor: &Editor, limit: Node) {
    let Some(old) = limit.number().filter(|&old| old < INFINITE) else { return };
    let mut equal = editor.each(Role::Number);
    equal.retain(|&node| node.text() == limit.text() && !is_a_size(node));
    for (new, rarity) in [(3 * old / 2, POSSIBLE + 2), (10 * old, RARE)] {
        let kind = EditKind::Size(format!("The number {old} is too small for some inputs."));
        editor.offer(kind, rarity, equal.iter().map(|&node| Splice::of(node, new.to_string())));
    }
}

fn another_number(editor: &Editor, node: Node) {
    let Some(value) = node.number() else { return };
    if node.is_in(Role::List) && value.abs() <= 1 {
        for new in -1..=1 {
            let rarity = if new == -value { COMMON + 2 } else { LIKELY };
            editor.replace(EditKind::Direction, rarity, node, new.to_string());
        }
        return;
    }
    let is_operand = node.parent().and_then(Node::operation).is_some_and(|[_, sign, right]| {
        right == node && matches!(sign.text(), "+" | "-" | "*" | "/" | "%" | "//")
    });
    let is_mask = editor.tree.text[..node.range().start].trim_end().ends_with('&');
    let put = |rarity: Rarity, new: i64| {
        // Nobody writes `+ 0`, `- -1` or `& 0`.
        if !(is_operand || is_mask) || new > 0 {
            editor.replace(EditKind::Number, rarity, node, new.to_string());
        }
    };
    put(COMMON + 3, value + 1);
    put(if value == 0 { LIKELY + 2 } else { COMMON + 3 }, value - 1);
}

/// A number that is shifted left may need all 64 bits.
fn widen(editor: &Editor, node: Node) {
    let Some(suffix) = editor.tree.grammar.wide_suffix else { return };
    let Some([left, operator, _]) = node.parent().and_then(Node::operation) else { return };
    if left == node && operator.text() == "<<" {
        let narrow = node.text().trim_end_matches(['l', 'L']);
        let suffix = if narrow.ends_with('u') { suffix.to_lowercase() } else { suffix.to_owned() };
        editor.replace(EditKind::WideNumber, COMMON, node, format!("{narrow}{suffix}"));
    }
}

/// Adds 1 to an expression, or subtracts 1 from it.
fn off_by_one(editor: &Editor, node: Node) {
    let Some(parent) = node.parent() else { return };
    if !may_be_a_count(editor, node) {
        return;
    }
    let with_one = |sign: &str| editor.join(node.text(), sign, "1");
    if let Some(rarity) = rarity_of_off_by_one(node, parent) {
        editor.replace(EditKind::OffByOne, rarity, node, with_one("+"));
        editor.replace(EditKind::OffByOne, rarity, node, with_one("-"));
    } else if is_length_of_a_list(node, parent) {
        editor.replace(EditKind::OffByOne, LIKELY, node, format!("({})", with_one("+")));
    }
}

fn may_be_a_count(editor: &Editor, node: Node) -> bool {
    let is_scalar = |variable: &Variable| variable.rank == 0 || variable.type_name() == "char";
    match node.role() {
        Role::Name => editor.variables.used_at(node).is_some_and(is_scalar),
        Role::Binary => node.operation().is_some_and(|[_, operator, right]| {
            matches!(operator.text(), "+" | "-" | "*" | "/" | "//") && right.text() != "1"
        }),
        _ => true,
    }
}

/// Returns `None` if a plain `+ 1` makes no sense at this place in the `parent`.
fn rarity_of_off_by_one(node: Node, parent: Node) -> Option<Rarity> {
    let is_last = parent.parts().last() == Some(node);
    let has_text = parent.parts().any(|part| part.role() == Role::Quoted);
    match parent.role() {
        Role::Binary if is_comparison(parent) && !has_text && is_last => Some(POSSIBLE - 2),
        Role::Call if node.field_name() == "arguments" => Some(POSSIBLE - 2),
        Role::Index if is_last => Some(RARE - 2),
        Role::Assign if is_last => Some(RARE),
        Role::Return | Role::List => Some(RARE),
        _ if node.field_name() == "value" => Some(RARE),
        _ if matches!(parent.kind(), "dimensions_expr" | "interpolation" | "slice") => Some(LIKELY),
        _ => None,
    }
}

/// Whether it is the `n` of Python's `[0] * n`.
fn is_length_of_a_list(node: Node, parent: Node) -> bool {
    parent.role() == Role::Binary
        && parent.parts().next().is_some_and(|first| first.role() == Role::List)
        && parent.parts().last() == Some(node)
}
