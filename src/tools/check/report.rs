//! What a check found.

use serde::Serialize;

use super::Allowance;
use super::language::diagnostics::errors;
use super::source::Source;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::tools::process::Usage;

/// How much of the end of its standard error a report holds.
const STDERR_LINES: usize = 10;

pub struct Report {
    pub ending: Ending,
    pub tally: Tally,
    pub allowance: Allowance,
    pub notes: Vec<Note>,
    /// Sentences about the check itself, such as a tool that it had to do without.
    pub remarks: Vec<String>,
    /// `None` for a command.
    pub source: Option<Source>,
}

pub enum Ending {
    Accepted,
    /// With the compiler's messages.
    CompileError(String),
    Failed(Box<Failure>),
}

/// The tests that were run, without the trials that came after them.
#[derive(Default)]
pub struct Tally {
    pub files: u64,
    pub passed: u64,
    pub cases: usize,
    pub most: Usage,
}

pub struct Failure {
    /// The file on which the solution first failed, for a sentence.
    pub found_in: String,
    /// The smallest failure with the same verdict.
    pub trial: Trial,
    pub lead: Option<Lead>,
    /// `None` if there was no search for a fix.
    pub search: Option<Search>,
}

/// What the search for a fix came to.
pub struct Search {
    pub edits_tried: usize,
    pub fix: Option<Fix>,
}

/// A change with which the source passes.
pub struct Fix {
    /// In rising order, and never empty.
    pub changes: Vec<Change>,
    /// The cases that the changed source passed.
    pub cases: usize,
}

/// One line of the source, and the lines that take its place.
#[derive(Clone, Serialize)]
pub struct Change {
    pub line: usize,
    pub old: String,
    pub new: Vec<String>,
}

/// Where to look: a mistake, a line, or both.
#[derive(Clone)]
pub struct Lead {
    pub mistake: Option<&'static str>,
    pub line: Option<usize>,
    /// What happened, and how to mend it.
    pub text: String,
}

/// A fact that was seen. It never changes the verdict.
#[derive(Clone, Serialize)]
pub struct Note {
    pub name: &'static str,
    pub text: String,
    pub line: Option<usize>,
    /// The file on which it was seen, if it rests on one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match &self.ending {
            Ending::Accepted => Verdict::Accepted,
            Ending::CompileError(_) => Verdict::CompileError,
            Ending::Failed(failure) => failure.trial.verdict,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Ending::Failed(failure) = &self.ending { Some(failure) } else { None }
    }

    pub fn lead(&self) -> Option<&Lead> {
        self.failure()?.lead.as_ref()
    }
}

impl Failure {
    pub fn stderr_tail(&self) -> Vec<&str> {
        let lines: Vec<&str> =
            self.trial.run.stderr.trim_end().trim_start_matches('\n').lines().collect();
        lines[lines.len().saturating_sub(STDERR_LINES)..].to_vec()
    }
}

impl Lead {
    pub fn named(mistake: &'static str, line: Option<usize>, text: impl Into<String>) -> Self {
        Self { mistake: Some(mistake), line, text: text.into() }
    }

    pub fn unnamed(line: Option<usize>, text: impl Into<String>) -> Self {
        Self { mistake: None, line, text: text.into() }
    }
}

impl Note {
    pub fn new(name: &'static str, text: impl Into<String>) -> Self {
        Self { name, text: text.into(), line: None, input: None }
    }

    pub fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    /// For a source that builds only `how`, and of which the first build said `messages`.
    pub fn other_dialect(how: &str, messages: &str, file_name: &str) -> Self {
        let errors = errors(messages, file_name);
        let error = errors.iter().find(|error| error.line.is_some()).or(errors.first());
        let said =
            error.map(|error| format!(" Otherwise the compiler says: {}.", error.sentence()));
        let text = format!(
            "It builds only {how}, so change this or pick that on the judge.{}",
            said.unwrap_or_default()
        );
        Self::new("other-dialect", text).at(error.and_then(|error| error.line))
    }
}
