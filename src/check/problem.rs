//! What a problem tells the checker: its judge's limits, its tests, its typical mistakes, and how
//! to make its cases simpler. It is plain data, so the checker is compiled once for all problems.

use std::time::Duration;

use crate::input::{Case, Format};
use crate::problem::Undecided;
use crate::support::random::Random;
use crate::tools::generate::{Family, Generatable, suite};
use crate::tools::view::{Provable, picture};

/// The answer to one case as a number: a count, or 1 for yes and 0 for no.
pub type Answer = usize;

/// What a file of a suite aims at, and its cases.
type SuiteFile = (&'static str, Vec<Case>);

pub trait Checkable {
    const SPEC: &'static ProblemSpec;
}

pub struct ProblemSpec {
    pub format: &'static Format,
    pub sample: fn() -> Vec<Case>,
    /// The default time in which the solver must decide a case, if it may have to give up.
    pub solving_time: Option<Duration>,
    pub judge_output: fn(&[Case], Option<Duration>) -> Result<String, Undecided>,
    /// A picture of a right answer.
    pub picture: fn(Case) -> Vec<String>,

    pub families: &'static [Family],
    pub family: fn(&str) -> Option<&'static Family>,
    pub cases_per_file: u64,
    /// The files of a suite for a seed. The last `long_suite_files` are long.
    pub suite: fn(u64) -> Vec<SuiteFile>,
    pub long_suite_files: usize,
    /// Cases that take too long a search for a suite.
    pub longest_cases: fn(&mut Random) -> Vec<Case>,

    pub allowance: Allowance,
    /// The answers in somebody's output, whatever its form.
    pub answers_in: fn(&str) -> Vec<Answer>,
    /// The output for the case of this number, as the judge expects it.
    pub answer_text: fn(u64, Answer) -> String,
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
    /// Fills in what `P` already defines for the other tools. The rest gets defaults, such as an
    /// empty list of mistakes.
    pub const fn of<P: Generatable + Provable>(
        allowance: Allowance,
        answers_in: fn(&str) -> Vec<Answer>,
    ) -> Self {
        Self {
            format: P::FORMAT,
            sample: P::sample,
            solving_time: P::SOLVING_TIME,
            judge_output: P::judge_output,
            picture: picture::picture::<P>,
            families: P::FAMILIES,
            family: P::family,
            cases_per_file: P::CASES_PER_FILE,
            suite: suite::files::<P>,
            long_suite_files: P::LONG_SUITE.len(),
            longest_cases: |_| Vec::new(),
            allowance,
            answers_in,
            answer_text: P::answer_text,
            mistakes: &[],
            slow_habits: &[],
            is_quick: |_| true,
            weight: |case| case.size().cells() as u64,
            after_cut: |case, _| vec![case],
            simpler: |_| Vec::new(),
        }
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
    /// What was seen, and how to mend it.
    pub advice: &'static str,
    pub symptom: Symptom,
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
    /// The solution is too slow, but passes once each case is replaced by its twin: a similar case,
    /// given by this function, on which the mistake costs no time.
    SlowUnlikeTwin(fn(&Case) -> Option<Case>),
}

/// A way in which a right solution is needlessly slow. It gets a note, and never changes a verdict.
pub struct SlowHabit {
    pub name: &'static str,
    pub advice: &'static str,
    /// Two legal files. The first is slow only for a solution with this habit. The second is for
    /// comparison: without the habit, it takes at least as long as the first.
    pub files: fn() -> [Vec<Case>; 2],
}
