//! Plugs `bone` into reading, solving and printing.

use std::io::{self, Write};
use std::time::Duration;

use super::answer::Answer;
use super::maze::{FORMAT, Maze};
use super::solver::decide;
use crate::input::Case;
use crate::problem::Problem;
use crate::support::deadline::{Deadline, Limit};

pub const PROBLEM: Problem =
    Problem { format: &FORMAT, solve, write_answer, solving_time: Some(Duration::from_secs(10)) };

const YES: usize = 1;
const NO: usize = 0;

fn solve(case: Case, deadline: &mut Deadline) -> Result<usize, Limit> {
    match decide(&Maze::new(case), deadline) {
        Answer::Yes(_) => Ok(YES),
        Answer::No(_) => Ok(NO),
        Answer::Unknown(limit) => Err(limit),
    }
}

fn write_answer(_number: u64, answer: usize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", if answer == YES { "YES" } else { "NO" })
}
