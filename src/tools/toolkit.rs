//! What the tools know of one problem, as plain data.

use super::generate::Generator;
use super::view::Proof;
use crate::input::Case;
use crate::problem::Problem;
use crate::support::deadline::{Deadline, Limit};
use crate::support::random::Random;

pub struct Toolkit {
    pub problem: &'static Problem,
    pub prove: Prove,
    pub exports: Exports,
    pub generator: &'static Generator,
}

impl Toolkit {
    /// The cases of the official sample.
    pub fn sample(&self) -> Vec<Case> {
        let cases = self.problem.format.parse(self.generator.official_sample.as_bytes());
        cases.expect("the official sample is well-formed")
    }

    /// The input files of a suite: what each aims at, and its cases.
    pub fn suite(&self, seed: u64) -> Vec<(&'static str, Vec<Case>)> {
        let mut random = Random::new(seed);
        let mut files = vec![("the official sample", self.sample())];
        for file in self.generator.aimed_files.iter().chain(self.generator.long_files) {
            files.push((file.aim, (file.cases)(&mut random)));
        }
        files
    }
}

/// Answers a case with evidence. A case that stays undecided still gets a `Proof`, which says that
/// it is undecided. An error means that there is nothing to show.
type Prove = fn(Case, &mut Deadline) -> Result<Box<dyn Proof>, Limit>;

/// The programs that `export` writes. They share no code with the solver.
pub struct Exports {
    /// The C program, which is also valid C++.
    pub c: &'static str,
    pub rust: &'static str,
    pub java: &'static str,
    pub python: &'static str,
}
