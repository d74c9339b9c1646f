//! The subcommand of one problem: solving, or one of the actions. Each is written once.

use std::path::Path;

use anyhow::{Result, bail};
use clap::{ArgMatches, Command, FromArgMatches, Parser, Subcommand};

use super::{Outcome, check, examined, export, generate, solve, suggestions, validate};
use crate::tools::check::Checkable;
use crate::tools::export::Exportable;
use crate::tools::view::Provable;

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
pub(super) enum Action {
    /// Write one source file that an online judge accepts
    Export(export::Options),
    /// Write a test file, or a whole test set, that aims at real bugs
    Generate(generate::Options),
    /// Hold test files to the judge's format and to the right answers
    Validate(validate::Options),
    /// Test solutions, and say why they fail
    Check(check::Options),
}

/// The subcommand of one problem.
pub fn define<P: Checkable + Exportable + Provable>() -> Command {
    let command = <Arguments as clap::CommandFactory>::command()
        .name(P::FORMAT.name)
        .about(P::ABOUT)
        .after_help(format!("{}\n\n{}", P::STATEMENT, solve::example::<P>()))
        .mut_subcommand("generate", generate::describe::<P>)
        .mut_subcommand("check", check::describe::<P>);
    solve::describe::<P>(command)
}

pub(super) fn run<P: Checkable + Exportable + Provable>(matches: &ArgMatches) -> Result<Outcome> {
    let Arguments { action, solving } = Arguments::from_arg_matches(matches)?;
    match action {
        Some(Action::Export(options)) => export::run::<P>(&options),
        Some(Action::Generate(options)) => generate::run::<P>(&options),
        Some(Action::Validate(options)) => examined(validate::run::<P>(&options), false),
        Some(Action::Check(options)) => examined(check::run::<P>(&options), false),
        None => {
            let file = solving.file.as_deref().map(Path::as_os_str);
            if let Some(suggestion) =
                file.and_then(|file| suggestions::action_taken_for_file(P::FORMAT.name, file))
            {
                bail!(suggestion);
            }
            solve::run::<P>(&solving, solve::time_limit::<P>(matches)).map_err(|error| {
                suggestions::source_taken_for_input(P::FORMAT.name, solving.file.as_deref(), error)
            })
        }
    }
}
