//! The command line: arguments in, one error message and an exit code out.

#[cfg_attr(not(feature = "check"), path = "without_check.rs")]
mod check;
mod export;
mod generate;
mod io;
mod outcome;
mod problem_command;
mod solve;
mod suggestions;
mod validate;
mod values;
mod views;

use std::ffi::{OsStr, OsString};
use std::io::{Write, stderr};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use self::io::{Output, messages};
use self::outcome::Outcome;
use crate::bone::Bone;
use crate::problem::Problem;
use crate::robots::Robots;
use crate::support::text::escape_lines;

const EXAMPLES: &str = "\
Examples:
  gridjudge robots < maps.in            print the answers as the judge wants them
  gridjudge bone mazes.in --explain     show why each answer is right
  gridjudge bone check mine.cpp         find a small input on which a solution fails
  gridjudge robots export --lang cpp    write a file to submit
  gridjudge bone --help                 show the input format and every action

Exit codes: 0 done, 1 `validate` or `check` found a fault, 2 error, 3 a maze was left undecided.";

/// Runs the `gridjudge` program on the standard streams. The first argument is its own name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    let outcome = match command().try_get_matches_from(&arguments) {
        Ok(matches) => dispatch(&matches),
        Err(usage) if usage.use_stderr() => {
            report_usage(&usage, &arguments);
            Ok(Outcome::Failed)
        }
        Err(help) => Output::styled().print(&help.render().ansi()).map(|()| Outcome::Done),
    };
    let outcome = outcome.unwrap_or_else(|error| {
        if Output::is_closed(&error) {
            return Outcome::Done;
        }
        messages::error(&format!("{error:#}"));
        Outcome::Failed
    });
    ExitCode::from(outcome as u8)
}

fn report_usage(usage: &clap::Error, arguments: &[OsString]) {
    let words: Vec<&OsStr> = arguments.iter().skip(1).map(OsString::as_os_str).collect();
    match suggestions::explain(&words, &problem_command::actions()) {
        Some(message) => messages::error(&message),
        None => {
            // The parser's message quotes the arguments unescaped, so they are escaped here.
            let _ = writeln!(stderr(), "{}", escape_lines(&usage.render().to_string()));
        }
    }
}

fn command() -> Command {
    let completions = Arg::new("completions")
        .long("completions")
        .value_name("SHELL")
        .value_parser(value_parser!(Shell))
        .help("Print a completion script for a shell");
    Command::new("gridjudge")
        .bin_name("gridjudge")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .arg(completions)
        .subcommands([problem_command::define::<Robots>(), problem_command::define::<Bone>()])
        .subcommand_value_name("PROBLEM")
        .subcommand_help_heading("Problems")
        .disable_help_subcommand(true)
        .args_conflicts_with_subcommands(true)
        .arg_required_else_help(true)
        .max_term_width(100)
}

fn dispatch(matches: &ArgMatches) -> Result<Outcome> {
    if let Some((name, matches)) = matches.subcommand() {
        let is_robots = name == Robots::FORMAT.name;
        let run =
            if is_robots { problem_command::run::<Robots> } else { problem_command::run::<Bone> };
        return run(matches).map_err(|error| suggestions::other_problem(error, name));
    }
    let Some(&shell) = matches.get_one::<Shell>("completions") else {
        anyhow::bail!("no problem is named\nhint: `gridjudge --help` lists them");
    };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "gridjudge", &mut script);
    Output::plain().print(&String::from_utf8(script)?)?;
    Ok(Outcome::Done)
}
