//! A request to build a source, and its result.

use std::sync::Arc;

use anyhow::Result;

use super::error::CompileError;
use super::toolchain::CommandLine;
use crate::check::finding::Note;
use crate::check::sandbox::{Access, TraceSignal, Workspace};
use crate::check::source::{Language, Source};

/// What is to be built, and where.
pub struct Request<'a> {
    pub source: &'a Source,
    pub purpose: Purpose,
    pub memory_bytes: u64,
    pub workspace: &'a Workspace,
    /// The workspace of the first build. It outlives those of later builds, so it holds what they
    /// share, such as a precompiled header.
    pub shared_workspace: &'a Workspace,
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
    Failed(CompileError),
}

/// The compiler, standard and stand-ins with which a source was built. An edited source is built
/// with the same settings, so it needs only one run of the compiler.
pub trait BuildSettings: Send + Sync {
    fn build(self: Arc<Self>, request: &Request) -> Result<Build<Compiled>>;
}

/// How to run a source that was built, and what the build showed.
pub struct Compiled {
    pub language: Language,
    pub settings: Arc<dyn BuildSettings>,
    pub command_line: CommandLine,
    pub access: Access,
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
    pub on_a_small_stack: Option<CommandLine>,
    pub trace_signal: Option<TraceSignal>,
}

impl Compiled {
    /// A program that needs no runtime, and on which there is nothing to remark.
    pub fn new(
        language: Language,
        settings: Arc<dyn BuildSettings>,
        file_name: String,
        command_line: CommandLine,
        access: Access,
    ) -> Self {
        Self {
            language,
            settings,
            command_line,
            access,
            file_name,
            compiler_messages: String::new(),
            dialect: None,
            remark: None,
            runtime_bytes: 0,
            out_of_memory: None,
            on_a_small_stack: None,
            trace_signal: None,
        }
    }
}

impl Request<'_> {
    /// A failed build with the compiler's `messages`, in which the source is called `file_name`.
    pub fn failed_build<T>(&self, file_name: &str, messages: &str) -> Build<T> {
        let messages = messages.replace(&*self.workspace.path("").to_string_lossy(), "");
        Build::Failed(CompileError::new(&messages, self.source, file_name))
    }
}

impl<T> Build<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Build<U> {
        match self {
            Self::Built(built) => Build::Built(change(built)),
            Self::Failed(error) => Build::Failed(error),
        }
    }

    pub fn built(self) -> Option<T> {
        match self {
            Self::Built(built) => Some(built),
            Self::Failed(_) => None,
        }
    }
}

impl Build<Compiled> {
    /// If this build failed with an error on a line of code, tries `other`, which builds the source
    /// as `dialect`. If that fails too, the first error is kept.
    pub fn or_as(
        self,
        dialect: &str,
        other: impl FnOnce() -> Result<Option<Compiled>>,
    ) -> Result<Self> {
        let Self::Failed(first @ CompileError { is_garbled: false, line: Some(_), .. }) = &self
        else {
            return Ok(self);
        };
        let dialect = Some(first.other_dialect(dialect));
        match other()? {
            Some(compiled) => Ok(Self::Built(Compiled { dialect, ..compiled })),
            None => Ok(self),
        }
    }
}

/// The stack size for a run. Judges allow a large stack. This one stays below the memory limit, so
/// that an endless recursion crashes, as it does on a judge.
pub fn stack_bytes(memory_bytes: u64) -> u64 {
    (memory_bytes / 4 * 3).clamp(8 << 20, 1 << 30)
}
