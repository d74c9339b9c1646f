//! Guesses at the cause of a fault. Nothing here decides whether an input is accepted.

use super::faults::{Fault, Field, MOST_TITLES, Progress};
use super::scanner::{LONGEST_PHRASE, Scanner};
use crate::input::error::Excerpt;
use crate::input::symbols::{begins_with_number, is_number, words};
use crate::input::{Format, Framing, Size};
use crate::support::text::counted;

/// Nearly every solution holds one of these, whatever its language.
const SIGNS_OF_A_PROGRAM: [&str; 5] = ["#include", "import ", "main(", "input(", "print"];
const JOINED_FILES: &str = "if files were joined, give each as an argument instead";
const NOT_TEXT: &str = "some bytes here are not valid text: save the file as UTF-8";

pub fn hint(
    fault: &Fault,
    excerpt: &Excerpt,
    format: &Format,
    progress: &Progress,
    scanner: &mut Scanner,
) -> Option<String> {
    let word = excerpt.word();
    let is_before_rows = progress.first_row.line == 0;
    let wrong_file = wrong_file(scanner.nearby_text(), format).filter(|_| is_before_rows);
    if let Some(hint) = wrong_file.or(damage(&word)) {
        return Some(hint);
    }
    let (header, noun, line) = (format.header(), format.noun, progress.header_line);
    Some(match *fault {
        Fault::RowAtTheTop => {
            "this is a row of cells, so a line of numbers is missing or mistyped \
                               above it, or shares a line with a title"
                .into()
        }
        Fault::TooMuchTitle => {
            format!("a title has at most {MOST_TITLES} lines of {LONGEST_PHRASE} characters")
        }
        Fault::NoCaseAfterTitle if excerpt.after.contains(char::REPLACEMENT_CHARACTER) => {
            NOT_TEXT.into()
        }
        Fault::SkippedCase if is_before_rows => {
            format!("a title needs a line of its own; {JOINED_FILES}")
        }
        Fault::SkippedCase => format!("the cases have ended before this; {JOINED_FILES}"),
        Fault::MoreData if begins_with_number(&word) => {
            let cases = counted(progress.cases_read, "case");
            format!("the count at the top announces only {cases}; {JOINED_FILES}")
        }
        Fault::MoreData => {
            format!("the last {noun} has more cells than its header says, or the count is wrong")
        }
        Fault::NoNumber(field) => no_number(field, &word, format, progress),
        Fault::Zero(Field::Rows) if format.framing == Framing::Terminated => {
            format!("only `{}` ends the input", format.terminator())
        }
        Fault::NoCell { .. } if excerpt.after.starts_with(['0', '０']) && format.spells("o") => {
            "this is the digit zero: type the letter `o`".into()
        }
        Fault::NoCell { row: 1, cells: 0 } if is_number(&word) && excerpt.column > 1 => {
            format!("there are too many numbers here: a case begins with `{header}`")
        }
        Fault::NoCell { cells: 0, .. } if is_number(&word) => missing_row(line),
        Fault::ShortRow { cells: 0, .. } => missing_row(line),
        Fault::ShortRow { .. } | Fault::LongRow { .. } => {
            let Size { rows, cols } = progress.size;
            let size = format!("{} of {}", counted(rows, "row"), counted(cols, "cell"));
            let mut hint = format!("the header on line {line} announces {size}");
            let first_row = scanner.excerpt(progress.first_row);
            if first_row.line == excerpt.line && rows != cols && can_hold(&first_row.after, rows) {
                hint += &format!(". Its sides may be the wrong way round: the order is `{header}`");
            }
            hint
        }
        _ => return None,
    })
}

fn wrong_file(text: &str, format: &Format) -> Option<String> {
    if SIGNS_OF_A_PROGRAM.iter().any(|sign| text.contains(sign)) {
        let name = format.name;
        return Some(format!(
            "this looks like a program: test it with `gridjudge {name} check FILE`"
        ));
    }
    let is_output = (format.is_output_line)(text.trim_start().lines().next()?.trim_end());
    is_output.then(|| "this looks like an output file: give the input file instead".into())
}

/// What an editor has done to `word`.
fn damage(word: &str) -> Option<String> {
    let damages = [
        ('…', "a word processor turned three dots into `…`: type `...` instead"),
        ('\0', "this may be a binary file, or UTF-16 with no byte-order mark: save it as UTF-8"),
        (char::REPLACEMENT_CHARACTER, NOT_TEXT),
    ];
    damages.into_iter().find(|&(sign, _)| word.contains(sign)).map(|(_, hint)| hint.into())
}

fn no_number(field: Field, word: &str, format: &Format, progress: &Progress) -> String {
    let (header, read) = (format.header(), progress.cases_read);
    match (field, progress.announced) {
        (Field::Rows, Some(announced)) if word.is_empty() => {
            let cases = counted(announced, "case");
            format!("the count at the top announces {cases}, but the input has {read}")
        }
        _ if is_number(word) && word.starts_with('-') => "no number here is negative".into(),
        _ if is_number(word) => "this number is too large".into(),
        _ if begins_with_number(word) || ["x", "×", ",", "、", ";"].contains(&word) => {
            "write the numbers in plain digits, with nothing but spaces between them".into()
        }
        _ if !format.spells(word) => format!("a case begins with the line `{header}`"),
        (Field::Rows, _) if read > 0 => {
            "the case before has more rows than its header says, or a header is missing".into()
        }
        (Field::Cols, Some(_)) if read == 0 => {
            "the count line may be missing: a file begins with the number of cases".into()
        }
        _ => format!("a number is missing from the header `{header}`"),
    }
}

fn missing_row(header_line: u64) -> String {
    format!("a row is missing, or the header on line {header_line} has the wrong size")
}

/// Whether `line` begins with a row of so many `cells`.
fn can_hold(line: &str, cells: usize) -> bool {
    let mut seen = 0;
    words(line).any(|word| {
        seen += word.chars().count();
        seen == cells
    })
}
