//! The right output as text, for the tools that write it into a file or compare another with it.

use std::time::Duration;

use crate::input::Case;
use crate::problem::{Answer, Problem};
use crate::support::deadline::{Deadline, Limit};
use crate::support::text::written;

/// A case, by its number, and the limit that it met.
#[derive(Debug)]
#[cfg_attr(not(feature = "check"), expect(dead_code, reason = "only `check` says which case"))]
pub struct Undecided {
    pub case: u64,
    pub limit: Limit,
}

impl Problem {
    /// One answer as the judge expects it.
    pub fn answer_text(&self, number: u64, answer: Answer) -> String {
        written(|bytes| (self.write_answer)(number, answer, bytes))
    }

    /// What the judge expects for `cases`, or the first that cannot be decided.
    pub fn judge_output(
        &self,
        cases: &[Case],
        time_limit: Option<Duration>,
    ) -> Result<String, Undecided> {
        let mut output = String::new();
        for (number, case) in (1..).zip(cases) {
            match (self.solve)(case.clone(), &mut Deadline::unobserved(time_limit)) {
                Ok(answer) => output += &self.answer_text(number, answer),
                Err(limit) => return Err(Undecided { case: number, limit }),
            }
        }
        Ok(output)
    }
}
