//! The calls in which a program was when it crashed, or when it was stopped for not ending.

use std::time::Duration;

use anyhow::Result;

use super::OUT_OF_BOUNDS;
use super::inquiry::Inquiry;
use crate::support::text::clip;
use crate::tools::check::judge::Trial;
use crate::tools::check::language::{self, Fault, Trace};
use crate::tools::check::program::Program;
use crate::tools::check::report::Lead;
use crate::tools::check::{Checkable, Verdict};
use crate::tools::process::Limits;

/// On an input of so few cells, no search is slow and no recursion is deep.
const TINY_CELLS: usize = 24;
/// So many calls within each other are a recursion that has run away.
pub const RUNAWAY_CALLS: usize = 60;
const SMALL_STACK_BYTES: u64 = 4 << 20;
const TRACING_TIME: Duration = Duration::from_millis(500);

const RECURSION: &str = "The recursion goes on until the stack is full. Mark each place before \
    the call, so that it is not entered again, and make sure that every path ends.";

pub fn stack_overflow(line: Option<usize>) -> Lead {
    Lead::named("stack-overflow", line, RECURSION)
}

/// The line that the recursive calls come from: the commonest one.
pub fn recursive_line(lines: &[usize]) -> Option<usize> {
    lines.iter().copied().max_by_key(|line| lines.iter().filter(|each| *each == line).count())
}

/// The sentence for an index outside an array of `length` elements.
pub fn stray_index(index: i64, length: i64, array: &str) -> String {
    match length {
        0 => format!("Index {index} is used here, but {array} is empty."),
        _ => format!(
            "Index {index} is used here, but {array} has only the indexes 0 to {}.",
            length - 1
        ),
    }
}

pub const BOUNDS_ADVICE: &str = "Test the bounds before the access, or make the array larger.";

pub fn crash<P: Checkable>(inquiry: &Inquiry<P>) -> Option<Lead> {
    let program = inquiry.judge().program;
    let Trace { fault, message, frames } = read(program, &inquiry.smallest.run.stderr)?;
    let lines = program.own_lines(&frames);
    let (line, message) = (lines.first().copied(), clip(&message, 160));
    let Trial { run, test, .. } = inquiry.smallest;
    Some(match fault {
        _ if run.stdout == test.expected => {
            let text = format!(
                "After its last answer, it stops here with {message}. End the loop where the input says that the cases end."
            );
            Lead::unnamed(line, text)
        }
        Fault::OutOfBounds(Some((index, length))) => {
            let what = stray_index(index, length, "the array");
            Lead::named(OUT_OF_BOUNDS, line, format!("{what} {BOUNDS_ADVICE}"))
        }
        Fault::OutOfBounds(None) => Lead::named(
            OUT_OF_BOUNDS,
            line,
            format!("An index is out of range: {message}. {BOUNDS_ADVICE}"),
        ),
        Fault::StackOverflow if is_tiny(inquiry) => stack_overflow(recursive_line(&lines)),
        Fault::StackOverflow => {
            let text = "The recursion goes deeper than the runtime allows. If it does end, raise \
                        the limit, as `sys.setrecursionlimit` does in Python.";
            Lead::named("stack-overflow", recursive_line(&lines), text)
        }
        Fault::Other | Fault::Interrupted => {
            Lead::unnamed(Some(line?), format!("It stops here with {message}"))
        }
    })
}

/// Where a program is that goes past a limit on a tiny input. The sanitizer may already know the
/// `lines` of its calls, innermost first.
pub fn endless_work<P: Checkable>(
    inquiry: &Inquiry<P>,
    mut lines: Vec<usize>,
) -> Result<Option<Lead>> {
    let (judge, smallest) = (inquiry.judge(), inquiry.smallest);
    let limits = [Verdict::TimeLimit, Verdict::MemoryLimit, Verdict::OutputLimit];
    if !limits.contains(&smallest.verdict) || !is_tiny(inquiry) {
        return Ok(None);
    }
    if judge.program.runnable.sanitized_build.is_none() {
        // On a small stack, a recursion overflows before its frames have used up the memory.
        let (trace_signal, stack_bytes) =
            (judge.program.runnable.trace_signal, Some(SMALL_STACK_BYTES));
        let limits = judge.with_time_limit(TRACING_TIME).limits(&smallest.test);
        let run = judge
            .program
            .run(&smallest.test.input, Limits { trace_signal, stack_bytes, ..limits })?
            .run;
        let Some(trace) = read(judge.program, &(run.stdout + &run.stderr)) else { return Ok(None) };
        lines = judge.program.own_lines(&trace.frames);
        if trace.fault == Fault::StackOverflow && smallest.verdict == Verdict::MemoryLimit {
            return Ok(Some(stack_overflow(recursive_line(&lines))));
        }
    }
    if lines.len() >= RUNAWAY_CALLS {
        return Ok(Some(stack_overflow(recursive_line(&lines))));
    }
    let text = "The input is tiny, and it was still here when it was stopped. Look for a wait, or \
                for a loop around this line that does not end or does far too much.";
    Ok(lines.first().map(|&line| Lead::unnamed(Some(line), text)))
}

fn is_tiny<P: Checkable>(inquiry: &Inquiry<P>) -> bool {
    inquiry.smallest.test.cases.iter().all(|case| case.size().cells() <= TINY_CELLS)
}

/// A command may be in any language.
fn read(program: &Program, stderr: &str) -> Option<Trace> {
    match &program.origin {
        Some((_, language)) => (language.read_trace)(stderr),
        None => language::ALL.iter().find_map(|language| (language.read_trace)(stderr)),
    }
}
