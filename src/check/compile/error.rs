//! Why a source does not build: all that its compiler said, and the part that a person needs.

use super::diagnostics::{Diagnostic, errors};
use super::place::{line_named, python_frame};
use crate::check::finding::{Note, NoteKind, Wording};
use crate::check::source::Source;
use crate::check::source::tokens::{Spelling, tokens};
use crate::support::text::{clip, escape};

const MOST_LINES: usize = 8;
const MOST_COLUMNS: usize = 150;
/// What a web page leaves in a line of code, with the spaces taken out.
const HTML: [&str; 10] =
    ["</", "<br>", "<br/>", "style=\"", "class=\"", "&lt;", "&gt;", "&amp;", "&quot;", "&nbsp;"];

/// A failed build. Its texts use the source's original name and contain no temporary path.
#[derive(Clone)]
pub struct CompileError {
    /// The name by which messages refer to the source.
    pub source_name: String,
    pub messages: String,
    /// The first error, cut to fit a screen, with a hint if we can tell what caused it.
    pub first_error: String,
    /// The line of the first error.
    pub line: Option<usize>,
    /// The errors one by one, if the compiler is GCC, Clang or `javac`.
    pub errors: Vec<Diagnostic>,
    /// Whether the first error's line holds pasted HTML or a stray character that is not ASCII.
    pub is_garbled: bool,
}

impl CompileError {
    /// `copy` is the file name of the source's private copy, as it appears in the `messages`.
    pub fn new(messages: &str, source: &Source, copy: &str) -> Self {
        let name = &source.name;
        let renamed = |text: &str| text.replace(copy, name);

        let excerpt = first_error(messages, copy);
        let line = excerpt.iter().find_map(|text| line_number(text, copy));
        let is_python = copy.ends_with(".py");
        let accident = line.and_then(|line| pasted_or_mistyped(source, line, is_python));
        let is_garbled = accident.is_some();
        let hint = accident.or(missing_header(&excerpt));
        let shown = excerpt.iter().map(|text| clip(&renamed(text), MOST_COLUMNS + name.len()));
        Self {
            source_name: name.clone(),
            messages: renamed(messages),
            line,
            is_garbled,
            first_error: shown.chain(hint).map(|text| text + "\n").collect(),
            errors: errors(messages, copy),
        }
    }

    /// The note for a source that failed to build with this error, but does build as `dialect`.
    pub fn other_dialect(&self, dialect: &str) -> Note {
        let mut text = Wording {
            seen: format!("It builds only as {dialect}."),
            whole: format!(
                "It builds only as {dialect}, so change this or pick that on the judge."
            ),
        };
        let sentence = self.errors.first().map(Diagnostic::sentence);
        if let Some(error) = sentence.or(self.first_error.lines().next()) {
            text = text.followed_by(&format!("Otherwise the compiler says: {error}."));
        }
        Note::new(NoteKind::OtherDialect, text).at(self.line)
    }
}

/// The lines of the first error, up to the next message that is not a note on the source.
fn first_error<'a>(messages: &'a str, copy: &str) -> Vec<&'a str> {
    let lines: Vec<&str> = messages.lines().collect();
    let start = lines.iter().position(|line| begins_an_error(line) && !is_only_a_summary(line));
    let start = start.unwrap_or(0);
    let Some(heading) = lines.get(start) else { return Vec::new() };
    let rest = lines[start + 1..].iter().take_while(|line| !begins_the_next_message(line, copy));
    let mut excerpt = vec![*heading];
    excerpt.extend(rest.take(MOST_LINES - 1));

    // An error within a library's template comes with the line of the source that led to it.
    if !excerpt.iter().any(|line| line.contains(copy)) {
        if let Some(origin) = lines.iter().find(|line| is_use_of_a_template(line, copy)) {
            excerpt.insert(0, origin);
        }
    }
    excerpt
}

/// Whether `line` begins a message of this `kind`, such as a warning.
fn begins(line: &str, kind: &str) -> bool {
    let marks = [format!(": {kind}: "), format!(": fatal {kind}: ")];
    let has_a_mark = marks.iter().any(|mark| line.contains(mark));
    !line.starts_with(' ') && (line.starts_with(kind) || has_a_mark)
}

fn begins_an_error(line: &str) -> bool {
    begins(line, "error") || line.contains(": undefined reference")
}

fn is_only_a_summary(line: &str) -> bool {
    line.starts_with("collect2") || line.contains("linker command")
}

fn begins_the_next_message(line: &str, copy: &str) -> bool {
    let is_other_note = begins(line, "note") && !line.contains(copy);
    let is_heading = line.contains(": In ") || line.starts_with("In file included");
    line.is_empty()
        || begins_an_error(line)
        || begins(line, "warning")
        || is_other_note
        || is_heading
}

fn is_use_of_a_template(line: &str, copy: &str) -> bool {
    line.contains(copy)
        && (line.ends_with("required from here") || line.ends_with("requested here"))
}

/// The line of the source that `text` names, in a compiler's form or in Python's.
fn line_number(text: &str, copy: &str) -> Option<usize> {
    match python_frame(text) {
        Some(frame) if frame.file_name == copy => Some(frame.line),
        _ => line_named(text, copy),
    }
}

/// A hint for a header that the compiler did not find. The header may well be in the user's folder,
/// because the compiler sees only a private copy.
fn missing_header(excerpt: &[&str]) -> Option<String> {
    let says = |phrase: &str| excerpt.iter().any(|line| line.contains(phrase));
    let is_missing = says("No such file") || says("file not found");
    let is_own_header = says("include") && says("\"");
    let hint =
        "hint: a source is built from a copy of its own files, and that header is not among them.";
    (is_missing && is_own_header).then(|| hint.to_owned())
}

/// A hint, if the code on `line` holds something that was never meant as code.
fn pasted_or_mistyped(source: &Source, line: usize, is_python: bool) -> Option<String> {
    let all = tokens(&source.text, if is_python { Spelling::Python } else { Spelling::LikeC });
    let on_line = all.iter().filter(|token| token.line == line);
    let code: String =
        on_line.map(|token| if token.is_quoted() { "\"" } else { token.text }).collect();
    let opens_with_a_tag =
        code.strip_prefix('<').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    if opens_with_a_tag || HTML.iter().any(|sign| code.contains(sign)) {
        return Some(format!(
            "hint: line {line} holds HTML, pasted from a web page. Copy the code as plain text."
        ));
    }
    let is_full_width = |symbol: char| ('\u{ff01}'..='\u{ff5e}').contains(&symbol);
    let is_foreign_sign = |symbol: char| !symbol.is_ascii() && !symbol.is_alphanumeric();
    let symbol = code.chars().find(|&symbol| is_full_width(symbol) || is_foreign_sign(symbol))?;
    Some(format!(
        "hint: line {line} holds `{}`, a full-width or other character that is not ASCII. Retype it.",
        escape(&symbol.to_string())
    ))
}
