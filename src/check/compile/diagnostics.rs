//! Reads the messages of GCC and Clang, and those of `javac`, which have the same form.

use super::place::line_named;

#[derive(Clone)]
pub struct Diagnostic {
    /// `None` if it is about another file, such as a header, or comes from the linker.
    pub line: Option<usize>,
    /// Every kind of single quote in it has been replaced by `'`.
    pub message: String,
}

impl Diagnostic {
    /// What the message puts in quotes.
    pub fn quoted(&self) -> impl Iterator<Item = &str> {
        self.message.split('\'').skip(1).step_by(2)
    }

    pub fn says_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.message.contains(phrase))
    }

    /// The message without the option that controls it.
    pub fn sentence(&self) -> &str {
        self.message.rsplit_once(" [-").map_or(&self.message, |(sentence, _)| sentence)
    }
}

pub fn errors(messages: &str, file_name: &str) -> Vec<Diagnostic> {
    let marks = [" fatal error: ", " error: ", "undefined reference"];
    let error = |line: &str| marks.iter().find_map(|mark| read(line, mark, file_name));
    messages.lines().filter_map(error).collect()
}

/// The warnings about the source itself, without those about headers.
pub fn warnings(messages: &str, file_name: &str) -> Vec<Diagnostic> {
    let all = messages.lines().filter_map(|line| read(line, " warning: ", file_name));
    all.filter(|warning| warning.line.is_some()).collect()
}

/// Reads one line of messages, if it has the `mark`.
fn read(text: &str, mark: &str, file_name: &str) -> Option<Diagnostic> {
    // An indented line quotes the source.
    if text.starts_with(' ') {
        return None;
    }
    let (place, rest) = text.split_once(mark)?;
    // The linker's mark is no label, but the start of the message itself.
    let message = if mark.ends_with(": ") { rest } else { &text[place.len()..] };
    let message = message.replace(['‘', '’', '`'], "'");
    Some(Diagnostic { line: line_named(place, file_name), message })
}
