//! Edits that put one name for another: `n` for `m`, `min` for `max`, `v` for `partner[v]`.

use super::edit::{COMMON, FAR_FETCHED, LIKELY, Meaning, POSSIBLE, RARE, Splice};
use super::editor::Editor;
use crate::tools::check::fix::syntax::{Node, Role, Variable};

pub fn offer(editor: &Editor) {
    for name in editor.each(Role::Name).into_iter().chain(editor.each(Role::Member)) {
        if let Some(variable) = editor.variables.used_at(name) {
            another_variable(editor, name, variable);
            element_for_index(editor, name, variable);
        }
    }
    for word in [Role::Name, Role::Member, Role::Token].into_iter().flat_map(|r| editor.each(r)) {
        for &[one, another] in editor.tree.grammar.confused.iter().chain(&[["break", "continue"]]) {
            if [one, another].contains(&word.text()) && editor.variables.used_at(word).is_none() {
                let new = Splice::of(word, if word.text() == one { another } else { one });
                let meaning =
                    if word.text() == "nextLine" { Meaning::LineEnd } else { Meaning::Nothing };
                editor.offer_as(meaning, LIKELY, [new]);
            }
        }
    }
    for node in editor.each(Role::Index) {
        let (array, indexes) = node.indexed();
        match indexes[..] {
            [index]
                if array.parent() == Some(node) && !node.is_in(Role::Index)
                    || node.is_in(Role::Index)
                        && node.parent().and_then(|up| up.parts().last()) == Some(node) =>
            {
                editor.replace(RARE, node, index.text());
            }
            [row, column] => editor.trade(LIKELY, row, column),
            _ => {}
        }
    }
    for list in editor.tree.root().all() {
        let is_list = list.role() == Role::Call || list.kind() == "pattern_list";
        let items =
            list.parts().filter(|item| list.role() != Role::Call || item.place() == "arguments");
        let items: Vec<Node> =
            items.filter(|item| is_list && item.role() != Role::Quoted).collect();
        items.windows(2).for_each(|pair| editor.trade(LIKELY, pair[0], pair[1]));
    }
    let statements = [Role::Simple, Role::Declaration, Role::Return, Role::If, Role::Loop];
    for statement in statements.into_iter().flat_map(|role| editor.each(role)) {
        trade_twins(editor, statement);
    }
}

fn another_variable<'a>(editor: &Editor<'a>, name: Node<'a>, variable: &Variable<'a>) {
    let others: Vec<&Variable> = match name.role() {
        Role::Member => editor.variables.iter().filter(|it| it.group == variable.group).collect(),
        _ => editor.variables.visible(name).collect(),
    };
    let is_being_declared = |other: &Variable| other.value.is_some_and(|value| value.holds(name));
    for other in others.into_iter().filter(|it| it.is_like(variable) && !is_being_declared(it)) {
        // `nx` for `x`: one is worked out from the other.
        let is_made_of = |one: &Variable, another: &Variable| {
            let mut parts = one.value.into_iter().flat_map(|value| value.each(Role::Name));
            parts.any(|part| part.text() == another.text())
        };
        let is_close = other.scope.role() != Role::Other && other.scope == variable.scope;
        let cost = match () {
            () if other.is_twin_of(variable) => COMMON + 2,
            () if is_made_of(other, variable) || is_made_of(variable, other) => LIKELY + 2,
            () if variable.rank > 0 || other.group == variable.group => RARE,
            () if is_close || other.name.enclosing(Role::Function).is_some() => RARE + 4,
            () => FAR_FETCHED,
        };
        editor.replace(cost, name, other.text());
    }
}

/// `partner[v]` for `v`, where the function has that element elsewhere.
fn element_for_index(editor: &Editor, name: Node, variable: &Variable) {
    let function = name.enclosing(Role::Function).unwrap_or(editor.tree.root());
    for element in function.each(Role::Index).filter(|element| !element.holds(name)) {
        if matches!(element.indexed().1[..], [index] if index.text() == variable.text()) {
            let cost = if name.place() == "arguments" { LIKELY } else { RARE + 2 };
            editor.replace(cost, name, element.text());
        }
    }
}

/// Lets two twins change places, or one take the other's, in a statement or in the heads of a loop
/// and the loop inside it.
fn trade_twins<'a>(editor: &Editor<'a>, statement: Node<'a>) {
    let owner = |name: Node<'a>| {
        name.ancestors()
            .find(|up| up.is_statement() && up.place() != "initializer" && up.place() != "init")
    };
    let inner = super::editor::body(statement).into_iter().find(|it| it.role() == Role::Loop);
    let heads = [Some(statement), inner.filter(|_| statement.role() == Role::Loop)];
    let names = statement.each(Role::Name).filter(|&name| heads.contains(&owner(name)));
    let uses: Vec<(Node, &Variable)> =
        names.filter_map(|name| Some((name, editor.variables.used_at(name)?))).collect();
    for (first, &(_, variable)) in uses.iter().enumerate() {
        let of = |wanted: &Variable, new: &Variable| {
            let found = uses.iter().filter(|(_, each)| each.name == wanted.name);
            found.map(|&(name, _)| Splice::of(name, new.text())).collect::<Vec<_>>()
        };
        if uses[..first].iter().any(|(_, earlier)| earlier.name == variable.name) {
            continue;
        }
        let at = uses[first].0;
        for twin in editor.variables.visible(at).filter(|twin| twin.is_twin_of(variable)) {
            let (there, back) = (of(variable, twin), of(twin, variable));
            editor.offer(POSSIBLE, there.clone());
            editor.offer(LIKELY + 1, [there, back].concat());
        }
    }
}
