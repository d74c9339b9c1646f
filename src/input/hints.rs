//! Guesses at the cause of a fault. Nothing here decides whether an input is accepted.

use super::scanner::{Position, Scanner};
use crate::input::symbols::{begins_with_number, has_markup, is_number, words};
use crate::input::{Format, Size};
use crate::support::text::counted;

/// Nearly every solution holds one of these, whatever its language.
const SIGNS_OF_A_PROGRAM: [&str; 5] = ["#include", "import ", "main(", "input(", "print"];
const JOINED: &str = "if files were joined, give each as an argument instead";
const COPIED: &str =
    "this looks like a mark from a web page or a message: delete it from every line that has it";
/// Characters which show that the file was damaged or wrongly encoded, each with its hint.
const DAMAGES: [(char, &str); 3] = [
    ('…', "a word processor turned three dots into `…`: type `...` instead"),
    ('\0', "this may be a binary file, or UTF-16 with no byte-order mark: save it as UTF-8"),
    (char::REPLACEMENT_CHARACTER, "some bytes here are not valid text: save the file as UTF-8"),
];

/// A place where the input breaks the grammar.
pub struct Fault {
    pub kind: Kind,
    pub place: Position,
    /// What was found and what was expected.
    pub message: String,
}

/// The kinds of fault. Two faults are of different kinds only if they need different hints.
#[derive(Clone, Copy)]
pub enum Kind {
    Title,
    CaseInTitle,
    Markup,
    Number { begins_header: bool },
    Zero,
    Cell,
    RowLength { size: Size, first_row: Position },
    MoreData,
    CaseAfterEnd,
    Other,
}

impl Kind {
    pub fn at<T>(self, place: Position, message: impl Into<String>) -> Result<T, Fault> {
        Err(Fault { kind: self, place, message: message.into() })
    }
}

/// A hint for a `fault` found after `read` whole cases. `announced` is the file's count of cases.
pub fn hint(
    fault: &Fault,
    scanner: &mut Scanner,
    format: &Format,
    read: u64,
    announced: Option<u64>,
) -> Option<String> {
    let word = scanner.excerpt(fault.place).word();
    let header = format.header();
    let text = scanner.nearby_text().trim_start();
    let is_prose =
        matches!(fault.kind, Kind::Title | Kind::CaseInTitle | Kind::Markup | Kind::Number { .. });
    if is_prose && SIGNS_OF_A_PROGRAM.iter().any(|sign| text.contains(sign)) {
        return Some(format!("to test a solution, write `gridjudge {} check FILE`", format.name));
    }
    if is_prose && read == 0 && text.lines().next().is_some_and(format.is_output_line) {
        return Some("this looks like an output file: give the input file instead".into());
    }
    if let Some(&(_, damage)) = DAMAGES.iter().find(|&&(sign, _)| word.contains(sign)) {
        return Some(damage.into());
    }
    if has_markup(&word) {
        return Some(COPIED.into());
    }
    Some(match fault.kind {
        Kind::Markup => COPIED.into(),
        Kind::Title if format.spells(&word) => {
            "this is a row of cells: the numbers above it are missing, mistyped or in a title"
                .into()
        }
        Kind::Title if begins_with_number(&word) => format!("this may be a mistyped `{header}`"),
        Kind::CaseInTitle => format!("a title needs a line of its own; {JOINED}"),
        Kind::Number { begins_header: true } if word.is_empty() => {
            format!("the count at the top is {}, but the input has {read}", announced?)
        }
        Kind::Number { .. } if is_number(&word) => "this number is negative or too large".into(),
        Kind::Number { .. } if begins_with_number(&word) || ["x", "×", ","].contains(&&*word) => {
            "write the numbers in plain digits, with nothing but spaces between them".into()
        }
        Kind::Number { begins_header: true } if format.spells(&word) && read > 0 => {
            "the case before has more rows than its header says, or a header is missing".into()
        }
        Kind::Number { .. } if format.spells(&word) && read == 0 && announced.is_some() => {
            "the count line may be missing, or hold more than the number of cases".into()
        }
        Kind::Number { .. } => format!("a case begins with the line `{header}`"),
        Kind::Zero if announced.is_none() => {
            format!("only `{}` ends the input", format.terminator())
        }
        Kind::Cell if word.contains('0') && format.spells(&word.replace('0', "o")) => {
            "this is the digit zero: type the letter `o`".into()
        }
        Kind::Cell if word.is_empty() || is_number(&word) => {
            format!("a row is missing, or the header `{header}` has a wrong or a further number")
        }
        Kind::RowLength { size: Size { rows, cols }, first_row } => {
            let size = format!("{} of {}", counted(rows, "row"), counted(cols, "cell"));
            let line = scanner.excerpt(first_row).after;
            if first_row.line == fault.place.line && rows != cols && begins_with_row(&line, rows) {
                format!("the header says {size}. Its sides may be the wrong way round: `{header}`")
            } else {
                format!("the header says {size}")
            }
        }
        Kind::MoreData if begins_with_number(&word) => {
            format!("the count at the top announces only {}; {JOINED}", counted(read, "case"))
        }
        Kind::MoreData => "there are more cells than the last header or the count says".into(),
        Kind::CaseAfterEnd => JOINED.into(),
        _ => return None,
    })
}

/// Whether the first few words of `line` have exactly `cells` characters in all.
fn begins_with_row(line: &str, cells: usize) -> bool {
    let mut seen = 0;
    for word in words(line) {
        seen += word.chars().count();
        if seen == cells {
            return true;
        }
    }
    false
}
