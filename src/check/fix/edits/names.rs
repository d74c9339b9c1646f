//! Edits that put one name for another: `n` for `m`, `min` for `max`, `v` for `partner[v]`.

use super::edit::{COMMON, FAR_FETCHED, LIKELY, POSSIBLE, RARE, Splice, spliced};
use super::editor::{Editor, body, partners};
use super::kind::EditKind;
use super::operators::{is_comparison, is_logical};
use crate::check::source::syntax::{Node, Role, Variable};

pub fn offer(editor: &Editor) {
    for name in editor.each_of(&[Role::Name, Role::Member]) {
        if let Some(variable) = editor.variables.used_at(name) {
            another_variable(editor, name, variable);
            element_for_index(editor, name, variable);
        }
    }
    for word in editor.each_of(&[Role::Name, Role::Member, Role::Token]) {
        another_word(editor, word);
    }
    for element in editor.each(Role::Index) {
        match element.indexed() {
            (array, indexes) if editor.rank(array) != indexes.len() => {}
            (_, indexes) if indexes.len() == 1 => {
                editor.replace(EditKind::Name, RARE, element, indexes[0].text())
            }
            (_, indexes) => editor.trade(EditKind::Traded, LIKELY, indexes[0], indexes[1]),
        }
    }
    // Two arguments, or the two targets of `n, m = ...`, may have changed places.
    for list in editor.tree.root().all() {
        let is_item =
            |item: &Node| item.field_name() == "arguments" || list.kind() == "pattern_list";
        let items: Vec<Node> = list.parts().filter(is_item).collect();
        for pair in items.windows(2).filter(|pair| !pair.iter().any(|item| item.is_constant())) {
            editor.trade(EditKind::Traded, LIKELY, pair[0], pair[1]);
        }
    }
    let statements = [Role::Simple, Role::Declaration, Role::Return, Role::If, Role::Loop];
    for statement in editor.each_of(&statements) {
        trade_twins(editor, statement);
    }
}

fn another_variable<'a>(editor: &Editor<'a>, name: Node<'a>, variable: &Variable<'a>) {
    let others: Vec<&Variable> = match name.role() {
        Role::Member => editor.variables.iter().filter(|it| it.group == variable.group).collect(),
        _ => editor.variables.visible(name).collect(),
    };
    let is_being_declared = |other: &Variable| other.value.is_some_and(|value| value.holds(name));
    // Whether `one` is computed from `another`, as in `nx = x + 1`.
    let is_made_of = |one: &Variable, another: &Variable| {
        let start = one.value.and_then(|value| value.each(Role::Name).next());
        start.is_some_and(|start| start.text() == another.text())
    };
    // Replacing the only use of a variable is unlikely to be right, so it costs more.
    let is_only_use = variable.uses.iter().copied().all(|it| it == name || it.is_target());
    for other in others.into_iter().filter(|it| it.is_like(variable) && !is_being_declared(it)) {
        let is_unused = other.uses.iter().copied().all(Node::is_target);
        let cost = if editor.twins.are(variable, other) || is_unused {
            COMMON + 2
        } else if is_made_of(other, variable) || is_made_of(variable, other) {
            LIKELY + 2
        } else if editor.twins.are(other, variable) {
            POSSIBLE - 2
        } else if variable.rank > 0 || other.scope == variable.scope {
            RARE
        } else if other.name.enclosing(Role::Function).is_some() {
            RARE + 2
        } else {
            FAR_FETCHED
        };
        let oddness =
            4 * u32::from(name.is_target()) + 14 * u32::from(is_only_use && !name.is_target());
        let oddness = oddness + 14 * u32::from(makes_an_idle_test(editor, name, other.text()));
        editor.replace(EditKind::Name, cost + oddness, name, other.text());
    }
    if variable.rank == 0 && (name.is_in(Role::List) || name.field_name() == "arguments") {
        editor.replace(EditKind::Name, POSSIBLE + 2, name, "0");
    }
}

/// Whether, with `new` for `name`, a comparison has one name on both sides or repeats another.
fn makes_an_idle_test(editor: &Editor, name: Node, new: &str) -> bool {
    let Some(test) = name.ancestors().find(|&up| is_comparison(up)) else { return false };
    let edited = spliced(&editor.tree.text, test.range(), &[Splice::of(name, new)]);
    let other_side = test.parts().find(|side| !side.holds(name));
    let chain = test.ancestors().take_while(|&up| is_logical(up)).last();
    other_side.is_some_and(|side| side.each(Role::Name).any(|it| it.text() == new))
        || chain.is_some_and(|chain| chain.all().any(|term| term.text() == edited))
}

fn another_word(editor: &Editor, word: Node) {
    let old = word.text();
    let kind = if old == "nextLine" { EditKind::LineEnd } else { EditKind::Name };
    let others =
        partners(editor.tree.grammar.confused, old).chain(partners(&[["break", "continue"]], old));
    for new in others.filter(|_| editor.variables.used_at(word).is_none()) {
        editor.offer(kind.clone(), LIKELY, [Splice::of(word, new)]);
    }
}

/// Replaces `v` with `partner[v]`, if the function uses that element elsewhere.
fn element_for_index(editor: &Editor, name: Node, variable: &Variable) {
    let function = name.enclosing(Role::Function).unwrap_or(editor.tree.root());
    for element in function.each(Role::Index).filter(|element| !element.holds(name)) {
        let (array, indexes) = element.indexed();
        if editor.rank(array) == 1
            && indexes[0].text() == variable.text()
            && !name.is_target()
            && editor.variables.can_move(element, name)
        {
            let cost = if name.field_name() == "arguments" { LIKELY } else { RARE + 2 };
            editor.replace(EditKind::Name, cost, name, element.text());
        }
    }
}

/// Swaps two easily confused variables, or replaces one with the other, throughout a statement or
/// in the heads of two nested loops.
fn trade_twins<'a>(editor: &Editor<'a>, statement: Node<'a>) {
    let owner = |name: Node<'a>| {
        name.ancestors().find(|up| up.is_statement() && !up.field_name().starts_with("init"))
    };
    let inner = body(statement).into_iter().find(|inner| inner.role() == Role::Loop);
    let heads = [Some(statement), inner.filter(|_| statement.role() == Role::Loop)];
    let names: Vec<Node> =
        statement.each(Role::Name).filter(|&name| heads.contains(&owner(name))).collect();
    let renamed = |old: &Variable, new: &Variable| {
        let uses = names.iter().filter(|name| name.text() == old.text());
        uses.map(|&name| Splice::of(name, new.text())).collect::<Vec<_>>()
    };
    for &name in &names {
        let Some(variable) = editor.variables.used_at(name) else { continue };
        for twin in editor.twins_at(name, variable) {
            let (there, back) = (renamed(variable, twin), renamed(twin, variable));
            editor.offer(EditKind::Name, POSSIBLE, there.clone());
            editor.offer(EditKind::Traded, LIKELY + 1, [there, back].concat());
        }
    }
}
