//! Passes over the titles at the top of a file, and the text after its last case.
//!
//! There is one rule, so that no case is ever lost: skipped text never holds a case.

use super::faults::{Fault, MOST_TITLES, Refusal};
use super::scanner::{LONGEST_PHRASE, Place, Scanner};
use crate::input::symbols::{begins_with_number, is_line_end, is_space, words};
use crate::input::{Format, Framing};

/// A longer word is taken to be endless.
const LONGEST_WORD: u64 = 1 << 24;

/// Moves to the first line of numbers, and returns the lines before it.
pub fn skip_titles(
    scanner: &mut Scanner,
    format: &Format,
) -> Result<Vec<(Place, String)>, Refusal> {
    let (mut titles, mut guard) = (Vec::new(), Guard::default());
    while scanner.skip(is_space).is_some() {
        let place = scanner.place();
        let Some(title) = peek_title(scanner, format) else { return Ok(titles) };
        let length = title.chars().count();
        while scanner.place().column < place.column + length as u64 {
            guard.skip_piece(scanner, format)?;
        }
        if words(&title).all(|word| format.spells(word)) {
            return Fault::RowAtTheTop.at(place);
        }
        if length > LONGEST_PHRASE || titles.len() == MOST_TITLES {
            return Fault::TooMuchTitle.at(place);
        }
        titles.push((place, title));
    }
    Fault::NoStart.at(scanner.place())
}

/// The line at the cursor, unless it is meant as numbers.
fn peek_title(scanner: &mut Scanner, format: &Format) -> Option<String> {
    // Two numbers settle it, so a case on one line is answered before that line ends.
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let numbers = scanner.peek_while(|next| is_digit(next) || is_space(next) && !is_line_end(next));
    if words(numbers.trim_end_matches(is_digit)).count() >= 2 {
        return None;
    }
    let line = scanner.peek_while(|symbol| !is_line_end(symbol));
    // The `x` of `4x4` is no prose.
    let has_prose = line.contains(|symbol| is_prose(symbol, format) && !"xX".contains(symbol));
    (has_prose || !begins_with_number(&line)).then_some(line)
}

/// Whether a title could be all that the file has to say: an answer, or a case in an unknown
/// encoding.
pub fn is_odd(title: &str, format: &Format) -> bool {
    (format.is_output_line)(title.trim_end()) || title.contains(char::REPLACEMENT_CHARACTER)
}

/// Moves to the end of the input, and returns where the text began, if there was any.
pub fn skip_rest(scanner: &mut Scanner, format: &Format) -> Result<Option<Place>, Refusal> {
    let last_line = scanner.place().line;
    if scanner.skip(is_space).is_none() {
        return Ok(None);
    }
    let start = scanner.place();
    if format.framing != Framing::Terminated {
        // Nothing marks the end of the last case, so more data means that a number is wrong.
        let line = scanner.peek_while(|symbol| !is_line_end(symbol));
        let is_data = |symbol: char| symbol.is_ascii_digit() || format.letter(symbol).is_some();
        let goes_on =
            start.line == last_line && words(&line).take(1).any(|word| format.spells(word));
        if goes_on || begins_with_number(&line) || words(&line).flat_map(str::chars).all(is_data) {
            return Fault::MoreData.at(start);
        }
    }
    let mut guard = Guard::default();
    while scanner.skip(is_space).is_some() {
        let word = scanner.place();
        while scanner.peek().is_some_and(|symbol| !is_space(symbol)) {
            guard.skip_piece(scanner, format)?;
            if scanner.place().column - word.column > LONGEST_WORD {
                return Fault::EndlessWord.at(word);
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
    header: Vec<(Place, usize)>,
    /// The cells since then.
    cells: usize,
}

impl Guard {
    /// Moves past a space, a number, or the rest of a word up to its next number.
    fn skip_piece(&mut self, scanner: &mut Scanner, format: &Format) -> Result<(), Refusal> {
        let place = scanner.place();
        match scanner.peek() {
            Some(symbol) if is_space(symbol) => scanner.advance(),
            Some('0'..='9') => {
                // A date or a time is one number.
                let joints = ['-', '/', ':'];
                let digits =
                    scanner.read_while(|next| next.is_ascii_digit() || joints.contains(&next));
                self.add_number(
                    place,
                    digits.trim_end_matches(joints).parse().unwrap_or(0),
                    format,
                );
            }
            _ => {
                let word = scanner.read_while(|next| !is_space(next) && !next.is_ascii_digit());
                if self.ends_a_row(word, format) {
                    return Fault::SkippedCase.at(self.header[0].0);
                }
            }
        }
        Ok(())
    }

    fn add_number(&mut self, place: Place, number: usize, format: &Format) {
        if self.cells > 0 {
            *self = Self::default();
        } else if self.header.len() == format.header_length() {
            self.header.remove(0);
        }
        self.header.push((place, number));
    }

    fn ends_a_row(&mut self, word: &str, format: &Format) -> bool {
        if word.contains(|symbol| is_prose(symbol, format)) {
            *self = Self::default();
        }
        let cells = word.chars().filter_map(|symbol| format.letter(symbol)).count();
        let is_first_word = self.cells == 0;
        self.cells += cells;
        let has_header = self.header.len() == format.header_length();
        match self.header[..] {
            // Rows of the wrong length count too, but one long word is a ruler: `********`.
            [_, (_, cols), ..] if has_header && cols > 0 && cells > 0 => {
                self.cells == cols || self.cells > cols && !is_first_word
            }
            _ => false,
        }
    }
}
