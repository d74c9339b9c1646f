//! Tells the title lines at the top of a file from its data.
//!
//! To skip data as a title would lose a case and still end well. So a line that could be a header
//! or a row is never a title, and a doubtful one is a title only if what follows bears that out.

use super::{COUNT, Header, LONGEST_PHRASE, Reader};
use crate::input::Format;
use crate::input::symbols::{begins_with_number, is_line_end, is_number, is_space, words};
use crate::input::{Framing, InputError};

const MOST_TITLES: usize = 10;

/// A skipped line that may have been no title, and the error to report if so.
pub enum Doubt {
    /// It begins with a number, as a mistyped header does.
    Numbered(InputError),
    /// It reads like a judge's output.
    Answer(InputError),
    /// It is in an unknown encoding, so it could be anything.
    Unreadable(InputError),
}

impl Doubt {
    /// The error, if the `start` that follows the titles shows that the line was none.
    pub(super) fn confirmed_by(
        self,
        start: &Result<Option<Header>, InputError>,
    ) -> Option<InputError> {
        match (self, start) {
            (Self::Numbered(error), Err(later)) => Some(error.hint(format!(
                "this is a mistyped header, or a title before a wrong start (line {}: {})",
                later.line(),
                later.message()
            ))),
            (Self::Answer(error), Err(_) | Ok(None)) => {
                Some(error.hint("this looks like an output file: give the input file instead"))
            }
            (Self::Unreadable(error), Ok(None)) => Some(error),
            _ => None,
        }
    }
}

impl Reader<'_> {
    /// Moves to the first line of data.
    pub(super) fn skip_titles(&mut self, doubts: &mut Vec<Doubt>) -> Result<(), InputError> {
        let expected = match self.format.framing {
            Framing::Counted { .. } => COUNT.to_owned(),
            Framing::Terminated => format!("the header `{}`", self.format.header()),
        };
        for titles in 0.. {
            if self.scanner.skip(is_space).is_none() {
                let found = if titles == 0 { "empty input" } else { "nothing but titles" };
                return Err(self.error_here(format!("found {found}, expected {expected}")));
            }
            if !self.read_prose() {
                break;
            }
            if let Some(hint) = self.why_no_title(titles, &expected) {
                return Err(self.unexpected(&expected).hint(hint));
            }
            doubts.extend(
                doubt_about(&self.phrase, self.format)
                    .map(|doubt| doubt(self.unexpected(&expected))),
            );
            self.warn(format!("skipped the title {}", self.quoted_phrase()));
        }
        Ok(())
    }

    /// Reads the next line as the phrase, unless it is meant as numbers.
    fn read_prose(&mut self) -> bool {
        // A case on one line is answered before that line ends, so the numbers come first.
        self.read_phrase(|symbol| {
            is_line_end(symbol) || !symbol.is_ascii_digit() && !is_space(symbol)
        });
        self.scanner.rewind(self.phrase_place);
        if words(self.phrase.trim_end_matches(|symbol: char| symbol.is_ascii_digit())).count() >= 2
        {
            return false;
        }
        self.read_phrase(is_line_end);
        // The `x` of `4x4` is no prose, and neither are cells.
        let is_prose = |symbol: char| {
            (symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER)
                && !symbol.eq_ignore_ascii_case(&'x')
                && self.format.letter(symbol).is_none()
        };
        let is_numbers = begins_with_number(&self.phrase) && !self.phrase.contains(is_prose);
        if is_numbers {
            self.scanner.rewind(self.phrase_place);
        }
        !is_numbers
    }

    /// What keeps the phrase from being a title after `titles` others.
    fn why_no_title(&self, titles: usize, expected: &str) -> Option<String> {
        let words: Vec<&str> = words(&self.phrase).collect();
        let begins_a_case = |words: &[&str]| {
            words.split_last().is_some_and(|(row, header)| {
                header.iter().all(|word| is_number(word)) && self.format.spells(row)
            })
        };
        Some(if words.windows(self.format.header_length() + 1).any(begins_a_case) {
            "a title needs a line of its own, but this one runs on into a case".to_owned()
        } else if self.phrase.chars().count() > LONGEST_PHRASE {
            format!("a title has at most {LONGEST_PHRASE} characters")
        } else if words.iter().all(|word| self.format.spells(word)) {
            let or_shared = if titles > 0 { ", or is on the line of a title" } else { "" };
            format!("this is a row of cells, so {expected} is missing above it{or_shared}")
        } else if titles == MOST_TITLES {
            format!("at most {MOST_TITLES} title lines are skipped")
        } else {
            return None;
        })
    }
}

fn doubt_about(title: &str, format: &Format) -> Option<fn(InputError) -> Doubt> {
    if begins_with_number(title) {
        Some(Doubt::Numbered)
    } else if (format.is_output_line)(title.trim_end()) {
        Some(Doubt::Answer)
    } else if title.contains(char::REPLACEMENT_CHARACTER) {
        Some(Doubt::Unreadable)
    } else {
        None
    }
}
