//! The plain path: read a case, solve it, print the answer.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use super::io::progress::Spinner;
use super::io::{Input, Output, messages};
use super::outcome::Outcome;
use crate::input::{Case, Format};
use crate::problem::Problem;
use crate::support::deadline::{Deadline, Limit, Status};
use crate::support::text::counted;

/// What the user wants solved.
pub struct Task {
    pub files: Vec<PathBuf>,
    /// The only case to solve, counted from 1.
    pub case: Option<u64>,
    pub time_limit: Option<Duration>,
}

pub fn run<P: Problem>(task: &Task) -> Result<Outcome> {
    let mut out = &Output::plain();
    task.for_each_case(P::FORMAT, out, |number, case| {
        let answer = task.against_the_clock(number, out, |deadline| P::solve(case, deadline));
        match answer {
            Ok(answer) => P::write_answer(number, answer, &mut out)?,
            Err(Limit::Allocation) => {}
            Err(_) => P::write_answer(number, "UNKNOWN", &mut out)?,
        }
        Ok(answer.err())
    })
}

impl Task {
    /// Hands each wanted case to `answer`, which returns the limit that left it undecided, if any.
    pub fn for_each_case(
        &self,
        format: &Format,
        mut out: &Output,
        mut answer: impl FnMut(u64, Case) -> Result<Option<Limit>>,
    ) -> Result<Outcome> {
        let mut outcome = Outcome::Done;
        for file in &self.files {
            let is_decided = self.solve_file(file, format, out, &mut answer);
            // Flush first, so that the answers appear before any error message. A failed write also
            // makes reading fail, so it is the error to report.
            out.flush()?;
            if !is_decided? {
                outcome = Outcome::Undecided;
            }
        }
        Ok(outcome)
    }

    /// Returns whether every case was decided.
    fn solve_file(
        &self,
        file: &Path,
        format: &Format,
        out: &Output,
        mut answer: impl FnMut(u64, Case) -> Result<Option<Limit>>,
    ) -> Result<bool> {
        let warn = |message: &str| { out }.flush().map(|()| messages::warning(message));
        let input = Input::open(Some(file), format)?;
        let name = input.name.clone();
        let bytes = Box::new(out.flushed_before(input.bytes));
        let mut cases = Input { bytes, ..input }.cases(format);
        let (mut number, mut is_decided) = (0, true);
        while self.case != Some(number) {
            let case = cases.next();
            cases.take_warnings().iter().try_for_each(|warning| warn(warning))?;
            let Some(case) = case.transpose()? else { break };
            number += 1;
            if self.case.is_some_and(|wanted| wanted != number) {
                continue;
            }
            let cause = match answer(number, case)? {
                None => continue,
                Some(Limit::Time) => "the time ran out (--time-limit gives more)",
                Some(Limit::Memory) => "it would need more than 1 GB",
                Some(Limit::Allocation) => {
                    bail!("{name}: case {number}: there is not enough memory to solve it")
                }
            };
            warn(&format!("{name}: case {number} is UNKNOWN: {cause}"))?;
            is_decided = false;
        }
        if let Some(wanted) = self.case.filter(|&wanted| wanted > number) {
            bail!("there is no case {wanted}: {name} has {}", counted(number, "case"));
        }
        Ok(is_decided)
    }

    /// Runs `solve` under the time limit. During a long solve, earlier answers are flushed.
    pub fn against_the_clock<T>(
        &self,
        number: u64,
        out: &Output,
        solve: impl FnOnce(&mut Deadline) -> T,
    ) -> T {
        let spinner = Spinner::default();
        let observer = |status: Status| {
            // If this fails, so does the next write, which reports it.
            let _ = { out }.flush();
            spinner.show(number, status);
        };
        solve(&mut Deadline::new(self.time_limit, &observer))
    }
}
