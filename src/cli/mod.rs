//! The command line: arguments in, one error message and an exit code out.
//!
//! With no option, the way to an answer is `run`, `dispatch`, `serve`, `answer`, and the loop in
//! `solve.rs`.

mod arguments;
mod cases;
#[cfg_attr(not(feature = "check"), path = "without_check.rs")]
mod check;
mod export;
mod generate;
mod help;
mod io;
mod outcome;
mod solve;
mod suggestions;
mod validate;
mod values;
mod views;

use std::ffi::{OsStr, OsString};
use std::io::{Write, stderr};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::{Command, CommandFactory, FromArgMatches};
use clap_complete::Shell;

use self::arguments::{Action, Arguments, ProblemCommand, Request};
use self::cases::Task;
use self::io::{Output, messages};
use self::outcome::{Outcome, examined};
use self::views::View;
use crate::support::text::escape_lines;
use crate::tools::{self, TOOLKITS, Toolkit};

/// Runs the `gridjudge` program on the standard streams. The first argument is its own name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let words: Vec<OsString> = arguments.into_iter().collect();
    let result = match parse(&words) {
        Ok(arguments) => dispatch(arguments),
        Err(usage) if usage.use_stderr() => {
            report_usage(&usage, &words);
            Ok(Outcome::Failed)
        }
        Err(help) => Output::styled().print(&help.render().ansi()).map(|()| Outcome::Done),
    };
    let outcome = match result {
        Ok(outcome) => outcome,
        Err(error) if Output::is_closed(&error) => Outcome::Done,
        Err(error) => {
            messages::error(&format!("{error:#}"));
            Outcome::Failed
        }
    };
    ExitCode::from(outcome as u8)
}

fn dispatch(arguments: Arguments) -> Result<Outcome> {
    match arguments.problem {
        Some(ProblemCommand::Robots { request }) => serve(&tools::robots::TOOLKIT, request, None),
        Some(ProblemCommand::Bone { request, time_limit }) => {
            serve(&tools::bone::TOOLKIT, request, time_limit)
        }
        None => write_completions(arguments.completions),
    }
}

fn serve(toolkit: &Toolkit, request: Request, time_limit: Option<Duration>) -> Result<Outcome> {
    let result = match &request.action {
        Some(Action::Export(options)) => export::run(&toolkit.exports, options),
        Some(Action::Generate(options)) => generate::run(toolkit, options),
        Some(Action::Validate(options)) => validate::run(toolkit.problem, options),
        Some(Action::Check(options)) => examined(check::run(toolkit, options), false),
        None => answer(toolkit, &request, time_limit),
    };
    result.map_err(|error| suggestions::other_problem(error, toolkit.problem.format.name))
}

/// Solves the cases, and shows the answers in the way that was asked for.
fn answer(toolkit: &Toolkit, request: &Request, time_limit: Option<Duration>) -> Result<Outcome> {
    let task = task_of(toolkit, request, time_limit)?;
    if request.explain {
        views::run(toolkit, &task, View::Explain)
    } else if request.json {
        views::run(toolkit, &task, View::Json)
    } else if request.svg {
        views::run(toolkit, &task, View::Svg)
    } else {
        solve::run(toolkit.problem, &task)
    }
}

/// Checks the files and options of solving, and fills in the defaults.
fn task_of(toolkit: &Toolkit, request: &Request, time_limit: Option<Duration>) -> Result<Task> {
    let problem = toolkit.problem;
    let actions = arguments::actions();
    for file in &request.files {
        if let Some(suggestion) =
            suggestions::action_taken_for_file(problem.format.name, file, &actions)
        {
            bail!(suggestion);
        }
    }
    if request.case.is_some() || request.svg {
        ensure!(request.files.len() <= 1, "--case and --svg take one file at most");
    }
    let files = if request.files.is_empty() { vec!["-".into()] } else { request.files.clone() };
    // A limit of 0 stands for no limit.
    let time_limit = time_limit.or(problem.solving_time).filter(|limit| !limit.is_zero());
    Ok(Task { files, case: request.case, time_limit })
}

fn parse(words: &[OsString]) -> Result<Arguments, clap::Error> {
    Arguments::from_arg_matches(&command().try_get_matches_from(words)?)
}

/// The parser, with each problem's own families and limits filled into its actions.
fn command() -> Command {
    let mut command = Arguments::command();
    for toolkit in TOOLKITS {
        command = command.mut_subcommand(toolkit.problem.format.name, |problem| {
            problem
                .mut_subcommand("generate", |action| generate::describe(toolkit.generator, action))
                .mut_subcommand("check", |action| check::describe(toolkit, action))
        });
    }
    command
}

fn report_usage(usage: &clap::Error, words: &[OsString]) {
    let words: Vec<&OsStr> = words.iter().skip(1).map(OsString::as_os_str).collect();
    match suggestions::explain(&words) {
        Some(message) => messages::error(&message),
        None => {
            // The parser's message quotes the arguments unescaped, so they are escaped here.
            let _ = writeln!(stderr(), "{}", escape_lines(&usage.render().to_string()));
        }
    }
}

fn write_completions(shell: Option<Shell>) -> Result<Outcome> {
    let Some(shell) = shell else {
        bail!("no problem is named\nhint: `gridjudge --help` lists them");
    };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "gridjudge", &mut script);
    Output::plain().print(&String::from_utf8(script)?)?;
    Ok(Outcome::Done)
}
