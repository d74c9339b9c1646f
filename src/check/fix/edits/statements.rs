//! Edits of whole statements: delete one, move it, or leave the loop or the function after it.

use super::edit::{COMMON, Cost, FAR_FETCHED, LIKELY, POSSIBLE, RARE, Reach, Splice};
use super::editor::{Editor, Gap, body, is_recursive, recursive_calls, statements};
use super::kind::EditKind;
use super::operators::is_logical;
use crate::check::source::syntax::{Node, Role, Variable};

/// Statements with more lines than this are neither moved nor deleted.
const MOST_MOVED_LINES: usize = 4;

pub fn offer(editor: &Editor) {
    for statement in editor.each_of(&[Role::Simple, Role::Return, Role::If, Role::Loop]) {
        let has_neighbours = statement.parent().is_some_and(|up| statements(up).len() > 1);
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
    for function in editor.each(Role::Function) {
        pass_on_results(editor, function);
    }
    for decorator in editor.each(Role::Decorator) {
        editor.replace(EditKind::Needless, POSSIBLE, decorator, "");
    }
}

fn is_jump(statement: Node) -> bool {
    matches!(statement.sign(), "return" | "break" | "continue")
}

fn delete(editor: &Editor, statement: Node) {
    // A statement with a string, such as a message or a file name, may be left from debugging.
    let names_a_text = statement.each(Role::Quoted).any(|text| text.text().len() > 3);
    let cost = match statement.role() {
        Role::Simple if names_a_text => COMMON,
        Role::Simple => POSSIBLE + 2,
        Role::Loop => RARE + 2,
        _ => RARE - 2,
    };
    editor.replace(EditKind::Needless, cost, statement, "");
}

/// Moves a statement a few places, out of the statement around it, or into its neighbour.
fn shift(editor: &Editor, statement: Node) {
    let Some(block) = statement.parent() else { return };
    let row = statements(block);
    let Some(at) = row.iter().position(|&each| each == statement) else { return };
    let mut gaps: Vec<(Gap, Cost)> = Vec::new();
    for (other, &neighbour) in row.iter().enumerate() {
        let distance = at.abs_diff(other) as Cost;
        if (1..=4).contains(&distance) {
            let gap = if other < at { Gap::Before(neighbour) } else { Gap::After(neighbour) };
            gaps.push((gap, POSSIBLE - 6 + 5 * distance));
        }
        if (1..=3).contains(&distance) {
            let inner = body(neighbour);
            let cost =
                if neighbour.role() == Role::Loop { LIKELY - 4 } else { POSSIBLE } + 2 * distance;
            gaps.extend(inner.first().map(|&first| (Gap::Before(first), cost)));
            let last = inner.last().filter(|&&last| !is_jump(last));
            gaps.extend(last.map(|&last| (Gap::After(last), cost + 4)));
        }
    }
    if let Some(outer) = block.parent().filter(|outer| outer.is_statement()) {
        gaps.extend([(Gap::Before(outer), POSSIBLE - 2), (Gap::After(outer), POSSIBLE - 2)]);
    }
    for (gap, cost) in gaps {
        if editor.variables.can_move(statement, gap.viewpoint()) {
            let [old, new] =
                [statement, gap.anchor()].map(|it| editor.indentation(it).unwrap_or(""));
            let text = statement.text().replace(&format!("\n{old}"), &format!("\n{new}"));
            let cost = cost + if statement.role() == Role::Simple { 0 } else { 6 };
            editor.offer(
                EditKind::Misplaced,
                cost,
                [Splice::of(statement, ""), editor.insertion(gap, &text)],
            );
        }
    }
}

fn another_keyword(editor: &Editor, statement: Node) {
    let Some(keyword) = statement.operator() else { return };
    let has_else = statement.field("alternative").is_some();
    match keyword.text() {
        "if" if !has_else && statement.text().lines().count() > MOST_MOVED_LINES => {
            editor.replace(EditKind::Keyword, POSSIBLE, keyword, "while");
        }
        "while" => editor.replace(EditKind::Keyword, RARE, keyword, "if"),
        "break" | "continue" => {
            for way in ways_out(editor, statement) {
                editor.replace(EditKind::Keyword, POSSIBLE, statement, way);
            }
        }
        "return" if statement.enclosing(Role::Loop).is_some() => {
            editor.replace(
                EditKind::Keyword,
                LIKELY,
                statement,
                format!("continue{}", editor.tree.grammar.end),
            );
        }
        // A semicolon right after the head of a loop or a test.
        ";" if statement.text() == ";" && !statement.is_in(Role::Block) => {
            editor.offer(
                EditKind::Keyword,
                COMMON,
                [Splice { reach: Reach::Block, ..Splice::of(statement, "") }],
            );
        }
        _ => {}
    }
    for word in statement.each(Role::Token).filter(|word| word.statement() == Some(statement)) {
        match word.text() {
            "elif" => editor.replace(EditKind::Keyword, POSSIBLE, word, "if"),
            "else" if !editor.is_python() => {
                editor.replace(EditKind::Keyword, POSSIBLE + 2, word, "")
            }
            _ => {}
        }
    }
}

/// The `return` statements that fit the function around a node: those with a constant.
fn ways_out(editor: &Editor, node: Node) -> Vec<String> {
    let Some(function) = node.enclosing(Role::Function) else { return Vec::new() };
    let grammar = editor.tree.grammar;
    let has_result = function.each(Role::Return).any(|each| each.parts().next().is_some());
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
        editor.insert(EditKind::Exit(way.clone()), RARE - 4, Gap::After(statement), way);
    }
    // The search may also have to return when only a part of the condition holds.
    let terms =
        statement.field("condition").filter(|&test| is_logical(test)).and_then(Node::operation);
    if let (Some([left, _, right]), Some(way)) = (terms, ways.first()) {
        let inner = left.operation().filter(|_| is_logical(left));
        let rest =
            inner.map(|[_, sign, middle]| editor.join(middle.text(), sign.text(), right.text()));
        for part in [right.text(), left.text()].into_iter().chain(rest.as_deref()) {
            let stop = editor.guarded(part, way);
            editor.insert(EditKind::Exit(stop.clone()), LIKELY + 3, Gap::After(statement), &stop);
        }
    }
    let Some(last) = body(statement).pop().filter(|&last| !is_jump(last)) else { return };
    if statement.enclosing(Role::Loop).is_some() {
        ways.extend(["continue", "break"].map(|word| format!("{word}{}", editor.tree.grammar.end)));
    }
    for way in ways {
        let cost = if is_in_a_search { LIKELY + 2 } else { POSSIBLE + 2 };
        editor.insert(EditKind::Exit(way.clone()), cost, Gap::After(last), &way);
    }
}

/// A `continue` skips the last statement of its loop, which may read the next case or advance a
/// counter. This copies that statement to just before the `continue`.
fn repeat_the_loops_end(editor: &Editor, statement: Node) {
    let last = statement.enclosing(Role::Loop).and_then(|around| body(around).pop());
    let fits = |last: &Node| {
        last.role() == Role::Simple
            && !is_jump(*last)
            && editor.variables.can_move(*last, statement)
    };
    if let Some(last) = last.filter(|last| statement.sign() == "continue" && fits(last)) {
        editor.insert(
            EditKind::Skipped(last.text().to_owned()),
            LIKELY,
            Gap::Before(statement),
            last.text(),
        );
    }
}

/// Mends a function that ends without a result, ignores the result of a recursive call, or keeps
/// searching after it has succeeded.
fn pass_on_results(editor: &Editor, function: Node) {
    let Some(&last) = body(function).last() else { return };
    let ways = ways_out(editor, last);
    if last.role() != Role::Return && function.function_name() != Some("main") && ways[0] != ways[1]
    {
        for way in &ways {
            editor.offer(
                EditKind::MissingReturn,
                COMMON - 2,
                [editor.insertion(Gap::After(last), way)],
            );
        }
        if let Some(result) = function.field("type") {
            let bare = function.each(Role::Return).map(|each| Splice::of(each, "return;"));
            editor.offer(
                EditKind::MissingReturn,
                COMMON - 1,
                bare.chain([Splice::of(result, "void")]),
            );
        }
    }
    for call in recursive_calls(function) {
        let Some(statement) = call.statement() else { continue };
        if call.parent() == Some(statement) && statement.role() != Role::If && ways[0] != ways[1] {
            editor.replace(
                EditKind::DroppedResult,
                LIKELY,
                statement,
                editor.guarded(call.text(), &ways[1]),
            );
        }
        // The search may have to stop once a flag is set.
        for flag in function.each(Role::Assign).filter_map(|assign| assign.field("left")) {
            let is_shared = |it: &Variable| !function.holds(it.name) || editor.is_python();
            if editor.variables.used_at(flag).is_some_and(is_shared) {
                let stop = editor.guarded(flag.text(), &ways[1]);
                editor.insert(
                    EditKind::Exit(stop.clone()),
                    POSSIBLE,
                    Gap::Before(body(function)[0]),
                    &stop,
                );
                editor.insert(
                    EditKind::Exit(stop.clone()),
                    FAR_FETCHED,
                    Gap::After(statement),
                    &stop,
                );
            }
        }
    }
}
