//! Edits of how a variable is declared: its scope, its type, its first value.

use super::edit::{COMMON, Cost, FAR_FETCHED, LIKELY, POSSIBLE, RARE, Reach, Splice};
use super::editor::{Editor, Gap, body, is_recursive};
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role, Syntax, Variable};

pub fn offer(editor: &Editor) {
    for function in editor.each(Role::Function) {
        match editor.is_python() {
            true => share_or_keep(editor, function),
            false => make_local(editor, function),
        }
    }
    for variable in editor.variables.iter() {
        wider_type(editor, variable);
        match editor.tree.syntax {
            Syntax::C | Syntax::Cpp => first_value(editor, variable),
            Syntax::Python => separate_rows(editor, variable),
            Syntax::Java => {}
        }
        make_reference(editor, variable);
    }
}

/// Makes a global variable local, since a call may overwrite a value that its caller still needs.
/// Pairs such as `nx` and `ny` are also tried together.
fn make_local<'a>(editor: &Editor<'a>, function: Node<'a>) {
    // The first assignment to each outer variable.
    let mut assigned: Vec<(Node, &Variable)> = Vec::new();
    for [target, sign, _] in function.each(Role::Assign).filter_map(Node::operation) {
        let Some(variable) = editor.variables.used_at(target) else { continue };
        let is_new = assigned.iter().all(|(_, known)| known.name != variable.name);
        if is_new && sign.text() == "=" && !function.holds(variable.name) && variable.rank == 0 {
            assigned.push((target, variable));
        }
    }
    let cost = if is_recursive(function) { COMMON } else { POSSIBLE };
    let declaring = |splice: Splice| Splice { reach: Reach::Block, ..splice };
    for group in assigned.windows(1).chain(assigned.windows(2)) {
        let type_name = group[0].1.type_name();
        let are_twins = editor.twins.are(group[0].1, group[group.len() - 1].1);
        let cost = if are_twins { cost } else { cost + group.len() as Cost };
        let names: Vec<&str> = group.iter().map(|(target, _)| target.text()).collect();
        let kind = EditKind::Local(names.join(", "));
        let targets = group.iter().map(|&(target, _)| target).filter(|&it| can_be_declared(it));
        let typed = |target: Node| Splice::of(target, format!("{type_name} {}", target.text()));
        editor.offer(kind.clone(), cost, targets.map(typed).map(declaring));

        let declaration = format!("{type_name} {};", names.join(&format!(",{}", editor.space)));
        let at_the_top =
            body(function).first().map(|&it| editor.insertion(Gap::Before(it), &declaration));
        editor.offer(kind.clone(), cost + 12, at_the_top.map(declaring));
    }
}

/// Whether a type before the target of an assignment makes a declaration of it.
fn can_be_declared(target: Node) -> bool {
    let opens = |statement: Node| {
        statement.is_in(Role::Block) && statement.range().start == target.range().start
    };
    target.parent().is_some_and(|it| it.field_name().starts_with("init"))
        || target.statement().is_some_and(opens)
}

/// Adds a `global` or `nonlocal` statement, or removes names from a `global` one. Without such a
/// statement, a Python function assigns to a local variable.
fn share_or_keep(editor: &Editor, function: Node) {
    let Some(&first) = body(function).first() else { return };
    let is_outer = |each: &&Variable| each.scope != function && each.scope.holds(function);
    for outer in editor.variables.iter().filter(is_outer) {
        if editor.variables.iter().any(|own| own.scope == function && own.text() == outer.text()) {
            let word = if outer.scope.role() == Role::Function { "nonlocal" } else { "global" };
            let statement = format!("{word} {}", outer.text());
            editor.insert(EditKind::Shared, COMMON, Gap::Before(first), &statement);
        }
    }
    for list in function.all().filter(|node| node.kind() == "global_statement") {
        let names: Vec<&str> = list.parts().map(Node::text).collect();
        for dropped in names.windows(1).chain(names.windows(2)) {
            let kept: Vec<&str> =
                names.iter().copied().filter(|it| !dropped.contains(it)).collect();
            if !kept.is_empty() {
                editor.replace(
                    EditKind::Shared,
                    LIKELY,
                    list,
                    format!("global {}", kept.join(", ")),
                );
            }
        }
    }
}

fn wider_type(editor: &Editor, variable: &Variable) {
    let narrow = variable.type_name().trim_end_matches(['[', ']']).trim_start_matches("unsigned ");
    let Some([_, wide]) = editor.tree.grammar.wider.iter().find(|pair| pair[0] == narrow) else {
        return;
    };
    let is_beside = |wanted: &dyn Fn(Node) -> bool| {
        variable.uses.iter().filter_map(|name| name.statement()).flat_map(Node::all).any(wanted)
    };
    let is_test_of_a_letter = |node: Node| {
        let Some([left, _, right]) = node.operation() else { return false };
        left.indexed().0.text() == variable.text() && right.role() == Role::Quoted
    };
    let cost = match narrow {
        // An `int` is too narrow only for a set of bits.
        "int" if !is_beside(&|node| matches!(node.text(), "|" | "|=" | "^=")) => return,
        "int" => POSSIBLE,
        "bool" if variable.rank == 0 => return,
        "bool" => RARE,
        _ if is_beside(&is_test_of_a_letter) => return,
        _ => LIKELY,
    };
    // In Java the type also appears in `new int[n]`, and has to change there too.
    let is_the_type = |node: &Node| {
        matches!(node.field_name(), "type" | "element") && node.text().ends_with(narrow)
    };
    let types = variable.group.all().filter(is_the_type);
    let outermost = types.filter(|node| !node.parent().is_some_and(|up| is_the_type(&up)));
    editor.offer(
        EditKind::WiderType(variable.text().to_owned()),
        cost,
        outermost.map(|node| Splice::of(node, *wide)),
    );
}

/// Makes a C++ variable a reference, since the code may change a copy instead of the original.
fn make_reference(editor: &Editor, variable: &Variable) {
    let is_copy = variable.value.is_some_and(|value| value.role() == Role::Index)
        || variable.is_parameter()
        || variable.group.role() == Role::Loop;
    let is_number = |kind: Node| matches!(kind.kind(), "primitive_type" | "sized_type_specifier");
    let is_large = !variable.declared_type.is_none_or(is_number);
    let is_shared = variable.name.parent().is_some_and(|up| up.text().starts_with(['&', '*']));
    if editor.tree.syntax == Syntax::Cpp && is_copy && !is_shared && is_large {
        editor.replace(EditKind::Reference, LIKELY, variable.name, format!("&{}", variable.text()));
    }
}

/// Gives an uninitialised local variable a first value, or removes `static`, which makes it keep
/// its value from the call before.
fn first_value(editor: &Editor, variable: &Variable) {
    if variable.group.role() != Role::Declaration || variable.name.enclosing(Role::Block).is_none()
    {
        return;
    }
    for word in variable.group.parts().filter(|part| part.text() == "static") {
        editor.replace(EditKind::FirstValue, POSSIBLE, word, "");
    }
    let declarator = variable.group.parts().find(|part| part.holds(variable.name));
    let Some(declarator) = declarator.filter(|_| variable.value.is_none()) else { return };
    let first_step = variable.uses.first().and_then(|name| name.parent());
    let is_set_first = first_step.is_some_and(|step| matches!(step.sign(), "=" | "&" | ">>"));
    let zero = if variable.sizes.is_empty() { "0" } else { "{0}" };
    let cost = if is_set_first { FAR_FETCHED } else { LIKELY };
    // A constant that it is given later, such as -1 for "none", may be its first value too.
    let stored =
        variable.uses.iter().filter(|it| it.is_target()).filter_map(|it| it.parent()?.operation());
    let constants = stored.map(|[.., value]| value).filter(|it| it.is_constant()).map(Node::text);
    for value in constants.take(2).chain([zero]) {
        editor.replace(
            EditKind::FirstValue,
            cost,
            declarator,
            editor.join(declarator.text(), "=", value),
        );
    }
}

/// In Python, `[row] * n` holds one row n times.
fn separate_rows(editor: &Editor, variable: &Variable) {
    let Some(product) = variable.value else { return };
    let Some([list, _, count]) = product.operation() else { return };
    let count = count.parts().next().filter(|_| count.role() == Role::Brackets).unwrap_or(count);
    for row in list.parts().filter(|row| list.role() == Role::List && !row.is_constant()) {
        let rows = format!("[{} for _ in range({})]", row.text(), count.text());
        editor.replace(EditKind::SeparateRows, COMMON, product, rows);
    }
}
