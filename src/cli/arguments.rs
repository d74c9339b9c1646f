//! The arguments of the program, as `clap` parses them.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Command, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use super::{check, export, generate, help, validate, values};

#[derive(Parser)]
#[command(
    name = "gridjudge",
    bin_name = "gridjudge",
    version,
    about,
    after_help = help::EXAMPLES,
    subcommand_value_name = "PROBLEM",
    subcommand_help_heading = "Problems",
    disable_help_subcommand = true,
    args_conflicts_with_subcommands = true,
    arg_required_else_help = true,
    max_term_width = 100
)]
pub struct Arguments {
    #[command(subcommand)]
    pub problem: Option<ProblemCommand>,
    /// Print a completion script for a shell
    #[arg(long, value_name = "SHELL")]
    pub completions: Option<Shell>,
}

#[derive(Subcommand)]
pub enum ProblemCommand {
    /// Place the Robots (ZOJ 1654): the most robots that fit on a map
    #[command(after_help = help::robots())]
    Robots {
        #[command(flatten)]
        request: Request,
    },
    /// Tempter of the Bone (HDU 1010): a path of exactly T steps
    #[command(after_help = help::bone())]
    Bone {
        #[command(flatten)]
        request: Request,
        #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
        #[arg(allow_negative_numbers = true, help = help::bone_time_limit())]
        time_limit: Option<Duration>,
    },
}

// What follows the name of a problem: an action, or else the files and options of solving.
#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true,
    subcommand_value_name = "ACTION",
    subcommand_help_heading = "Actions"
)]
pub struct Request {
    #[command(subcommand)]
    pub action: Option<Action>,
    /// The inputs to solve in turn; standard input if left out or `-`
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
    /// Solve only the K-th case, counted from 1
    #[arg(long, value_name = "K", value_parser = values::at_least_one, allow_negative_numbers = true)]
    pub case: Option<u64>,
    /// Show why each answer is right
    #[arg(long, group = "view")]
    pub explain: bool,
    /// Print each answer with its proof, as a line of JSON
    #[arg(long, group = "view")]
    pub json: bool,
    /// Draw the answers as one SVG picture
    #[arg(long, group = "view")]
    pub svg: bool,
}

#[derive(Subcommand)]
pub enum Action {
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
    let command = Action::augment_subcommands(Command::default());
    command.get_subcommands().map(|action| action.get_name().to_owned()).collect()
}
