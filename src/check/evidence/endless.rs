//! Where a program is that goes past a limit on a tiny input.

use std::time::Duration;

use anyhow::Result;

use super::context::FailureContext;
use super::trace::{self, RUNAWAY_CALLS, stack_overflow};
use crate::check::diagnosis::Diagnosis;
use crate::check::language::Fault;
use crate::check::process::{Excess, Limits};
use crate::check::tokens::is_word_character;

/// On a small stack, a recursion overflows before its frames have used up the memory.
const SMALL_STACK_BYTES: u64 = 4 << 20;
const TRACING_TIME: Duration = Duration::from_secs(1);

const WAITING: &str = "The input is tiny, and it was waiting here when it was stopped.";
const LOOPING: &str = "The input is tiny, and it was still in this loop when it was stopped. See \
    whether the loop, or one inside it, ever ends.";

/// The sanitizer may already know the lines of the `calls` that it was in, innermost first.
pub fn find(context: &FailureContext, mut calls: Vec<usize>) -> Result<Option<Diagnosis>> {
    let (judge, smallest) = (context.judge(), context.smallest);
    let (program, excess) = (judge.program, smallest.run.excess);
    if excess.is_none() || !context.is_tiny() {
        return Ok(None);
    }
    if !program.has_sanitizers() {
        let limits = Limits {
            trace_signal: program.runnable.trace_signal,
            stack_bytes: Some(SMALL_STACK_BYTES),
            ..judge.with_time_limit(TRACING_TIME).limits(&smallest.test)
        };
        let run = program.run_with(&smallest.test.input, limits, &[])?;
        let Some(trace) = trace::read(program, &(run.stdout + &run.stderr)) else {
            return Ok(None);
        };
        calls = program.own_lines(&trace.frames);
        if trace.fault == Fault::StackOverflow && excess == Some(Excess::Memory) {
            return Ok(Some(stack_overflow(&calls)));
        }
    }
    if calls.len() >= RUNAWAY_CALLS {
        return Ok(Some(stack_overflow(&calls)));
    }
    if excess == Some(Excess::Idle) {
        return Ok(calls.first().map(|&line| Diagnosis::unnamed(Some(line), WAITING)));
    }
    // The very line at which a busy program is stopped is chance. The loop around it is not.
    let lines = Vec::from_iter(program.source().iter().flat_map(|source| source.text.lines()));
    let head = calls.iter().find_map(|&line| open_loop_around(&lines[..line]));
    Ok(head.map(|line| Diagnosis::unnamed(Some(line), LOOPING)))
}

/// The innermost loop that may not end, of those that the last of the `lines` is indented under.
fn open_loop_around(lines: &[&str]) -> Option<usize> {
    let mut depth = usize::MAX;
    let encloses = |line: &str| {
        let indent = line.len() - line.trim_start().len();
        let is_further_out = indent < depth && line.contains(is_word_character);
        depth = if is_further_out { indent } else { depth };
        is_further_out && is_open_loop(line)
    };
    lines.iter().copied().rposition(encloses).map(|index| index + 1)
}

/// Any loop but one over a range, and a `for` that steps the counter that it tests.
fn is_open_loop(line: &str) -> bool {
    let words =
        |text| str::split(text, |symbol| !is_word_character(symbol)).filter(|it| !it.is_empty());
    match Vec::from_iter(line.split(';'))[..] {
        [start, test, step, ..] if words(start).any(|word| word == "for") => {
            let counts = step.contains("++") || step.contains("--");
            !counts || words(test).next() != words(step).next()
        }
        _ => words(line).any(|word| ["while", "do"].contains(&word)),
    }
}
