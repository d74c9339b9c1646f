//! Finds the true cause when the lines of a case were taken for titles.
//!
//! Text that is copied from a web page or a message may bring a mark along on each line, as in
//! `> 4 4 5`. Such lines look like titles, and reading then fails further on for a false reason.

use super::Format;
use super::hints::{Fault, Kind};
use super::scanner::Position;
use super::symbols::{begins_with_number, has_markup, is_space};
use crate::support::text::quoted;

/// The fault in the first of the `titles` that has a mark before a number, if the next line begins
/// with the same symbol. On the last line, only a mark that web pages use counts.
pub fn marked_numbers(titles: &[(Position, String)], format: &Format) -> Option<Fault> {
    for (index, (place, title)) in titles.iter().enumerate() {
        let (mark, rest) = title.split_at(length_of_mark(title));
        let Some(symbol) = mark.chars().next() else { continue };
        let goes_on = match titles.get(index + 1) {
            Some((_, next)) => next.starts_with(symbol) && format.letter(symbol).is_none(),
            None => has_markup(mark),
        };
        if goes_on && begins_with_number(rest) {
            let found = if symbol == '`' { "a code fence".to_owned() } else { quoted(mark) };
            let message = format!("found {found} at the start of the line, expected a number");
            return Some(Fault { kind: Kind::Markup, place: *place, message });
        }
    }
    None
}

/// The length of the punctuation, HTML tags and HTML entities with which `line` begins.
fn length_of_mark(line: &str) -> usize {
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let last_byte = match first {
            '<' => rest.find('>').unwrap_or(0),
            '&' => rest.find(';').unwrap_or(0),
            _ if first.is_ascii_punctuation() || is_space(first) => first.len_utf8() - 1,
            _ => break,
        };
        rest = &rest[last_byte + 1..];
    }
    line.len() - rest.len()
}
