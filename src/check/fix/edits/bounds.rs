//! Edits that test an index against its bounds, on a line that a sanitizer or a trace names.

use super::edit::{COMMON, LIKELY};
use super::editor::{Editor, Gap};
use super::kind::EditKind;
use super::operators::is_logical;
use crate::check::source::syntax::{Node, Role};

/// One bound of an index, as two conditions: that the index is within it, and that it is not.
type Bound = [String; 2];

/// `is_named` tells whether the evidence points to the line of a node.
pub fn offer(editor: &Editor, is_named: impl Fn(Node) -> bool) {
    for element in editor.each(Role::Index).into_iter().filter(|&it| is_named(it)) {
        let is_whole = !element.parent().is_some_and(|up| up.indexed().0 == element.indexed().0);
        let Some(statement) = element.statement().filter(|_| is_whole) else { continue };
        let test = statement.field("condition").filter(|test| test.holds(element));
        let is_new = |bound: &Bound| {
            let bare = |text: &str| text.replace(' ', "");
            bound.iter().all(|it| !bare(test.map_or("", Node::text)).contains(&bare(it)))
        };
        let (mut lower, mut both) = (Vec::new(), Vec::new());
        let (array, indexes) = element.indexed();
        for (dimension, index) in indexes.iter().enumerate().filter(|(_, it)| !it.is_constant()) {
            let (low, high) = bounds(editor, array, dimension, index.text());
            lower.extend(Some(low.clone()).filter(is_new));
            both.extend([low].into_iter().chain(high).filter(is_new));
        }
        for (bounds, extra) in [(both, 0), (lower, 1)].into_iter().filter(|it| !it.0.is_empty()) {
            let kind = || EditKind::Bounds(element.text().to_owned());
            let grammar = editor.tree.grammar;
            let [inside, outside] = [(0, grammar.and), (1, grammar.or)].map(|(form, operator)| {
                let tests = bounds.iter().map(|bound| bound[form].clone());
                (
                    operator,
                    tests
                        .reduce(|all, next| editor.join(&all, operator, &next))
                        .unwrap_or_default(),
                )
            });
            if let Some(test) = test {
                let fits = |operator: &str| !is_logical(test) || test.sign() == operator;
                for (operator, guard) in [&inside, &outside].into_iter().filter(|it| fits(it.0)) {
                    editor.replace(
                        kind(),
                        COMMON + 4 + extra,
                        test,
                        editor.join(guard, operator, test.text()),
                    );
                }
            }
            if statement.enclosing(Role::Loop).is_some() {
                let skip = editor.guarded(&outside.1, &format!("continue{}", grammar.end));
                editor.insert(kind(), LIKELY + extra, Gap::Before(statement), &skip);
            }
        }
    }
}

/// The bounds of an `index` into one `dimension` of an array are those of a loop that runs along it
/// elsewhere, such as the one that reads it in. With no such loop, only 0 is known.
fn bounds(editor: &Editor, array: Node, dimension: usize, index: &str) -> (Bound, Option<Bound>) {
    let elements = editor.each(Role::Index).into_iter().filter(|it| it.is_element_of(array.text()));
    let mut counters = elements.filter_map(|element| element.indexed().1.get(dimension).copied());
    let (first, end) = counters.find_map(range_of).unzip();
    let bound = |signs: [&str; 2], value: &str| signs.map(|sign| editor.join(index, sign, value));
    let high = end.map(|(sign, value)| bound([sign, if sign == "<" { ">=" } else { ">" }], value));
    (bound([">=", "<"], first.unwrap_or("0")), high)
}

/// If `counter` is the counter of an enclosing loop, returns its first value, and the comparison
/// operator and the limit that end the loop.
fn range_of<'a>(counter: Node<'a>) -> Option<(&'a str, (&'a str, &'a str))> {
    counter.ancestors().filter(|up| up.role() == Role::Loop).find_map(|node| {
        // Python's `for r in range(...)`
        if node.field("left").is_some_and(|name| name.text() == counter.text()) {
            let call = node.field("right").filter(|it| it.function_name() == Some("range"))?;
            return match Vec::from_iter(call.fields("arguments").map(Node::text))[..] {
                [end] => Some(("0", ("<", end))),
                [first, end] => Some((first, ("<", end))),
                _ => None,
            };
        }
        let [name, sign, end] = node.field("condition")?.operation()?;
        let first = node.parts().next()?.each(Role::Number).next()?;
        (name.text() == counter.text() && sign.text().starts_with('<'))
            .then(|| (first.text(), (sign.text(), end.text())))
    })
}
