//! Judges somebody's solution, and finds out why it fails. It returns a report and prints nothing.
//!
//! ```text
//! language (build)  ->  judge, on the tests  ->  shrink  ->  evidence  ->  fix  ->  report
//! ```

pub mod class;
pub mod compile;
mod diagnose;
pub mod finding;
mod fix;
pub mod judge;
mod parallel;
pub mod pipeline;
pub mod problems;
pub mod report;
pub mod sandbox;
mod shrink;
mod source;
pub mod spec;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use self::judge::Tests;
use self::pipeline::Built;
use self::report::Report;
use self::sandbox::Supervisor;
use self::spec::ProblemSpec;

pub enum Solution {
    /// A source file, and the name by which messages refer to it.
    Source { path: PathBuf, name: String },
    /// A program and its arguments.
    Command(Vec<OsString>),
}

#[derive(Clone)]
pub struct Settings {
    pub tests: Tests,
    /// Every known problem, so that we can tell when a solution is meant for another one.
    pub problems: &'static [&'static ProblemSpec],
    /// `None` means the judge's limit for the solution's language.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    /// Only the verdict and the smallest failing input are wanted.
    pub is_quick: bool,
    /// The cores that the search for a fix may use.
    pub threads: usize,
}

/// What a check is doing.
pub enum Stage<'a> {
    /// Any other activity, described in a few words.
    Doing(&'a str),
    /// Running the tests, of which this many files are done.
    Testing(u64),
    /// The report's verdict and failing input are settled, and so is its diagnosis if `is_final`.
    Diagnosed(&'a Report),
    Fixing {
        edits_tried: usize,
        steps: usize,
    },
}

/// Fails only if the solution cannot be judged, through no fault of its own.
pub fn check(
    solution: &Solution,
    settings: &Settings,
    supervisor: &Supervisor,
    enter: &dyn Fn(Stage),
) -> Result<Report> {
    enter(Stage::Doing("building"));
    Built::new(solution, settings, supervisor)?.check(settings, enter)
}
