//! How a command ends, and with which exit code.

use anyhow::Result;

use super::io::Output;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Done = 0,
    FaultFound = 1,
    /// The errors have been told already.
    Failed = 2,
    Undecided = 3,
}

/// How `check` or `validate` ends. Their code 0 says that everything was examined and reported,
/// so a reader that went away leaves 1 or 2.
pub fn examined(result: Result<Outcome>, has_found_fault: bool) -> Result<Outcome> {
    match result {
        Err(error) if Output::is_closed(&error) => {
            Ok(if has_found_fault { Outcome::FaultFound } else { Outcome::Failed })
        }
        result => result,
    }
}
