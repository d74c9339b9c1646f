//! What a check is asked to do.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::judge::{TestSet, Timing};
use super::source::Language;
use super::spec::{Allowance, ProblemSpec};

pub enum Solution {
    /// A source file, and the name by which messages refer to it.
    Source { path: PathBuf, name: String },
    /// A program and its arguments.
    Command(Vec<OsString>),
}

#[derive(Clone)]
pub struct Settings {
    pub tests: TestSet,
    /// `None` means the judge's limit for the solution's language.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    pub depth: Depth,
    /// The cores that the search for a fix may use.
    pub threads: usize,
}

/// How far a check goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Only the verdict and the smallest failing input are wanted.
    Verdict,
    /// The cause and a fix are wanted too.
    Full,
}

impl Settings {
    pub fn problem(&self) -> &'static ProblemSpec {
        self.tests.problem
    }

    /// The limits of a solution in this `language`. A command has no language.
    pub fn allowance(&self, language: Option<Language>) -> Allowance {
        let timing = Timing::of(language, "");
        let usual = self.problem().allowance;
        Allowance {
            time: self.time_limit.unwrap_or(timing.time_factor * usual.time),
            megabytes: self.megabytes.unwrap_or(timing.memory_factor * usual.megabytes),
        }
    }
}
