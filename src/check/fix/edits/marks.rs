//! Edits that mark a cell or a block before a search enters it, or unmark it afterwards.

use super::edit::{LIKELY, POSSIBLE, RARE, Rarity};
use super::editor::{Editor, Gap, body, is_recursive, partners, recursive_calls};
use super::kind::EditKind;
use super::letters::{is_letter, requoted};
use crate::check::source::syntax::{Node, Role, Variable};

/// Pairs of collection methods, and below of operators, that undo each other.
const MIRRORED: [[&str; 2]; 4] =
    [["add", "remove"], ["insert", "erase"], ["add", "discard"], ["set", "clear"]];
const OPPOSITE: [[&str; 2]; 4] = [["++", "--"], ["+=", "-="], ["|=", "^="], ["^=", "^="]];
/// Methods that append an element, each with the method that removes it again.
const POPPED: [[&str; 2]; 3] = [["push_back", "pop_back"], ["append", "pop"], ["push", "pop"]];

/// The indexes of an element at which a mark may be stored.
struct Place<'a> {
    indexes: Vec<Node<'a>>,
    /// Whether the search stores something there already.
    is_known: bool,
}

pub fn offer(editor: &Editor) {
    for search in editor.each(Role::Function).into_iter().filter(|&function| is_recursive(function))
    {
        let gaps = gaps_in(search);
        for array in editor.variables.iter().filter(|array| is_used_in(editor, array, search)) {
            store_into(editor, array, search, &gaps);
        }
        for statement in search.each(Role::Simple) {
            let fits = |gap: Gap| editor.variables.can_move(statement, gap.viewpoint());
            for undoing in undoings(editor, statement) {
                for &(gap, rarity) in gaps.iter().filter(|&&(gap, _)| fits(gap)) {
                    editor.insert(EditKind::Mark(undoing.clone()), rarity, gap, &undoing);
                }
            }
        }
    }
}

/// Inserts an assignment to the array at each of the `gaps`, and before the search is first called.
fn store_into<'a>(editor: &Editor<'a>, array: &Variable, search: Node<'a>, gaps: &[(Gap, Rarity)]) {
    let marks = Marks {
        array,
        search,
        values: values(editor, array, search),
        stored: stores(array, search),
    };
    for place in places(editor, array, search) {
        let extra = if place.is_known { 0 } else { 3 };
        for &(gap, rarity) in gaps {
            marks.offer(editor, gap, rarity + extra, &place.indexes);
        }
    }
    let name = recursive_calls(search)[0].function_name();
    let begins_the_search = |call: &Node| call.function_name() == name && !search.holds(*call);
    for call in editor.own_calls().into_iter().filter(begins_the_search) {
        let Some(statement) = call.statement() else { continue };
        let outer =
            statement.parent().filter(|parent| parent.role() == Role::If).unwrap_or(statement);
        let arguments: Vec<Node> = call.fields("arguments").collect();
        for indexes in arguments.windows(array.rank) {
            if !indexes.iter().any(|index| index.is_constant()) {
                marks.offer(editor, Gap::Before(outer), LIKELY + 1, indexes);
            }
        }
    }
}

/// The marks that one search may keep in one array.
struct Marks<'a> {
    array: &'a Variable<'a>,
    search: Node<'a>,
    /// The values to try storing.
    values: Vec<String>,
    /// The values that the search stores already.
    stored: Vec<&'a str>,
}

impl Marks<'_> {
    /// Offers to store each value at these `indexes`, with a new statement in `gap`.
    fn offer(&self, editor: &Editor, gap: Gap, rarity: Rarity, indexes: &[Node]) {
        let viewpoint = gap.viewpoint();
        let variables = &editor.variables;
        let is_in_scope = |&node: &Node| variables.can_move(node, viewpoint);
        if !indexes.iter().all(is_in_scope) || !is_in_scope(&self.array.name) {
            return;
        }
        // An array that the search only reads is less likely to hold its marks.
        let rarity = if self.stored.is_empty() { rarity + 2 } else { rarity - 2 };
        for value in &self.values {
            let is_variable = variables.iter().any(|variable| variable.text() == value);
            if is_variable && variables.find(value, viewpoint).is_none() {
                continue;
            }
            let brackets: String =
                indexes.iter().map(|index| ["[", index.text(), "]"].concat()).collect();
            let store = editor.assignment(&format!("{}{brackets}", self.array.text()), value);
            let kind = if self.takes_a_mark_back(gap, value) {
                EditKind::Unmark(self.array.text().to_owned())
            } else {
                EditKind::Mark(store.clone())
            };
            editor.insert(kind, rarity, gap, &store);
        }
    }

    /// Whether the search only ever stores one mark, and `value` in `gap` would undo that.
    fn takes_a_mark_back(&self, gap: Gap, value: &str) -> bool {
        let Some(&mark) = self.stored.first() else { return false };
        let is_on_the_way_back = matches!(gap, Gap::After(_)) && self.search.holds(gap.viewpoint());
        is_on_the_way_back && value != mark && self.stored.iter().all(|&stored| stored == mark)
    }
}

/// The places in a recursive function at which a mark is set or taken back.
fn gaps_in(search: Node<'_>) -> Vec<(Gap<'_>, Rarity)> {
    let mut gaps = Vec::new();
    for statement in recursive_calls(search).into_iter().filter_map(Node::statement) {
        let around = statement.ancestors().take_while(|&outer| outer != search);
        let around = around.filter(|outer| matches!(outer.role(), Role::If | Role::Loop));
        for (anchor, steps_out) in std::iter::once(statement).chain(around).zip(0..) {
            if anchor.role() != Role::Return {
                gaps.push((Gap::After(anchor), LIKELY + steps_out));
            }
            gaps.push((Gap::Before(anchor), LIKELY + steps_out));
        }
    }
    gaps.extend(search.each(Role::Return).map(|exit| (Gap::Before(exit), POSSIBLE)));
    gaps.extend(body(search).into_iter().map(|statement| (Gap::Before(statement), RARE + 4)));
    gaps
}

/// Whether the search reads or sets the array's elements, and it is no table of constants.
fn is_used_in(editor: &Editor, array: &Variable, search: Node) -> bool {
    let is_of_the_array = |element: Node| {
        editor.variables.used_at(element.indexed().0).is_some_and(|used| used.name == array.name)
    };
    array.rank > 0
        && (array.is_parameter() || !search.holds(array.name))
        && !array.is_table()
        && !array.type_name().contains("List")
        && search.each(Role::Index).any(is_of_the_array)
}

/// The values that `within` stores in the array.
fn stores<'a>(array: &Variable, within: Node<'a>) -> Vec<&'a str> {
    let assignments = within.each(Role::Assign).filter_map(Node::operation);
    let into_the_array = assignments.filter(|[target, ..]| target.is_element_of(array.text()));
    into_the_array.map(|[.., value]| value.text()).collect()
}

/// The values to try storing, of the kind that the array is given or compared with elsewhere.
fn values(editor: &Editor, array: &Variable, search: Node) -> Vec<String> {
    let operations = editor.tree.root().all().filter_map(Node::operation);
    let on_the_array = operations.filter(|[left, ..]| left.is_element_of(array.text()));
    let seen: Vec<Node> = on_the_array.map(|[.., value]| value).collect();
    let has_a_truth = |value: &Node| value.each(Role::Truth).next().is_some();
    let is_true_or_false =
        array.type_name().contains("bool") || seen.iter().chain(&array.value).any(has_a_truth);
    let mut values: Vec<String> = if let Some(&model) = seen.iter().find(|&&value| is_letter(value))
    {
        let letters = editor.vocabulary.plain_letters.iter();
        letters.map(|letter| requoted(model, &letter.to_string()).text).collect()
    } else if is_true_or_false {
        editor.tree.grammar.truths.map(str::to_owned).into()
    } else {
        vec!["0".to_owned(), "1".to_owned()]
    };
    // A variable may be stored too: a parameter, such as the vertex that a matching assigns, or a
    // saved copy of an element.
    let may_be_stored = |variable: &&Variable| {
        let is_copy = variable.value.is_some_and(|value| value.is_element_of(array.text()));
        let is_owner = array.rank == 1 && !is_true_or_false && variable.is_parameter();
        search.holds(variable.name) && variable.rank == 0 && (is_copy || is_owner)
    };
    let variables = editor.variables.iter().filter(may_be_stored).take(2);
    values.extend(variables.map(|variable| variable.text().to_owned()));
    values
}

/// The places at which to try storing: those that the search uses, and its first parameters.
fn places<'a>(editor: &Editor<'a>, array: &Variable, search: Node<'a>) -> Vec<Place<'a>> {
    let mut places = Vec::new();
    for element in search.each(Role::Index).filter(|element| element.is_element_of(array.text())) {
        let (_, indexes) = element.indexed();
        let is_known = element.field_name() == "left" && element.is_in(Role::Assign);
        places.push(Place { indexes, is_known });
    }
    let may_be_an_index = |variable: &&Variable| {
        variable.scope == search
            && variable.is_parameter()
            && variable.rank == 0
            && variable.text() != "self"
    };
    let parameters = editor.variables.iter().filter(may_be_an_index).take(array.rank);
    let indexes = parameters.map(|parameter| parameter.name).collect();
    places.push(Place { indexes, is_known: false });
    places.retain(|place| place.indexes.len() == array.rank);
    places
}

/// Statements that undo this one, or do it again.
fn undoings(editor: &Editor, statement: Node) -> Vec<String> {
    let text = statement.text();
    let Some(action) = statement.parts().next() else { return Vec::new() };
    let method = match action.role() {
        Role::Call => action.function_name().unwrap_or_default(),
        _ => "",
    };
    let mut found = Vec::new();
    if let Some((object, arguments)) = text.split_once(&format!(".{method}(")) {
        for mirrored in partners(&MIRRORED, method) {
            found.push(format!("{object}.{mirrored}({arguments}"));
        }
        for [push, pop] in POPPED {
            if push == method {
                found.push(editor.ended(&format!("{object}.{pop}()")));
            }
        }
    }
    let sign = action.sign();
    found.extend(partners(&OPPOSITE, sign).map(|other| text.replacen(sign, other, 1)));
    found
}
