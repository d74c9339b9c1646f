//! Edits of numbers and bounds: off by one, the wrong sign, too narrow.

use super::edit::{COMMON, Cost, FAR_FETCHED, LIKELY, POSSIBLE, RARE, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use super::operators::is_comparison;
use super::sizes::is_size;
use crate::check::source::syntax::{Node, Role, Variable};

pub fn offer(editor: &Editor) {
    for node in editor.each(Role::Number) {
        let signed = node.parent().filter(|parent| parent.number().is_some()).unwrap_or(node);
        let is_plain = node.field_name() != "size" && !is_size(editor, node);
        if let Some(value) = signed.number().filter(|_| is_plain) {
            another_number(editor, signed, value);
        }
        widen(editor, node);
    }
    for node in editor.each(Role::Truth) {
        editor
            .tree
            .grammar
            .truths
            .iter()
            .for_each(|truth| editor.replace(EditKind::Number, LIKELY, node, *truth));
    }
    for node in editor.each_of(&[Role::Name, Role::Index, Role::Call, Role::Binary]) {
        if let Some(cost) = cost_of_one_more(editor, node) {
            editor.replace(EditKind::OffByOne, cost, node, editor.join(node.text(), "+", "1"));
            editor.replace(EditKind::OffByOne, cost, node, editor.join(node.text(), "-", "1"));
        }
    }
}

fn another_number(editor: &Editor, node: Node, value: i64) {
    let is_in_a_table = node.is_in(Role::List) && value.abs() <= 1;
    let kind = if is_in_a_table { EditKind::Direction } else { EditKind::Number };
    let put = |cost: Cost, new: i64| {
        let is_operand = node.parent().and_then(Node::operation).is_some_and(|[_, sign, right]| {
            right == node && matches!(sign.text(), "+" | "-" | "*" | "/" | "%" | "//")
        });
        // Nobody writes `+ 0` or `- -1`.
        if !is_operand || new > 0 {
            editor.replace(kind.clone(), cost, node, new.to_string());
        }
    };
    if is_in_a_table {
        (-1..=1).for_each(|new| put(if new == -value { COMMON + 2 } else { LIKELY }, new));
        // The other coordinate of the same direction may be wrong too. It is in the same pair, or
        // at the same position in the next table.
        return whole_direction(editor, node);
    }
    put(COMMON + 3, value + 1);
    put(if value == 0 { LIKELY + 2 } else { COMMON + 3 }, value - 1);
    if value.abs() == 1 {
        put(RARE, -value);
    }
}

/// A number that is shifted left may need all 64 bits.
fn widen(editor: &Editor, node: Node) {
    let shift =
        node.parent().and_then(Node::operation).filter(|it| it[0] == node && it[1].text() == "<<");
    if let (Some(_), Some(suffix)) = (shift, editor.tree.grammar.wide_suffix) {
        let narrow = node.text().trim_end_matches(['l', 'L']);
        let suffix = if narrow.ends_with('u') { suffix.to_lowercase() } else { suffix.to_owned() };
        editor.replace(EditKind::WideNumber, COMMON, node, format!("{narrow}{suffix}"));
    }
}

fn whole_direction(editor: &Editor, node: Node) {
    let Some(list) = node.parent() else { return };
    let entries: Vec<Node> = list.parts().collect();
    let partner = if entries.len() == 2 {
        Some(entries[1]).filter(|_| entries[0] == node)
    } else {
        let mut later = editor.each(Role::List).into_iter().skip_while(|&each| each != list);
        let next = later.nth(1).filter(|next| next.parts().count() == entries.len());
        next.and_then(|next| next.parts().nth(entries.iter().position(|&each| each == node)?))
    };
    let Some(partner) = partner.filter(|partner| partner.number().is_some()) else { return };
    for pair in [["0", "1"], ["1", "0"], ["0", "-1"], ["-1", "0"]] {
        if node.text() != pair[0] && partner.text() != pair[1] {
            editor.offer(
                EditKind::Direction,
                POSSIBLE,
                [Splice::of(node, pair[0]), Splice::of(partner, pair[1])],
            );
        }
    }
}

/// The cost of adding or subtracting 1, or `None` if that makes no sense for this expression.
fn cost_of_one_more(editor: &Editor, node: Node) -> Option<Cost> {
    let parent = node.parent()?;
    let is_scalar = |variable: &Variable| variable.rank == 0 || variable.type_name() == "char";
    let is_value = match node.role() {
        Role::Name => editor.variables.used_at(node).is_some_and(is_scalar),
        Role::Binary => node.operation().is_some_and(|[_, operator, right]| {
            matches!(operator.text(), "+" | "-" | "*" | "/" | "//") && right.text() != "1"
        }),
        _ => true,
    };
    let is_last = parent.parts().last() == Some(node);
    let is_letter = parent.parts().any(|part| part.role() == Role::Quoted);
    let cost = match parent.role() {
        _ if !is_value => return None,
        Role::Binary if is_comparison(parent) && !is_letter && is_last => POSSIBLE - 2,
        Role::Binary if is_comparison(parent) && !is_letter => FAR_FETCHED,
        Role::Binary if is_letter && parent.sign() == "<<" && is_last => RARE,
        Role::Call if node.field_name() == "arguments" => POSSIBLE - 2,
        Role::Index if is_last => RARE - 2,
        Role::Assign if is_last => RARE,
        Role::Return | Role::List => RARE,
        _ if node.field_name() == "value" => RARE,
        _ if matches!(parent.kind(), "dimensions_expr" | "interpolation" | "slice") => LIKELY,
        // The length of a list in Python, as in `[0] * n`.
        Role::Binary if parent.parts().next()?.role() == Role::List && is_last => {
            editor.replace(
                EditKind::OffByOne,
                LIKELY,
                node,
                format!("({})", editor.join(node.text(), "+", "1")),
            );
            return None;
        }
        _ => return None,
    };
    Some(cost)
}
