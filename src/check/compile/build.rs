//! A request to build a source, and its result.

use std::sync::Arc;

use anyhow::Result;

use super::error::Refusal;
use super::toolchain::Words;
use crate::check::finding::Note;
use crate::check::sandbox::{Access, TraceSignal, Workspace};
use crate::check::source::Source;

/// What is to be built, and where.
pub struct Request<'a> {
    pub source: &'a Source,
    pub purpose: Purpose,
    pub memory_bytes: u64,
    pub workspace: &'a Workspace<'a>,
    /// The workspace of the first build. It outlives those of later builds, so it holds what they
    /// share, such as a precompiled header.
    pub home: &'a Workspace<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The source is built as a judge would build it.
    Verdict,
    /// The source is built as quickly as possible, and every error is reported.
    Mutants,
    Sanitizers,
}

pub enum Build<T> {
    Built(T),
    Refused(Refusal),
}

/// The compiler, standard and stand-ins with which a source was built. An edited source is built
/// with the same settings, so it needs only one run of the compiler.
pub trait BuildSettings: Send + Sync {
    fn build(self: Arc<Self>, request: &Request) -> Result<Build<Runnable>>;
}

/// How to run a source that was built, and what the build showed.
#[derive(Default)]
pub struct Runnable {
    pub words: Words,
    pub access: Access,
    /// `None` if the user gave a command to run instead of a source.
    pub settings: Option<Arc<dyn BuildSettings>>,
    /// The name that the source has in stack traces and compiler messages.
    pub file_name: String,
    pub compiler_messages: String,
    pub dialect: Option<Note>,
    /// Advice to follow before submitting, about something that is not a bug in the program.
    pub remark: Option<String>,
    /// The memory that the runtime needs for itself, which does not count against the program.
    pub runtime_bytes: u64,
    /// If the runtime limits the memory itself, this is what it prints when memory runs out.
    pub out_of_memory: Option<&'static str>,
    /// If the runtime sets the stack size itself, this command runs the program with a small stack.
    pub on_a_small_stack: Option<Words>,
    pub trace_signal: Option<TraceSignal>,
}

impl Request<'_> {
    /// A failed build with the compiler's `messages`, in which the source is called `file_name`.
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
    /// If this build failed with an error on a line of code, tries `other`, which builds the source
    /// as `dialect`. If that fails too, the first error is kept.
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

/// The stack size for a run. Judges allow a large stack. This one stays below the memory limit, so
/// that an endless recursion crashes, as it does on a judge.
pub fn stack_bytes(memory_bytes: u64) -> u64 {
    (memory_bytes / 4 * 3).clamp(8 << 20, 1 << 30)
}
