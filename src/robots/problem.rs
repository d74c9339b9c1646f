//! Plugs `robots` into the commands.

use std::fmt::Display;
use std::io::{self, Write};

use super::cover::Placement;
use super::{families, map, mistakes, solver};
use crate::input::{Case, Format};
use crate::problem::{Family, Judge, Mistake, Problem, Submission};
use crate::watch::{Limit, Watch};

pub struct Robots;

impl Problem for Robots {
    type Answer = usize;
    type Proof = Placement;

    const FORMAT: &'static Format = &map::FORMAT;
    const ABOUT: &'static str = "Place the Robots (ZOJ 1654): the most robots that fit on a map";
    const STATEMENT: &'static str = "\
A robot stands on an empty cell `o` and shoots along its row and its column,
through grass `*`, up to a wall `#`. No robot may hit another.

The input is the number of cases, then for each case `rows cols` and the rows.
The judge has up to 11 cases, with sides from 1 to 50.";
    const SAMPLE: &'static str = "2\n4 4\no***\n*###\noo#o\n***o\n4 4\n#ooo\no#oo\noo#o\n***#\n";
    const SOLVING_SECONDS: Option<&'static str> = None;
    const JUDGE: Judge = Judge { seconds: 2.0, megabytes: 64, cases: 11 };
    const SUBMISSION: Submission = Submission {
        c: include_str!("submission/solution.c"),
        rust_main: include_str!("submission/main.rs"),
        rust_modules: &[
            ("blocks", include_str!("blocks.rs")),
            ("kuhn", include_str!("kuhn.rs")),
            ("matching", include_str!("matching.rs")),
            ("strip", include_str!("strip.rs")),
        ],
    };
    const FAMILIES: &'static [Family] = families::ALL;
    const MISTAKES: &'static [Mistake<usize>] = mistakes::ALL;

    fn solve(case: Case, watch: &mut Watch) -> Result<usize, Limit> {
        Ok(solver::most_robots(&case.grid, watch))
    }

    fn prove(case: Case, watch: &mut Watch) -> Placement {
        Placement::new(case.grid, watch)
    }

    fn write_answer(number: u64, answer: impl Display, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "Case :{number}\n{answer}")
    }

    fn answers_in(output: &str) -> Vec<usize> {
        let words = output.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
        let numbers = words.filter_map(|word| word.parse().ok());
        // Where there are labels, every other number is a case's own.
        let labels = usize::from(output.contains(char::is_alphabetic));
        numbers.skip(labels).step_by(1 + labels).collect()
    }
}
