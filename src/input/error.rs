//! An error that knows its place in the input, and shows it.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use super::Format;
use super::symbols::narrowed;
use crate::support::text::escape;

/// Input that cannot be read as cases.
///
/// Its text gives the place, the case, what was found and what was expected, then the line itself
/// and often a hint.
///
/// ```
/// let error = gridjudge::robots::parse("1\n2 2\noo\no?\n").unwrap_err();
/// assert_eq!((error.line(), error.column()), (4, 2));
/// assert!(error.to_string().contains("found `?`"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    source: String,
    case: u64,
    excerpt: Excerpt,
    message: String,
    hint: Option<String>,
}

/// A place in the input, with its line clipped on both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: u64,
    pub column: u64,
    pub before: String,
    pub after: String,
    pub clipped_left: bool,
    pub clipped_right: bool,
}

impl Excerpt {
    /// The word at the place, as far as the excerpt shows it.
    fn word(&self) -> String {
        let head = self.before.rsplit(char::is_whitespace).next();
        let tail = self.after.split(char::is_whitespace).next();
        head.into_iter().chain(tail).flat_map(str::chars).map(narrowed).collect()
    }

    /// A hint for damage that an editor does, whatever the problem.
    fn encoding_hint(&self) -> Option<&'static str> {
        let word = self.word();
        if word.contains('…') {
            Some("a word processor turned three dots into `…`: type `...` instead")
        } else if word.contains('\0') {
            Some("this may be a binary file, or UTF-16 with no byte-order mark: save it as UTF-8")
        } else if word.contains(char::REPLACEMENT_CHARACTER) {
            Some("some bytes here are not valid text: save the file as UTF-8")
        } else {
            None
        }
    }
}

impl InputError {
    pub(crate) fn new(excerpt: Excerpt, message: String) -> Self {
        let hint = excerpt.encoding_hint().map(str::to_owned);
        Self(Box::new(Details { source: String::new(), case: 1, excerpt, message, hint }))
    }

    pub(crate) fn unreadable(excerpt: Excerpt, cause: &io::Error) -> Self {
        Self::new(excerpt, format!("cannot read the input: {cause}"))
    }

    /// Adds a hint, unless there is one already.
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint.get_or_insert(hint.into());
        self
    }

    pub(crate) fn replace_hint(&mut self, hint: String) {
        self.0.hint = Some(hint);
    }

    /// What was found and what was expected.
    pub(crate) fn message(&self) -> &str {
        &self.0.message
    }

    pub(crate) fn within(mut self, source: &str, case: u64) -> Self {
        (self.0.source, self.0.case) = (source.to_owned(), case);
        self
    }

    /// Points to the other problem if the very first case stumbles over a row of that problem.
    pub(crate) fn suggest(&mut self, other: &Format) {
        if self.0.case == 1 && other.spells(&self.0.excerpt.word()) {
            let Format { name, noun, .. } = other;
            self.replace_hint(format!("this looks like a {name} {noun}: try `gridjudge {name}`"));
        }
    }

    /// The line of the error, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.excerpt.line
    }

    /// The column of the error, counted in characters from 1.
    pub fn column(&self) -> u64 {
        self.0.excerpt.column
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { source, case, excerpt, message, hint } = &*self.0;
        let Excerpt { line, column, .. } = excerpt;
        write!(formatter, "{source}:{line}:{column}: case {case}: {message}")?;

        let dots = |clipped: bool| if clipped { "[...]" } else { "" };
        let before = format!("{}{}", dots(excerpt.clipped_left), escape(&excerpt.before));
        let after = format!("{}{}", escape(&excerpt.after), dots(excerpt.clipped_right));
        if !before.is_empty() || !after.is_empty() {
            let (margin, indent) = (line.to_string().len(), before.width());
            write!(formatter, "\n  {line} | {before}{after}")?;
            write!(formatter, "\n  {:margin$} | {:indent$}^", "", "")?;
        }
        match hint {
            Some(hint) => write!(formatter, "\nhint: {hint}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for InputError {}
