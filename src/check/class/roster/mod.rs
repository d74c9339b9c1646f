//! Decides who gets a row: each source found in the given paths, or each student.
//!
//! ```text
//! roots          ->  class_folder        ->  owners              ->  rows
//! lists each path    finds where the         sorts the files         gives each submission
//! that was given     class begins, and       into submissions        one row or several
//!                    its layout
//! ```

mod class_folder;
mod hints;
mod owners;
mod roots;
mod rows;
mod submission;

use std::sync::Arc;

pub use self::submission::{CodeFile, Submission};
use super::layout::Layout;
use crate::support::text::escape;

pub enum Grouping {
    BySource,
    /// If no layout is given, that of a course site is used if it fits the file names.
    ByStudent(Option<Layout>),
}

/// What the teacher is to be told beside the rows.
pub enum Message {
    Note(String),
    Warning(String),
    /// A zip among several could not be read.
    Error(String),
}

/// `Roster::of` in `roots.rs` makes one.
#[derive(Default)]
pub struct Roster {
    pub candidates: Vec<Candidate>,
    pub messages: Vec<Message>,
}

/// Whoever or whatever gets a row.
pub struct Candidate {
    pub submission: Arc<Submission>,
    /// `None` unless the rows are grouped by student.
    pub student: Option<String>,
    /// The attempts to run, as indexes into the submission's files, by path.
    pub attempts: Vec<usize>,
    /// The number of attempts, including those that are not run.
    pub all_attempts: usize,
    /// Whether other rows have the same student.
    pub shares_its_student: bool,
    /// How many bytes at the start of a path name the teacher's folders, which a reply hides.
    pub private_bytes: usize,
}

impl Roster {
    fn skip(&mut self, path: &str, reason: &str) {
        self.note(escape(&format!("skipped `{path}`: {reason}")));
    }

    fn note(&mut self, text: String) {
        self.messages.push(Message::Note(text));
    }

    fn warn(&mut self, text: String) {
        self.messages.push(Message::Warning(text));
    }
}
