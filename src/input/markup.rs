//! Finds the true cause when a file's first numbers were taken for a title.
//!
//! Text that is copied from a web page or a message may bring marks with it, as in `> 4 4 5` or
//! `<pre>2`. Such a line looks like a title, and reading then fails further on for a false reason.

use super::hints::{Fault, Kind};
use super::scanner::Position;
use super::symbols::{is_number, is_space, words};
use super::{Format, Framing};
use crate::support::text::quoted;

/// The fault in the first of the `titles` that, without its marks, is how a file begins.
pub fn hidden_numbers(titles: &[(Position, String)], format: &Format) -> Option<Fault> {
    let (numbers, expected) = match format.framing {
        Framing::Counted { .. } => (1, "the number of cases".to_owned()),
        Framing::Terminated => (format.header_length(), format!("`{}`", format.header())),
    };
    titles.iter().find_map(|(place, title)| {
        let (before, rest) = title.split_at(marks_at_start(title));
        // Marks may follow the numbers too.
        let data = rest.split(['<', '`', '&']).next()?;
        let has_numbers = words(data).take_while(|word| is_number(word)).count() >= numbers;
        if !has_numbers || !words(data).all(|word| is_number(word) || format.spells(word)) {
            return None;
        }
        let mark = if before.is_empty() { &rest[data.len()..] } else { before };
        if mark.is_empty() {
            return None;
        }
        let message = format!("found {} on this line, expected only {expected}", quoted(mark));
        Some(Fault { kind: Kind::Markup, place: *place, message })
    })
}

/// The length of the punctuation, HTML tags and HTML entities with which `line` begins.
fn marks_at_start(line: &str) -> usize {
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
