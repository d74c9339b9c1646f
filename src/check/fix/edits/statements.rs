//! Edits of whole statements: delete one, move it, or leave the loop or the function after it.

use super::edit::{COMMON, LIKELY, NAMED, POSSIBLE, RARE, Rarity, Splice};
use super::editor::{Editor, Gap, body, is_recursive, recursive_calls, statements};
use super::kind::EditKind;
use super::operators::is_logical;
use crate::check::source::syntax::{Node, Role, Variable};

/// Statements with more lines than this are neither moved nor deleted.
const MOST_MOVED_LINES: usize = 4;
/// A statement is moved past at most this many of its neighbours.
const FARTHEST_MOVE: Rarity = 2;
/// A statement is moved into a neighbour that is at most this many places away.
const FARTHEST_MOVE_INTO: Rarity = 3;
/// The extra rarity of moving a whole `if` or loop.
const MOVES_A_COMPOUND: Rarity = 6;

/// `places` are the lines at which a named mistake was seen.
pub fn offer(editor: &Editor, places: &[usize]) {
    for statement in editor.each_of(&[Role::Simple, Role::Return, Role::If, Role::Loop]) {
        let has_neighbours = statement.parent().is_some_and(|outer| statements(outer).len() > 1);
        if has_neighbours && statement.text().lines().count() <= MOST_MOVED_LINES {
            delete(editor, statement);
            if !is_jump(statement) {
                shift(editor, statement);
            }
        }
        another_keyword(editor, statement);
        leave_after(editor, statement);
        repeat_the_loops_end(editor, statement);
    }
    let mut at_all_places = Vec::new();
    for function in editor.each(Role::Function) {
        let Some(&last) = body(function).last() else { continue };
        let returns = ways_out(editor, last);
        pass_on_success(editor, function, &returns);
        let is_main = function.function_name() == Some("main");
        if has_a_result(&returns) && last.role() != Role::Return && !is_main {
            missing_return(editor, function, last, &returns);
            if function.all().any(|node| editor.is_on(places, node)) {
                at_all_places.push(editor.insertion(Gap::After(last), &returns[0]));
            }
        }
    }
    let rarity = if at_all_places.len() > 1 { NAMED } else { COMMON };
    editor.offer(EditKind::MissingReturn, rarity, at_all_places);
    for decorator in editor.each(Role::Decorator) {
        editor.replace(EditKind::Needless, POSSIBLE, decorator, "");
    }
}

pub fn is_jump(statement: Node) -> bool {
    matches!(statement.sign(), "return" | "break" | "continue")
}

fn delete(editor: &Editor, statement: Node) {
    // A statement with a string, such as a message or a file name, may be left from debugging.
    let names_a_text = statement.each(Role::Quoted).any(|text| text.text().len() > 3);
    let rarity = match statement.role() {
        Role::Simple if names_a_text => COMMON,
        Role::Simple => POSSIBLE + 2,
        // A prune may be wrong altogether.
        Role::If if body(statement).last().is_some_and(|&last| is_jump(last)) => POSSIBLE + 1,
        Role::Loop => RARE + 2,
        _ => RARE - 2,
    };
    editor.replace(EditKind::Needless, rarity, statement, "");
}

/// Moves a statement a few places, out of the statement around it, or into its neighbour.
fn shift(editor: &Editor, statement: Node) {
    let indentation = |node: Node| format!("\n{}", editor.indentation(node).unwrap_or(""));
    let extra = if statement.role() == Role::Simple { 0 } else { MOVES_A_COMPOUND };
    for (gap, rarity) in destinations(statement) {
        if editor.variables.can_move(statement, gap.viewpoint()) {
            let text =
                statement.text().replace(&indentation(statement), &indentation(gap.anchor()));
            let splices = [Splice::of(statement, ""), editor.insertion(gap, &text)];
            editor.offer(EditKind::Misplaced, rarity + extra, splices);
        }
    }
}

/// The gaps to which a statement may move. The farther it moves, the rarer the slip.
fn destinations(statement: Node<'_>) -> Vec<(Gap<'_>, Rarity)> {
    let mut gaps = Vec::new();
    let Some(block) = statement.parent() else { return gaps };
    let siblings = statements(block);
    let Some(own_index) = siblings.iter().position(|&sibling| sibling == statement) else {
        return gaps;
    };
    for (index, &neighbour) in siblings.iter().enumerate() {
        let distance = own_index.abs_diff(index) as Rarity;
        if (1..=FARTHEST_MOVE).contains(&distance) {
            let gap =
                if index < own_index { Gap::Before(neighbour) } else { Gap::After(neighbour) };
            gaps.push((gap, POSSIBLE - 6 + 5 * distance));
        }
        if (1..=FARTHEST_MOVE_INTO).contains(&distance) {
            let inner = body(neighbour);
            let base = if neighbour.role() == Role::Loop { LIKELY - 4 } else { POSSIBLE };
            let rarity = base + 2 * distance;
            if let Some(&first) = inner.first() {
                gaps.push((Gap::Before(first), rarity));
            }
            if let Some(&last) = inner.last().filter(|&&last| !is_jump(last)) {
                gaps.push((Gap::After(last), rarity + 4));
            }
        }
    }
    if let Some(outer) = block.parent().filter(|outer| outer.is_statement()) {
        gaps.extend([(Gap::Before(outer), POSSIBLE - 2), (Gap::After(outer), POSSIBLE - 2)]);
    }
    gaps
}

fn another_keyword(editor: &Editor, statement: Node) {
    let Some(keyword) = statement.operator() else { return };
    let has_else = statement.field("alternative").is_some();
    match keyword.text() {
        "if" if !has_else && statement.text().lines().count() > MOST_MOVED_LINES => {
            editor.replace(EditKind::Keyword, POSSIBLE, keyword, "while");
        }
        // A semicolon right after the head of a loop or an `if`.
        ";" if statement.text() == ";" && !statement.is_in(Role::Block) => {
            let removal = Splice::of(statement, "").reaching_its_block();
            editor.offer(EditKind::Keyword, COMMON, [removal]);
        }
        _ => {}
    }
}

/// The `return` statements that fit the function around a node: one for failure and one for
/// success. In a function without a result the two are the same.
fn ways_out(editor: &Editor, node: Node) -> Vec<String> {
    let Some(function) = node.enclosing(Role::Function) else { return Vec::new() };
    let grammar = editor.tree.grammar;
    let has_result = function.each(Role::Return).any(|exit| exit.parts().next().is_some());
    let values = match function.field("type").map(Node::text) {
        Some("void") => [""; 2],
        None if !has_result => [""; 2],
        Some("bool" | "boolean") => grammar.truths,
        None if editor.is_python() => grammar.truths,
        _ => ["0", "1"],
    };
    values.map(|value| format!("return {value}").trim_end().to_owned() + grammar.end).into()
}

/// Inserts a `return`, `continue` or `break` at the end of an `if`, or a `return` after it.
fn leave_after(editor: &Editor, statement: Node) {
    if statement.role() != Role::If {
        return;
    }
    let is_in_a_search = statement.enclosing(Role::Function).is_some_and(is_recursive);
    let mut ways = if is_in_a_search { ways_out(editor, statement) } else { Vec::new() };
    // The function may have to return whether or not the condition holds.
    for way in &ways {
        insert_exit(editor, RARE - 4, Gap::After(statement), way);
    }
    // The search may also have to return when only a part of the condition holds.
    if let Some(failure) = ways.first() {
        for part in parts_of_condition(editor, statement) {
            insert_exit(editor, LIKELY + 3, Gap::After(statement), &editor.guarded(&part, failure));
        }
    }
    let Some(last) = body(statement).pop().filter(|&last| !is_jump(last)) else { return };
    if statement.enclosing(Role::Loop).is_some() {
        ways.extend([editor.ended("continue"), editor.ended("break")]);
    }
    let rarity = if is_in_a_search { LIKELY + 2 } else { POSSIBLE + 2 };
    for way in &ways {
        insert_exit(editor, rarity, Gap::After(last), way);
    }
}

fn insert_exit(editor: &Editor, rarity: Rarity, gap: Gap, exit: &str) {
    editor.insert(EditKind::Exit(exit.to_owned()), rarity, gap, exit);
}

/// For `if (a && b && c)`, these are `c`, `a && b` and `b && c`.
fn parts_of_condition(editor: &Editor, statement: Node) -> Vec<String> {
    let condition = statement.field("condition").filter(|&condition| is_logical(condition));
    let Some([left, _, right]) = condition.and_then(Node::operation) else { return Vec::new() };
    let mut parts = vec![right.text().to_owned(), left.text().to_owned()];
    if is_logical(left) {
        if let Some([_, sign, middle]) = left.operation() {
            parts.push(editor.join(middle.text(), sign.text(), right.text()));
        }
    }
    parts
}

/// A `continue` skips the last statement of its loop, which may read the next case or advance a
/// counter. This copies that statement to just before the `continue`.
fn repeat_the_loops_end(editor: &Editor, statement: Node) {
    if statement.sign() != "continue" {
        return;
    }
    let Some(around) = statement.enclosing(Role::Loop) else { return };
    let Some(last) = body(around).pop() else { return };
    if last.role() == Role::Simple && !is_jump(last) && editor.variables.can_move(last, statement) {
        let kind = EditKind::Skipped(last.text().to_owned());
        editor.insert(kind, LIKELY, Gap::Before(statement), last.text());
    }
}

/// Mends a function that ends without a result: it returns one, or promises none.
fn missing_return(editor: &Editor, function: Node, last: Node, returns: &[String]) {
    for exit in returns {
        editor.insert(EditKind::MissingReturn, COMMON - 2, Gap::After(last), exit);
    }
    if let Some(result_type) = function.field("type") {
        let bare = function.each(Role::Return).map(|exit| Splice::of(exit, "return;"));
        let splices = bare.chain([Splice::of(result_type, "void")]);
        editor.offer(EditKind::MissingReturn, COMMON - 2, splices);
    }
}

/// Whether these [`ways_out`] are those of a function with a result.
fn has_a_result(returns: &[String]) -> bool {
    returns[0] != returns[1]
}

/// Mends a function that ignores the result of a recursive call, or keeps searching after it has
/// succeeded.
fn pass_on_success(editor: &Editor, function: Node, returns: &[String]) {
    let success = &returns[1];
    let is_shared = |variable: &Variable| !function.holds(variable.name) || editor.is_python();
    for call in recursive_calls(function) {
        let Some(statement) = call.statement() else { continue };
        if call.parent() == Some(statement) && statement.role() != Role::If && has_a_result(returns)
        {
            let passed_on = editor.guarded(call.text(), success);
            editor.replace(EditKind::DroppedResult, LIKELY, statement, passed_on);
        }
        // The search may have to stop once a flag is set.
        for flag in function.each(Role::Assign).filter_map(|assign| assign.field("left")) {
            if editor.variables.used_at(flag).is_some_and(is_shared) {
                let stop = editor.guarded(flag.text(), success);
                insert_exit(editor, POSSIBLE, Gap::Before(body(function)[0]), &stop);
            }
        }
    }
}
