//! What a check found.

pub mod command;
mod excerpts;
mod page;

use serde::Serialize;

pub use self::excerpts::Lines;
pub use self::page::{Audience, Page, limit_hint, megabytes, style_of, text};
use crate::check::compile::Refusal;
pub use crate::check::finding::{Diagnosis, Note};
use crate::check::judge::{Trial, Verdict};
use crate::check::sandbox::Usage;
use crate::check::source::Source;
use crate::check::spec::Allowance;

/// The number of lines that a report keeps from the end of the solution's standard error.
const STDERR_LINES: usize = 10;

/// The start of the remark that is added when an error stops the search for causes. The rest of
/// that remark may contain a path.
pub const CUT_SHORT: &str = "The search for causes was cut short";

#[derive(Default)]
pub struct Report {
    pub ending: Ending,
    pub tally: Tally,
    pub allowance: Allowance,
    pub notes: Vec<Note>,
    /// Sentences about the check itself, such as a tool that it had to do without.
    pub remarks: Vec<String>,
    /// `None` if the solution is a command and not a source file.
    pub source: Option<Source>,
}

#[derive(Default)]
pub enum Ending {
    #[default]
    Accepted,
    CompileError(Refusal),
    Failed(Box<Failure>),
}

/// Counts the tests that gave the verdict. Later runs, made to explain it, are not counted.
#[derive(Default)]
pub struct Tally {
    pub files: u64,
    pub passed: u64,
    pub cases: usize,
    /// The most time and memory that any run used, not counting the long files.
    pub most: Usage,
}

pub struct Failure {
    /// The name of the file on which the solution first failed, such as "random file 3".
    pub found_in: String,
    /// The smallest failure with the same verdict.
    pub trial: Trial,
    pub diagnosis: Option<Diagnosis>,
    /// `None` if no fix was asked for.
    pub search: Option<SearchResult>,
}

/// The result of the search for a fix.
pub enum SearchResult {
    /// There was no search, for the given reason.
    NotRun(&'static str),
    Done {
        edits_tried: usize,
        repair: Option<Repair>,
    },
}

/// A change to the source. It is a *fix* if the source then passes, and a *step* if it mends only
/// one of several faults.
pub struct Repair {
    /// Sorted by line, and never empty.
    pub changes: Vec<Change>,
    /// One sentence for each edit.
    pub reasons: Vec<String>,
    /// The number of cases that a fix passed, or `None` for a step.
    pub cases: Option<usize>,
}

/// One line of the source, and the lines that take its place.
#[derive(Clone, Serialize)]
pub struct Change {
    pub line: usize,
    pub old: String,
    pub new: Vec<String>,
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

    pub fn repair(&self) -> Option<&Repair> {
        match &self.failure()?.search {
            Some(SearchResult::Done { repair, .. }) => repair.as_ref(),
            _ => None,
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.failure()?.diagnosis.as_ref()
    }
}

impl Failure {
    pub fn stderr_tail(&self) -> Vec<&str> {
        let lines: Vec<&str> =
            self.trial.run.stderr.trim_end().trim_start_matches('\n').lines().collect();
        lines[lines.len().saturating_sub(STDERR_LINES)..].to_vec()
    }
}
