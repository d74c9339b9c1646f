//! How a command ends, and with which exit code.

use anyhow::Result;

use super::io::Output;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Done = 0,
    FaultFound = 1,
    /// The error messages have been printed already.
    Failed = 2,
    Undecided = 3,
}

/// The outcome of `check` or `validate`. Their exit code 0 means that everything was examined and
/// reported, so if the output pipe was closed early, the code is 1 or 2 instead.
pub fn examined(result: Result<Outcome>, has_found_fault: bool) -> Result<Outcome> {
    match result {
        Err(error) if Output::is_closed(&error) => {
            Ok(if has_found_fault { Outcome::FaultFound } else { Outcome::Failed })
        }
        result => result,
    }
}
