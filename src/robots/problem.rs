//! Plugs `robots` into reading, solving and printing.

use std::io::{self, Write};

use super::map::FORMAT;
use super::solver::{Goal, place_robots};
use crate::input::Case;
use crate::problem::Problem;
use crate::support::deadline::{Deadline, Limit};

pub const PROBLEM: Problem = Problem { format: &FORMAT, solve, write_answer, solving_time: None };

fn solve(case: Case, deadline: &mut Deadline) -> Result<usize, Limit> {
    Ok(place_robots(&case.grid, Goal::Answer, deadline)?.robots())
}

fn write_answer(number: u64, robots: usize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Case :{number}\n{robots}")
}
