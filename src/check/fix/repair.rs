//! What the search for a fix gives.

use serde::Serialize;

pub enum SearchResult {
    /// There was no search, for the given reason.
    NotRun(&'static str),
    Done {
        edits_tried: usize,
        repair: Option<Repair>,
    },
}

/// A change to the source. It is a *fix* if the source then passes, and a *step* if it removes the named
/// mistake and spoils no case, but another fault remains.
pub struct Repair {
    /// Sorted by line, and never empty.
    pub changes: Vec<Change>,
    /// One sentence for each edit, in the order of their lines.
    pub reasons: Vec<String>,
    /// The number of cases that a fix passed, or `None` for a step.
    pub cases: Option<usize>,
}

/// One line of the source, and the lines that take its place.
#[derive(Clone, Serialize)]
pub struct Change {
    pub line: usize,
    pub old: String,
    pub new: Vec<String>,
}

impl Repair {
    pub fn is_a_fix(&self) -> bool {
        self.cases.is_some()
    }
}
