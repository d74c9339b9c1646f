//! The arguments of `check`, and the command that repeats a check.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Arg, ArgGroup, Args, Command, ValueHint};
use encoding_rs::Encoding;

use crate::check::class::{Grouping, Layout, Name};
use crate::check::judge::TestSet;
use crate::check::problems::spec_of;
use crate::check::report::command::{self, argument, quote};
use crate::check::settings::{Settings, Solution};
use crate::check::source::Language;
use crate::cli::generate::{Seed, family_names};
use crate::cli::values;
use crate::tools::Toolkit;

#[derive(Args)]
#[command(
    group = ArgGroup::new("solution").required(true),
    after_help = "Exit codes: 0 all accepted, 1 a solution failed, 2 one could not be built or judged."
)]
pub struct Options {
    #[arg(group = "solution", value_name = "SOURCE|FOLDER|FILE.zip", value_hint = ValueHint::AnyPath)]
    pub sources: Vec<PathBuf>,
    /// Or a command that runs one, such as `-- ./a.out`
    #[arg(group = "solution", last = true)]
    pub command: Vec<OsString>,
    /// The same seed gives the same tests; `random` picks one and tells it [default: 0, or `random` for a table]
    #[arg(long, value_name = "N|random", value_parser = Seed::parse)]
    pub seed: Option<Seed>,
    #[arg(long, value_name = "N")]
    pub rounds: Option<u64>,
    /// Draw the random files from this family of `generate`
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    pub family: Option<String>,
    /// Test on this file, or on each .in file of this folder or zip, instead of generated ones
    #[arg(long, value_name = "FILE|FOLDER|FILE.zip", value_hint = ValueHint::AnyPath)]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = values::positive_seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = values::at_least_one)]
    pub memory_limit: Option<u64>,
    /// Write the failing input to this file, unless it holds something else
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub save: Option<PathBuf>,
    /// Give only the verdict and the smallest failing input
    #[arg(short, long)]
    pub quick: bool,
    /// Give the line of a fix, and keep the change itself back
    #[arg(long)]
    pub hint: bool,
    /// Build and run a source with your own rights
    #[arg(long)]
    pub unconfined: bool,
    /// Print one line of JSON for each solution
    #[arg(long)]
    pub json: bool,
    /// Print a row for each solution, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Give each student of the folder or zip one row, with their best attempt
    #[arg(long, help_heading = "A class")]
    pub per_student: bool,
    /// Say who a file's student is: moodle, canvas, blackboard, brightspace, sakai, folders (each
    /// entry at the top), or a regular expression with the groups `student` and `file`
    #[arg(long, value_name = "NAME|PATTERN", value_parser = Layout::parse, help_heading = "A class")]
    pub layout: Option<Layout>,
    /// Also write a reply for each row into this folder, which must be new or empty
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath, help_heading = "A class")]
    pub feedback: Option<PathBuf>,
    /// How to read file names that are not marked as UTF-8, such as `gbk`
    #[arg(long, value_name = "LABEL", value_parser = encoding, help_heading = "A class")]
    pub name_encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let known = Encoding::for_label(label.as_bytes()).filter(|known| known.is_ascii_compatible());
    known.ok_or("expected an encoding of file names, such as gbk, big5, shift_jis or windows-1252")
}

/// Fills in the languages, and the judge's own limits.
pub fn describe(toolkit: &Toolkit, command: Command) -> Command {
    let Some(problem) = spec_of(toolkit) else { return command };
    let seconds = problem.allowance.time.as_secs();
    let megabytes = problem.allowance.megabytes;
    let of_one_run = |what: &str, limit: u64| {
        format!("{what} for one run [default: {limit}, twice that for Java and Python]")
    };
    let sources = format!("Solutions ({}), or folders or zips of them", Language::all_extensions());
    let rounds = "The number of random files, beside the sample and the aimed ones";
    let rounds = format!("{rounds} [default: {}]", TestSet::DEFAULT_RANDOM_FILES);
    let usage = "check [OPTIONS] (SOURCE|FOLDER|FILE.zip... | -- COMMAND...)";
    command
        .override_usage(format!("gridjudge {} {usage}", problem.format().name))
        .mut_arg("rounds", |arg: Arg| arg.help(rounds))
        .mut_arg("family", |arg: Arg| arg.value_parser(family_names(toolkit.generator)))
        .mut_arg("time_limit", |arg: Arg| arg.help(of_one_run("CPU time", seconds)))
        .mut_arg("memory_limit", |arg: Arg| arg.help(of_one_run("Memory", megabytes)))
        // `mut_arg` would move this argument to the end, and so swap the two positional arguments.
        .mut_args(|arg: Arg| if arg.get_id() == "sources" { arg.help(&sources) } else { arg })
}

impl Options {
    pub fn grouping(&self) -> Grouping {
        if self.per_student || self.layout.is_some() {
            Grouping::ByStudent(self.layout.clone())
        } else {
            Grouping::BySource
        }
    }

    /// Whether the output is a page or a table, and not JSON or CSV.
    pub fn is_for_a_person(&self) -> bool {
        !self.json && !self.csv
    }

    /// The command line that runs the same tests on `solution` alone.
    pub fn repeat(&self, settings: &Settings, solution: &Solution) -> String {
        let mut rest = Vec::new();
        if self.hint {
            rest.push("--hint".to_owned());
        }
        if self.unconfined {
            rest.push("--unconfined".to_owned());
        }
        rest.push(match solution {
            Solution::Source { path, .. } => argument(path),
            Solution::Command(_) => format!("-- {}", self.name_of(solution)),
        });
        command::of_check(&self.options_for_tests(settings), settings, &rest)
    }

    /// The options that choose the same tests again.
    fn options_for_tests(&self, settings: &Settings) -> Vec<String> {
        let mut options = Vec::new();
        if let Some(random) = settings.tests.random {
            options.push(format!("--seed {}", random.seed));
            if let Some(count) = self.rounds {
                options.push(format!("--rounds {count}"));
            }
            if let Some(family) = &self.family {
                options.push(format!("--family {family}"));
            }
        }
        if let Some(input) = &self.input {
            let word = if input == Path::new("-") { "-".to_owned() } else { argument(input) };
            options.push(format!("--input {word}"));
        }
        options
    }

    /// A source's path, or a command's words, quoted.
    pub fn name_of(&self, solution: &Solution) -> String {
        match solution {
            Solution::Source { path, .. } => Name::of_argument(path, self.name_encoding).text,
            Solution::Command(words) => {
                words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
            }
        }
    }
}
