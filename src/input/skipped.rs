//! Passes over the titles at the top of a file, and the text after its last case.
//!
//! Skipped text must never hold a case. If it does, that is an error, so no case is lost.

use super::hints::{Fault, Kind};
use super::scanner::{LONGEST_PHRASE, Position, Scanner};
use crate::input::symbols::{begins_with_number, is_line_end, is_space, words};
use crate::input::{Format, Framing};
use crate::support::text::quoted;

const MOST_TITLES: usize = 10;
/// A longer word is taken to be endless.
const LONGEST_WORD: u64 = 1 << 24;

/// Moves to the first line of numbers, and adds the lines before it to `titles`.
pub fn skip_titles(
    scanner: &mut Scanner,
    format: &Format,
    titles: &mut Vec<(Position, String)>,
) -> Result<(), Fault> {
    let mut guard = Guard::default();
    while scanner.skip_spaces().is_some() {
        let place = scanner.place();
        let Some(title) = peek_title(scanner, format) else { return Ok(()) };
        titles.push((place, title.clone()));
        let length = title.chars().count();
        while scanner.place().column < place.column + length as u64 {
            guard.skip_piece(scanner, format, Kind::CaseInTitle)?;
        }
        let is_row = words(&title).all(|word| format.spells(word));
        if is_row || length > LONGEST_PHRASE || titles.len() > MOST_TITLES {
            // Above a row, a line that begins with a number was meant as a header.
            let (place, title) = match titles.iter().nth_back(1) {
                Some(above @ (_, text)) if is_row && begins_with_number(text) => above.clone(),
                _ => (place, title),
            };
            let most = format!("at most {MOST_TITLES} title lines of {LONGEST_PHRASE} characters");
            let message = format!("found {}, expected numbers after {most}", quoted(&title));
            return Kind::Title.at(place, message);
        }
    }
    let found = if titles.is_empty() { "empty input" } else { "nothing but titles" };
    Kind::Title.at(scanner.place(), format!("found {found}, expected a {}", format.noun))
}

/// The line at the cursor, unless it is meant as numbers.
fn peek_title(scanner: &mut Scanner, format: &Format) -> Option<String> {
    // A line that begins with two numbers is not a title. Deciding this early lets a case that is
    // typed on one line be answered before the line ends.
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let numbers = scanner.peek_while(|next| is_digit(next) || is_space(next) && !is_line_end(next));
    if words(numbers.trim_end_matches(is_digit)).count() >= 2 {
        return None;
    }
    let line = scanner.peek_while(|symbol| !is_line_end(symbol));
    // The `x` in `4x4` does not make the line a title.
    let has_prose = line.contains(|symbol| is_prose(symbol, format) && !"xX".contains(symbol));
    (has_prose || !begins_with_number(&line)).then_some(line)
}

/// Checks the `titles` of a file with no case. Fails if they look like answers, or like text in an
/// unknown encoding.
pub fn require_plain(titles: &[(Position, String)], format: &Format) -> Result<(), Fault> {
    let is_odd = |title: &str| (format.is_output_line)(title) || title.contains('\u{fffd}');
    for (place, title) in titles {
        if is_odd(title) {
            let message = format!("found {}, expected a {}", quoted(title), format.noun);
            return Kind::Title.at(*place, message);
        }
    }
    Ok(())
}

/// Moves to the end of the input, and returns where the text began, if there was any.
pub fn skip_rest(scanner: &mut Scanner, format: &Format) -> Result<Option<Position>, Fault> {
    let last_line = scanner.place().line;
    if scanner.skip_spaces().is_none() {
        return Ok(None);
    }
    let start = scanner.place();
    if format.framing != Framing::Terminated {
        // Nothing marks the end of the last case, so more data means that a number is wrong.
        let line = scanner.peek_while(|symbol| !is_line_end(symbol));
        let is_data = |symbol: char| symbol.is_ascii_digit() || format.letter(symbol).is_some();
        let goes_on =
            start.line == last_line && words(&line).next().is_some_and(|word| format.spells(word));
        if goes_on || begins_with_number(&line) || words(&line).flat_map(str::chars).all(is_data) {
            let message = format!("found {}, expected the end of the input", quoted(&line));
            return Kind::MoreData.at(start, message);
        }
    }
    let mut guard = Guard::default();
    while scanner.skip_spaces().is_some() {
        let word = scanner.place();
        while scanner.peek().is_some_and(|symbol| !is_space(symbol)) {
            guard.skip_piece(scanner, format, Kind::CaseAfterEnd)?;
            if scanner.place().column - word.column > LONGEST_WORD {
                return Kind::Other
                    .at(word, "found an endless word, expected the end of the input");
            }
        }
    }
    Ok(Some(start))
}

fn is_prose(symbol: char, format: &Format) -> bool {
    (symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER)
        && format.letter(symbol).is_none()
}

/// Watches skipped text for a case: the numbers of a header, and then a row of cells. It looks
/// through punctuation, so it also finds `Input:2 2 3 "SD"`.
#[derive(Default)]
struct Guard {
    /// The latest numbers in a row, as many as a header has.
    header: Vec<(Position, usize)>,
    /// The number of cell letters seen since those numbers.
    cells: usize,
}

impl Guard {
    /// Moves past a space, a number, or the rest of a word up to its next number.
    fn skip_piece(&mut self, text: &mut Scanner, format: &Format, kind: Kind) -> Result<(), Fault> {
        let place = text.place();
        match text.peek() {
            Some(symbol) if is_space(symbol) => text.advance(),
            Some('0'..='9') => {
                // A date or a time is one number.
                let digits = text.read_while(|next| matches!(next, '0'..='9' | '-' | '/' | ':'));
                if self.cells > 0 {
                    *self = Self::default();
                } else if self.header.len() == format.header_length() {
                    self.header.remove(0);
                }
                self.header.push((place, digits.trim_end_matches(':').parse().unwrap_or(0)));
            }
            _ => {
                let word = text.read_while(|next| !is_space(next) && !next.is_ascii_digit());
                if word.contains(|symbol| is_prose(symbol, format)) {
                    *self = Self::default();
                } else if self.ends_a_row(word, format) {
                    let message = format!("found a {} in skipped text, expected none", format.noun);
                    return kind.at(self.header[0].0, message);
                }
            }
        }
        Ok(())
    }

    fn ends_a_row(&mut self, word: &str, format: &Format) -> bool {
        let earlier_cells = self.cells;
        self.cells += word.chars().filter_map(|symbol| format.letter(symbol)).count();
        let has_header = self.header.len() == format.header_length();
        let cols = if has_header && self.cells > earlier_cells { self.header[1].1 } else { 0 };
        // Rows of the wrong length count too, but a single word that is too long is taken for a
        // dividing line, such as `********`.
        cols > 0 && (self.cells == cols || self.cells > cols && earlier_cells > 0)
    }
}
