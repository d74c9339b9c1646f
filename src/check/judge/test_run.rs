//! A test, and what came of one run on it.

use std::time::Duration;

use super::verdict::Verdict;
use crate::check::sandbox::Run;
use crate::check::spec::{Answer, ProblemSpec};
use crate::input::Case;
use crate::tools::answers::Undecided;

/// A file with its right output.
#[derive(Clone)]
pub struct Test {
    pub problem: &'static ProblemSpec,
    pub cases: Vec<Case>,
    pub input: String,
    pub expected: String,
}

impl Test {
    /// Fails with the first case that is not decided within `limit`.
    pub fn new(
        problem: &'static ProblemSpec,
        cases: Vec<Case>,
        limit: Option<Duration>,
    ) -> Result<Self, Undecided> {
        let expected = problem.core().judge_output(&cases, limit)?;
        Ok(Self { problem, input: problem.format().file(&cases), expected, cases })
    }
}

/// One run of the solution on a test.
pub struct TestRun {
    pub test: Test,
    pub run: Run,
    pub verdict: Verdict,
}

impl TestRun {
    /// Each case with the solution's answer. Empty unless the run ended well with one for each.
    pub fn answered(&self) -> impl Iterator<Item = (&Case, Answer)> {
        let mut answers = self.given_answers();
        if !self.run.has_ended_well() || answers.len() != self.test.cases.len() {
            answers.clear();
        }
        self.test.cases.iter().zip(answers)
    }

    /// The answers in the solution's output, whatever its form.
    pub fn given_answers(&self) -> Vec<Answer> {
        (self.test.problem.answers_in)(&self.run.stdout)
    }

    pub fn right_answers(&self) -> Vec<Answer> {
        (self.test.problem.answers_in)(&self.test.expected)
    }

    /// The cases that it answered wrongly.
    pub fn wrong_cases(&self) -> impl Iterator<Item = &Case> {
        let answers = self.answered().zip(self.right_answers());
        answers.filter(|((_, given), right)| given != right).map(|((case, _), _)| case)
    }

    /// Whether the answers are right, whatever their form.
    pub fn has_right_answers(&self) -> bool {
        self.run.has_ended_well() && self.given_answers() == self.right_answers()
    }

    /// Whether the output is nothing but answers, right or wrong, written as the judge wants them.
    pub fn has_the_judges_form(&self) -> bool {
        self.verdict_on_its_form() <= Verdict::Presentation
    }

    /// Like `has_the_judges_form`, down to the white space.
    pub fn has_the_exact_form(&self) -> bool {
        self.verdict_on_its_form() == Verdict::Accepted
    }

    /// The verdict that it would get if its own answers were the right ones.
    fn verdict_on_its_form(&self) -> Verdict {
        let mut rewritten = String::new();
        for (number, answer) in (1..).zip(self.given_answers()) {
            rewritten += &self.test.problem.core().answer_text(number, answer);
        }
        Verdict::of(&self.run, &rewritten)
    }

    /// The cases that it answered rightly, with their answers.
    pub fn right_cases(&self) -> impl Iterator<Item = (&Case, Answer)> {
        let answers = self.answered().zip(self.right_answers());
        answers.filter(|((_, given), right)| given == right).map(|(answered, _)| answered)
    }
}
