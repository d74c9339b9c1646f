//! `export`: one source file for an online judge.
//!
//! The Rust file is put together from the very modules that this program runs, so the two cannot
//! drift apart. `input.rs` and each problem's `submission/main.rs` are compiled only there.

use std::io::Write;

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Outcome;
use super::io::Output;
use crate::export::{Exportable, Submission};

const JUDGE_INPUT: (&str, &str) = ("input", include_str!("input.rs"));

#[derive(Args)]
pub struct Options {
    /// The language to submit in
    #[arg(long, value_enum)]
    lang: Language,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    /// C99, for every judge
    C,
    /// The same file, which is also C++98
    #[value(alias = "c++")]
    Cpp,
    /// Rust 1.63 or later, for PTA and Luogu
    Rust,
}

pub fn run<P: Exportable>(options: &Options) -> Result<Outcome> {
    let source = match options.lang {
        Language::C | Language::Cpp => P::SUBMISSION.c.to_owned(),
        Language::Rust => rust_source(&P::SUBMISSION),
    };
    let mut out = &Output::plain();
    out.write_all(source.as_bytes())?;
    out.flush()?;
    Ok(Outcome::Done)
}

fn rust_source(submission: &Submission) -> String {
    let mut source = submission.rust_main.to_owned();
    for (name, text) in submission.rust_modules.iter().chain([&JUDGE_INPUT]) {
        source += &format!("\nmod {name} {{\n");
        let code = text.lines().take_while(|&line| line != "#[cfg(test)]");
        // The fences around diagrams mean something only to rustdoc.
        for line in code.filter(|line| !line.contains("```")) {
            source.extend([
                if line.is_empty() { "" } else { "    " },
                &line.replace("fast::", ""),
                "\n",
            ]);
        }
        source += "}\n";
    }
    source
}
