//! Small helpers for the sentences that people read.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// Spells out every character that is invisible or that a terminal would obey.
pub fn escape(text: &str) -> String {
    const PLAIN: [char; 3] = ['\\', '\'', '"'];
    let mut shown = String::new();
    // Escaping a whole piece, not single characters, keeps combining accents on their letters.
    for piece in text.split_inclusive(PLAIN) {
        let body = piece.trim_end_matches(PLAIN);
        shown.extend(body.escape_debug().chain(piece[body.len()..].chars()));
    }
    shown
}

/// Like [`escape`], but lines stay lines and tabs stay tabs.
pub fn escape_lines(text: &str) -> String {
    let escape_line = |line: &str| line.split('\t').map(escape).collect::<Vec<_>>().join("\t");
    text.lines().map(escape_line).collect::<Vec<_>>().join("\n")
}

/// The text that `write` writes.
pub fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A path as it may appear in a message.
pub fn shown(path: &Path) -> String {
    escape(&path.to_string_lossy())
}

/// The first `most` characters of `text`, with `...` if there are more.
pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

/// The start of somebody's `text`, as a message quotes it.
pub fn quoted(text: &str) -> String {
    format!("`{}`", escape(&clip(text.trim_end(), 24)))
}

/// A whole number with its thousands set apart: `67,108,864`.
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    for cut in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(cut, ',');
    }
    digits
}

/// A number with its noun: `1 cell`, `2 cells`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// Items as a sentence lists them: `a, b or c`.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Breaks a paragraph into lines of at most `width` characters, but never inside an equation.
pub fn wrap(paragraph: &str, width: usize) -> Vec<String> {
    const GLUE: &str = "\0";
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.replace(" = ", GLUE).split(' ').map(|word| word.replace(GLUE, " = ")) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < width => line.extend([" ", &word]),
            _ => lines.push(word),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_what_a_terminal_would_obey() {
        assert_eq!(escape("a\x1b[2J\r\u{202e}\\é"), r"a\u{1b}[2J\r\u{202e}\é");
        assert_eq!(escape("'Jose\u{301}' \"สมศักดิ์\""), "'Jose\u{301}' \"สมศักดิ์\"");
    }

    #[test]
    fn wraps_around_an_equation() {
        assert_eq!(wrap("more than T = 5. So no", 13), ["more than", "T = 5. So no"]);
    }

    #[test]
    fn groups_thousands() {
        let shown = [0, 999, 1000, 123456, 67108864].map(grouped);
        assert_eq!(shown, ["0", "999", "1,000", "123,456", "67,108,864"]);
    }
}
