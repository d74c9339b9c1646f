//! Edits of the size of an array, and of how much of it is cleared.

use super::edit::{COMMON, Cost, POSSIBLE, RARE, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role, Variable};

/// A number this large or larger is treated as a size or a limit, wherever it appears.
const LARGE: i64 = 20;
/// Only this many sizes are edited. A source with more probably holds a table of data.
const MOST_SIZES: usize = 40;

/// Which way a size may be wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SizeHint {
    TooLittle,
    TooMuch,
}

pub fn offer(editor: &Editor, room: SizeHint) {
    let mut sizes: Vec<(Node, i64)> = Vec::new();
    for node in editor.each(Role::Number).into_iter().filter(|&node| is_size(editor, node)) {
        sizes.extend(value(node).map(|value| (node, value)));
    }
    for body in editor.each(Role::Macro).into_iter().filter_map(|node| node.field("value")) {
        sizes.extend(value(body).filter(|&value| value > 4).map(|value| (body, value)));
    }
    sizes.truncate(MOST_SIZES);
    for &(node, old) in &sizes {
        let same = || sizes.iter().filter(move |&&(_, value)| value == old).map(|&(node, _)| node);
        let owner = |node: Node| editor.tree.text[..node.range().start].rfind([',', ';', '\n']);
        let line = |node: Node| editor.tree.line_at(node.range().start);
        let groups: [Vec<Node>; 3] = [
            same().filter(|&other| owner(other) == owner(node)).collect(),
            same().filter(|&other| line(other) == line(node)).collect(),
            same().collect(),
        ];
        for (group, extra) in groups.iter().zip([0, 1, 2]) {
            for (new, cost) in other_sizes(old, room) {
                let put = |&node: &Node| {
                    let start = node.range().start;
                    Splice::new(start..start + literal(node).len(), new.to_string())
                };
                editor.offer(EditKind::Size, cost + extra, group.iter().map(put));
            }
        }
    }
    for &(number, old) in &sizes {
        apart_from_the_constant(editor, number, old, room);
    }
    if room == SizeHint::TooLittle {
        editor.each(Role::Call).into_iter().for_each(|call| clear_the_whole(editor, call));
    }
}

/// One constant may give the size of arrays that need different sizes. This replaces it with a
/// number in one array, or in all arrays of several dimensions.
fn apart_from_the_constant(editor: &Editor, number: Node, old: i64, room: SizeHint) {
    let (Some(constant), names) = (constant_with(number), arrays_sized(editor, number)) else {
        return;
    };
    let arrays = Vec::from_iter(editor.variables.iter().filter(|it| names.contains(&it.text())));
    let grids = Vec::from_iter(arrays.iter().copied().filter(|array| array.sizes.len() > 1));
    let sizes = match room {
        SizeHint::TooMuch => vec![(editor.vocabulary.longest_side as i64 + 5, COMMON - 2)],
        SizeHint::TooLittle => {
            other_sizes(old, room).into_iter().map(|(size, cost)| (size, cost + 8)).collect()
        }
    };
    let groups = [grids].into_iter().chain(arrays.iter().map(|&array| vec![array]));
    for group in groups.filter(|group| group.len() < arrays.len()) {
        let uses = group.iter().flat_map(|array| &array.sizes).flat_map(|size| size.all());
        let uses = Vec::from_iter(uses.filter(|name| name.text() == constant.text()));
        for &(size, cost) in &sizes {
            editor.offer(
                EditKind::Size,
                cost,
                uses.iter().map(|&name| Splice::of(name, size.to_string())),
            );
        }
    }
}

/// The name of the macro or the variable whose value is `number`.
fn constant_with(number: Node<'_>) -> Option<Node<'_>> {
    let owner = number.parent().filter(|_| number.field_name() == "value")?;
    owner.field("name").or(owner.field("declarator"))
}

pub fn is_size(editor: &Editor, node: Node) -> bool {
    let is_dimension = |node: Node| node.field_name() == "size" || node.kind() == "dimensions_expr";
    let product = node.parent().and_then(Node::operation);
    let is_length =
        product.is_some_and(|[left, _, right]| left.role() == Role::List && right == node);
    let is_named = editor.variables.iter().any(|each| {
        each.value == Some(node) && each.is_constant() && value(node).is_some_and(|size| size > 4)
    });
    let has_many = |up: Node| up.kind() == "init_declarator" && up.each(Role::Number).count() > 4;
    let is_table = node.ancestors().skip(1).any(has_many);
    let is_declared = is_dimension(node) || node.parent().is_some_and(is_dimension) || is_length;
    is_declared && !is_table || is_named || value(node) >= Some(LARGE)
}

/// The arrays whose size is this `number`. It stands in their brackets, or is the value of a
/// constant that does.
pub fn arrays_sized<'a>(editor: &Editor<'a>, number: Node) -> Vec<&'a str> {
    let constant = constant_with(number);
    let is_it = |node: Node| node == number || Some(node.text()) == constant.map(Node::text);
    let has_it = |array: &&Variable| array.sizes.iter().any(|size| size.all().any(is_it));
    editor.variables.iter().filter(has_it).map(Variable::text).collect()
}

/// The number at the start of a node, which may be a macro's body with a comment after it.
fn literal(node: Node<'_>) -> &str {
    node.text().split([' ', '\t', '/']).next().unwrap_or_default()
}

fn value(node: Node) -> Option<i64> {
    let value = literal(node).parse::<f64>().ok()?;
    (value.fract() == 0.0 && (0.0..1e9).contains(&value)).then_some(value as i64)
}

/// Sizes as people pick them: round, and with room to spare.
fn other_sizes(old: i64, room: SizeHint) -> Vec<(i64, Cost)> {
    let round = |size: i64| {
        let unit = 10i64.pow(size.max(1).ilog10().saturating_sub(1)).max(5);
        (size + unit - 1) / unit * unit
    };
    match room {
        SizeHint::TooLittle if old < LARGE => {
            vec![(old + 1, COMMON), (round(old + 2), COMMON + 3), (round(old + 50), RARE)]
        }
        SizeHint::TooLittle => {
            let steps =
                [(old + 5, 0), (3 * old / 2, 2), (5 * old / 2, 3), (10 * old, 9), (50 * old, 14)];
            steps.map(|(size, extra)| (round(size), COMMON + extra)).into()
        }
        SizeHint::TooMuch if old < 100 => Vec::new(),
        SizeHint::TooMuch => {
            let steps =
                [(2 * old / 3, 0), (old / 2, 1), (old / 4, 3), (old / 10, 6), (old / 50, 9)];
            steps.map(|(size, extra)| (round(size), COMMON + extra)).into()
        }
    }
}

/// Mends a `memset` whose size is not the `sizeof` of its array, or whose arguments are swapped.
fn clear_the_whole(editor: &Editor, call: Node) {
    let arguments: Vec<Node> = call.fields("arguments").collect();
    let (Some("memset"), &[array, filling, size]) = (call.function_name(), &arguments[..]) else {
        return;
    };
    let whole = format!("sizeof({})", array.text());
    if size.text().replace(['(', ')', ' '], "") != whole.replace(['(', ')'], "") {
        editor.replace(EditKind::PartlyCleared, COMMON - 2, size, whole);
    }
    if size.is_constant() {
        editor.trade(EditKind::Traded, POSSIBLE, filling, size);
    }
}
