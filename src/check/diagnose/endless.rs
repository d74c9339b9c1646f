//! Finds the line at which a program is stuck, if it goes past a limit even on a tiny input.

use std::time::Duration;

use anyhow::Result;

use super::context::FailureContext;
use super::trace::{self, RUNAWAY_CALLS, stack_overflow};
use crate::check::compile::Fault;
use crate::check::finding::Diagnosis;
use crate::check::sandbox::{Excess, Limits};
use crate::check::source::tokens::is_word_character;

/// On a small stack, a recursion overflows before its frames have used up the memory.
const SMALL_STACK_BYTES: u64 = 4 << 20;
const TRACING_TIME: Duration = Duration::from_secs(1);

const WAITING: &str = "The input is tiny, and it was waiting here when it was stopped.";
const LOOPING: &str = "The input is tiny, and it was still in this loop when it was stopped. See \
    whether the loop, or one inside it, ever ends.";

/// `calls` holds the lines of the calls in which the sanitizer's build was stopped, innermost
/// first. A program without sanitizers is run again to find them.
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
    // The exact line at which a busy program is stopped varies, so we name the loop around it.
    let lines = Vec::from_iter(program.source().iter().flat_map(|source| source.text.lines()));
    let head = calls.iter().find_map(|&line| open_loop_around(&lines[..line]));
    Ok(head.map(|line| Diagnosis::unnamed(Some(line), LOOPING)))
}

/// Finds, by indentation, the innermost loop around the last of the `lines` that might not end.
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

/// Whether `line` starts a loop that might not end. Every loop might, except one over a range, and
/// a `for` that counts the variable in its condition up or down.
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
