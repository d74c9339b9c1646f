//! Edits of how a variable or a macro is declared: its scope, its type, its first value.

use super::edit::{COMMON, FAR_FETCHED, LIKELY, POSSIBLE, RARE, Reach, Splice};
use super::editor::{Editor, Gap, body, recursive_calls};
use crate::tools::check::fix::syntax::{Node, Role, Variable};
use crate::tools::check::language::Syntax;

pub fn offer(editor: &Editor) {
    for function in editor.each(Role::Function) {
        match editor.is_python() {
            true => share_or_keep(editor, function),
            false => make_local(editor, function),
        }
    }
    for variable in editor.variables.iter() {
        another_type(editor, variable);
        first_value(editor, variable);
    }
    editor.each(Role::Macro).into_iter().for_each(|node| bracket_macro(editor, node));
}

/// The first plain assignment in `function` to each variable that is declared outside it.
fn outer_assignments<'a>(
    editor: &'a Editor<'a>,
    function: Node<'a>,
) -> Vec<(Node<'a>, &'a Variable<'a>)> {
    let mut found: Vec<(Node, &Variable)> = Vec::new();
    for [target, sign, _] in function.each(Role::Assign).filter_map(Node::operation) {
        let variable = editor.variables.used_at(target).filter(|_| sign.text() == "=");
        let is_new = |it: &&Variable| found.iter().all(|(_, known)| known.name != it.name);
        let outer = variable.filter(|it| !function.holds(it.name) && it.rank == 0).filter(is_new);
        found.extend(outer.map(|variable| (target, variable)));
    }
    found
}

/// A call overwrites a global that its caller still needs. Twins, like `nx` and `ny`, go together.
fn make_local(editor: &Editor, function: Node) {
    let cost = if recursive_calls(function).is_empty() { POSSIBLE } else { COMMON };
    let assignments = outer_assignments(editor, function);
    for group in assignments.windows(1).chain(assignments.windows(2)) {
        let opens_a_statement = |target: Node| {
            let assignment = target.parent();
            assignment.is_some_and(|it| matches!(it.place(), "initializer" | "init"))
                || target.statement().is_some_and(|it| {
                    it.is_in(Role::Block) && it.range().start == target.range().start
                })
        };
        let declare = |&(target, variable): &(Node, &Variable)| Splice {
            reach: Reach::Block,
            ..Splice::of(target, format!("{} {}", variable.type_name(), target.text()))
        };
        let in_place = group.iter().filter(|(target, _)| opens_a_statement(*target));
        let are_twins = editor.twins.are(group[0].1, group[group.len() - 1].1);
        editor
            .offer(if are_twins { cost } else { cost + group.len() as u32 }, in_place.map(declare));

        let names: Vec<&str> = group.iter().map(|(_, variable)| variable.text()).collect();
        let declaration =
            format!("{} {};", group[0].1.type_name(), names.join(&format!(",{}", editor.space)));
        if let Some(&first) = body(function).first() {
            editor.offer(
                cost + 12,
                [Splice {
                    reach: Reach::Block,
                    ..editor.insertion(Gap::Before(first), &declaration)
                }],
            );
        }
    }
}

/// In Python, a function sets a variable of its own unless it says otherwise.
fn share_or_keep(editor: &Editor, function: Node) {
    let Some(&first) = body(function).first() else { return };
    for own in editor.variables.iter().filter(|each| each.scope == function) {
        if let Some(outer) = editor
            .variables
            .iter()
            .find(|it| it.text() == own.text() && it.scope != function && it.scope.holds(function))
        {
            let word = if outer.scope.role() == Role::Function { "nonlocal" } else { "global" };
            editor.offer(
                COMMON,
                [editor.insertion(Gap::Before(first), &format!("{word} {}", own.text()))],
            );
        }
    }
    for list in function.all().filter(|node| node.kind() == "global_statement") {
        let names: Vec<&str> = list.parts().map(Node::text).collect();
        for dropped in names.windows(1).chain(names.windows(2)).filter(|it| it.len() < names.len())
        {
            let kept: Vec<&str> =
                names.iter().copied().filter(|it| !dropped.contains(it)).collect();
            editor.replace(LIKELY, list, format!("global {}", kept.join(", ")));
        }
    }
}

fn another_type(editor: &Editor, variable: &Variable) {
    let Some(kind) = variable.declared_type else { return };
    let is_shifted = |name: Node| {
        name.statement()
            .is_some_and(|it| it.text().contains("<<") && it.text().contains(['|', '&']))
    };
    let holds_bits = variable
        .scope
        .each(Role::Name)
        .any(|name| name.text() == variable.text() && name.is_in(Role::Assign) && is_shifted(name));
    let element = kind.text().trim_end_matches(['[', ']']).trim_start_matches("unsigned ");
    for &[narrow, wide] in editor.tree.grammar.wider.iter().filter(|[narrow, _]| *narrow == element)
    {
        let is_text = variable.scope.all().filter_map(Node::operation).any(|[left, _, right]| {
            left.indexed().0.text() == variable.text() && right.role() == Role::Quoted
        });
        if narrow == "int" && !holds_bits || is_text || narrow == "bool" && variable.rank == 0 {
            continue;
        }
        // In Java an array is made with its type too.
        let all = variable.group.all().filter(|node| {
            node.text().ends_with(narrow) && node.place().ends_with("type")
                || node.text() == narrow && node.place() == "element"
        });
        let outermost =
            all.filter(|node| node.parent().is_none_or(|up| !up.text().ends_with(narrow)));
        editor.offer(
            if narrow == "bool" { RARE } else { LIKELY },
            outermost.map(|node| Splice::of(node, wide)),
        );
    }
    // A copy may be changed where the original was meant.
    let is_copy = variable.value.is_some_and(|it| it.role() == Role::Index)
        || variable.group.kind() == "parameter_list"
        || variable.group.kind() == "for_range_loop";
    let is_large = kind.kind() != "primitive_type" && kind.kind() != "sized_type_specifier";
    if editor.tree.syntax == Syntax::Cpp
        && is_copy
        && is_large
        && !variable.name.parent().is_some_and(|up| up.text().starts_with(['&', '*']))
    {
        editor.replace(POSSIBLE, variable.name, format!("&{}", variable.text()));
    }
}

fn first_value(editor: &Editor, variable: &Variable) {
    let is_local = variable.group.role() == Role::Declaration
        && variable.name.enclosing(Role::Block).is_some();
    let is_c = matches!(editor.tree.syntax, Syntax::C | Syntax::Cpp);
    if let (true, None, Some(declarator)) = (
        is_local && is_c,
        variable.value,
        variable.group.parts().find(|it| it.holds(variable.name)),
    ) {
        let zero = if variable.sizes.is_empty() { "0" } else { "{0}" };
        let is_counted = variable.scope.each(Role::Name).any(|name| {
            name.text() == variable.text()
                && name
                    .parent()
                    .and_then(Node::operator)
                    .is_some_and(|it| matches!(it.text(), "++" | "+=" | "|="))
                && !name.parent().is_some_and(|up| up.is_in(Role::Loop))
        });
        editor.replace(
            if is_counted { LIKELY } else { FAR_FETCHED },
            declarator,
            editor.join(declarator.text(), "=", zero),
        );
    }
    if let Some(word) = variable.group.parts().find(|part| part.text() == "static" && is_local) {
        editor.replace(POSSIBLE, word, "");
    }
    // In Python, `[row] * n` holds one row n times.
    for product in variable.value.into_iter().filter(|_| editor.is_python()) {
        let Some([list, _, count]) = product.operation() else { continue };
        let mut rows = list.parts().filter(|row| list.role() == Role::List && !row.is_constant());
        if let Some(row) = rows.next() {
            let count =
                count.parts().next().filter(|_| count.role() == Role::Brackets).unwrap_or(count);
            editor.replace(
                COMMON,
                product,
                format!("[{} for _ in range({})]", row.text(), count.text()),
            );
        }
    }
}

/// A macro's body, and each of its parameters, is text that the operators around it can tear apart.
fn bracket_macro(editor: &Editor, node: Node) {
    let Some(value) = node.field("value") else { return };
    let text = value.text().split("//").next().unwrap_or_default().trim_end();
    let put = |cost: u32, new: String| {
        editor
            .offer(cost, [Splice::new(value.range().start..value.range().start + text.len(), new)]);
    };
    if text.starts_with("for") {
        put(
            POSSIBLE,
            if text.contains("<=") {
                text.replacen("<=", "<", 1)
            } else {
                text.replacen('<', "<=", 1)
            },
        );
    } else if text.contains(['+', '-', '?', '&', '|', '<', '>']) && !text.contains([';', '{']) {
        put(LIKELY, format!("({text})"));
        let parameters: Vec<&str> =
            node.field("parameters").into_iter().flat_map(Node::parts).map(Node::text).collect();
        let is_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
        let bracket = |piece: &str| {
            let word = piece.trim_end_matches(|symbol| !is_word(symbol));
            if parameters.contains(&word) {
                piece.replacen(word, &format!("({word})"), 1)
            } else {
                piece.to_owned()
            }
        };
        let inner: String = text.split_inclusive(|symbol| !is_word(symbol)).map(bracket).collect();
        put(LIKELY + 1, inner.clone());
        put(LIKELY + 2, format!("({inner})"));
    }
}
