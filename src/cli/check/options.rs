//! The arguments of `check`, and the command that repeats a check.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgGroup, Args, Command, ValueHint};

use crate::check::Checkable;
use crate::check::solution::as_argument;
use crate::cli::values;
use crate::text::escape;

const DEFAULT_ROUNDS: u64 = 40;

#[derive(Args)]
#[command(
    group = ArgGroup::new("solution").required(true),
    after_help = "The solution runs with your own rights, in no sandbox.\n\
                  Exit codes: 0 accepted, 1 it failed a test, 2 it could not be built or started."
)]
pub struct Options {
    /// The solution: a .c, .cpp, .rs or .py file
    #[arg(group = "solution", value_hint = ValueHint::FilePath)]
    pub source: Option<PathBuf>,
    /// Or a command that runs it, such as `-- java Main`
    #[arg(group = "solution", last = true)]
    pub command: Vec<OsString>,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// The number of generated files
    #[arg(long, value_name = "N", default_value_t = DEFAULT_ROUNDS)]
    pub rounds: u64,
    /// Test on this file instead of generated ones
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = values::positive_seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = values::at_least_one)]
    pub memory_limit: Option<u64>,
    /// Write the failing input to this file, which must not exist yet
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub save: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub json: bool,
}

/// Fills in the judge's own limits.
pub fn describe<P: Checkable>(command: Command) -> Command {
    let (seconds, megabytes) = (P::ALLOWANCE.seconds, P::ALLOWANCE.megabytes);
    let time = format!("CPU time for one run [default: {seconds}, twice that for .py]");
    let memory = format!("Memory for one run [default: {megabytes}, twice that for .py]");
    command
        .override_usage(format!(
            "gridjudge {} check [OPTIONS] (SOURCE | -- COMMAND...)",
            P::FORMAT.name
        ))
        .mut_arg("time_limit", |arg: Arg| arg.help(time))
        .mut_arg("memory_limit", |arg: Arg| arg.help(memory))
}

impl Options {
    /// The command line that runs the same tests again.
    pub fn repeat(&self, problem: &str) -> String {
        let rounds = Some(self.rounds).filter(|&rounds| rounds != DEFAULT_ROUNDS);
        let path = |path: &PathBuf| quote(as_argument(path).as_os_str());
        let input = self
            .input
            .as_ref()
            .map(|input| if input.as_os_str() == "-" { "-".into() } else { path(input) });
        let options = [
            ("seed", input.is_none().then(|| self.seed.to_string())),
            ("rounds", rounds.map(|rounds| rounds.to_string())),
            ("input", input),
            ("time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("memory-limit", self.memory_limit.map(|megabytes| megabytes.to_string())),
        ];
        let mut words = vec![format!("gridjudge {problem} check")];
        words.extend(
            options.into_iter().filter_map(|(name, value)| Some(format!("--{name} {}", value?))),
        );
        words.push(self.source.as_ref().map_or("--".to_owned(), path));
        words.extend(self.command.iter().map(|word| quote(word)));
        words.join(" ")
    }
}

/// One word that a shell passes on unchanged, and that a terminal only shows.
fn quote(word: &OsStr) -> String {
    let text = word.to_string_lossy();
    let is_harmless = |symbol: char| {
        symbol.is_alphanumeric() || "_-+./:,".contains(symbol) || cfg!(windows) && symbol == '\\'
    };
    if word.to_str() != Some(&escape(&text)) {
        format!("$'{}'", word.as_encoded_bytes().escape_ascii())
    } else if !text.is_empty() && text.chars().all(is_harmless) {
        text.into_owned()
    } else {
        format!("'{}'", text.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}
