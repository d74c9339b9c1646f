//! Judges somebody's solution, and finds out why it fails. It returns a report and prints nothing.
//!
//! ```text
//! language (build)  ->  judge, on the tests  ->  shrink  ->  evidence  ->  fix  ->  report
//! ```

mod built;
pub mod class;
mod closed_paths;
mod diagnosis;
mod evidence;
mod fix;
mod history;
mod judge;
mod language;
mod long_runs;
mod own_files;
mod parallel;
mod problem;
mod problems;
pub mod process;
mod program;
pub mod report;
mod rounds;
mod shrink;
mod simpler_cases;
mod source;
mod tests_to_run;
pub mod text;
mod tokens;
mod tool;
mod toolchain_folders;
mod trial;
mod verdict;
mod workspace;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

pub use self::built::{Built, Grade};
pub use self::language::Language;
pub use self::problem::ProblemSpec;
pub use self::problems::{PROBLEMS, spec_of};
use self::report::Report;
pub use self::tests_to_run::{NamedTest, Tests};
pub use self::trial::{Test, Trial};
pub use self::verdict::Verdict;
use crate::check::process::Supervisor;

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
