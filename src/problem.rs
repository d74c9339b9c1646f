//! What a problem gives to the commands. No command knows which problem it has.

use std::fmt::Display;
use std::io::{self, Write};

use crate::input::{Case, Format, Size};
use crate::random::Random;
use crate::view::Proof;
use crate::watch::{Limit, Watch};

pub trait Problem: 'static {
    /// What the judge wants to know of a case.
    type Answer: Copy + Display + Eq + 'static;
    type Proof: Proof;

    const FORMAT: &'static Format;
    /// One line for the list of subcommands.
    const ABOUT: &'static str;
    /// The task and the input format, for `--help`.
    const STATEMENT: &'static str;
    /// The official sample input.
    const SAMPLE: &'static str;
    /// The default of `--time-limit` in seconds, if the solver may have to give up.
    const SOLVING_SECONDS: Option<&'static str>;
    const JUDGE: Judge;
    const SUBMISSION: Submission;
    /// From the lightest to the heaviest.
    const FAMILIES: &'static [Family];
    /// The mistakes that only this problem invites.
    const MISTAKES: &'static [Mistake<Self::Answer>];

    fn solve(case: Case, watch: &mut Watch) -> Result<Self::Answer, Limit>;

    fn prove(case: Case, watch: &mut Watch) -> Self::Proof;

    /// Writes one answer as the judge expects it.
    fn write_answer(number: u64, answer: impl Display, out: &mut impl Write) -> io::Result<()>;

    /// The answers in somebody's output, whatever its form.
    fn answers_in(output: &str) -> Vec<Self::Answer>;
}

/// What the judge gives a solution.
pub struct Judge {
    pub seconds: f64,
    pub megabytes: u64,
    /// The cases in one generated file.
    pub cases: u64,
}

/// The sources of `export`.
pub struct Submission {
    /// A whole program that is both C and C++.
    pub c: &'static str,
    /// The head of the Rust program, with its `main`.
    pub rust_main: &'static str,
    /// The solver's own modules, by name.
    pub rust_modules: &'static [(&'static str, &'static str)],
}

/// A kind of test case that aims at a kind of bug.
pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Its cards in the deck that the default mix is dealt from.
    pub share: usize,
    /// The size, unless the user gives one.
    pub size: fn(&mut Random) -> Size,
    /// A case of any size with room for the format's unique letters.
    pub case: fn(&mut Random, Size) -> Case,
}

pub struct Mistake<A: 'static> {
    pub name: &'static str,
    /// What is wrong, and how to mend it.
    pub advice: &'static str,
    pub evidence: Evidence<A>,
}

/// What a program with a mistake would answer, if that can be found in good time.
pub type Model<A> = fn(&Case) -> Option<A>;

/// What has to be seen before a mistake is named.
pub enum Evidence<A: 'static> {
    /// One of these models gives all of the solution's answers.
    Models(&'static [Model<A>]),
    /// The mistake has no single model, but every answer is one that it could give.
    CouldGive(fn(&Case, A) -> bool),
    /// The solution is too slow, but not when each case that has a twin is replaced by it.
    SlowUnlikeTwin(fn(&Case) -> Option<Case>),
    /// The answers inside the output are right.
    RightInside,
    /// The solution answers for the cells wrapped at the wrong width, or it is right when each
    /// header gives its sides the other way round.
    RightWhenSwapped,
    /// Each case passes alone.
    RightAlone,
}
