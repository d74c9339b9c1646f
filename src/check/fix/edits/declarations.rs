//! Edits of how a variable is declared: its scope, its type, its first value.

use super::edit::{COMMON, FAR_FETCHED, LIKELY, POSSIBLE, RARE, Rarity, Splice};
use super::editor::{Editor, Gap, body, is_recursive};
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role, Syntax, Variable};

/// The extra rarity of a declaration on a new line, over one at the variable's first assignment.
const ON_A_NEW_LINE: Rarity = 12;

pub fn offer(editor: &Editor) {
    for function in editor.each(Role::Function) {
        if editor.is_python() {
            share_or_keep(editor, function);
        } else {
            make_local(editor, function);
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
    let assignments = first_outer_assignments(editor, function);
    let base = if is_recursive(function) { COMMON } else { POSSIBLE };
    for group in assignments.windows(1).chain(assignments.windows(2)) {
        let first = group[0].variable;
        let last = group[group.len() - 1].variable;
        let are_similar = editor.similar_names.are(first, last);
        let rarity = if are_similar { base } else { base + group.len() as Rarity };
        let type_name = first.type_name();
        let names: Vec<&str> = group.iter().map(|assignment| assignment.target.text()).collect();
        let kind = EditKind::Local(names.join(", "));

        let mut in_place = Vec::new();
        for &Assignment { target, .. } in group {
            if can_be_declared(target) {
                let typed = format!("{type_name} {}", target.text());
                in_place.push(Splice::of(target, typed).reaching_its_block());
            }
        }
        editor.offer(kind.clone(), rarity, in_place);

        if let Some(&top) = body(function).first() {
            let declaration = format!("{type_name} {};", names.join(&format!(",{}", editor.space)));
            let at_the_top = editor.insertion(Gap::Before(top), &declaration);
            editor.offer(kind, rarity + ON_A_NEW_LINE, [at_the_top.reaching_its_block()]);
        }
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

/// Adds a `global` or `nonlocal` statement, or removes names from a `global` one. Without such a
/// statement, a Python function assigns to a local variable.
fn share_or_keep(editor: &Editor, function: Node) {
    let Some(&first) = body(function).first() else { return };
    let is_outer =
        |variable: &&Variable| variable.scope != function && variable.scope.holds(function);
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
                names.iter().copied().filter(|name| !dropped.contains(name)).collect();
            if !kept.is_empty() {
                let shorter = format!("global {}", kept.join(", "));
                editor.replace(EditKind::Shared, LIKELY, list, shorter);
            }
        }
    }
}

fn wider_type(editor: &Editor, variable: &Variable) {
    let narrow = variable.type_name().trim_end_matches(['[', ']']).trim_start_matches("unsigned ");
    let Some(&[_, wide]) = editor.tree.grammar.wider.iter().find(|pair| pair[0] == narrow) else {
        return;
    };
    let Some(rarity) = rarity_of_widening(variable, narrow) else { return };
    // In Java the type also appears in `new int[n]`, and has to change there too.
    let is_the_type = |node: &Node| {
        matches!(node.field_name(), "type" | "element") && node.text().ends_with(narrow)
    };
    let types = variable.group.all().filter(is_the_type);
    let outermost = types.filter(|node| !node.parent().is_some_and(|parent| is_the_type(&parent)));
    let kind = EditKind::WiderType(variable.text().to_owned());
    editor.offer(kind, rarity, outermost.map(|node| Splice::of(node, wide)));
}

/// Returns `None` if the variable's uses show that the type `narrow` is wide enough.
fn rarity_of_widening(variable: &Variable, narrow: &str) -> Option<Rarity> {
    let mut nearby = variable.uses.iter().filter_map(|name| name.statement()).flat_map(Node::all);
    let sets_bits = |node: Node| matches!(node.text(), "|" | "|=" | "^=");
    let pairs_it_with_a_letter = |node: Node| {
        let Some([left, _, right]) = node.operation() else { return false };
        left.indexed().0.text() == variable.text() && right.role() == Role::Quoted
    };
    match narrow {
        // An `int` is too narrow only for a set of bits.
        "int" => nearby.any(sets_bits).then_some(POSSIBLE),
        "bool" => (variable.rank > 0).then_some(RARE),
        _ => (!nearby.any(pairs_it_with_a_letter)).then_some(LIKELY),
    }
}

/// Makes a C++ variable a reference, since the code may change a copy instead of the original.
fn make_reference(editor: &Editor, variable: &Variable) {
    let is_copy = variable.value.is_some_and(|value| value.role() == Role::Index)
        || variable.is_parameter()
        || variable.group.role() == Role::Loop;
    let is_number = |kind: Node| matches!(kind.kind(), "primitive_type" | "sized_type_specifier");
    let is_large = !variable.declared_type.is_none_or(is_number);
    let is_shared =
        variable.name.parent().is_some_and(|outer| outer.text().starts_with(['&', '*']));
    if editor.tree.syntax == Syntax::Cpp && is_copy && !is_shared && is_large {
        editor.replace(EditKind::Reference, LIKELY, variable.name, format!("&{}", variable.text()));
    }
}

/// Gives an uninitialised local variable a first value, or removes `static`, which makes it keep
/// its value from the call before.
fn first_value(editor: &Editor, variable: &Variable) {
    let is_local = variable.group.role() == Role::Declaration
        && variable.name.enclosing(Role::Block).is_some();
    if !is_local {
        return;
    }
    for word in variable.group.parts().filter(|part| part.text() == "static") {
        editor.replace(EditKind::FirstValue, POSSIBLE, word, "");
    }
    if variable.value.is_some() {
        return;
    }
    let Some(declarator) = variable.group.parts().find(|part| part.holds(variable.name)) else {
        return;
    };
    let first_step = variable.uses.first().and_then(|name| name.parent());
    let is_set_first = first_step.is_some_and(|step| matches!(step.sign(), "=" | "&" | ">>"));
    let rarity = if is_set_first { FAR_FETCHED } else { LIKELY };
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
