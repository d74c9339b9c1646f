//! Plugs `robots` into reading, solving and printing.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use super::{map, solver};
use crate::input::{Case, Format};
use crate::problem::Problem;
use crate::support::deadline::{Deadline, Limit};

pub struct Robots;

impl Problem for Robots {
    type Answer = usize;

    const FORMAT: &'static Format = &map::FORMAT;
    const ABOUT: &'static str = "Place the Robots (ZOJ 1654): the most robots that fit on a map";
    const STATEMENT: &'static str = "\
A robot stands on an empty cell `o` and shoots along its row and its column,
through grass `*`, up to a wall `#`. No robot may hit another.

The input is the number of cases, then for each case `rows cols` and the rows.
The judge has up to 11 cases, with sides from 1 to 50.";
    const SAMPLE: &'static str = "2\n4 4\no***\n*###\noo#o\n***o\n4 4\n#ooo\no#oo\noo#o\n***#\n";
    const SOLVING_TIME: Option<Duration> = None;

    fn solve(case: Case, deadline: &mut Deadline) -> Result<usize, Limit> {
        solver::most_robots(&case.grid, deadline)
    }

    fn write_answer(number: u64, answer: impl Display, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "Case :{number}\n{answer}")
    }
}
