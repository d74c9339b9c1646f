//! `validate`: lists how a file differs from the judge's exact format.

use std::io::BufReader;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use super::Outcome;
use super::io::{Input, Output, messages};
use crate::input::strict::{self, MOST_VIOLATIONS, Violation};
use crate::problem::Problem;

#[derive(Args)]
#[command(after_help = format!(
    "Prints up to {MOST_VIOLATIONS} violations as FILE:LINE:COLUMN and a sentence, and then exits \
     with code 1.\nA file that the judge could have gives no output and code 0."
))]
pub struct Options {
    /// The file to examine; standard input if left out or `-`
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
}

pub fn run<P: Problem>(options: &Options) -> Result<Outcome> {
    let Input { name, bytes, is_terminal } = Input::open(options.file.as_deref(), P::FORMAT)?;
    if is_terminal {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        messages::note(&format!("`validate` reads to the end of the input: finish with {key}."));
    }
    let violations = strict::violations(BufReader::new(bytes), P::FORMAT)
        .with_context(|| format!("cannot read `{name}`"))?;
    let line = |Violation { line, column, message }: &Violation| {
        format!("{name}:{line}:{column}: {message}\n")
    };
    Output::plain().print(&violations.iter().map(line).collect::<String>())?;
    if violations.len() == MOST_VIOLATIONS {
        messages::note(&format!("stopped after {MOST_VIOLATIONS} violations"));
    }
    Ok(if violations.is_empty() { Outcome::Done } else { Outcome::FaultFound })
}
