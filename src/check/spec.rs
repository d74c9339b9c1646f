//! What a problem tells the checker: its judge's limits, its typical mistakes, and how to make its
//! cases simpler. It is plain data, and adds to what the tools know.

use std::time::Duration;

use super::finding::{Diagnosis, MistakeKind, Wording};
use super::source::Language;
use crate::input::{Case, Format};
pub use crate::problem::Answer;
use crate::problem::Problem;
use crate::support::random::Random;
use crate::tools::Toolkit;
use crate::tools::generate::Generator;

pub struct ProblemSpec {
    pub toolkit: &'static Toolkit,
    /// Cases that take too long a search for a suite.
    pub longest_cases: fn(&mut Random) -> Vec<Case>,

    pub allowance: Allowance,
    /// The answers in somebody's output, whatever its form.
    pub answers_in: fn(&str) -> Vec<Answer>,
    /// The mistakes that are specific to this problem.
    pub mistakes: &'static [Mistake],
    /// The ways in which a right solution may be needlessly slow.
    pub slow_habits: &'static [SlowHabit],

    /// Whether even a mistaken solution gets through a case quickly.
    pub is_quick: fn(&Case) -> bool,
    /// A guess at how long a case keeps a slow solution busy. It is only used to compare cases.
    pub weight: fn(&Case) -> u64,
    /// The cases to try after shrinking has cut the given number of rows or columns from a case.
    pub after_cut: fn(Case, usize) -> Vec<Case>,
    /// Simpler cases on the same grid, the simplest first.
    pub simpler: fn(&Case) -> Vec<Case>,
}

impl ProblemSpec {
    /// The solver, and the judge's form of an answer.
    pub fn core(&self) -> &'static Problem {
        self.toolkit.problem
    }

    pub fn format(&self) -> &'static Format {
        self.core().format
    }

    pub fn generator(&self) -> &'static Generator {
        self.toolkit.generator
    }

    /// How many cases a random file has.
    pub fn cases_per_file(&self) -> usize {
        self.generator().cases_per_file as usize
    }
}

/// The time and the memory that the judge allows for one run.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub time: Duration,
    pub megabytes: u64,
}

impl Allowance {
    pub fn bytes(self) -> u64 {
        self.megabytes.saturating_mul(1 << 20)
    }
}

pub struct Mistake {
    pub name: &'static str,
    pub seen: &'static str,
    /// How to mend it. It may be empty.
    pub advice: &'static str,
    pub symptom: Symptom,
    /// Looks for the mistake in the text of a source, once its symptom has been seen.
    pub locate: Option<fn(&str, Language) -> Location>,
}

/// What a source shows of a mistake.
pub struct Location {
    pub line: Option<usize>,
    /// It takes the place of what the mistake says of any solution.
    pub text: Wording,
    /// Whether a piece of the method is missing, which no small edit can supply.
    pub needs_new_code: bool,
}

impl Mistake {
    pub fn diagnosis(&self) -> Diagnosis {
        let text = Wording::new(self.seen, self.advice);
        Diagnosis::named(MistakeKind::OfProblem(self.name), None, text)
    }
}

/// What has to be seen before a mistake is named.
pub enum Symptom {
    /// A model, which is a solver that has the mistake on purpose, gives all of the solution's
    /// answers in one of its `variants`. `answer` is `None` if the model would take too long.
    Model {
        variants: usize,
        answer: fn(usize, &Case) -> Option<Answer>,
        /// A file that only a solution with this mistake cannot finish. It tells this mistake from
        /// another one that gives the same answers.
        too_hard: Option<fn() -> Vec<Case>>,
    },
    /// The mistake has no single model, but every answer is one that it could give.
    CouldGive(fn(&Case, Answer) -> bool),
    /// The solution is too slow, but passes once each case is replaced by its control case: a
    /// similar one, given by this function, on which the mistake costs no time.
    FastOnControlCases(fn(&Case) -> Option<Case>),
    /// The fix is one edit, which takes back a mark that the search had left standing.
    MendedByUnmarking,
}

/// A way in which a right solution is needlessly slow. It gets a note, and never changes a verdict.
pub struct SlowHabit {
    pub name: &'static str,
    pub seen: &'static str,
    pub advice: &'static str,
    /// Two legal files. The first is slow only for a solution with this habit. The second is its
    /// control file: without the habit, it takes at least as long as the first.
    pub files: fn() -> [Vec<Case>; 2],
}
