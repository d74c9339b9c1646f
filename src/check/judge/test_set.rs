//! The files that a verdict comes from.

use std::sync::Arc;

use super::random_files;
use super::test_run::Test;
use crate::check::spec::ProblemSpec;
use crate::input::Case;
use crate::support::random::Random;
use crate::tools::generate::Family;

#[derive(Clone)]
pub struct NamedTest {
    /// The name that reports use, such as "random file 3".
    pub name: String,
    pub test: Test,
}

#[derive(Clone)]
pub struct Tests {
    pub problem: &'static ProblemSpec,
    /// The files that are made once and shared by all solutions. Random files beyond the default
    /// number are made only when they are run, so that memory does not grow with them.
    pub kept: Arc<[NamedTest]>,
    /// One case each, for [`LongRuns`](super::long_runs::LongRuns).
    pub long: Arc<[NamedTest]>,
    /// `None` if the tests are files that the user gave.
    pub random: Option<RandomFiles>,
    /// Whether all files are run, even after a failure, so that the number passed is a score.
    pub has_score: bool,
}

#[derive(Clone, Copy)]
pub struct RandomFiles {
    pub seed: u64,
    rounds: u64,
    family: Option<&'static Family>,
}

impl Tests {
    /// The number of random files, unless the user gives one.
    pub const DEFAULT_ROUNDS: u64 = 10;

    /// The files of the suite, which begin with the official sample, and `rounds` random ones from
    /// the `family` of that name, or else from all.
    pub fn generated(
        problem: &'static ProblemSpec,
        seed: u64,
        rounds: u64,
        family: Option<&str>,
    ) -> Self {
        let family = family.and_then(|name| problem.generator().family(name));
        let random = RandomFiles { seed, rounds, family };
        let mut files = problem.toolkit.suite(seed);
        let long = files.split_off(files.len() - problem.generator().long_files.len());
        let longest = (problem.longest_cases)(&mut Random::new(seed));
        let long = (1..).zip(long.into_iter().flat_map(|(_, cases)| cases).chain(longest));
        let long =
            long.map(|(number, case)| solved(problem, format!("long file {number}"), vec![case]));
        let aimed = (1..).zip(files).map(|(number, (aim, cases))| match number {
            1 => solved(problem, aim.to_owned(), cases),
            _ => solved(problem, format!("aimed file {number}"), cases),
        });
        let first_rounds =
            (1..=rounds.min(Self::DEFAULT_ROUNDS)).map(|it| random.file(problem, it));
        let mut kept: Vec<_> = aimed.chain(first_rounds).collect();
        // After the sample the small ones come first, where a failure is quick to find and shrink.
        kept[1..].sort_by_key(|file| file.test.cases.iter().map(|case| case.size().cells()).max());
        Self {
            problem,
            kept: kept.into(),
            long: long.collect(),
            random: Some(random),
            has_score: false,
        }
    }

    /// Whether these are the default tests, which anybody gets from a check without options.
    pub fn are_public(&self) -> bool {
        self.random.is_some_and(|it| {
            (it.seed, it.rounds) == (0, Self::DEFAULT_ROUNDS) && it.family.is_none()
        })
    }

    pub fn count(&self) -> u64 {
        let rounds = self.random.map_or(0, |random| random.rounds);
        rounds
            .saturating_sub(Self::DEFAULT_ROUNDS)
            .saturating_add((self.kept.len() + self.long.len()) as u64)
    }

    /// All test files except the long ones.
    pub fn each(&self) -> impl Iterator<Item = NamedTest> {
        let further = self.random.into_iter().flat_map(move |random| {
            (Self::DEFAULT_ROUNDS + 1..=random.rounds)
                .map(move |round| random.file(self.problem, round))
        });
        self.kept.iter().cloned().chain(further)
    }
}

impl RandomFiles {
    fn file(self, problem: &'static ProblemSpec, round: u64) -> NamedTest {
        let cases = random_files::round(problem, self.seed, round, self.family);
        solved(problem, format!("random file {round}"), cases)
    }
}

fn solved(problem: &'static ProblemSpec, name: String, cases: Vec<Case>) -> NamedTest {
    NamedTest {
        name,
        test: Test::new(problem, cases, None).expect("a legal case is always decided"),
    }
}
