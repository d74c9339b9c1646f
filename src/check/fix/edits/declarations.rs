//! Edits of how a variable is declared: its scope and its first value.

use super::edit::{COMMON, LIKELY, POSSIBLE, Rarity, Splice};
use super::editor::{Editor, is_recursive};
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role, Syntax, Variable};

pub fn offer(editor: &Editor, suspect_lines: &[usize]) {
    if !editor.is_python() {
        for function in editor.each(Role::Function) {
            make_local(editor, function);
        }
    }
    for variable in editor.variables.iter() {
        match editor.tree.syntax {
            Syntax::C | Syntax::Cpp => first_value(editor, variable, suspect_lines),
            Syntax::Python => separate_rows(editor, variable),
            Syntax::Java => {}
        }
    }
}

/// Makes a global variable local, since a call may overwrite a value that its caller still needs.
/// Pairs such as `nx` and `ny` are also tried together.
fn make_local<'a>(editor: &Editor<'a>, function: Node<'a>) {
    let assignments = first_outer_assignments(editor, function);
    let base = if is_recursive(function) { COMMON } else { POSSIBLE };
    for group in assignments.windows(1).chain(assignments.windows(2)) {
        let first = group[0].variable;
        let last = group[group.len() - 1].variable;
        let are_similar = editor.similar_names.are(first, last);
        let rarity = if are_similar { base } else { base + group.len() as Rarity };
        let type_name = first.type_name();
        let names: Vec<&str> = group.iter().map(|assignment| assignment.target.text()).collect();

        let mut in_place = Vec::new();
        for &Assignment { target, .. } in group {
            if can_be_declared(target) {
                let typed = format!("{type_name} {}", target.text());
                in_place.push(Splice::of(target, typed).reaching_its_block());
            }
        }
        editor.offer(EditKind::Local(names.join(", ")), rarity, in_place);
    }
}

struct Assignment<'a> {
    target: Node<'a>,
    variable: &'a Variable<'a>,
}

/// The function's first assignment to each variable that is declared outside it and is no array.
fn first_outer_assignments<'a>(editor: &'a Editor, function: Node<'a>) -> Vec<Assignment<'a>> {
    let mut found: Vec<Assignment> = Vec::new();
    for [target, sign, _] in function.each(Role::Assign).filter_map(Node::operation) {
        let Some(variable) = editor.variables.used_at(target) else { continue };
        let is_new = found.iter().all(|known| known.variable.name != variable.name);
        if is_new && sign.text() == "=" && !function.holds(variable.name) && variable.rank == 0 {
            found.push(Assignment { target, variable });
        }
    }
    found
}

/// Whether a type before the target of an assignment makes a declaration of it.
fn can_be_declared(target: Node) -> bool {
    let opens = |statement: Node| {
        statement.is_in(Role::Block) && statement.range().start == target.range().start
    };
    target.parent().is_some_and(|parent| parent.field_name().starts_with("init"))
        || target.statement().is_some_and(opens)
}

/// Gives an uninitialised local variable a first value.
fn first_value(editor: &Editor, variable: &Variable, suspect_lines: &[usize]) {
    let is_local = variable.group.role() == Role::Declaration
        && variable.name.enclosing(Role::Block).is_some();
    if !is_local || variable.value.is_some() {
        return;
    }
    let Some(declarator) = variable.group.parts().find(|part| part.holds(variable.name)) else {
        return;
    };
    let first_step = variable.uses.first().and_then(|name| name.parent());
    let is_always_run =
        |step: Node| step.enclosing(Role::If).is_none_or(|outer| outer.holds(variable.name));
    if first_step.is_some_and(|step| matches!(step.sign(), "=" | "&" | ">>") && is_always_run(step))
    {
        return;
    }
    let is_suspect = variable.uses.iter().any(|&name| editor.is_on(suspect_lines, name));
    let rarity = if is_suspect { COMMON } else { LIKELY };
    let zero = if variable.sizes.is_empty() { "0" } else { "{0}" };
    // A constant that it is given later, such as -1 for "none", may be its first value too.
    for value in stored_constants(variable).take(2).chain([zero]) {
        let initialised = editor.join(declarator.text(), "=", value);
        editor.replace(EditKind::FirstValue, rarity, declarator, initialised);
    }
}

fn stored_constants<'a>(variable: &Variable<'a>) -> impl Iterator<Item = &'a str> {
    let targets = variable.uses.iter().filter(|name| name.is_target());
    let assignments = targets.filter_map(|target| target.parent()?.operation());
    assignments.map(|[.., value]| value).filter(|value| value.is_constant()).map(Node::text)
}

/// In Python, `[row] * n` holds one row n times.
fn separate_rows(editor: &Editor, variable: &Variable) {
    let Some(product) = variable.value else { return };
    let Some([list, _, count]) = product.operation() else { return };
    if list.role() != Role::List {
        return;
    }
    let count = match count.role() {
        Role::Brackets => count.parts().next().unwrap_or(count),
        _ => count,
    };
    for row in list.parts().filter(|row| !row.is_constant()) {
        let rows = format!("[{} for _ in range({})]", row.text(), count.text());
        editor.replace(EditKind::SeparateRows, COMMON, product, rows);
    }
}
