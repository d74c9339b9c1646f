//! `export`: one source file for an online judge.

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::io::Output;
use super::outcome::Outcome;
use crate::tools::Exports;

#[derive(Args)]
pub struct Options {
    /// The language to submit in
    #[arg(long, value_enum)]
    lang: Language,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    /// C89 or later, for every judge
    C,
    /// The same file, which is also C++98 or later
    #[value(alias = "c++")]
    Cpp,
    /// Rust 1.63 or later
    Rust,
    /// Java 8 or later; save it as Main.java
    Java,
    /// Python 3.6 or later
    #[value(alias = "py", alias = "python3")]
    Python,
}

pub fn run(exports: &Exports, options: &Options) -> Result<Outcome> {
    let source = match options.lang {
        Language::C | Language::Cpp => exports.c,
        Language::Rust => exports.rust,
        Language::Java => exports.java,
        Language::Python => exports.python,
    };
    Output::plain().print(&source)?;
    Ok(Outcome::Done)
}
