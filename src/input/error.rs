//! An error that knows its place in the input, and shows it.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::Format;
use super::symbols::{is_line_end, is_space, narrowed};
use crate::support::text::escape;

/// The characters that an error shows on each side of its place.
const SHOWN_SIDE: usize = 32;
/// The characters after the place that are kept for hints.
const KEPT_AFTER: usize = 2048;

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
pub struct InputError {
    pub(super) source: String,
    pub(super) case: u64,
    pub(super) excerpt: Box<Excerpt>,
    pub(super) message: String,
    pub(super) hint: Option<String>,
}

/// A place in the input, with its line clipped on both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: u64,
    pub column: u64,
    before: String,
    pub after: String,
}

impl Excerpt {
    /// Keeps the end of `before` and the start of `after`, as far as they are on the same line.
    pub fn new(line: u64, column: u64, before: &str, after: &str) -> Self {
        let is_on_line = |symbol: &char| !is_line_end(*symbol);
        let before: Vec<char> =
            before.chars().rev().take_while(is_on_line).take(SHOWN_SIDE).collect();
        let after = after.chars().take_while(is_on_line).take(KEPT_AFTER).collect();
        Self { line, column, before: before.into_iter().rev().collect(), after }
    }

    /// The word at the place, as far as it was kept.
    pub fn word(&self) -> String {
        let head = self.before.rsplit(is_space).next().unwrap_or_default();
        let tail = self.after.split(is_space).next().unwrap_or_default();
        head.chars().chain(tail.chars()).map(narrowed).collect()
    }
}

impl InputError {
    /// Hints at the `other` problem if the error is in the first case, at a row of that problem.
    pub(crate) fn suggest(&mut self, other: &Format) {
        if self.case == 1 && other.spells(&self.excerpt.word()) {
            let Format { name, noun, .. } = other;
            self.hint = Some(format!("this looks like a {name} {noun}: try `gridjudge {name}`"));
        }
    }

    /// The line of the error, counted from 1.
    pub fn line(&self) -> u64 {
        self.excerpt.line
    }

    /// The column of the error, counted in characters from 1.
    pub fn column(&self) -> u64 {
        self.excerpt.column
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { source, case, excerpt, message, hint } = self;
        let Excerpt { line, column, .. } = **excerpt;
        write!(formatter, "{source}:{line}:{column}: case {case}: {message}")?;

        let dots = |is_clipped: bool| if is_clipped { "[...]" } else { "" };
        let shown: String = excerpt.after.chars().take(SHOWN_SIDE).collect();
        let is_clipped = column > 1 + SHOWN_SIDE as u64 && !excerpt.before.is_empty();
        let before = format!("{}{}", dots(is_clipped), escape(&excerpt.before));
        let after = format!("{}{}", escape(&shown), dots(shown != excerpt.after));
        if !before.is_empty() || !after.is_empty() {
            let margin = line.to_string().len();
            let indent = before.width();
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
