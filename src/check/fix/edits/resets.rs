//! Edits that put a variable back to its first value before each case, or before each search.

use super::clearing;
use super::edit::{COMMON, LIKELY, POSSIBLE, RARE, Rarity};
use super::editor::{Editor, Gap, body, is_recursive};
use super::kind::EditKind;
use crate::check::finding::MistakeKind;
use crate::check::source::syntax::{Node, Role, Variable};

/// Resets belong in the loop over the cases, or in one inside it.
const MOST_LOOPS_AROUND: usize = 3;
const MOST_STALE_VARIABLES: usize = 6;
/// A loop with fewer statements than this is too short to be the loop over the cases.
const LEAST_STATEMENTS_OF_A_CASE: usize = 4;

pub fn offer(editor: &Editor, mistake: Option<MistakeKind>) {
    let gaps = gaps(editor);
    for variable in editor.variables.iter().filter(|variable| is_changed(variable)) {
        // The most natural way to reset it comes first.
        for (reset, position) in resets(editor, variable).into_iter().zip(0..) {
            for &(gap, rarity) in &gaps {
                if keeps_its_value_at(editor, variable, gap) {
                    let kind = EditKind::Reset(vec![variable.text().to_owned()]);
                    editor.insert(kind, rarity + 3 * position, gap, &reset);
                }
            }
        }
    }
    if let Some(statement) = editor.tree.grammar.skip_line_end {
        for (gap, rarity) in gaps {
            editor.insert(EditKind::LineEnd, rarity + 8, gap, statement);
        }
    }
    let loops_over_cases = editor.each(Role::Loop).into_iter().filter(|&node| {
        node.enclosing(Role::Loop).is_none() && body(node).len() >= LEAST_STATEMENTS_OF_A_CASE
    });
    for loop_node in loops_over_cases {
        if editor.vocabulary.has_closing_zeros {
            stop_at_zero(editor, loop_node);
        }
        if mistake == Some(MistakeKind::StaleState) {
            reset_several(editor, Gap::Before(body(loop_node)[0]));
        }
    }
    for call in editor.each(Role::Call) {
        clear_the_whole(editor, call);
    }
}

/// Offers every set of the variables that are never reset. Smaller sets are tried first, so the
/// first one that works holds no needless reset.
fn reset_several(editor: &Editor, gap: Gap) {
    let is_stale = |variable: &&Variable| {
        is_changed(variable)
            && keeps_its_value_at(editor, variable, gap)
            && own_reset(editor, variable).is_none()
    };
    let mut sets: Vec<Vec<&Variable>> = vec![Vec::new()];
    for variable in editor.variables.iter().filter(is_stale).take(MOST_STALE_VARIABLES) {
        sets.extend(sets.clone().into_iter().map(|set| [set, vec![variable]].concat()));
    }
    for set in sets.iter().filter(|set| set.len() > 1) {
        let names = set.iter().map(|variable| variable.text().to_owned()).collect();
        let statements = set.iter().map(|variable| resets(editor, variable).remove(0));
        let splices = statements.map(|statement| editor.insertion(gap, &statement));
        editor.offer(EditKind::Reset(names), LIKELY + set.len() as Rarity, splices);
    }
}

/// Whether the variable is in scope in `gap`, and is declared outside the loop or function there.
fn keeps_its_value_at(editor: &Editor, variable: &Variable, gap: Gap) -> bool {
    let repeats = |outer: &Node| matches!(outer.role(), Role::Loop | Role::Function);
    let Some(around) = gap.anchor().ancestors().find(repeats) else { return false };
    let found = editor.variables.find(variable.text(), gap.viewpoint());
    !around.holds(variable.name) && found.is_some_and(|found| found.name == variable.name)
}

/// The places for a reset. People put it beside the others, or at the top of a loop.
fn gaps<'a>(editor: &Editor<'a>) -> Vec<(Gap<'a>, Rarity)> {
    let loops_around =
        |node: Node| node.ancestors().filter(|outer| outer.role() == Role::Loop).count();
    let mut gaps = Vec::new();
    // Of two equally rare places, the top of a function runs less often than that of a loop.
    for node in editor.each(Role::Function).into_iter().chain(editor.each(Role::Loop)) {
        let statements = body(node);
        let depth = loops_around(node) as Rarity;
        if let Some(&reset) = statements.iter().find(|&&statement| is_reset(statement)) {
            gaps.push((Gap::After(reset), COMMON + 2 + 2 * depth));
        }
        let is_opening = |statement: &Node| {
            statement.role() == Role::Declaration || statement.text().starts_with("global")
        };
        if let Some(&first) = statements.iter().find(|statement| !is_opening(statement)) {
            gaps.push((Gap::Before(first), LIKELY - 1 + 4 * depth));
        }
    }
    let callers = editor.own_calls().into_iter().filter_map(Node::statement);
    gaps.extend(callers.map(|statement| (Gap::Before(statement), LIKELY + 2)));
    gaps.retain(|(gap, _)| !gap.anchor().enclosing(Role::Function).is_some_and(is_recursive));
    gaps.retain(|(gap, _)| loops_around(gap.anchor()) <= MOST_LOOPS_AROUND);
    gaps
}

fn is_reset(statement: Node) -> bool {
    if statement.role() != Role::Simple {
        return false;
    }
    let Some(action) = statement.parts().next() else { return false };
    let sets_a_name = |[target, sign, value]: [Node; 3]| {
        target.role() == Role::Name
            && sign.text() == "="
            && (value.is_constant()
                || value.role() == Role::Assign
                || value.each(Role::List).next().is_some())
    };
    action.operation().is_some_and(sets_a_name)
        || matches!(action.function_name(), Some("memset" | "fill" | "clear"))
}

/// Whether the program computes the variable, rather than only reading it from the input or using
/// it as a loop counter.
fn is_changed(variable: &Variable) -> bool {
    !variable.is_constant()
        && !variable.is_parameter()
        && variable.uses.iter().any(|&name| may_change(variable, name))
}

/// Whether the use of the variable at `name` may compute a new value for it.
fn may_change(variable: &Variable, name: Node) -> bool {
    let elements = name.ancestors().take_while(|outer| outer.indexed().0 == name);
    let element = elements.last().unwrap_or(name);

    let is_in_a_head = |step: Node| step.is_in(Role::Loop) && step.field_name() != "condition";
    let is_counter = element.parent().is_some_and(is_in_a_head);
    let is_from_a_call =
        |[_, sign, value]: [Node; 3]| sign.text() == "=" && value.role() == Role::Call;
    let is_read_in = name.parent().and_then(Node::operation).is_some_and(is_from_a_call);
    let is_computed = element.is_target() && !is_counter && !is_read_in;

    let is_called_on = matches!(element.field_name(), "object" | "argument")
        && !element.is_in(Role::Unary)
        && !variable.type_name().contains("Scanner");
    let is_passed = variable.rank > 0 && element == name && element.field_name() == "arguments";
    is_computed || is_called_on || is_passed
}

/// The source's own reset of the variable, if it has one, and then the usual ones.
fn resets(editor: &Editor, variable: &Variable) -> Vec<String> {
    let mut resets = Vec::from_iter(own_reset(editor, variable));
    resets.extend(clearing::statements(editor, variable));
    resets.dedup();
    resets
}

fn own_reset(editor: &Editor, variable: &Variable) -> Option<String> {
    let is_own_reset = |statement: &Node| {
        let first = statement.each(Role::Name).find_map(|name| editor.variables.used_at(name));
        is_reset(*statement)
            && statement.enclosing(Role::If).is_none()
            && first.is_some_and(|used| used.name == variable.name)
    };
    variable.scope.each(Role::Simple).find(is_own_reset).map(|reset| reset.text().to_owned())
}

/// Mends a `memset` whose size is not the `sizeof` of its array.
fn clear_the_whole(editor: &Editor, call: Node) {
    let arguments: Vec<Node> = call.fields("arguments").collect();
    let (Some("memset"), [array, _, size]) = (call.function_name(), &arguments[..]) else { return };
    let whole = format!("sizeof({})", array.text());
    if size.text().replace(['(', ')', ' '], "") != whole.replace(['(', ')'], "") {
        editor.replace(EditKind::PartlyCleared, COMMON - 2, *size, whole);
    }
}

/// The loop over the cases may miss the zeros that end the input.
fn stop_at_zero(editor: &Editor, loop_node: Node) {
    let is_number =
        |variable: &Variable| variable.rank == 0 && matches!(variable.type_name(), "int" | "");
    let names_a_number =
        |&name: &Node| editor.variables.find(name.text(), name).is_some_and(is_number);
    let Some(first_read) = loop_node.each(Role::Name).find(names_a_number) else { return };
    let is_zero = editor.join(first_read.text(), "==", "0");
    let stop = editor.guarded(&is_zero, &editor.ended("break"));
    let kind = EditKind::Exit(stop.clone());
    let first = body(loop_node)[0];
    let is_read_in_the_head = first_read.range().start < first.range().start;
    if is_read_in_the_head {
        editor.insert(kind, POSSIBLE - 6, Gap::Before(first), &stop);
    } else {
        editor.insert(kind, RARE - 6, Gap::After(first), &stop);
    }
}
