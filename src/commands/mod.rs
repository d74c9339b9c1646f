//! What can be done with a problem. Each command is written once, for any [`Problem`].

mod check;
mod export;
mod generate;
mod output;
mod progress;
mod solve;
mod source;
pub mod tell;
mod validate;
mod values;

use anyhow::{Result, bail};
use clap::{ArgMatches, Command, FromArgMatches, Parser, Subcommand};

pub use self::output::Output;
use crate::problem::Problem;
use crate::text::escape;

/// How a command ended, if not with an error.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Done,
    FaultFound,
    Undecided,
}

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
    #[command(flatten)]
    solving: solve::Options,
}

#[derive(Subcommand)]
enum Action {
    /// Write one source file that an online judge accepts
    Export(export::Options),
    /// Write a test file that aims at real bugs
    Generate(generate::Options),
    /// Hold a test file to the judge's exact format and limits
    Validate(validate::Options),
    /// Test a solution, and say why it fails
    Check(check::Options),
}

/// The subcommand of one problem.
pub fn define<P: Problem>() -> Command {
    let command = <Arguments as clap::CommandFactory>::command()
        .name(P::FORMAT.name)
        .about(P::ABOUT)
        .after_help(format!("{}\n\n{}", P::STATEMENT, solve::example::<P>()))
        .mut_subcommand("generate", generate::describe::<P>)
        .mut_subcommand("check", check::describe::<P>);
    solve::describe::<P>(command)
}

pub fn run<P: Problem>(matches: &ArgMatches) -> Result<Outcome> {
    let Arguments { action, solving } = Arguments::from_arg_matches(matches)?;
    match action {
        Some(Action::Export(options)) => export::run::<P>(&options),
        Some(Action::Generate(options)) => generate::run::<P>(&options),
        Some(Action::Validate(options)) => validate::run::<P>(&options),
        Some(Action::Check(options)) => check::run::<P>(&options),
        None => {
            refuse_misplaced_action::<P>(&solving)?;
            solve::run::<P>(&solving, solve::time_limit(matches))
        }
    }
}

/// Catches a FILE that was meant as an action.
fn refuse_misplaced_action<P: Problem>(solving: &solve::Options) -> Result<()> {
    let Some(file) = &solving.file else { return Ok(()) };
    let (word, problem) = (file.to_string_lossy(), P::FORMAT.name);
    if Action::has_subcommand(&word) {
        bail!(
            "the options of solving do not mix with the action `{word}`\n\
             hint: write `gridjudge {problem} {word} ...`, or `./{word}` for a file of that name"
        );
    }
    if let Some(action) = similar_action(&word).filter(|_| !file.exists()) {
        bail!(
            "there is no file `{}`\nhint: did you mean the action `gridjudge {problem} {action}`?",
            escape(&word)
        );
    }
    Ok(())
}

fn similar_action(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    let actions = Action::augment_subcommands(Command::new(""));
    let mut names = actions.get_subcommands().map(Command::get_name);
    let is_close = |name: &&str| {
        strsim::damerau_levenshtein(&word, name) <= 2 || word.len() >= 3 && name.starts_with(&word)
    };
    names.find(is_close).map(str::to_owned)
}
