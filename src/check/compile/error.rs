//! Why a source does not build: all that its compiler said, and the part that a person needs.

use super::diagnostics::{Diagnostic, errors};
use crate::check::finding::{Note, NoteKind};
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
        let accident =
            line.and_then(|line| pasted_or_mistyped(source, line, copy.ends_with(".py")));
        let (is_garbled, hint) = (accident.is_some(), accident.or(missing_header(&excerpt)));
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
        let said =
            self.errors.first().map(Diagnostic::sentence).or(self.first_error.lines().next());
        let said = said.map(|error| format!(" Otherwise the compiler says: {error}."));
        let text = format!(
            "It builds only as {dialect}, so change this or pick that on the judge.{}",
            said.unwrap_or_default()
        );
        Note::new(NoteKind::OtherDialect, text).at(self.line)
    }
}

/// The lines of the first error, up to the next message that is not a note on the source.
fn first_error<'a>(messages: &'a str, copy: &str) -> Vec<&'a str> {
    let begins = |line: &str, kind: &str| {
        let marks = [format!(": {kind}: "), format!(": fatal {kind}: ")];
        !line.starts_with(' ')
            && (line.starts_with(kind) || marks.iter().any(|it| line.contains(it)))
    };
    let is_error = |line: &str| begins(line, "error") || line.contains(": undefined reference");
    let is_next = |line: &str| {
        let is_other_note = begins(line, "note") && !line.contains(copy);
        let is_heading = line.contains(": In ") || line.starts_with("In file included");
        line.is_empty() || is_error(line) || begins(line, "warning") || is_other_note || is_heading
    };
    let lines: Vec<&str> = messages.lines().collect();
    let is_only_a_summary =
        |line: &str| line.starts_with("collect2") || line.contains("linker command");
    let start = lines.iter().position(|it| is_error(it) && !is_only_a_summary(it)).unwrap_or(0);
    let rest = lines.iter().skip(start + 1).take_while(|line| !is_next(line));
    let mut excerpt: Vec<&str> =
        lines.get(start).into_iter().chain(rest).take(MOST_LINES).copied().collect();
    // An error within a library's template comes with the line of the source that led to it.
    if !excerpt.iter().any(|line| line.contains(copy)) {
        let is_origin = |line: &&str| {
            line.contains(copy)
                && ["required from here", "requested here"].iter().any(|it| line.ends_with(it))
        };
        excerpt.splice(..0, lines.iter().copied().find(is_origin));
    }
    excerpt
}

/// The line in `COPY:LINE`, or in Python's `"COPY", line LINE`.
fn line_number(text: &str, copy: &str) -> Option<usize> {
    let rest = text.split_once(copy)?.1.trim_start_matches("\", line ").trim_start_matches(':');
    rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
}

/// A hint for a header that the compiler did not find. The header may well be in the user's folder,
/// because the compiler sees only a private copy.
fn missing_header(excerpt: &[&str]) -> Option<String> {
    let says = |phrase: &str| excerpt.iter().any(|line| line.contains(phrase));
    ((says("No such file") || says("file not found")) && says("include") && says("\"")).then(|| {
        "hint: a source is built from a copy of its own files, and that header is not among them."
            .to_owned()
    })
}

/// A hint, if the code on `line` holds something that was never meant as code.
fn pasted_or_mistyped(source: &Source, line: usize, is_python: bool) -> Option<String> {
    let all = tokens(&source.text, if is_python { Spelling::Python } else { Spelling::LikeC });
    let on_line = all.iter().filter(|token| token.line == line);
    let code: String = on_line.map(|it| if it.is_quoted() { "\"" } else { it.text }).collect();
    let opens_with_a_tag =
        code.strip_prefix('<').is_some_and(|it| it.starts_with(char::is_alphabetic));
    if opens_with_a_tag || HTML.iter().any(|sign| code.contains(sign)) {
        return Some(format!(
            "hint: line {line} holds HTML, pasted from a web page. Copy the code as plain text."
        ));
    }
    let is_full_width = |symbol: char| ('\u{ff01}'..='\u{ff5e}').contains(&symbol);
    let symbol =
        code.chars().find(|&it| is_full_width(it) || !it.is_ascii() && !it.is_alphanumeric())?;
    Some(format!(
        "hint: line {line} holds `{}`, a full-width or other character that is not ASCII. Retype it.",
        escape(&symbol.to_string())
    ))
}
