//! The role in which a program runs, and what it needs for that role.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The role in which a program runs, which decides its rights and its environment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task<'a> {
    /// A command that the user gave. It runs as it would in their shell.
    Command,
    /// A compiler or interpreter that is asked about itself. It is not confined, so none of its
    /// arguments may come from a solution.
    Question,
    /// Confined. It starts in this folder of the workspace, and may write only in the workspace.
    Compiler(&'a Path),
    /// What was built: confined, in a fresh folder.
    Solution,
}

impl Task<'_> {
    /// Whether it handles somebody else's code, and so is confined unless the user chose otherwise.
    pub(super) fn is_untrusted(self) -> bool {
        matches!(self, Self::Compiler(_) | Self::Solution)
    }
}

/// What a compiler or a solution needs beyond the system's own files and its workspace.
#[derive(Clone, Default)]
pub struct Access {
    /// Files, and folders with all that they hold.
    pub readable: Vec<PathBuf>,
    /// Environment variables that override the usual ones.
    pub variables: Vec<(OsString, OsString)>,
    /// Whether a run may start processes, as a sanitizer does. A compiler always may.
    pub may_start_processes: bool,
}
