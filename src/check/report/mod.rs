//! What a check found, and how that is put into words.

mod cause;
pub mod command;
mod excerpts;
mod failure;
mod lines;
mod page;
mod repair;

use std::fmt;
use std::sync::Arc;

use anyhow::Result;

pub use self::failure::limit_hint;
pub use self::lines::{Lines, text};
pub use self::page::{Page, megabytes, style_of};
use crate::check::compile::CompileError;
use crate::check::diagnose::Findings;
use crate::check::finding::{Diagnosis, Note, NoteKind};
pub use crate::check::fix::{Change, Repair, SearchResult};
use crate::check::judge::{Failure, Grade, Subject, Tally, Verdict};
use crate::check::source::Source;
use crate::check::spec::Allowance;

/// The number of lines that a report keeps from the end of the solution's standard error.
const STDERR_LINES: usize = 10;

const NO_FINAL_NEWLINE: &str = "The last line of the output has no line end. ZOJ, Luogu, Hydro and \
    HUSTOJ accept that; HDU's rule is not confirmed.";

#[derive(Default)]
pub struct Report {
    pub ending: Ending,
    pub tally: Tally,
    pub allowance: Allowance,
    pub findings: Findings,
    /// `None` if no fix was asked for.
    pub search: Option<SearchResult>,
    pub remarks: Vec<Remark>,
    /// The source of the program that ran. `None` for a command, and after a compile error.
    source: Option<Source>,
    lacks_final_newline: bool,
}

#[derive(Default)]
pub enum Ending {
    #[default]
    Accepted,
    CompileError(CompileError),
    Failed(Arc<Failure>),
}

/// A sentence about the check itself, and not about a fault in the solution.
pub enum Remark {
    Plain(String),
    /// This error stopped a stage after the verdict. It may name a path, so no reply shows it.
    CutShort(String),
}

/// Who reads a report.
pub enum Audience {
    /// The person who typed the command. The report should fit on their screen.
    User,
    /// A student who is sent the report. `save` is the command that writes the failing input, and
    /// `json` the one that gives the inputs of the notes.
    Student { save: String, json: String },
}

impl Report {
    /// The report of an accepted solution. The pipeline then adds what its later stages find.
    pub fn new(subject: &Subject, grade: &Grade) -> Self {
        Self {
            tally: grade.tally,
            allowance: subject.allowance,
            source: subject.program.source().cloned(),
            lacks_final_newline: grade.lacks_final_newline,
            ..Self::default()
        }
    }

    pub fn of_compile_error(error: CompileError) -> Self {
        Self { ending: Ending::CompileError(error), ..Self::default() }
    }

    /// Gives the `result` of a stage. If the stage ended in an error, that becomes a remark and the
    /// result is empty, so that the verdict is still reported. Only Ctrl-C ends the check.
    pub fn remark_on_error<T: Default>(
        &mut self,
        subject: &Subject,
        result: Result<T>,
    ) -> Result<T> {
        subject.program.supervisor().fail_if_interrupted()?;
        Ok(result.unwrap_or_else(|error| {
            let cause = format!("{error:#}");
            let first_line = cause.lines().next().unwrap_or_default();
            self.remarks = vec![Remark::CutShort(first_line.to_owned())];
            T::default()
        }))
    }

    /// Adds what the author should know before they submit, whatever the verdict is.
    pub fn add_advice_on_submitting(&mut self, subject: &Subject) {
        if self.lacks_final_newline {
            self.findings.notes.push(Note::new(NoteKind::NoFinalNewline, NO_FINAL_NEWLINE));
        }
        if let Some(trouble) = self.findings.sanitizer_trouble {
            self.remarks.push(Remark::Plain(trouble.to_owned()));
        }
        if let Some(compiled) = subject.program.compiled() {
            self.findings.notes.extend(compiled.dialect.clone());
            self.remarks.extend(compiled.remark.clone().map(Remark::Plain));
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.ending {
            Ending::Accepted => Verdict::Accepted,
            Ending::CompileError(_) => Verdict::CompileError,
            Ending::Failed(failure) => failure.verdict(),
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Ending::Failed(failure) = &self.ending { Some(failure) } else { None }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.findings.diagnosis.as_ref()
    }

    pub fn repair(&self) -> Option<&Repair> {
        match &self.search {
            Some(SearchResult::Done { repair, .. }) => repair.as_ref(),
            _ => None,
        }
    }

    /// The name by which messages refer to the source. `None` for a command.
    pub fn source_name(&self) -> Option<&str> {
        match &self.ending {
            Ending::CompileError(error) => Some(&error.source_name),
            _ => self.source.as_ref().map(|source| source.name.as_str()),
        }
    }

    /// The last lines that the failing run wrote to standard error.
    pub fn stderr_tail(&self) -> Vec<&str> {
        let Some(failure) = self.failure() else { return Vec::new() };
        let stderr = failure.smallest().run.stderr.trim_end().trim_start_matches('\n');
        let lines: Vec<&str> = stderr.lines().collect();
        lines[lines.len().saturating_sub(STDERR_LINES)..].to_vec()
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(sentence) => write!(formatter, "{sentence}"),
            Self::CutShort(cause) => {
                write!(formatter, "The search for causes was cut short: {cause}.")
            }
        }
    }
}

impl Audience {
    fn is_a_student(&self) -> bool {
        matches!(self, Self::Student { .. })
    }

    /// The most lines that a report should have. A reply has room for the largest case that a judge
    /// allows, and for every note.
    fn lines(&self) -> usize {
        if self.is_a_student() { 100 } else { 24 }
    }
}
