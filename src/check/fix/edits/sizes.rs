//! Edits of a limit, and of how much of an array is cleared. `fix/sizing` sizes the arrays.

use super::edit::{COMMON, POSSIBLE, RARE, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role};

/// A number this large or larger is treated as a size or a limit, wherever it appears.
const LARGE: i64 = 20;
/// A named constant below this is no size. It may be the number of directions.
const LEAST_NAMED_SIZE: i64 = 5;
/// A declaration with more numbers than this fills a table of constants.
const MOST_NUMBERS_OUTSIDE_A_TABLE: usize = 4;
/// Only this many sizes are edited. A source with more probably holds a table of data.
const MOST_SIZES: usize = 40;

pub fn offer(editor: &Editor) {
    let bodies = editor.each(Role::Macro).into_iter().filter_map(|node| node.field("value"));
    let numbers = editor.each(Role::Number).into_iter().chain(bodies);
    let is_limit = |&node: &Node| is_at_least(node, LARGE) && !sizes_an_array(editor, node);
    let limits: Vec<Node> = numbers.filter(is_limit).take(MOST_SIZES).collect();
    for old in limits.iter().filter_map(|&limit| value(limit)) {
        for (new, rarity) in [(3 * old / 2, POSSIBLE + 2), (10 * old, RARE)] {
            let kind = EditKind::Size(format!("The number {old} is too small for some inputs."));
            let raise = |&node: &Node| {
                let start = node.range().start;
                Splice::new(start..start + literal(node).len(), new.to_string())
            };
            let equal = limits.iter().filter(|&&limit| value(limit) == Some(old));
            editor.offer(kind, rarity, equal.map(raise));
        }
    }
    for call in editor.each(Role::Call) {
        clear_the_whole(editor, call);
    }
}

/// Whether it stands in an array's size, or in the value of a constant that does.
fn sizes_an_array(editor: &Editor, number: Node) -> bool {
    let owner = number.ancestors().find(|node| node.field("value").is_some());
    let name = owner.and_then(|owner| owner.field("name").or(owner.field("declarator")));
    let mut in_sizes =
        editor.tree.root().all().filter(|&node| is_dimension(node)).flat_map(Node::all);
    in_sizes.any(|node| node == number || Some(node.text()) == name.map(Node::text))
}

fn is_dimension(node: Node) -> bool {
    node.field_name() == "size" || node.kind() == "dimensions_expr"
}

pub fn is_size(editor: &Editor, number: Node) -> bool {
    let product = number.parent().and_then(Node::operation);
    let is_length =
        product.is_some_and(|[left, _, right]| left.role() == Role::List && right == number);
    let is_declared =
        is_dimension(number) || number.parent().is_some_and(is_dimension) || is_length;

    let is_table = |outer: Node| {
        outer.kind() == "init_declarator"
            && outer.each(Role::Number).count() > MOST_NUMBERS_OUTSIDE_A_TABLE
    };
    let is_in_a_table = number.ancestors().skip(1).any(is_table);
    let is_named = editor
        .variables
        .iter()
        .any(|variable| variable.value == Some(number) && variable.is_constant());
    (is_declared && !is_in_a_table)
        || (is_named && is_at_least(number, LEAST_NAMED_SIZE))
        || is_at_least(number, LARGE)
}

fn is_at_least(node: Node, least: i64) -> bool {
    value(node).is_some_and(|value| value >= least)
}

/// The number at the start of a node, which may be a macro's body with a comment after it.
fn literal(node: Node<'_>) -> &str {
    node.text().split([' ', '\t', '/']).next().unwrap_or_default()
}

fn value(node: Node) -> Option<i64> {
    let value = literal(node).parse::<f64>().ok()?;
    (value.fract() == 0.0 && (0.0..1e9).contains(&value)).then_some(value as i64)
}

/// Mends a `memset` whose size is not the `sizeof` of its array, or whose arguments are swapped.
fn clear_the_whole(editor: &Editor, call: Node) {
    if call.function_name() != Some("memset") {
        return;
    }
    let arguments: Vec<Node> = call.fields("arguments").collect();
    let [array, filling, size] = arguments[..] else { return };
    let whole = format!("sizeof({})", array.text());
    if size.text().replace(['(', ')', ' '], "") != whole.replace(['(', ')'], "") {
        editor.replace(EditKind::PartlyCleared, COMMON - 2, size, whole);
    }
    if size.is_constant() {
        editor.trade(EditKind::Traded, POSSIBLE, filling, size);
    }
}
