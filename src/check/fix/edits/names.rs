//! Edits that put one name for another: `n` for `m`, `min` for `max`, `v` for `partner[v]`.

use super::edit::{COMMON, LIKELY, POSSIBLE, RARE, Rarity, Splice, spliced};
use super::editor::{Editor, body, partners};
use super::kind::EditKind;
use super::operators::{is_comparison, whole_condition};
use crate::check::source::syntax::{Node, Role, Variable};

/// The extra rarity of another name for the target of an assignment.
const AS_A_TARGET: Rarity = 4;
/// The extra rarity of a name that leaves a variable unread, or makes a comparison pointless.
const LEAVES_IDLE_CODE: Rarity = 14;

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
        other_indexing(editor, element);
    }
    for list in editor.tree.root().all() {
        trade_neighbours(editor, list);
    }
    let statements = [Role::Simple, Role::Declaration, Role::Return, Role::If, Role::Loop];
    for statement in editor.each_of(&statements) {
        trade_similar_names(editor, statement);
    }
}

/// Replaces `a[i][j]` with `a[j][i]`.
fn other_indexing(editor: &Editor, element: Node) {
    let (array, indexes) = element.indexed();
    if indexes.len() > 1 && editor.rank(array) == indexes.len() {
        editor.trade(EditKind::Traded, LIKELY, indexes[0], indexes[1]);
    }
}

/// Two arguments, or the two targets of `n, m = ...`, may have changed places.
fn trade_neighbours(editor: &Editor, list: Node) {
    let is_item = |item: &Node| item.field_name() == "arguments" || list.kind() == "pattern_list";
    let items: Vec<Node> = list.parts().filter(is_item).collect();
    for pair in items.windows(2) {
        if !pair[0].is_constant() && !pair[1].is_constant() {
            editor.trade(EditKind::Traded, LIKELY, pair[0], pair[1]);
        }
    }
}

fn another_variable<'a>(editor: &Editor<'a>, name: Node<'a>, variable: &Variable<'a>) {
    let others: Vec<&Variable> = match name.role() {
        Role::Member => {
            editor.variables.iter().filter(|other| other.group == variable.group).collect()
        }
        _ => editor.variables.visible(name).collect(),
    };
    let is_only_use = variable.uses.iter().all(|&used| used == name || used.is_target());
    for other in others {
        let is_being_declared = other.value.is_some_and(|value| value.holds(name));
        if !other.is_like(variable) || is_being_declared {
            continue;
        }
        let Some(mut rarity) = rarity_of_confusing(editor, variable, other) else { continue };
        if name.is_target() {
            rarity += AS_A_TARGET;
        } else if is_only_use {
            rarity += LEAVES_IDLE_CODE;
        }
        if makes_an_idle_comparison(editor, name, other.text()) {
            rarity += LEAVES_IDLE_CODE;
        }
        editor.replace(EditKind::Name, rarity, name, other.text());
    }
}

fn rarity_of_confusing(editor: &Editor, written: &Variable, meant: &Variable) -> Option<Rarity> {
    let is_never_read = meant.uses.iter().copied().all(Node::is_target);
    if editor.similar_names.are(written, meant) || is_never_read {
        Some(COMMON + 2)
    } else if is_made_of(meant, written) || is_made_of(written, meant) {
        Some(LIKELY + 2)
    } else if editor.similar_names.are(meant, written) {
        Some(POSSIBLE - 2)
    } else if written.rank > 0 || meant.scope == written.scope {
        Some(RARE)
    } else {
        None
    }
}

/// Whether `one` is computed from `another`, as in `nx = x + 1`.
fn is_made_of(one: &Variable, another: &Variable) -> bool {
    let first_name = one.value.and_then(|value| value.each(Role::Name).next());
    first_name.is_some_and(|name| name.text() == another.text())
}

/// Whether, with `new` for `name`, a comparison has one name on both sides or repeats another.
fn makes_an_idle_comparison(editor: &Editor, name: Node, new: &str) -> bool {
    let Some(comparison) = name.ancestors().find(|&outer| is_comparison(outer)) else {
        return false;
    };
    let other_side = comparison.parts().find(|side| !side.holds(name));
    if other_side.is_some_and(|side| side.each(Role::Name).any(|used| used.text() == new)) {
        return true;
    }
    let Some(condition) = whole_condition(comparison) else { return false };
    let edited = spliced(&editor.tree.text, comparison.range(), &[Splice::of(name, new)]);
    condition.all().any(|term| term.text() == edited)
}

/// Replaces a keyword or a library's name with one that people take it for.
fn another_word(editor: &Editor, word: Node) {
    let old = word.text();
    let kind = if old == "nextLine" { EditKind::LineEnd } else { EditKind::Name };
    let jumps = partners(&[["break", "continue"]], old);
    for new in partners(editor.tree.grammar.confused, old).chain(jumps) {
        if editor.variables.used_at(word).is_none() {
            editor.replace(kind.clone(), LIKELY, word, new);
        }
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
            let rarity = if name.field_name() == "arguments" { LIKELY } else { RARE + 2 };
            editor.replace(EditKind::Name, rarity, name, element.text());
        }
    }
}

/// Swaps two easily confused variables, or replaces one with the other, throughout a statement or
/// in the heads of two nested loops.
fn trade_similar_names<'a>(editor: &Editor<'a>, statement: Node<'a>) {
    let names = own_names(statement);
    let renamed = |old: &Variable, new: &Variable| -> Vec<Splice> {
        let uses = names.iter().filter(|name| name.text() == old.text());
        uses.map(|&name| Splice::of(name, new.text())).collect()
    };
    for &name in &names {
        let Some(variable) = editor.variables.used_at(name) else { continue };
        for similar in editor.similar_variables(name, variable) {
            let there = renamed(variable, similar);
            let back = renamed(similar, variable);
            editor.offer(EditKind::Name, POSSIBLE, there.clone());
            editor.offer(EditKind::Traded, LIKELY + 1, [there, back].concat());
        }
    }
}

/// The names in a statement, without those in its body. For a loop, those in the head of its first
/// inner loop count too.
fn own_names(statement: Node<'_>) -> Vec<Node<'_>> {
    let inner_loop = match statement.role() {
        Role::Loop => body(statement).into_iter().find(|inner| inner.role() == Role::Loop),
        _ => None,
    };
    // The first part of a `for` head is a statement too, but belongs to its loop.
    let can_own = |outer: &Node| outer.is_statement() && !outer.field_name().starts_with("init");
    let is_own = |name: &Node| {
        let owner = name.ancestors().find(can_own);
        owner == Some(statement) || owner == inner_loop
    };
    statement.each(Role::Name).filter(is_own).collect()
}
