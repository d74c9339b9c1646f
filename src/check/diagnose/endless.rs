//! Finds the line at which a program is stuck, if it goes past a limit even on a tiny input.

use std::time::Duration;

use anyhow::Result;

use super::probes::{Probes, is_tiny};
use super::trace::{RUNAWAY_CALLS, stack_overflow};
use crate::check::compile::{Fault, Trace};
use crate::check::finding::Diagnosis;
use crate::check::judge::{Failure, Test};
use crate::check::sandbox::{Excess, Limits};
use crate::check::source::tokens::is_word_character;

/// On a small stack, a recursion overflows before its frames have used up the memory.
const SMALL_STACK_BYTES: u64 = 4 << 20;
const TRACING_TIME: Duration = Duration::from_secs(1);

const WAITING: &str = "The input is tiny, and it was waiting here when it was stopped.";
const LOOPING: &str = "The input is tiny, and it was still in this loop when it was stopped. See \
    whether the loop, or one inside it, ever ends.";

/// `interrupted_at` holds the lines of the calls in which the sanitizer's build was stopped,
/// innermost first. A program without sanitizers is run again to find them.
pub fn find(
    probes: &Probes,
    failure: &Failure,
    interrupted_at: &[usize],
) -> Result<Option<Diagnosis>> {
    let program = &probes.subject().program;
    let smallest = failure.smallest();
    let Some(excess) = smallest.run.excess else { return Ok(None) };
    if !is_tiny(smallest) {
        return Ok(None);
    }
    let mut calls = interrupted_at.to_vec();
    if !program.is_c_or_cpp() {
        let Some(trace) = interrupt(probes, &smallest.test)? else { return Ok(None) };
        calls = program.own_lines(&trace.frames);
        if trace.fault == Fault::StackOverflow && excess == Excess::Memory {
            return Ok(Some(stack_overflow(&calls)));
        }
    }
    if calls.len() >= RUNAWAY_CALLS {
        return Ok(Some(stack_overflow(&calls)));
    }
    if excess == Excess::Idle {
        return Ok(calls.first().map(|&line| Diagnosis::unnamed(Some(line), WAITING)));
    }
    // The exact line at which a busy program is stopped varies, so we name the loop around it.
    let lines: Vec<&str> = program.text().lines().collect();
    let head = calls.iter().find_map(|&line| open_loop_around(&lines[..line]));
    Ok(head.map(|line| Diagnosis::unnamed(Some(line), LOOPING)))
}

/// Runs the program for a short time, and makes its runtime say where it is.
fn interrupt(probes: &Probes, test: &Test) -> Result<Option<Trace>> {
    let program = &probes.subject().program;
    let limits = Limits {
        trace_signal: program.compiled().and_then(|compiled| compiled.trace_signal),
        stack_bytes: Some(SMALL_STACK_BYTES),
        ..probes.judge().with_time_limit(TRACING_TIME).limits(test)
    };
    let run = program.run_with(&test.input, limits, &[])?;
    Ok(program.read_trace(&(run.stdout + &run.stderr)))
}

/// Finds the innermost loop around the last of the `lines` that might not end. It goes by their
/// indentation, which also works in a source that our grammars misread.
fn open_loop_around(lines: &[&str]) -> Option<usize> {
    let mut least_indentation = usize::MAX;
    for (index, line) in lines.iter().enumerate().rev() {
        let indentation = line.len() - line.trim_start().len();
        if indentation < least_indentation && line.contains(is_word_character) {
            least_indentation = indentation;
            if is_open_loop(line) {
                return Some(index + 1);
            }
        }
    }
    None
}

/// Whether `line` starts a loop that might not end. Every loop might, except one over a range, and
/// a `for` that counts the variable in its condition up or down.
fn is_open_loop(line: &str) -> bool {
    let parts: Vec<&str> = line.split(';').collect();
    match parts[..] {
        [start, condition, step, ..] if words(start).any(|word| word == "for") => {
            let counts = step.contains("++") || step.contains("--");
            !counts || words(condition).next() != words(step).next()
        }
        _ => words(line).any(|word| word == "while" || word == "do"),
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|symbol| !is_word_character(symbol)).filter(|word| !word.is_empty())
}
