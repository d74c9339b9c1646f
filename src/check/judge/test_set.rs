//! The files that a verdict comes from.

use std::sync::Arc;

use super::random_files::RandomFiles;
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
pub struct TestSet {
    pub problem: &'static ProblemSpec,
    /// The ordinary files that are made once and shared by all solutions. Random files beyond the
    /// default number are made only when they are run, so that memory does not grow with them.
    pub kept: Arc<[NamedTest]>,
    /// Files of one case each, on which a right solution may run out of time.
    pub long: Arc<[NamedTest]>,
    /// `None` if the tests are files that the user gave.
    pub random: Option<RandomChoice>,
    /// Whether all files are run, even after a failure, so that the number passed is a score.
    pub has_score: bool,
}

/// Which random files a test set has.
#[derive(Clone, Copy)]
pub struct RandomChoice {
    pub seed: u64,
    count: u64,
    family: Option<&'static Family>,
}

impl TestSet {
    /// The number of random files, unless the user gives one.
    pub const DEFAULT_RANDOM_FILES: u64 = 10;

    /// The files of the suite, which begin with the official sample, and `count` random ones from
    /// the `family` of that name, or else from all.
    pub fn generated(
        problem: &'static ProblemSpec,
        seed: u64,
        count: u64,
        family: Option<&str>,
    ) -> Self {
        let family = family.and_then(|name| problem.generator().family(name));
        let random = RandomChoice { seed, count, family };
        let mut suite = problem.toolkit.suite(seed);
        let long_files = suite.split_off(suite.len() - problem.generator().long_files.len());

        let mut kept = Vec::new();
        for (number, (aim, cases)) in (1..).zip(suite) {
            let name = if number == 1 { aim.to_owned() } else { format!("aimed file {number}") };
            kept.push(solved(problem, name, cases));
        }
        for number in 1..=count.min(Self::DEFAULT_RANDOM_FILES) {
            kept.push(random.file(problem, number));
        }
        // After the sample the small ones come first, where a failure is quick to find and shrink.
        kept[1..].sort_by_key(|file| file.test.cases.iter().map(|case| case.size().cells()).max());

        let long_cases = long_files.into_iter().flat_map(|(_, cases)| cases);
        let longest_cases = (problem.longest_cases)(&mut Random::new(seed));
        let mut long = Vec::new();
        for (number, case) in (1..).zip(long_cases.chain(longest_cases)) {
            long.push(solved(problem, format!("long file {number}"), vec![case]));
        }
        Self {
            problem,
            kept: kept.into(),
            long: long.into(),
            random: Some(random),
            has_score: false,
        }
    }

    /// The tests of this `seed`, with no other option given.
    pub fn usual(problem: &'static ProblemSpec, seed: u64) -> Self {
        Self::generated(problem, seed, Self::DEFAULT_RANDOM_FILES, None)
    }

    /// Whether these are the default tests, which anybody gets from a check without options.
    pub fn is_public(&self) -> bool {
        self.random.is_some_and(|random| {
            random.seed == 0
                && random.count == Self::DEFAULT_RANDOM_FILES
                && random.family.is_none()
        })
    }

    pub fn count(&self) -> u64 {
        let random_files = self.random.map_or(0, |random| random.count);
        let not_kept = random_files.saturating_sub(Self::DEFAULT_RANDOM_FILES);
        not_kept.saturating_add((self.kept.len() + self.long.len()) as u64)
    }

    /// All files except the long ones.
    pub fn ordinary(&self) -> impl Iterator<Item = NamedTest> {
        let not_kept = self.random.into_iter().flat_map(move |random| {
            let numbers = Self::DEFAULT_RANDOM_FILES + 1..=random.count;
            numbers.map(move |number| random.file(self.problem, number))
        });
        self.kept.iter().cloned().chain(not_kept)
    }
}

impl RandomChoice {
    fn file(self, problem: &'static ProblemSpec, number: u64) -> NamedTest {
        let cases = RandomFiles::numbered(problem, self.seed, number, self.family);
        solved(problem, format!("random file {number}"), cases)
    }
}

fn solved(problem: &'static ProblemSpec, name: String, cases: Vec<Case>) -> NamedTest {
    let test = Test::new(problem, cases, None).expect("a legal case is always decided");
    NamedTest { name, test }
}
