//! Edits that compare an index with its bounds, on a line that a sanitizer or a trace names.

use super::edit::{COMMON, Rarity, Splice};
use super::editor::{Editor, Gap, body};
use super::kind::EditKind;
use super::operators::is_comparison;
use crate::check::diagnose::Findings;
use crate::check::source::syntax::{Node, Role};

/// One bound of an index, as two conditions: that the index is within it, and that it is not.
#[derive(PartialEq)]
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

pub fn offer(editor: &Editor, findings: &Findings) {
    // A bound that is there, but wrong, is a more common slip, and is mended with a smaller change.
    guard_all(editor, &findings.places, COMMON + 3);
    for line in findings.suspect_lines() {
        guard_all(editor, &[line], COMMON + 5);
    }
}

/// The lines that compare a stray index with something, and so may hold a wrong bound.
pub fn testing_lines(editor: &Editor, findings: &Findings) -> Vec<usize> {
    let mut elements = editor.each(Role::Index);
    elements.retain(|&element| editor.is_on(&findings.places, element));
    let indexes: Vec<Node> = elements.iter().flat_map(|element| element.indexed().1).collect();
    let is_an_index = |side: Node| indexes.iter().any(|index| index.text() == side.text());
    let mut tests = editor.each(Role::Binary);
    tests.retain(|&test| is_comparison(test) && test.parts().any(is_an_index));
    tests.iter().map(|test| editor.tree.line_at(test.range().start)).collect()
}

/// Guards all elements on the `lines` in one edit, with all bounds or with only the lower ones.
fn guard_all(editor: &Editor, lines: &[usize], rarity: Rarity) {
    let mut elements = editor.each(Role::Index);
    elements.retain(|&element| editor.is_on(lines, element) && !element.is_in(Role::Index));
    for (has_upper, rarity) in [(true, rarity), (false, rarity + 1)] {
        let mut splices = Vec::new();
        let mut kind = None;
        // Each guard, with the node within which it holds.
        let mut guards: Vec<(Bound, Node)> = Vec::new();
        for group in elements.chunk_by(|one, next| one.statement() == next.statement()) {
            let Some(statement) = group[0].statement() else { continue };
            let Some(bound) = missing_bounds(editor, statement, group, has_upper) else { continue };
            if guards.iter().any(|(known, scope)| *known == bound && scope.holds(statement)) {
                continue;
            }
            if let Some((splice, scope)) = guard(editor, statement, &bound) {
                kind.get_or_insert_with(|| EditKind::Bounds(group[0].text().to_owned()));
                splices.push(splice);
                guards.push((bound, scope));
            }
        }
        if let Some(kind) = kind {
            editor.offer(kind, rarity, splices);
        }
    }
}

/// All bounds of the `elements` that their `statement` does not compare before them, as one.
fn missing_bounds(
    editor: &Editor,
    statement: Node,
    elements: &[Node],
    has_upper: bool,
) -> Option<Bound> {
    let known =
        editor.tree.text[statement.range().start..elements[0].range().start].replace(' ', "");
    let is_known = |text: &str| known.contains(&text.replace(' ', ""));
    let mut missing = Vec::new();
    for (array, indexes) in elements.iter().map(|element| element.indexed()) {
        // Of `[i][j - 1]`, only the index that is computed here can have left the array just now.
        let has_a_sum = indexes.iter().any(|index| index.role() == Role::Binary);
        for (dimension, &index) in indexes.iter().enumerate() {
            let is_kept = has_a_sum && index.role() == Role::Name;
            if is_kept || index.is_constant() || range_of(index).is_some() {
                continue;
            }
            let (lower, upper) = bounds(editor, array, dimension, index.text());
            for bound in [Some(lower), if has_upper { upper } else { None }].into_iter().flatten() {
                if !is_known(&bound.inside)
                    && !is_known(&bound.outside)
                    && !missing.contains(&bound)
                {
                    missing.push(bound);
                }
            }
        }
    }
    let grammar = editor.tree.grammar;
    missing.into_iter().reduce(|earlier, next| Bound {
        inside: editor.join(&earlier.inside, grammar.and, &next.inside),
        outside: editor.join(&earlier.outside, grammar.or, &next.outside),
    })
}

/// The splice that keeps `statement` within the `bound`, and the node within which that holds.
fn guard<'a>(editor: &Editor, statement: Node<'a>, bound: &Bound) -> Option<(Splice, Node<'a>)> {
    let grammar = editor.tree.grammar;
    let Some(condition) = statement.field("condition") else {
        let skip = editor.guarded(&bound.outside, &editor.ended("continue"));
        statement.enclosing(Role::Loop)?;
        return Some((editor.insertion(Gap::Before(statement), &skip), statement.parent()?));
    };
    let old = condition.text();
    if matches!(body(statement)[..], [only] if is_a_skip(only)) {
        let new = editor.join(&bound.outside, grammar.or, old);
        return Some((Splice::of(condition, new), statement.parent()?));
    }
    let old = if condition.sign() == grammar.or { format!("({old})") } else { old.to_owned() };
    Some((Splice::of(condition, editor.join(&bound.inside, grammar.and, &old)), statement))
}

fn is_a_skip(statement: Node) -> bool {
    let is_failure = |value: Node| matches!(value.text(), "0" | "false" | "False");
    matches!(statement.sign(), "continue" | "return") && statement.parts().all(is_failure)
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
