//! The subcommand of one problem: solving, or one of the actions. Each is written once.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::{
    Arg, ArgMatches, Command, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint,
};

use super::check::Checkable;
use super::outcome::{Outcome, examined};
use super::views::View;
use super::{check, export, generate, solve, suggestions, validate, values, views};
use crate::problem::Problem;
use crate::tools::export::Exportable;
use crate::tools::generate::Generatable;
use crate::tools::view::Provable;

const TIME_LIMIT: &str = "time-limit";

#[derive(Parser)]
#[command(
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true,
    subcommand_value_name = "ACTION",
    subcommand_help_heading = "Actions"
)]
struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
    /// The inputs to solve in turn; standard input if left out or `-`
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// Solve only the K-th case, counted from 1
    #[arg(long, value_name = "K", value_parser = values::at_least_one, allow_negative_numbers = true)]
    case: Option<u64>,
    /// Show why each answer is right
    #[arg(long, group = "view")]
    explain: bool,
    /// Print each answer with its proof, as a line of JSON
    #[arg(long, group = "view")]
    json: bool,
    /// Draw the answers as one SVG picture
    #[arg(long, group = "view")]
    svg: bool,
}

#[derive(Subcommand)]
enum Action {
    /// Write one source file that an online judge accepts
    Export(export::Options),
    /// Write a test file, or a whole test set, that aims at real bugs
    Generate(generate::Options),
    /// Hold test files to the judge's format and to the right answers
    Validate(validate::Options),
    /// Test solutions, and say why they fail
    Check(Box<check::Options>),
}

/// The names of the actions.
pub fn actions() -> Vec<String> {
    Arguments::command().get_subcommands().map(|action| action.get_name().to_owned()).collect()
}

/// The subcommand of one problem.
pub fn define<P: Provable + Generatable + Exportable + Checkable>() -> Command {
    Arguments::command()
        .name(P::FORMAT.name)
        .about(P::ABOUT)
        .after_help(format!("{}\n\n{}", P::STATEMENT, example::<P>()))
        .args(P::SOLVING_TIME.map(time_limit_option))
        .mut_subcommand("generate", generate::describe::<P>)
        .mut_subcommand("check", check::describe::<P>)
}

fn time_limit_option(default: Duration) -> Arg {
    Arg::new(TIME_LIMIT)
        .long(TIME_LIMIT)
        .value_name("SECONDS")
        .value_parser(values::seconds)
        .allow_negative_numbers(true)
        .help(format!(
            "Print UNKNOWN for a large case that takes longer; 0 for no limit [default: {}]",
            default.as_secs()
        ))
}

/// The official sample and its answers.
fn example<P: Problem>() -> String {
    let output = P::judge_output(&P::sample(), None).unwrap_or_default();
    let indented = |text: &str| text.lines().flat_map(|line| ["\n  ", line]).collect::<String>();
    format!("Example input:{}\n\nIts output:{}", indented(P::SAMPLE), indented(&output))
}

pub fn run<P: Provable + Generatable + Exportable + Checkable>(
    matches: &ArgMatches,
) -> Result<Outcome> {
    let arguments = Arguments::from_arg_matches(matches)?;
    match &arguments.action {
        Some(Action::Export(options)) => export::run::<P>(options),
        Some(Action::Generate(options)) => generate::run::<P>(options),
        Some(Action::Validate(options)) => validate::run::<P>(options),
        Some(Action::Check(options)) => examined(check::run::<P>(options), false),
        None => {
            let given = matches.try_get_one::<Duration>(TIME_LIMIT).ok().flatten();
            let time_limit = given.copied().or(P::SOLVING_TIME).filter(|limit| !limit.is_zero());
            run_solver::<P>(arguments, time_limit)
        }
    }
}

fn run_solver<P: Provable>(arguments: Arguments, time_limit: Option<Duration>) -> Result<Outcome> {
    let Arguments { mut files, case, explain, json, svg, .. } = arguments;
    let actions = actions();
    let suggest =
        |file: &PathBuf| suggestions::action_taken_for_file(P::FORMAT.name, file, &actions);
    if let Some(suggestion) = files.iter().find_map(suggest) {
        bail!(suggestion);
    }
    ensure!(files.len() <= 1 || case.is_none() && !svg, "--case and --svg take one file at most");
    if files.is_empty() {
        files.push("-".into());
    }
    let task = solve::Task { files, case, time_limit };
    let views = [(explain, View::Explain), (json, View::Json), (svg, View::Svg)];
    match views.into_iter().find(|&(is_chosen, _)| is_chosen) {
        Some((_, view)) => views::run::<P>(&task, view),
        None => solve::run::<P>(&task),
    }
}
