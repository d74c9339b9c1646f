//! Edits that put a variable back to its first value before each case, or before each search.

use super::edit::{COMMON, Cost, LIKELY, Meaning, POSSIBLE, RARE};
use super::editor::{Editor, Gap, body, recursive_calls};
use crate::tools::check::fix::syntax::{Node, Role, Variable};
use crate::tools::check::language::Syntax;

/// Resets belong in the loop over the cases, or in one inside it.
const MOST_LOOPS_AROUND: usize = 3;

pub fn offer(editor: &Editor) {
    let gaps = gaps(editor);
    for variable in editor.variables.iter().filter(|each| is_changed(editor, each)) {
        for (reset, rank) in resets(editor, variable).into_iter().zip(0..) {
            for &(gap, cost) in &gaps {
                let found = editor.variables.find(variable.text(), gap.viewpoint());
                let around = gap
                    .anchor()
                    .ancestors()
                    .find(|up| matches!(up.role(), Role::Loop | Role::Function));
                let is_outside = around.is_some_and(|around| !around.holds(variable.name));
                if is_outside && found.is_some_and(|found| found.name == variable.name) {
                    let meaning = Meaning::Reset(variable.text().to_owned());
                    editor.offer_as(meaning, cost + 3 * rank, [editor.insertion(gap, &reset)]);
                }
            }
        }
    }
    for (gap, cost) in gaps {
        if let Some(statement) = editor.tree.grammar.skip_line_end {
            editor.offer_as(Meaning::LineEnd, cost + 8, [editor.insertion(gap, statement)]);
        }
    }
    editor.each(Role::Loop).into_iter().for_each(|node| stop_at_zero(editor, node));
}

/// The places for a reset. People put it beside the others, or at the top of a loop.
fn gaps<'a>(editor: &Editor<'a>) -> Vec<(Gap<'a>, Cost)> {
    let loops_around = |node: Node| node.ancestors().filter(|up| up.role() == Role::Loop).count();
    let mut gaps = Vec::new();
    for node in editor.each(Role::Loop).into_iter().chain(editor.each(Role::Function)) {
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
    gaps.retain(|(gap, _)| {
        let function = gap.anchor().enclosing(Role::Function);
        function.is_none_or(|function| recursive_calls(function).is_empty())
            && loops_around(gap.anchor()) <= MOST_LOOPS_AROUND
    });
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

/// Whether the program works the variable out, and does not just read it in or count a loop with it.
fn is_changed<'a>(editor: &Editor<'a>, variable: &Variable<'a>) -> bool {
    let changes = |name: Node| {
        let elements = name.ancestors().take_while(|up| up.indexed().0 == name);
        let element = elements.last().unwrap_or(name);
        let is_counter = element
            .parent()
            .is_some_and(|step| step.is_in(Role::Loop) && step.place() != "condition");
        let is_called_on =
            matches!(element.place(), "object" | "argument") && !element.is_in(Role::Unary);
        let is_passed = variable.rank > 0 && element == name && element.place() == "arguments";
        let is_read_in = name
            .parent()
            .and_then(Node::operation)
            .is_some_and(|[_, sign, value]| sign.text() == "=" && value.role() == Role::Call);
        element.is_target() && !is_counter && !is_read_in
            || is_called_on && !variable.type_name().contains("Scanner")
            || is_passed
    };
    !variable.is_constant()
        && !variable.is_parameter()
        && editor.variables.uses(variable).any(changes)
}

/// Statements that reset the variable, the most natural first.
fn resets(editor: &Editor, variable: &Variable) -> Vec<String> {
    let (name, kind, space) = (variable.text(), variable.type_name(), editor.space);
    let is_about_it = |statement: &Node| {
        let mut names =
            statement.each(Role::Name).filter(|&it| editor.variables.used_at(it).is_some());
        is_reset(*statement)
            && statement.enclosing(Role::If).is_none()
            && names.next().is_some_and(|first| first.text() == name)
    };
    let known = variable.scope.each(Role::Simple).filter(is_about_it);
    let mut resets: Vec<String> = known.take(1).map(|each| each.text().to_owned()).collect();
    let is_c = matches!(editor.tree.syntax, Syntax::C | Syntax::Cpp);
    let is_plain = variable.declared_type.is_some_and(|it| {
        !it.kind().contains("template")
            && it.kind() != "qualified_identifier"
            && it.text() != "string"
    });
    let zero = if kind.starts_with("bool") { "false" } else { "0" };
    let each_element = |action: &dyn Fn(&str) -> String| {
        let (mut heads, mut element) = (String::new(), name.to_owned());
        for (size, index) in variable.sizes.iter().zip(["i", "j", "k"]) {
            let [start, test] =
                [("=", "0"), ("<", size.text())].map(|(sign, end)| editor.join(index, sign, end));
            heads += &format!("for{space}(int {start};{space}{test};{space}{index}++){space}");
            element += &format!("[{index}]");
        }
        heads + &action(&element)
    };
    let has_memset =
        ["memset", "string.h", "cstring", "stdc++"].iter().any(|it| editor.tree.text.contains(it));
    match variable.value {
        Some(value) if value.role() != Role::List || !is_c && editor.is_python() => {
            resets.push(editor.assignment(name, value.text()));
        }
        _ if !is_c && kind.contains('[') => {}
        _ if is_c && kind.contains("bitset") => resets.push(format!("{name}.reset();")),
        _ if is_c && (kind.contains("queue") || kind.contains("stack")) => {
            resets.push(format!("while{space}(!{name}.empty()){space}{name}.pop();"));
        }
        _ if is_c && !is_plain => {
            resets.push(each_element(&|element| format!("{element}.clear();")))
        }
        _ if variable.sizes.is_empty() => resets.push(editor.assignment(name, zero)),
        _ => {
            for value in [zero, "-1"].into_iter().take(if kind == "int" { 2 } else { 1 }) {
                resets.push(match has_memset {
                    true => format!("memset({name},{space}{value},{space}sizeof({name}));"),
                    false => each_element(&|element| editor.assignment(element, value)),
                });
            }
        }
    }
    if !is_c {
        let fill = format!(
            "{}Arrays.fill",
            if editor.tree.text.contains("java.util.*")
                || editor.tree.text.contains("java.util.Arrays;")
            {
                ""
            } else {
                "java.util."
            }
        );
        match kind.matches('[').count() {
            1 => resets.insert(0, format!("{fill}({name},{space}{zero});")),
            0 if variable.value.is_some_and(|value| !value.is_constant()) => {
                resets.push(format!("{name}.clear(){}", editor.tree.grammar.end));
            }
            _ => {}
        }
    }
    resets.dedup();
    resets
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
    let stop = editor.guarded(
        &editor.join(read.text(), "==", "0"),
        &format!("break{}", editor.tree.grammar.end),
    );
    let is_in_the_head = read.range().start < first.range().start;
    let (gap, cost) =
        if is_in_the_head { (Gap::Before(first), POSSIBLE) } else { (Gap::After(first), RARE) };
    editor.offer(cost - 6, [editor.insertion(gap, &stop)]);
}
