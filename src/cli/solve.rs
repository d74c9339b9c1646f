//! The plain path: read a case, solve it, print the answer.

use std::io::Write;

use anyhow::Result;

use super::cases::{Cases, Task};
use super::io::Output;
use super::outcome::Outcome;
use crate::problem::Problem;

pub fn run(problem: &Problem, task: &Task) -> Result<Outcome> {
    let mut out = &Output::plain();
    let mut cases = Cases::new(problem.format, task, out);
    while let Some((number, case)) = cases.read()? {
        let answer = (problem.solve)(case, &mut cases.deadline());
        match answer {
            Ok(answer) => (problem.write_answer)(number, answer, &mut out)?,
            Err(limit) => {
                let cause = cases.cause_of(limit)?;
                writeln!(out, "UNKNOWN")?;
                cases.leave_undecided(cause)?;
            }
        }
    }
    Ok(cases.outcome())
}
