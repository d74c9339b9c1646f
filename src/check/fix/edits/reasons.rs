//! Says in one sentence, with the user's own names, what was wrong where an edit mends it.
//!
//! We know only that the source fails without the edit and does better with it. So a sentence says
//! what the old code does differently, and does not guess what its author meant.

use super::edit::{Edit, spliced};
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role, Tree};
use crate::support::text::{clip, listed};

const CODE_CHARACTERS: usize = 50;

const RELATIONS: [&str; 3] = ["less than", "equal to", "greater than"];
/// For each comparison, whether it holds in each of the [`RELATIONS`] between its sides.
const COMPARISONS: [(&str, [bool; 3]); 6] = [
    ("<", [true, false, false]),
    ("<=", [true, true, false]),
    ("==", [false, true, false]),
    ("!=", [true, false, true]),
    (">=", [false, true, true]),
    (">", [false, false, true]),
];

/// The sentence for an edit. Each kind of edit has its own arm here.
pub fn reason(tree: &Tree, edit: &Edit) -> String {
    // If the edit moves code, the splice that removes it is the one to describe.
    let removal = edit.splices.iter().find(|splice| splice.text.is_empty());
    let splice = removal.unwrap_or(&edit.splices[0]);
    let old_text = &tree.text[splice.range.clone()];
    let new_text = splice.text.as_str();
    let old = code(old_text);
    let new = code(new_text);
    let node = tree.covering(&splice.range).unwrap_or(tree.root());
    let around = node.parent().filter(|parent| parent.role() != Role::Block).unwrap_or(node);
    let context = code(around.text());
    match &edit.kind {
        EditKind::Operator => of_operator(node, old_text, new_text),
        EditKind::Negation => format!("The test {old} is the wrong way round."),
        EditKind::NeedlessTerm => format!("{old} has a part too many: {new} alone is right here."),
        EditKind::Bounds(element) => {
            format!("{} needs a test that keeps its indexes within bounds.", code(element))
        }
        EditKind::Parity => format!("{old} does not test the parity as needed, and {new} does."),
        EditKind::AbsoluteValue => {
            format!("{old} can be negative, and only its size should count.")
        }
        EditKind::Name | EditKind::Number => format!("{context} uses {old} where it needs {new}."),
        EditKind::Direction => format!("The {old} in {context} makes a move go the wrong way."),
        EditKind::OffByOne => {
            let way =
                if new_text.replace([' ', ')'], "").ends_with("+1") { "small" } else { "large" };
            format!("{old} is one too {way} in {context}.")
        }
        EditKind::WideNumber => {
            format!("{context} has only 32 bits, so it cannot be shifted further.")
        }
        EditKind::Traded => format!("{old} stands where {new} is needed, and the other way round."),
        EditKind::Letter => {
            let after = code(&edited_text(tree, edit, around));
            format!("{context} picks other cells than {after}, which is what is needed.")
        }
        EditKind::OutputFormat if new_text.is_empty() => {
            format!("{old} prints what the judge does not expect.")
        }
        EditKind::OutputFormat => {
            "The judge compares the output letter by letter, and expects this text.".into()
        }
        EditKind::WhiteSpace => {
            format!("A space or a line end makes the difference between {old} and {new}.")
        }
        EditKind::Needless => format!("The program does better without {old}."),
        EditKind::Misplaced => {
            let way = if splice == &edit.splices[0] { "later" } else { "earlier" };
            format!("{old} runs at the wrong moment, and belongs {way} in the code.")
        }
        EditKind::Indentation => {
            let way = if new_text.len() > old_text.len() { "inside" } else { "after" };
            format!("{old} belongs {way} the block above it, and is indented otherwise.")
        }
        EditKind::OpensAFile => "A judge gives no file, only the standard input and output.".into(),
        EditKind::Keyword if new_text.is_empty() => {
            "This `;` is a whole body, so the next statement is outside the `if` or loop.".into()
        }
        EditKind::Keyword => {
            format!("{old} and {new} go on in different places, and {new} is right here.")
        }
        EditKind::Exit(statement) => {
            format!("Without {}, the program carries on where it should stop.", code(statement))
        }
        EditKind::Unguarded(condition) => {
            format!("{old} runs for every cell, but is right only if {}.", code(condition))
        }
        EditKind::Skipped(statement) => {
            format!("`continue` jumps over {} at the end of the loop.", code(statement))
        }
        EditKind::DroppedResult if node.role() == Role::Return => {
            format!("{old} ends the search even when that call fails, so no other way is tried.")
        }
        EditKind::DroppedResult => {
            format!("The result of {old} is thrown away, even when it is a success.")
        }
        EditKind::MissingReturn => {
            "The function promises a result, but can reach its end without one.".into()
        }
        EditKind::LineEnd => {
            "A line end is still unread here, and is taken for a part of the grid.".into()
        }
        EditKind::Reset(names) => {
            let names = listed(names.iter().map(|name| code(name)), "and");
            format!("Nothing here gives {names} a fresh value, so the old one is used again.")
        }
        EditKind::PartlyCleared => {
            format!("{context} is not given the size of its array. `memset` counts bytes.")
        }
        EditKind::Mark(statement) => {
            format!(
                "Without {}, the search keeps a wrong record of where it has been.",
                code(statement)
            )
        }
        EditKind::Unmark(array) => {
            format!(
                "A cell stays marked in {} when the search backs out of it, so no other path can use it.",
                code(array)
            )
        }
        EditKind::Size(sentence) => sentence.clone(),
        EditKind::Local(names) => {
            format!("All calls share {}, so one overwrites what another still needs.", code(names))
        }
        EditKind::FirstValue => {
            format!("{old} is read before anything is stored in it, so it may hold any value.")
        }
        EditKind::SeparateRows => format!("{old} holds one and the same row many times."),
        EditKind::MacroBrackets => {
            format!("A macro is only text, so the operators around it can tear {old} apart.")
        }
    }
}

/// The text of `node` after the edit, and of more of the source if the edit reaches beyond it.
fn edited_text(tree: &Tree, edit: &Edit, node: Node) -> String {
    let start = node.range().start.min(edit.splices[0].range.start);
    let end = node.range().end.max(edit.splices[edit.splices.len() - 1].range.end);
    spliced(&tree.text, start..end, &edit.splices)
}

fn of_operator(operator: Node, old: &str, new: &str) -> String {
    let [left, right] = sides(operator);
    let whole = code(operator.parent().unwrap_or(operator).text());
    if let Some(sentence) = of_comparison([&whole, &left, &right], old, new) {
        return sentence;
    }
    match (old, new) {
        ("&&" | "and", _) => {
            format!("{whole} needs both sides to be true, but either one is enough.")
        }
        ("||" | "or", _) => format!("{whole} is true if either side is, but both are needed."),
        ("=", "==") => format!("`=` changes {left}, where `==` compares it."),
        ("==", "=") => format!("`==` only compares {left}, where `=` changes it."),
        _ => format!(
            "{whole} gives the wrong value: it needs {} in place of {}.",
            code(new),
            code(old)
        ),
    }
}

/// Returns `None` unless both the `old` and the `new` operator are comparisons.
fn of_comparison([whole, left, right]: [&str; 3], old: &str, new: &str) -> Option<String> {
    let (_, held) = COMPARISONS.iter().find(|(sign, _)| *sign == old)?;
    let (_, holds) = COMPARISONS.iter().find(|(sign, _)| *sign == new)?;
    let only_in = |one: &[bool; 3], another: &[bool; 3]| {
        let indexes = (0..RELATIONS.len()).filter(|&index| one[index] && !another[index]);
        listed(indexes.map(|index| RELATIONS[index]), "or")
    };
    let too_many = only_in(held, holds);
    let too_few = only_in(holds, held);
    let sentence = if too_few.is_empty() {
        format!("{whole} is also true when {left} is {too_many} {right}, and must not be.")
    } else if too_many.is_empty() {
        format!("{whole} leaves out the case in which {left} is {too_few} {right}.")
    } else {
        format!("{whole} has to be true when {left} is {too_few} {right}, and is not.")
    };
    Some(sentence)
}

/// The operands on each side of an `operator`, as code. It stands in for one that is missing.
fn sides(operator: Node) -> [String; 2] {
    let operands = || operator.parent().into_iter().flat_map(Node::parts);
    let is_before = |operand: &Node| operand.range().start < operator.range().start;
    let sides =
        [operands().filter(is_before).last(), operands().find(|operand| !is_before(operand))];
    sides.map(|side| code(side.unwrap_or(operator).text()))
}

/// A piece of the source, on one line and in backquotes.
fn code(text: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    format!("`{}`", clip(words.trim_end_matches(';'), CODE_CHARACTERS))
}
