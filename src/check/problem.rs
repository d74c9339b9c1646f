//! What a problem tells the checker: its judge's limits, its tests, the mistakes that it invites, and
//! how to make its cases simpler. It is plain data, so the checker is compiled only once.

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
    /// The mistakes that only this problem invites.
    pub mistakes: &'static [Mistake],
    /// The ways in which a right solution may be needlessly slow.
    pub slow_habits: &'static [SlowHabit],

    /// Whether even a mistaken solution gets through a case quickly.
    pub is_quick: fn(&Case) -> bool,
    /// A guess at how long a case keeps a slow solution busy. Only the order counts.
    pub weight: fn(&Case) -> u64,
    /// What to try while shrinking, for a case that has just lost so many rows or columns.
    pub after_cut: fn(Case, usize) -> Vec<Case>,
    /// Simpler cases on the same grid, the simplest first.
    pub simpler: fn(&Case) -> Vec<Case>,
}

impl ProblemSpec {
    /// Takes from `P` what the other tools know already. It has no mistakes of its own yet.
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

/// What the judge gives one run.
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
    /// The mistake comes in so many `variants`, and one of them gives all of the solution's
    /// answers. A model has no answer if it cannot find one in good time.
    Model {
        variants: usize,
        answer: fn(usize, &Case) -> Option<Answer>,
        /// Where another mistake gives the same answers: a file that only this one cannot finish.
        too_hard: Option<fn() -> Vec<Case>>,
    },
    /// The mistake has no single model, but every answer is one that it could give.
    CouldGive(fn(&Case, Answer) -> bool),
    /// The solution is too slow, but not when each case that has a twin is replaced by it.
    SlowUnlikeTwin(fn(&Case) -> Option<Case>),
}

/// It earns a note, and never changes a verdict.
pub struct SlowHabit {
    pub name: &'static str,
    pub advice: &'static str,
    /// A legal file that is slow only with this habit, and one that is no less work without it.
    pub files: fn() -> [Vec<Case>; 2],
}
