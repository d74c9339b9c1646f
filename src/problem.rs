//! What it takes to solve a problem: read a case, answer it, print the answer.
//!
//! This is plain data. The tools add to it in a `Toolkit`, and the checker in a `ProblemSpec`.

use std::io::{self, Write};
use std::time::Duration;

use crate::input::{Case, Format};
use crate::support::deadline::{Deadline, Limit};

/// The answer to one case as a number: a count, or 1 for yes and 0 for no.
pub type Answer = usize;

pub struct Problem {
    pub format: &'static Format,
    /// Fails if the case cannot be decided within a limit.
    pub solve: fn(Case, &mut Deadline) -> Result<Answer, Limit>,
    /// Writes the answer to the case of this number, as the judge expects it.
    pub write_answer: fn(u64, Answer, &mut dyn Write) -> io::Result<()>,
    /// The usual time limit for one case, if the solver may have to give up.
    pub solving_time: Option<Duration>,
}
