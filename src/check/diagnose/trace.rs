//! Turns a runtime's stack trace into a diagnosis. The sanitizer shares some of these messages.

use super::context::FailureContext;
use crate::check::compile::{self, Fault, Program, Trace};
use crate::check::finding::{Diagnosis, MistakeKind};
use crate::check::judge::Trial;
use crate::support::text::clip;

/// This many nested calls are taken to be an endless recursion.
pub const RUNAWAY_CALLS: usize = 60;
pub const MESSAGE_CHARACTERS: usize = 100;

const RECURSION: &str = "The recursion goes on until the stack is full. Mark each place before \
    the call, so that it is not entered again, and make sure that every path ends.";
const DEEP_RECURSION: &str = "The recursion goes deeper than the runtime allows. If it does end, \
    raise the limit, as `sys.setrecursionlimit` does in Python.";

pub fn crash(context: &FailureContext) -> Option<Diagnosis> {
    let (program, Trial { run, test, .. }) = (context.judge().program, context.smallest);
    let Trace { fault, message, frames } = read(program, &run.stderr)?;
    let lines = program.own_lines(&frames);
    let (line, message) = (lines.first().copied(), clip(&message, MESSAGE_CHARACTERS));
    Some(match fault {
        _ if run.stdout == test.expected => Diagnosis::unnamed(
            line,
            format!("It goes on past the last case, and stops with {message}"),
        ),
        // It is not the index that is wrong, but whatever left the array empty.
        Fault::OutOfBounds(Some((index, 0))) => {
            Diagnosis::unnamed(line, stray_index(index, 0, "an array"))
        }
        Fault::OutOfBounds(Some((index, length))) => {
            Diagnosis::named(MistakeKind::OutOfBounds, line, stray_index(index, length, "an array"))
        }
        Fault::OutOfBounds(None) => Diagnosis::named(
            MistakeKind::OutOfBounds,
            line,
            format!("An index is out of range: {message}."),
        ),
        Fault::StackOverflow if context.is_tiny() => stack_overflow(&lines),
        Fault::StackOverflow => {
            Diagnosis { text: DEEP_RECURSION.to_owned(), ..stack_overflow(&lines) }
        }
        Fault::Other => Diagnosis::unnamed(Some(line?), format!("It stops here with {message}")),
    })
}

/// The diagnosis for an endless recursion. It points to the lowest line number that repeats among
/// the `calls`, so it does not depend on where the stack happened to run out.
pub fn stack_overflow(calls: &[usize]) -> Diagnosis {
    let recurs = |line: &usize| calls.iter().filter(|each| *each == line).count() > 2;
    Diagnosis::named(
        MistakeKind::StackOverflow,
        calls.iter().copied().filter(recurs).min(),
        RECURSION,
    )
}

/// The sentence for an index outside an array of `length` elements.
pub fn stray_index(index: i64, length: i64, place: &str) -> String {
    match length {
        0 => format!("Index {index} is used here in {place}, which is empty."),
        _ => {
            format!("Index {index} is used here in {place}, where only 0 to {} exist.", length - 1)
        }
    }
}

/// Reads the stack trace in `stderr`. The language of a command is unknown, so all are tried.
pub fn read(program: &Program, stderr: &str) -> Option<Trace> {
    match program.language() {
        Some(language) => (language.read_trace)(stderr),
        None => compile::ALL.iter().find_map(|language| (language.read_trace)(stderr)),
    }
}
