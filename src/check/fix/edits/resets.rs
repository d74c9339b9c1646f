//! Edits that put a variable back to its first value before each case, or before each search.

use super::clearing;
use super::edit::{COMMON, Cost, LIKELY, POSSIBLE, RARE};
use super::editor::{Editor, Gap, body, is_recursive};
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role, Variable};

/// Resets belong in the loop over the cases, or in one inside it.
const MOST_LOOPS_AROUND: usize = 3;

pub fn offer(editor: &Editor) {
    let gaps = gaps(editor);
    for variable in editor.variables.iter().filter(|each| is_changed(each)) {
        for (reset, rank) in resets(editor, variable).into_iter().zip(0..) {
            for &(gap, cost) in &gaps {
                let found = editor.variables.find(variable.text(), gap.viewpoint());
                let repeats = |up: &Node| matches!(up.role(), Role::Loop | Role::Function);
                let around = gap.anchor().ancestors().find(repeats);
                let is_outside = around.is_some_and(|around| !around.holds(variable.name));
                if is_outside && found.is_some_and(|found| found.name == variable.name) {
                    let kind = EditKind::Reset(variable.text().to_owned());
                    editor.offer(kind, cost + 3 * rank, [editor.insertion(gap, &reset)]);
                }
            }
        }
    }
    for (gap, cost) in gaps {
        if let Some(statement) = editor.tree.grammar.skip_line_end {
            editor.offer(EditKind::LineEnd, cost + 8, [editor.insertion(gap, statement)]);
        }
    }
    for node in editor.each(Role::Loop) {
        stop_at_zero(editor, node);
        also_before(editor, node);
    }
}

/// The places for a reset. People put it beside the others, or at the top of a loop.
fn gaps<'a>(editor: &Editor<'a>) -> Vec<(Gap<'a>, Cost)> {
    let loops_around = |node: Node| node.ancestors().filter(|up| up.role() == Role::Loop).count();
    let mut gaps = Vec::new();
    // Of two places that cost the same, the top of a function runs less often than that of a loop.
    for node in editor.each(Role::Function).into_iter().chain(editor.each(Role::Loop)) {
        let (row, depth) = (body(node), loops_around(node) as Cost);
        if let Some(&reset) = row.iter().find(|&&each| is_reset(each)) {
            gaps.push((Gap::After(reset), COMMON + 2 + 2 * depth));
        }
        let is_opening =
            |each: &&Node| each.role() == Role::Declaration || each.text().starts_with("global");
        let first = row.iter().find(|each| !is_opening(each));
        gaps.extend(first.map(|&first| (Gap::Before(first), LIKELY - 1 + 4 * depth)));
    }
    let callers = editor.own_calls().into_iter().filter_map(Node::statement);
    gaps.extend(callers.map(|statement| (Gap::Before(statement), LIKELY + 2)));
    gaps.retain(|(gap, _)| !gap.anchor().enclosing(Role::Function).is_some_and(is_recursive));
    gaps.retain(|(gap, _)| loops_around(gap.anchor()) <= MOST_LOOPS_AROUND);
    gaps
}

fn is_reset(statement: Node) -> bool {
    let Some(action) = statement.parts().next().filter(|_| statement.role() == Role::Simple) else {
        return false;
    };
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
    let changes = |name: Node| {
        let elements = name.ancestors().take_while(|up| up.indexed().0 == name);
        let element = elements.last().unwrap_or(name);
        let is_in_a_head = |step: Node| step.is_in(Role::Loop) && step.field_name() != "condition";
        let is_counter = element.parent().is_some_and(is_in_a_head);
        let is_called_on =
            matches!(element.field_name(), "object" | "argument") && !element.is_in(Role::Unary);
        let is_passed = variable.rank > 0 && element == name && element.field_name() == "arguments";
        let is_from_a_call =
            |[_, sign, it]: [Node; 3]| sign.text() == "=" && it.role() == Role::Call;
        let is_read_in = name.parent().and_then(Node::operation).is_some_and(is_from_a_call);
        element.is_target() && !is_counter && !is_read_in
            || is_called_on && !variable.type_name().contains("Scanner")
            || is_passed
    };
    !variable.is_constant()
        && !variable.is_parameter()
        && variable.uses.iter().copied().any(changes)
}

/// The source's own reset of the variable, if it has one, and then the usual ones.
fn resets(editor: &Editor, variable: &Variable) -> Vec<String> {
    let is_about_it = |statement: &Node| {
        let first = statement.each(Role::Name).find_map(|name| editor.variables.used_at(name));
        is_reset(*statement)
            && statement.enclosing(Role::If).is_none()
            && first.is_some_and(|it| it.name == variable.name)
    };
    let own = variable.scope.each(Role::Simple).find(is_about_it).map(|it| it.text().to_owned());
    let mut resets: Vec<String> =
        own.into_iter().chain(clearing::statements(editor, variable)).collect();
    resets.dedup();
    resets
}

/// Copies an assignment from an inner loop to just before that loop. For example, a counter that is
/// reset at each wall may also need a reset at the start of each row.
fn also_before(editor: &Editor, inner: Node) {
    let sets_a_name =
        |statement: &Node| statement.each(Role::Name).next().is_some_and(Node::is_target);
    for statement in inner.each(Role::Simple).filter(sets_a_name) {
        let mut used = statement.each(Role::Name).filter_map(|name| editor.variables.used_at(name));
        let is_outside = used.all(|variable| !inner.holds(variable.name));
        if is_outside && inner.enclosing(Role::Loop).is_some() {
            editor.insert(
                EditKind::AlsoBefore(statement.text().to_owned()),
                LIKELY + 1,
                Gap::Before(inner),
                statement.text(),
            );
        }
    }
}

/// The loop over the cases may miss the zeros that end the input.
fn stop_at_zero(editor: &Editor, node: Node) {
    let (row, outer) = (body(node), node.enclosing(Role::Loop));
    let Some(&first) = row.first().filter(|_| outer.is_none() && row.len() > 3) else { return };
    let read = node.each(Role::Name).find(|&name| {
        let variable = editor.variables.find(name.text(), name);
        variable.is_some_and(|it| it.rank == 0 && matches!(it.type_name(), "int" | ""))
    });
    let Some(read) = read else { return };
    let is_zero = editor.join(read.text(), "==", "0");
    let stop = editor.guarded(&is_zero, &format!("break{}", editor.tree.grammar.end));
    let is_in_the_head = read.range().start < first.range().start;
    let (gap, cost) =
        if is_in_the_head { (Gap::Before(first), POSSIBLE) } else { (Gap::After(first), RARE) };
    editor.insert(EditKind::Exit(stop.clone()), cost - 6, gap, &stop);
}
