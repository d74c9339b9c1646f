//! What it takes to solve a problem: read a case, answer it, print the answer.
//!
//! Each tool asks for more in a trait of its own: `view::Provable`, `export::Exportable`,
//! `generate::Generatable` and `check::Checkable`.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use crate::input::{Case, Format};
use crate::support::deadline::{Deadline, Limit};
use crate::support::text::written;

/// A case, by its number, and the limit that it met.
#[derive(Debug)]
#[cfg_attr(not(feature = "check"), expect(dead_code, reason = "only `check` says which case"))]
pub struct Undecided {
    pub case: u64,
    pub limit: Limit,
}

pub trait Problem: 'static {
    /// What the judge wants to know of a case.
    type Answer: Copy + Display + Ord + 'static;

    const FORMAT: &'static Format;
    /// One line for the list of subcommands.
    const ABOUT: &'static str;
    /// The task and the input format, for `--help`.
    const STATEMENT: &'static str;
    /// The official sample input.
    const SAMPLE: &'static str;
    /// The default of `--time-limit`, if the solver may have to give up.
    const SOLVING_TIME: Option<Duration>;

    fn solve(case: Case, deadline: &mut Deadline) -> Result<Self::Answer, Limit>;

    /// Writes one answer as the judge expects it.
    fn write_answer(number: u64, answer: impl Display, out: &mut impl Write) -> io::Result<()>;

    /// The cases of the official sample.
    fn sample() -> Vec<Case> {
        Self::FORMAT.parse(Self::SAMPLE.as_bytes()).expect("the official sample is well-formed")
    }

    /// One answer as the judge expects it.
    fn answer_text(number: u64, answer: impl Display) -> String {
        written(|bytes| Self::write_answer(number, answer, bytes))
    }

    /// What the judge expects for `cases`, or the first that cannot be decided.
    fn judge_output(cases: &[Case], limit: Option<Duration>) -> Result<String, Undecided> {
        let mut output = String::new();
        for (number, case) in (1..).zip(cases) {
            match Self::solve(case.clone(), &mut Deadline::unobserved(limit)) {
                Ok(answer) => output += &Self::answer_text(number, answer),
                Err(limit) => return Err(Undecided { case: number, limit }),
            }
        }
        Ok(output)
    }
}
