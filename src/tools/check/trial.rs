//! A test, and what came of one run on it.

use std::time::Duration;

use super::checkable::Checkable;
use super::verdict::Verdict;
use crate::input::Case;
use crate::problem::{Problem, Undecided};
use crate::tools::cases::JudgeFiles;
use crate::tools::process::Run;

/// A file with its right output.
#[derive(Clone)]
pub struct Test {
    pub cases: Vec<Case>,
    pub input: String,
    pub expected: String,
}

impl Test {
    /// Fails with the first case that is not decided within `limit`.
    pub fn new<P: Problem>(cases: Vec<Case>, limit: Option<Duration>) -> Result<Self, Undecided> {
        let expected = P::judge_output(&cases, limit)?;
        Ok(Self { input: P::FORMAT.file(&cases), expected, cases })
    }
}

/// One run of the solution on a test.
pub struct Trial {
    pub test: Test,
    pub run: Run,
    pub has_read_input: bool,
    pub verdict: Verdict,
}

impl Trial {
    /// The solution's answers, if it ran to its end and gave one for each case.
    pub fn answers<P: Checkable>(&self) -> Option<Vec<P::Answer>> {
        let answers = self.run.has_ended_well().then(|| P::answers_in(&self.run.stdout))?;
        (answers.len() == self.test.cases.len()).then_some(answers)
    }

    pub fn right_answers<P: Checkable>(&self) -> Vec<P::Answer> {
        P::answers_in(&self.test.expected)
    }

    /// Each case that it got wrong, with its answer and the right one.
    pub fn wrong_answers<P: Checkable>(
        &self,
    ) -> impl Iterator<Item = (&Case, (P::Answer, P::Answer))> {
        let answers =
            self.answers::<P>().unwrap_or_default().into_iter().zip(self.right_answers::<P>());
        self.test.cases.iter().zip(answers).filter(|(_, (given, right))| given != right)
    }

    /// Whether the answers are right, whatever their form.
    pub fn has_right_answers<P: Checkable>(&self) -> bool {
        self.answers::<P>() == Some(self.right_answers::<P>())
    }
}
