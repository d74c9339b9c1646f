//! What a language is asked to build, and what comes of it.

use std::sync::Arc;

use anyhow::Result;

use super::refusal::Refusal;
use crate::check::diagnosis::Note;
use crate::check::process::TraceSignal;
use crate::check::source::Source;
use crate::check::tool::Words;
use crate::check::workspace::{Access, Workspace};

/// What is to be built, and where.
pub struct Request<'a> {
    pub source: &'a Source,
    pub purpose: Purpose,
    pub memory_bytes: u64,
    pub workspace: &'a Workspace<'a>,
    /// That of the first build, which outlasts the others and may keep what they share.
    pub home: &'a Workspace<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// As a judge builds it.
    Verdict,
    /// As quickly as can be, with every error reported.
    Mutants,
    Sanitizers,
}

pub enum Build<T> {
    Built(T),
    Refused(Refusal),
}

/// The compiler, standard and stand-ins with which a source was built. A changed source is built
/// by the same, with one run of the compiler.
pub trait BuildSettings: Send + Sync {
    fn build(self: Arc<Self>, request: &Request) -> Result<Build<Runnable>>;
}

/// How to run a source that was built, and what the build showed.
#[derive(Default)]
pub struct Runnable {
    pub words: Words,
    pub access: Access,
    /// `None` for a command.
    pub settings: Option<Arc<dyn BuildSettings>>,
    /// What traces and compiler messages call the source.
    pub file_name: String,
    pub compiler_messages: String,
    pub dialect: Option<Note>,
    /// Something to know before submitting that is no fault of the program.
    pub remark: Option<String>,
    /// What its runtime holds with no program at all, where that does not count.
    pub runtime_bytes: u64,
    /// For a runtime that limits the memory itself: what it prints when that is used up.
    pub out_of_memory: Option<&'static str>,
    /// For a runtime that sets the size of the stack itself: the `words` for a small one.
    pub on_a_small_stack: Option<Words>,
    pub trace_signal: Option<TraceSignal>,
}

impl Request<'_> {
    /// `messages` speak of the source's copy, `file_name`.
    pub fn refused<T>(&self, file_name: &str, messages: &str) -> Build<T> {
        let messages = messages.replace(&*self.workspace.path("").to_string_lossy(), "");
        Build::Refused(Refusal::new(&messages, self.source, file_name))
    }
}

impl<T> Build<T> {
    pub fn built(self) -> Option<T> {
        if let Self::Built(built) = self { Some(built) } else { None }
    }
}

impl Build<Runnable> {
    /// This build, or if it was refused for a line of its code, the `other`, which is in `dialect`.
    pub fn or_as(
        self,
        dialect: &str,
        other: impl FnOnce() -> Result<Option<Runnable>>,
    ) -> Result<Self> {
        let Self::Refused(first @ Refusal { is_garbled: false, line: Some(_), .. }) = &self else {
            return Ok(self);
        };
        let dialect = Some(first.other_dialect(dialect));
        Ok(other()?.map_or(self, |other| Self::Built(Runnable { dialect, ..other })))
    }
}

/// Judges let a stack grow far. This leaves room below the memory limit, so that a recursion
/// without end crashes, as it does there.
pub fn stack_bytes(memory_bytes: u64) -> u64 {
    (memory_bytes / 4 * 3).clamp(8 << 20, 1 << 30)
}
