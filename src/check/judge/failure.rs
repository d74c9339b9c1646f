//! How the program under test fails.

use super::tally::Pace;
use super::test_run::TestRun;
use super::verdict::Verdict;

pub struct Failure {
    /// The name of the file on which it first failed, such as "random file 3".
    pub found_in: String,
    /// The run on that file.
    pub first: TestRun,
    /// A run with the same verdict on a smaller input, once shrinking has found one.
    pub shrunk: Option<TestRun>,
    /// How long it took on the files that it finished.
    pub pace: Pace,
}

impl Failure {
    pub fn verdict(&self) -> Verdict {
        self.first.verdict
    }

    /// The failing run with the smallest input that is known.
    pub fn smallest(&self) -> &TestRun {
        self.shrunk.as_ref().unwrap_or(&self.first)
    }
}
