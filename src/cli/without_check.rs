//! Stands in for `check` in a program that was built without that feature.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::{Args, Command};

use super::Outcome;
use crate::tools::Toolkit;

const HOW_TO_GET_IT: &str = "this gridjudge was built without `check`\n\
    hint: build or install it again without --no-default-features, or with `--features check`";

#[derive(Args)]
#[command(after_help = HOW_TO_GET_IT)]
pub struct Options {
    #[arg(hide = true, allow_hyphen_values = true, trailing_var_arg = true)]
    _words: Vec<OsString>,
}

pub fn describe(_: &Toolkit, command: Command) -> Command {
    command.about("Test solutions (left out of this build)")
}

pub fn run(_: &Toolkit, _: &Options) -> Result<Outcome> {
    bail!(HOW_TO_GET_IT)
}
