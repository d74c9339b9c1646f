//! Edits that mark a cell or a block before a search enters it, or unmark it afterwards.

use super::edit::{Cost, LIKELY, POSSIBLE, RARE};
use super::editor::{Editor, Gap, body, is_recursive, partners, recursive_calls};
use super::kind::EditKind;
use super::letters::{is_letter, requoted};
use super::terms::element;
use crate::check::source::syntax::{Node, Role, Variable};

/// Pairs of collection methods, and below of operators, that undo each other.
const MIRRORED: [[&str; 2]; 3] = [["add", "remove"], ["insert", "erase"], ["add", "discard"]];
const OPPOSITE: [[&str; 2]; 4] = [["++", "--"], ["+=", "-="], ["|=", "^="], ["^=", "^="]];
/// Methods that append an element, each with the method that removes it again.
const POPPED: [[&str; 2]; 3] = [["push_back", "pop_back"], ["append", "pop"], ["push", "pop"]];

pub fn offer(editor: &Editor) {
    for search in editor.each(Role::Function).into_iter().filter(|&it| is_recursive(it)) {
        let gaps = gaps_in(search);
        for array in editor.variables.iter().filter(|array| is_used_in(editor, array, search)) {
            store_into(editor, array, search, &gaps);
        }
        for statement in search.each(Role::Simple) {
            let fits = |gap: Gap| editor.variables.can_move(statement, gap.viewpoint());
            for undoing in undoings(editor, statement) {
                for &(gap, cost) in gaps.iter().filter(|it| fits(it.0)) {
                    editor.insert(EditKind::Mark(undoing.clone()), cost, gap, &undoing);
                }
            }
        }
    }
}

/// Inserts an assignment to the array at each of the `gaps`, and before the search is first called.
fn store_into<'a>(editor: &Editor<'a>, array: &Variable, search: Node<'a>, gaps: &[(Gap, Cost)]) {
    let (values, stores) = (values(editor, array, search), stores(array, search));
    let is_marked_one_way = !stores.is_empty() && stores.iter().all(|&it| it == stores[0]);
    let offer = |gap: Gap, cost: Cost, indexes: &[Node]| {
        let (at, variables) = (gap.viewpoint(), &editor.variables);
        let is_in_reach = indexes.iter().chain([&array.name]).all(|&it| variables.can_move(it, at));
        let is_known = |value: &&String| {
            variables.find(value, at).is_some() || variables.iter().all(|it| it.text() != *value)
        };
        for value in values.iter().filter(|value| is_in_reach && is_known(value)) {
            let is_on_the_way_back = matches!(gap, Gap::After(_)) && search.holds(at);
            let store = editor.assignment(&element(array.text(), indexes), value);
            let kind = match is_on_the_way_back && is_marked_one_way && value != stores[0] {
                true => EditKind::Unmark(array.text().to_owned()),
                false => EditKind::Mark(store.clone()),
            };
            let cost = if stores.is_empty() { cost + 2 } else { cost - 2 };
            editor.offer(kind, cost, [editor.insertion(gap, &store)]);
        }
    };
    for (indexes, is_known) in places(editor, array, search) {
        let oddness = if is_known { 0 } else { 3 };
        gaps.iter().for_each(|&(gap, cost)| offer(gap, cost + oddness, &indexes));
    }
    let name = recursive_calls(search)[0].function_name();
    let begins_it = |call: &Node| call.function_name() == name && !search.holds(*call);
    for call in editor.own_calls().into_iter().filter(begins_it) {
        let Some(statement) = call.statement() else { continue };
        let outer = statement.parent().filter(|up| up.role() == Role::If).unwrap_or(statement);
        let arguments: Vec<Node> = call.fields("arguments").collect();
        let places =
            arguments.windows(array.rank).filter(|all| !all.iter().any(|it| it.is_constant()));
        places.for_each(|indexes| offer(Gap::Before(outer), LIKELY + 1, indexes));
    }
}

/// The places in a recursive function at which a mark is set or taken back.
fn gaps_in(search: Node<'_>) -> Vec<(Gap<'_>, Cost)> {
    let mut gaps = Vec::new();
    for statement in recursive_calls(search).into_iter().filter_map(Node::statement) {
        let around = statement.ancestors().take_while(|&up| up != search);
        let around = around.filter(|up| matches!(up.role(), Role::If | Role::Loop));
        for (each, extra) in std::iter::once(statement).chain(around).zip(0..) {
            gaps.extend([(Gap::After(each), LIKELY + extra), (Gap::Before(each), LIKELY + extra)]);
        }
    }
    gaps.extend(search.each(Role::Return).map(|each| (Gap::Before(each), POSSIBLE)));
    gaps.extend(body(search).into_iter().map(|each| (Gap::Before(each), RARE + 4)));
    gaps.retain(|(gap, _)| !matches!(gap, Gap::After(each) if each.role() == Role::Return));
    gaps
}

/// Whether the search tests or sets the array's elements, and it is no table of constants.
fn is_used_in(editor: &Editor, array: &Variable, search: Node) -> bool {
    let is_it = |element: Node| {
        editor.variables.used_at(element.indexed().0).is_some_and(|it| it.name == array.name)
    };
    array.rank > 0
        && (array.is_parameter() || !search.holds(array.name))
        && !array.is_table()
        && !array.type_name().contains("List")
        && search.each(Role::Index).any(is_it)
}

/// The values that `within` stores in the array.
fn stores<'a>(array: &Variable, within: Node<'a>) -> Vec<&'a str> {
    let assignments = within.each(Role::Assign).filter_map(Node::operation);
    let into_it = assignments.filter(|[target, ..]| target.is_element_of(array.text()));
    into_it.map(|[.., value]| value.text()).collect()
}

/// The values to try storing, of the kind that the array is given or compared with elsewhere.
fn values(editor: &Editor, array: &Variable, search: Node) -> Vec<String> {
    let operations = editor.tree.root().all().filter_map(Node::operation);
    let about_it = operations.filter(|[left, ..]| left.is_element_of(array.text()));
    let seen: Vec<Node> = about_it.map(|[.., value]| value).collect();
    let is_true_or_false = array.type_name().contains("bool")
        || seen.iter().chain(&array.value).any(|it| it.each(Role::Truth).next().is_some());
    let mut values: Vec<String> = if let Some(&letter) = seen.iter().find(|&&it| is_letter(it)) {
        let letters = editor.vocabulary.plain_letters.iter();
        letters.map(|each| requoted(letter, &each.to_string()).text).collect()
    } else if is_true_or_false {
        editor.tree.grammar.truths.map(str::to_owned).into()
    } else {
        vec!["0".to_owned(), "1".to_owned()]
    };
    // A variable may be stored too: a parameter, such as the vertex that a matching assigns, or a
    // saved copy of an element.
    let holds_it = |each: &&Variable| {
        let is_copy = each.value.is_some_and(|value| value.is_element_of(array.text()));
        let is_owner = array.rank == 1 && !is_true_or_false && each.is_parameter();
        search.holds(each.name) && each.rank == 0 && (is_copy || is_owner)
    };
    values.extend(editor.variables.iter().filter(holds_it).take(2).map(|it| it.text().to_owned()));
    values
}

/// The indexes at which to try storing, each with whether the search stores there already.
fn places<'a>(
    editor: &Editor<'a>,
    array: &Variable,
    search: Node<'a>,
) -> Vec<(Vec<Node<'a>>, bool)> {
    let elements = search.each(Role::Index).filter(|it| it.is_element_of(array.text()));
    let is_set = |element: Node| element.field_name() == "left" && element.is_in(Role::Assign);
    let mut places = Vec::from_iter(elements.map(|element| (element.indexed().1, is_set(element))));
    places.retain(|(indexes, _)| indexes.len() == array.rank);
    let parameters = editor.variables.iter().filter(|it| it.scope == search && it.is_parameter());
    let parameters = parameters.filter(|it| it.rank == 0 && it.text() != "self").map(|it| it.name);
    let parameters: Vec<Node> = parameters.take(array.rank).collect();
    places.extend((parameters.len() == array.rank).then_some((parameters, false)));
    places
}

/// Statements that undo this one, or do it again.
fn undoings(editor: &Editor, statement: Node) -> Vec<String> {
    let (text, end) = (statement.text(), editor.tree.grammar.end);
    let Some(action) = statement.parts().next() else { return Vec::new() };
    let name = action.function_name().filter(|_| action.role() == Role::Call).unwrap_or_default();
    let mut found = Vec::new();
    if let Some((object, arguments)) = text.split_once(&format!(".{name}(")) {
        found.extend(partners(&MIRRORED, name).map(|it| format!("{object}.{it}({arguments}")));
        let pops = POPPED.iter().filter(|[push, _]| *push == name);
        found.extend(pops.map(|[_, pop]| format!("{object}.{pop}(){end}")));
    }
    let sign = action.sign();
    found.extend(partners(&OPPOSITE, sign).map(|other| text.replacen(sign, other, 1)));
    found
}
