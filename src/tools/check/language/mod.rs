//! The languages that `check` builds, one to a file. Each knows how a judge builds and runs it,
//! and how to read what its runtime prints on a crash.

mod c;
mod cpp;
pub mod diagnostics;
mod gcc;
mod java;
mod python;
mod rust;
mod stand_ins;

use std::path::Path;

use anyhow::Result;

use super::report::Note;
use super::source::Source;
use super::tool::{Tool, Words};
use super::workspace::Workspace;
use crate::support::text::listed;
use crate::tools::process::TraceSignal;

pub const ALL: [&Language; 5] = [&c::C, &cpp::CPP, &rust::RUST, &java::JAVA, &python::PYTHON];

pub struct Language {
    /// They count in either case, unless one language has the very spelling.
    extensions: &'static [&'static str],
    /// How many times the problem's time and memory a judge gives it.
    pub limit_factor: u32,
    pub line_comment: &'static str,
    pub build: fn(&Request) -> Result<Built>,
    /// The crash that a program's standard error tells of, if it is in this language's words.
    pub read_trace: fn(&str) -> Option<Trace>,
}

/// What is to be built, and where.
pub struct Request<'a> {
    pub source: &'a Source,
    pub workspace: &'a Workspace<'a>,
    pub memory_bytes: u64,
}

pub enum Built {
    Runnable(Box<Runnable>),
    /// The compiler's messages, in which the source has the user's name for it.
    CompileError(String),
}

/// How to run a source that was built, and what the build showed.
#[derive(Default)]
pub struct Runnable {
    pub words: Words,
    /// What traces and compiler messages call the source.
    pub file_name: String,
    pub compiler_messages: String,
    pub dialect: Option<Note>,
    /// Something to know before submitting that is no fault of the program.
    pub remark: Option<String>,
    /// A compiler and its arguments but for `-o`, for a second build with sanitizers.
    pub sanitized_build: Option<(Tool, Words)>,
    /// For a runtime that limits the program's memory itself.
    pub runtime: Option<Runtime>,
    pub trace_signal: Option<TraceSignal>,
}

pub struct Runtime {
    /// What it holds with no program at all.
    pub own_bytes: u64,
    /// What it prints when the program has used up its memory.
    pub out_of_memory: &'static str,
}

/// Where a program was when it crashed or was interrupted.
pub struct Trace {
    pub fault: Fault,
    /// The runtime's own words for what happened.
    pub message: String,
    /// The file and the line of each call, innermost first.
    pub frames: Vec<(String, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// The index and the length, if the runtime tells them.
    OutOfBounds(Option<(i64, i64)>),
    StackOverflow,
    /// Nothing went wrong: it was asked where it is.
    Interrupted,
    Other,
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let having =
            |spelling: &str| ALL.into_iter().find(|each| each.extensions.contains(&spelling));
        having(extension).or_else(|| having(&extension.to_lowercase()))
    }

    /// All extensions, for a message.
    pub fn all_extensions() -> String {
        listed(ALL.iter().flat_map(|each| each.extensions).map(|each| format!(".{each}")), "or")
    }
}

impl Request<'_> {
    /// `messages` speak of the source's `copy`.
    fn compile_error(&self, copy: &Path, messages: &str) -> Built {
        let [copy, original] = [copy, &self.source.path].map(Path::to_string_lossy);
        Built::CompileError(messages.replace(&*copy, &original))
    }
}

/// Judges let a stack grow far. This leaves room below the memory limit, so that a recursion
/// without end crashes, as it does there.
pub fn stack_bytes(memory_bytes: u64) -> u64 {
    (memory_bytes / 4 * 3).clamp(8 << 20, 1 << 30)
}

/// The whole numbers in a message, in their order.
fn numbers_in(message: &str) -> Vec<i64> {
    let words = message.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
    // An index that went below zero in an unsigned type reads as the negative number.
    words.filter_map(|word| word.parse::<i128>().ok()).map(|number| number as i64).collect()
}

/// The file and the line of a place written `FILE:LINE` or `FILE:LINE:COLUMN`.
pub fn frame_at(place: &str) -> Option<(String, usize)> {
    let mut parts = place.rsplit(['/', '\\']).next()?.split(':');
    Some((parts.next()?.to_owned(), parts.next()?.parse().ok()?))
}
