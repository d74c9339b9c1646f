//! Edits that compare an index with its bounds, on a line that a sanitizer or a trace names.

use super::edit::{COMMON, LIKELY, Rarity};
use super::editor::{Editor, Gap};
use super::kind::EditKind;
use super::operators::is_logical;
use crate::check::source::syntax::{Node, Role};

/// One bound of an index, as two conditions: that the index is within it, and that it is not.
#[derive(Clone)]
struct Bound {
    inside: String,
    outside: String,
}

/// The values that a loop's counter takes: from `first`, for as long as `counter comparison limit`.
struct CounterRange<'a> {
    first: &'a str,
    comparison: &'a str,
    limit: &'a str,
}

/// `is_named` tells whether the evidence points to the line of a node.
pub fn offer(editor: &Editor, is_named: impl Fn(Node) -> bool) {
    for element in editor.each(Role::Index) {
        if is_named(element) && !is_part_of_an_element(element) {
            add_missing_bounds(editor, element);
        }
    }
}

/// Whether more indexes follow, as after the `a[i]` in `a[i][j]`.
fn is_part_of_an_element(element: Node) -> bool {
    element.parent().is_some_and(|parent| parent.indexed().0 == element.indexed().0)
}

/// Guards the element with all bounds that its condition lacks, or with only the lower ones.
fn add_missing_bounds(editor: &Editor, element: Node) {
    let Some(statement) = element.statement() else { return };
    let condition = statement.field("condition").filter(|condition| condition.holds(element));
    let known = condition.map_or("", Node::text).replace(' ', "");
    let is_known = |text: &str| known.contains(&text.replace(' ', ""));
    let is_missing = |bound: &Bound| !is_known(&bound.inside) && !is_known(&bound.outside);

    let mut all_bounds = Vec::new();
    let mut lower_bounds = Vec::new();
    let (array, indexes) = element.indexed();
    for (dimension, index) in indexes.iter().enumerate() {
        if index.is_constant() {
            continue;
        }
        let (lower, upper) = bounds(editor, array, dimension, index.text());
        if is_missing(&lower) {
            lower_bounds.push(lower.clone());
            all_bounds.push(lower);
        }
        if let Some(upper) = upper.filter(is_missing) {
            all_bounds.push(upper);
        }
    }
    for (bounds, extra) in [(all_bounds, 0), (lower_bounds, 1)] {
        if let Some(bound) = combined(editor, bounds) {
            if let Some(condition) = condition {
                extend_condition(editor, element, condition, &bound, COMMON + 4 + extra);
            }
            if statement.enclosing(Role::Loop).is_some() {
                let skip = editor.guarded(&bound.outside, &editor.ended("continue"));
                editor.insert(kind(element), LIKELY + extra, Gap::Before(statement), &skip);
            }
        }
    }
}

fn kind(element: Node) -> EditKind {
    EditKind::Bounds(element.text().to_owned())
}

/// The conditions that all `bounds` are kept, and that any is broken.
fn combined(editor: &Editor, bounds: Vec<Bound>) -> Option<Bound> {
    let grammar = editor.tree.grammar;
    bounds.into_iter().reduce(|earlier, next| Bound {
        inside: editor.join(&earlier.inside, grammar.and, &next.inside),
        outside: editor.join(&earlier.outside, grammar.or, &next.outside),
    })
}

/// Puts the `bound` at the start of the `condition`, so that it is evaluated before the element.
fn extend_condition(
    editor: &Editor,
    element: Node,
    condition: Node,
    bound: &Bound,
    rarity: Rarity,
) {
    let grammar = editor.tree.grammar;
    for (guard, operator) in [(&bound.inside, grammar.and), (&bound.outside, grammar.or)] {
        if !is_logical(condition) || condition.sign() == operator {
            let extended = editor.join(guard, operator, condition.text());
            editor.replace(kind(element), rarity, condition, extended);
        }
    }
}

/// The bounds of an `index` into one `dimension` of an array are those of a loop that runs along it
/// elsewhere, such as the one that reads it in. With no such loop, only 0 is known.
fn bounds(editor: &Editor, array: Node, dimension: usize, index: &str) -> (Bound, Option<Bound>) {
    let elements =
        editor.each(Role::Index).into_iter().filter(|element| element.is_element_of(array.text()));
    let mut counters = elements.filter_map(|element| element.indexed().1.get(dimension).copied());
    let bound = |inside: &str, outside: &str, value: &str| Bound {
        inside: editor.join(index, inside, value),
        outside: editor.join(index, outside, value),
    };
    let Some(range) = counters.find_map(range_of) else { return (bound(">=", "<", "0"), None) };
    let opposite = if range.comparison == "<" { ">=" } else { ">" };
    (bound(">=", "<", range.first), Some(bound(range.comparison, opposite, range.limit)))
}

/// If `counter` is the counter of an enclosing loop, returns the values that it takes.
fn range_of(counter: Node<'_>) -> Option<CounterRange<'_>> {
    let mut loops = counter.ancestors().filter(|outer| outer.role() == Role::Loop);
    loops.find_map(|loop_node| {
        if loop_node.field("left").is_some_and(|name| name.text() == counter.text()) {
            range_in_python(loop_node)
        } else {
            range_in_c(loop_node, counter)
        }
    })
}

/// Reads a head such as `for r in range(1, n)`.
fn range_in_python(loop_node: Node<'_>) -> Option<CounterRange<'_>> {
    let call = loop_node.field("right").filter(|call| call.function_name() == Some("range"))?;
    let arguments: Vec<&str> = call.fields("arguments").map(Node::text).collect();
    match arguments[..] {
        [limit] => Some(CounterRange { first: "0", comparison: "<", limit }),
        [first, limit] => Some(CounterRange { first, comparison: "<", limit }),
        _ => None,
    }
}

/// Reads a head such as `for (r = 1; r <= n; r++)`.
fn range_in_c<'a>(loop_node: Node<'a>, counter: Node) -> Option<CounterRange<'a>> {
    let [name, comparison, limit] = loop_node.field("condition")?.operation()?.map(Node::text);
    let first = loop_node.parts().next()?.each(Role::Number).next()?.text();
    let counts_up = name == counter.text() && comparison.starts_with('<');
    counts_up.then_some(CounterRange { first, comparison, limit })
}
