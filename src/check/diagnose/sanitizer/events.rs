//! Reads what the address and the undefined-behaviour sanitizers print, and puts it in plain words.

use crate::check::compile::{Program, frame_at};
use crate::check::diagnose::trace::{RUNAWAY_CALLS, stray_index};
use crate::check::finding::Wording;
use crate::check::sandbox::Run;
use crate::check::source::tokens::is_word_character;

const MISSING_RETURN: &str = "This function has a result, but reaches its end without `return`.";
const MISSING_RETURN_ADVICE: &str = "Return a value on every path, or make it `void`.";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum EventKind {
    OutOfBounds,
    MissingReturn,
    RunawayRecursion,
    /// Any other crash.
    Crash,
    /// The signal that we send when the time is up.
    Interruption,
    /// Undefined arithmetic or the like, which a program may survive.
    Undefined,
}

pub struct Event {
    pub kind: EventKind,
    /// The source's lines in the calls that led here, innermost first.
    pub calls: Vec<usize>,
    pub text: Wording,
    /// Whether it is known to change memory.
    pub is_write: bool,
    /// Whether it is known to be an index below zero.
    pub is_negative: bool,
}

/// Identifies an event, so that it can be recognised in another run. Line 0 means unknown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct EventKey {
    pub kind: EventKind,
    pub line: usize,
    pub is_negative: bool,
}

impl Event {
    pub fn key(&self) -> EventKey {
        EventKey { kind: self.kind, line: self.line().unwrap_or(0), is_negative: self.is_negative }
    }

    pub fn line(&self) -> Option<usize> {
        self.calls.first().copied()
    }
}

/// The events of a run, in their order.
pub fn read(run: &Run, program: &Program) -> Vec<Event> {
    let lines: Vec<&str> = run.stderr.lines().collect();
    let mut events = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if let Some((place, message)) = line.split_once(": runtime error: ") {
            events.extend(undefined_behaviour(place, message, program));
        } else if line.contains("ERROR: AddressSanitizer: ") {
            events.extend(bad_address(&lines[index..], run, program));
        }
    }
    events
}

/// Reads a `message` about a `place`, which is written `FILE:LINE:COLUMN`.
fn undefined_behaviour(place: &str, message: &str, program: &Program) -> Option<Event> {
    let line = *program.own_lines(&[frame_at(place)?]).first()?;
    let code = program.source()?.line(line)?;
    let column = place.rsplit(':').next()?.parse().ok()?;
    let (kind, text) = if let Some(rest) = message.strip_prefix("index ") {
        (EventKind::OutOfBounds, index_in_words(rest, element_at(code, column))?.into())
    } else if message.contains("without returning a value") {
        (EventKind::MissingReturn, Wording::new(MISSING_RETURN, MISSING_RETURN_ADVICE))
    } else {
        (EventKind::Undefined, format!("What happens here is undefined: {message}.").into())
    };
    let is_negative = message.starts_with("index -");
    Some(Event { kind, calls: vec![line], text, is_write: false, is_negative })
}

/// The sentence for a `message` such as `5 out of bounds for type 'bool [5][8]'`.
fn index_in_words(message: &str, element: Option<&str>) -> Option<String> {
    let index = message.split(' ').next()?.parse::<i128>().ok()? as i64;
    let length = message.split(['[', ']']).nth(1).and_then(|length| length.parse().ok());
    let place = element.map_or("an array".to_owned(), |element| format!("`{element}`"));
    Some(match length {
        Some(length) => stray_index(index, length, &place),
        None => format!("Index {index} is out of bounds here in {place}."),
    })
}

/// The innermost element, such as `seen[r][c]`, around a `column` that is counted from 1. GCC
/// points at one of its brackets, and Clang at its name.
fn element_at(line: &str, column: usize) -> Option<&str> {
    for (start, symbol) in line.get(..column)?.char_indices().rev() {
        let starts_a_name = is_word_character(symbol) && !line[..start].ends_with(is_in_a_name);
        let element = name_with_indexes(&line[start..]);
        if starts_a_name && element.contains('[') && start + element.len() >= column {
            return Some(element);
        }
    }
    None
}

/// The name at the start of `code`, with all brackets that follow it.
fn name_with_indexes(code: &str) -> &str {
    let mut depth = 0;
    for (offset, symbol) in code.char_indices() {
        match symbol {
            '[' => depth += 1,
            ']' if depth > 0 => depth -= 1,
            _ if depth == 0 && !is_in_a_name(symbol) => return &code[..offset],
            _ => {}
        }
    }
    code
}

fn is_in_a_name(symbol: char) -> bool {
    is_word_character(symbol) || symbol == '.'
}

/// Reads the sanitizer's report at the start of `lines`. Its `SUMMARY` line names the error.
fn bad_address(lines: &[&str], run: &Run, program: &Program) -> Option<Event> {
    let end = lines.iter().position(|line| line.starts_with("SUMMARY: AddressSanitizer: "))?;
    let body = &lines[..end];
    let name = lines[end].split(' ').nth(2)?;
    let is_frame = |line: &&&str| line.trim_start().starts_with('#');
    let stack = body.iter().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let frames: Vec<_> = stack.filter_map(|line| frame_at(line)).collect();
    let calls = program.own_lines(&frames);
    let says = |phrase: &str| body.iter().any(|line| line.contains(phrase));
    let asserts = |phrases: &[&str]| phrases.iter().any(|phrase| run.stderr.contains(phrase));
    let access = if says("WRITE") { "writes" } else { "reads" };
    let mut advice = "";
    let (kind, seen) = match name {
        "ABRT" if asserts(&["size()' failed", "out_of_range", "index out of bounds"]) => {
            (EventKind::OutOfBounds, "An index here lies outside its vector or string.")
        }
        "ABRT" if asserts(&["empty()' failed"]) => {
            (EventKind::Undefined, "This takes an element from an empty container.")
        }
        "ABRT" if run.excess.is_some() => (EventKind::Interruption, ""),
        "ABRT" => (EventKind::Crash, "It aborts here."),
        "FPE" => (EventKind::Crash, "It divides by zero here."),
        "SEGV" if says("zero page") => (EventKind::Crash, "It crashes here on a null pointer."),
        "SEGV" => (EventKind::OutOfBounds, &*format!("This {access} far outside any array.")),
        "stack-overflow" if says(&format!("#{RUNAWAY_CALLS} ")) => {
            (EventKind::RunawayRecursion, "")
        }
        "stack-overflow" => {
            advice = "Make them global.";
            (EventKind::Crash, "These local arrays overflow the stack.")
        }
        "allocation-size-too-big" | "out-of-memory" | "calloc-overflow" => {
            (EventKind::Crash, "This asks for more memory than there is.")
        }
        _ if name.contains("-buffer-") => {
            (EventKind::OutOfBounds, &*format!("This {access} outside {}.", overrun_variable(body)))
        }
        _ => (EventKind::Undefined, &*format!("The address sanitizer reports `{name}` here.")),
    };
    let text = Wording::new(seen, advice);
    Some(Event { kind, calls, text, is_write: says("WRITE"), is_negative: false })
}

/// Names the variable whose bounds an access went past, in words that fit into a message. Its
/// size is left out: the report gives it in bytes, which do not tell the number of elements.
fn overrun_variable(body: &[&str]) -> String {
    let names_a_variable =
        |line: &&&str| line.contains(" global variable '") || line.contains("<== Memory access");
    // If the address lies between two global variables, the nearer one is named.
    let lines = body.iter().filter(names_a_variable);
    let distance =
        |line: &&&str| line.split("is located ").nth(1)?.split(' ').next()?.parse::<u64>().ok();
    let Some(line) = lines.min_by_key(distance) else { return "its array".to_owned() };
    let name = line.split('\'').nth(1).unwrap_or_default();
    format!("`{name}`")
}
