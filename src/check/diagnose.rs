//! Names the mistake behind a failure, but only on evidence: a wrong name is worse than none.

use std::time::Duration;

use anyhow::Result;

use super::judge::{Judge, TRIAL_SOLVING_TIME, Trial, Verdict};
use super::rounds;
use crate::check::{Checkable, Evidence, Mistake, Model};
use crate::deadline::Deadline;
use crate::grid::Grid;
use crate::input::Case;
use crate::random::Random;

/// A mistake must explain the solution's answers to at least this many further cases.
const PROBE_CASES: usize = 150;
/// A larger T could keep a mistaken search busy for hours.
const PROBE_STEPS: u64 = 10;
/// The most cases that are run one by one.
const MOST_SINGLE_RUNS: usize = 16;

/// What a mistake is called, and how to mend it.
#[derive(Clone, Copy)]
pub struct Diagnosis {
    pub name: &'static str,
    pub advice: &'static str,
}

fn mistakes_of_any_problem<A>() -> [Mistake<A>; 3] {
    [
        Mistake {
            name: "output-format",
            advice: "The answers are right, but not their form. Print exactly what is expected, \
                     down to each capital, colon, space and line end.",
            evidence: Evidence::RightInside,
        },
        Mistake {
            name: "stale-state",
            advice: "Each case passes alone, so one case leaves something behind for the next. \
                     Reset every array, flag and counter at the start of each case.",
            evidence: Evidence::RightAlone,
        },
        Mistake {
            name: "swapped-sides",
            advice: "The header is read as `cols rows`, which only works on squares. The first \
                     number is the number of rows.",
            evidence: Evidence::RightWhenSwapped,
        },
    ]
}

/// `first` is the failure as it was found, and `smallest` the same after shrinking.
pub fn diagnose<P: Checkable>(
    judge: &Judge<P>,
    first: &Trial,
    smallest: &Trial,
) -> Result<Option<Diagnosis>> {
    let mut inquiry = Inquiry { judge, first, smallest, probes: Vec::new() };
    for mistake in mistakes_of_any_problem().iter().chain(P::MISTAKES) {
        if inquiry.finds(&mistake.evidence)? {
            return Ok(Some(Diagnosis { name: mistake.name, advice: mistake.advice }));
        }
    }
    Ok(None)
}

struct Inquiry<'a, P> {
    judge: &'a Judge<'a, P>,
    first: &'a Trial,
    smallest: &'a Trial,
    /// The runs on the probe files, as far as they were needed.
    probes: Vec<Trial>,
}

impl<P: Checkable> Inquiry<'_, P> {
    fn finds(&mut self, evidence: &Evidence<P::Answer>) -> Result<bool> {
        match *evidence {
            Evidence::RightInside => Ok(self.smallest.verdict == Verdict::Presentation
                || is_right_inside::<P>(self.first) && is_right_inside::<P>(self.smallest)),
            Evidence::RightAlone => self.is_right_alone(),
            Evidence::RightWhenSwapped => {
                Ok(self.follows_one_of(&[rewrapped::<P>])? || self.is_right_when_swapped()?)
            }
            Evidence::Models(models) => self.follows_one_of(models),
            Evidence::CouldGive(could_give) => self.always_gives(&could_give),
            Evidence::SlowUnlikeTwin(twin) => self.is_slow_unlike(twin),
        }
    }

    fn is_right_alone(&self) -> Result<bool> {
        let cases = &self.smallest.test.cases;
        if !(2..=MOST_SINGLE_RUNS).contains(&cases.len()) {
            return Ok(false);
        }
        let mut time_alone = Duration::ZERO;
        for case in cases {
            match self.judge.try_cases(vec![case.clone()])?.filter(is_right_inside::<P>) {
                Some(trial) => time_alone += trial.run.wall,
                None => return Ok(false),
            }
        }
        Ok(match self.smallest.verdict {
            // Too few answers mean that the solution stops early, which is another mistake.
            Verdict::WrongAnswer => answers::<P>(self.smallest).is_some(),
            // So does a crash on just any long file.
            Verdict::RuntimeError => {
                let harmless = P::FORMAT.parse(P::SAMPLE.as_bytes())?.swap_remove(0);
                cases.len() == 2 || self.passes(vec![harmless; cases.len()])?
            }
            // Slow cases that merely add up leave nothing behind.
            Verdict::TimeLimit => 4 * time_alone < self.judge.cpu,
            _ => false,
        })
    }

    fn is_right_when_swapped(&self) -> Result<bool> {
        let cases = &self.smallest.test.cases;
        let files = std::iter::once(cases.clone()).chain(probe_files::<P>());
        let is_right = files.map(|cases| {
            Ok(self
                .judge
                .try_altered(cases, swap_sides)?
                .as_ref()
                .is_some_and(is_right_inside::<P>))
        });
        let has_oblong = cases.iter().any(|case| case.size().rows != case.size().cols);
        Ok(has_oblong && !is_right_inside::<P>(self.smallest) && all(is_right)?)
    }

    fn follows_one_of(&mut self, models: &[Model<P::Answer>]) -> Result<bool> {
        for model in models {
            if self.always_gives(&|case, answer| model(case) == Some(answer))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the solution's answer `fits` on the failing cases, and on all probes.
    fn always_gives(&mut self, fits: &dyn Fn(&Case, P::Answer) -> bool) -> Result<bool> {
        let explains = |trial: &Trial| {
            let mut cases = trial.test.cases.iter();
            answers::<P>(trial).is_some_and(|answers| {
                answers
                    .into_iter()
                    .all(|answer| cases.next().is_some_and(|case| fits(case, answer)))
            })
        };
        let is_wrong = !is_right_inside::<P>(self.smallest);
        Ok(is_wrong && explains(self.smallest) && self.all_probes(explains)?)
    }

    fn is_slow_unlike(&mut self, twin: fn(&Case) -> Option<Case>) -> Result<bool> {
        let cases = &self.smallest.test.cases;
        let eased: Vec<Case> =
            cases.iter().map(|case| twin(case).unwrap_or_else(|| case.clone())).collect();
        Ok(self.smallest.verdict == Verdict::TimeLimit
            && eased != *cases
            && self.passes(eased)?
            && self.all_probes(is_right_inside::<P>)?)
    }

    fn all_probes(&mut self, holds: impl Fn(&Trial) -> bool) -> Result<bool> {
        for (index, cases) in probe_files::<P>().enumerate() {
            if index == self.probes.len() {
                self.probes.extend(self.judge.try_cases(cases)?);
            }
            let Some(probe) = self.probes.get(index) else { return Ok(false) };
            // Stale state may hide the mistake in a file, but not in its cases one by one.
            let alone = probe.test.cases.iter().map(|case| {
                Ok(self.judge.try_cases(vec![case.clone()])?.as_ref().is_some_and(&holds))
            });
            if !holds(probe) && !all(alone)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn passes(&self, cases: Vec<Case>) -> Result<bool> {
        Ok(self.judge.try_cases(cases)?.as_ref().is_some_and(is_right_inside::<P>))
    }
}

/// Mostly small cases, with a few files of all sizes at the end.
fn probe_files<P: Checkable>() -> impl Iterator<Item = Vec<Case>> {
    let mut random = Random::new(1);
    let count = PROBE_CASES.div_ceil(P::CASES_PER_FILE as usize) + 3;
    (0..count).map(move |index| {
        let mut cases = match index + 3 < count {
            true => rounds::small_file::<P>(&mut random, 3 + index % 3),
            false => rounds::mixed_file::<P>(&mut random),
        };
        cases.retain(|case| case.parameter <= Some(PROBE_STEPS));
        cases
    })
}

/// The solution's answers, if it ran to its end and gave one for each case.
fn answers<P: Checkable>(trial: &Trial) -> Option<Vec<P::Answer>> {
    let answers = P::answers_in(&trial.run.stdout);
    (trial.run.has_ended_well() && answers.len() == trial.test.cases.len()).then_some(answers)
}

fn is_right_inside<P: Checkable>(trial: &Trial) -> bool {
    answers::<P>(trial) == Some(P::answers_in(&trial.test.expected))
}

/// The answer if the cells are wrapped at the number of rows instead of the number of columns.
fn rewrapped<P: Checkable>(case: &Case) -> Option<P::Answer> {
    let grid = Grid::new(case.grid.rows(), case.grid.letters().to_vec());
    P::solve(
        Case { grid, parameter: case.parameter },
        &mut Deadline::unobserved(Some(TRIAL_SOLVING_TIME)),
    )
    .ok()
}

/// Swaps the first two numbers of each header.
fn swap_sides(input: String) -> String {
    let swap = |line: &str| {
        let mut words: Vec<&str> = line.split(' ').collect();
        words[..line.split(' ').count().min(2)].reverse();
        words.join(" ") + "\n"
    };
    input.lines().map(swap).collect()
}

/// Whether all are true. It stops at the first that is not.
fn all(mut results: impl Iterator<Item = Result<bool>>) -> Result<bool> {
    results.find(|result| !matches!(result, Ok(true))).unwrap_or(Ok(true))
}
