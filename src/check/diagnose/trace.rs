//! Turns a runtime's stack trace into a diagnosis. The sanitizer shares some of these messages.

use super::probes::is_tiny;
use crate::check::compile::{Fault, Program, Trace};
use crate::check::finding::{Diagnosis, MistakeKind, Wording};
use crate::check::judge::TestRun;
use crate::support::text::clip;

/// This many nested calls are taken to be an endless recursion.
pub const RUNAWAY_CALLS: usize = 60;
pub const MESSAGE_CHARACTERS: usize = 100;

const RECURSION: &str = "The recursion goes on until the stack is full.";
const RECURSION_ADVICE: &str = "Mark each place before the call, so that it is not entered again, \
    and make sure that every path ends.";
const DEEP_RECURSION: &str = "The recursion goes deeper than the runtime allows.";
const DEEP_RECURSION_ADVICE: &str =
    "If it does end, raise the limit, as `sys.setrecursionlimit` does in Python.";

pub fn crash(program: &Program, test_run: &TestRun) -> Option<Diagnosis> {
    let Trace { fault, message, frames } = program.read_trace(&test_run.run.stderr)?;
    let lines = program.own_lines(&frames);
    let line = lines.first().copied();
    let message = clip(&message, MESSAGE_CHARACTERS);
    if test_run.run.stdout == test_run.test.expected {
        let text = format!("It goes on past the last case, and stops with {message}");
        return Some(Diagnosis::unnamed(line, text));
    }
    Some(match fault {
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
        Fault::StackOverflow if is_tiny(test_run) => stack_overflow(&lines),
        Fault::StackOverflow => {
            let text = Wording::new(DEEP_RECURSION, DEEP_RECURSION_ADVICE);
            Diagnosis { text, ..stack_overflow(&lines) }
        }
        Fault::Other => Diagnosis::unnamed(Some(line?), format!("It stops here with {message}")),
    })
}

/// The diagnosis for an endless recursion. It points to the lowest line number that repeats among
/// the `calls`, so it does not depend on where the stack happened to run out.
pub fn stack_overflow(calls: &[usize]) -> Diagnosis {
    let recurs = |line: &usize| calls.iter().filter(|call| *call == line).count() > 2;
    let line = calls.iter().copied().filter(recurs).min();
    Diagnosis::named(MistakeKind::StackOverflow, line, Wording::new(RECURSION, RECURSION_ADVICE))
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
