//! Edits of the size of an array, and of how much of it is cleared.

use super::edit::{COMMON, POSSIBLE, RARE, Rarity, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role, Variable};

/// A number this large or larger is treated as a size or a limit, wherever it appears.
const LARGE: i64 = 20;
/// A named constant below this is no size. It may be the number of directions.
const LEAST_NAMED_SIZE: i64 = 5;
/// A size below this wastes too little to be worth lowering.
const LEAST_WASTEFUL_SIZE: i64 = 100;
/// A declaration with more numbers than this fills a table of constants.
const MOST_NUMBERS_OUTSIDE_A_TABLE: usize = 4;
/// Only this many sizes are edited. A source with more probably holds a table of data.
const MOST_SIZES: usize = 40;

/// Which way a size may be wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SizeHint {
    TooLittle,
    TooMuch,
}

/// A number in the source that gives a size.
struct Size<'a> {
    node: Node<'a>,
    value: i64,
}

pub fn offer(editor: &Editor, hint: SizeHint) {
    let sizes = sizes_in(editor);
    for size in &sizes {
        with_equal_sizes(editor, size, &sizes, hint);
    }
    for size in &sizes {
        apart_from_the_constant(editor, size, hint);
    }
    if hint == SizeHint::TooLittle {
        for call in editor.each(Role::Call) {
            clear_the_whole(editor, call);
        }
    }
}

fn sizes_in<'a>(editor: &Editor<'a>) -> Vec<Size<'a>> {
    let numbers = editor.each(Role::Number).into_iter().filter(|&node| is_size(editor, node));
    let bodies = editor.each(Role::Macro).into_iter().filter_map(|node| node.field("value"));
    let nodes = numbers.chain(bodies.filter(|&body| is_at_least(body, LEAST_NAMED_SIZE)));
    nodes.filter_map(|node| Some(Size { node, value: value(node)? })).take(MOST_SIZES).collect()
}

/// Changes a size together with the equal ones of its array, of its line, or of the whole source.
fn with_equal_sizes(editor: &Editor, size: &Size, sizes: &[Size], hint: SizeHint) {
    let equal = || sizes.iter().filter(|other| other.value == size.value).map(|other| other.node);
    let declarator_start =
        |node: Node| editor.tree.text[..node.range().start].rfind([',', ';', '\n']);
    let line = |node: Node| editor.tree.line_at(node.range().start);
    let groups: [Vec<Node>; 3] = [
        equal().filter(|&other| declarator_start(other) == declarator_start(size.node)).collect(),
        equal().filter(|&other| line(other) == line(size.node)).collect(),
        equal().collect(),
    ];
    for (group, extra) in groups.iter().zip(0..) {
        for (new, rarity) in other_sizes(size.value, hint) {
            let resize = |&node: &Node| {
                let start = node.range().start;
                Splice::new(start..start + literal(node).len(), new.to_string())
            };
            editor.offer(EditKind::Size, rarity + extra, group.iter().map(resize));
        }
    }
}

/// One constant may give the size of arrays that need different sizes. This replaces it with a
/// number in one array, or in all arrays of several dimensions.
fn apart_from_the_constant(editor: &Editor, size: &Size, hint: SizeHint) {
    let Some(constant) = constant_with(size.node) else { return };
    let names = arrays_sized(editor, size.node);
    let arrays: Vec<&Variable> =
        editor.variables.iter().filter(|variable| names.contains(&variable.text())).collect();
    let grids: Vec<&Variable> =
        arrays.iter().copied().filter(|array| array.sizes.len() > 1).collect();
    let new_sizes = match hint {
        // The judge's longest side, and a little to spare.
        SizeHint::TooMuch => vec![(editor.vocabulary.longest_side as i64 + 5, COMMON - 2)],
        // Changing the constant itself is more natural, so that comes first.
        SizeHint::TooLittle => other_sizes(size.value, hint)
            .into_iter()
            .map(|(new, rarity)| (new, rarity + 8))
            .collect(),
    };
    let groups = [grids].into_iter().chain(arrays.iter().map(|&array| vec![array]));
    for group in groups.filter(|group| group.len() < arrays.len()) {
        let in_brackets = group.iter().flat_map(|array| &array.sizes).flat_map(|node| node.all());
        let uses: Vec<Node> = in_brackets.filter(|name| name.text() == constant.text()).collect();
        for &(new, rarity) in &new_sizes {
            let splices = uses.iter().map(|&name| Splice::of(name, new.to_string()));
            editor.offer(EditKind::Size, rarity, splices);
        }
    }
}

/// The name of the macro or the variable whose value is `number`.
fn constant_with(number: Node<'_>) -> Option<Node<'_>> {
    if number.field_name() != "value" {
        return None;
    }
    let owner = number.parent()?;
    owner.field("name").or(owner.field("declarator"))
}

pub fn is_size(editor: &Editor, number: Node) -> bool {
    let is_dimension = |node: Node| node.field_name() == "size" || node.kind() == "dimensions_expr";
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

/// The arrays whose size is this `number`. It stands in their brackets, or is the value of a
/// constant that does.
pub fn arrays_sized<'a>(editor: &Editor<'a>, number: Node) -> Vec<&'a str> {
    let constant = constant_with(number);
    let is_the_size = |node: Node| node == number || Some(node.text()) == constant.map(Node::text);
    let has_the_size =
        |array: &&Variable| array.sizes.iter().any(|size| size.all().any(is_the_size));
    editor.variables.iter().filter(has_the_size).map(Variable::text).collect()
}

/// The number at the start of a node, which may be a macro's body with a comment after it.
fn literal(node: Node<'_>) -> &str {
    node.text().split([' ', '\t', '/']).next().unwrap_or_default()
}

fn value(node: Node) -> Option<i64> {
    let value = literal(node).parse::<f64>().ok()?;
    (value.fract() == 0.0 && (0.0..1e9).contains(&value)).then_some(value as i64)
}

/// Sizes as people pick them: rounded up, and with some to spare.
fn other_sizes(old: i64, hint: SizeHint) -> Vec<(i64, Rarity)> {
    // To two leading digits, and at least to a multiple of 5.
    let rounded = |size: i64| {
        let unit = 10i64.pow(size.max(1).ilog10().saturating_sub(1)).max(5);
        (size + unit - 1) / unit * unit
    };
    match hint {
        SizeHint::TooLittle if old < LARGE => {
            vec![(old + 1, COMMON), (rounded(old + 2), COMMON + 3), (rounded(old + 50), RARE)]
        }
        SizeHint::TooLittle => {
            let steps =
                [(old + 5, 0), (3 * old / 2, 2), (5 * old / 2, 3), (10 * old, 9), (50 * old, 14)];
            steps.map(|(size, extra)| (rounded(size), COMMON + extra)).into()
        }
        SizeHint::TooMuch if old < LEAST_WASTEFUL_SIZE => Vec::new(),
        SizeHint::TooMuch => {
            let steps =
                [(2 * old / 3, 0), (old / 2, 1), (old / 4, 3), (old / 10, 6), (old / 50, 9)];
            steps.map(|(size, extra)| (rounded(size), COMMON + extra)).into()
        }
    }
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
