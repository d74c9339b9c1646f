//! As much of an input and of the outputs as a screen has room for.

use super::lines::{Lines, titled};
use crate::check::judge::TestRun;
use crate::support::text::{clip, counted, escape};
use crate::tools::view::page::side_by_side;

const OUTPUT_LINES: usize = 4;
const LINE_CHARACTERS: usize = 72;
/// Lines of output are cut shorter, since the two outputs stand side by side.
const OUTPUT_CHARACTERS: usize = 54;

/// At most `room` lines. If that is not all of `text`, the last one says so and adds `pointer`.
pub fn input(text: &str, room: usize, pointer: &str) -> Lines {
    if fits(text, room) {
        return text.lines().map(str::to_owned).collect();
    }
    // The cut goes between two cases, unless the very first is too large.
    let start: Vec<&str> = text.lines().take(room).collect();
    let is_header = |index: usize| start[index].starts_with(|first: char| first.is_ascii_digit());
    let between = (1..start.len()).rev().find(|&index| is_header(index) && !is_header(index - 1));
    let shown = &start[..between.unwrap_or(start.len().min(room - 1))];
    let rest = format!("(The start of {}. {pointer})", counted(text.lines().count(), "line"));
    shown.iter().map(|line| clip(line, LINE_CHARACTERS)).chain([rest]).collect()
}

/// All of `text`, or if that does not fit the `room`, only a `command` that gives it. `effect` says
/// how the command does so.
pub fn whole_input(text: &str, room: usize, command: &str, effect: &str) -> Lines {
    if fits(text, room) {
        return text.lines().map(str::to_owned).collect();
    }
    let lines = counted(text.lines().count(), "line");
    vec![format!("It has {lines}. This command {effect}:"), command.to_owned()]
}

fn fits(text: &str, room: usize) -> bool {
    text.lines().count() <= room && text.lines().all(|line| line.len() <= LINE_CHARACTERS)
}

/// The expected and the actual output side by side, from about where they first differ.
pub fn outputs(test_run: &TestRun) -> Lines {
    let expected = &test_run.test.expected;
    let actual = &test_run.run.stdout;
    let pairs = expected.lines().zip(actual.lines());
    let equal = pairs.take_while(|(one, other)| one == other).count();
    let is_short = [expected, actual].iter().all(|text| text.lines().nth(OUTPUT_LINES).is_none());
    let first = if is_short { 0 } else { equal.saturating_sub(1) };
    let from = if first == 0 { String::new() } else { format!(", from line {}", first + 1) };
    let actual = output(format!("Actual output{from}"), actual, first);
    side_by_side(&output("Expected output".to_owned(), expected, first), &actual)
}

fn output(title: String, text: &str, first: usize) -> Lines {
    let left = text.lines().count().saturating_sub(first);
    let shown = if left > OUTPUT_LINES { OUTPUT_LINES - 1 } else { left };
    let mut lines: Lines =
        text.split_inclusive('\n').skip(first).take(shown).map(visible).collect();
    if left == 0 {
        lines.push("(nothing)".to_owned());
    } else if shown < left {
        lines.push("(and more)".to_owned());
    }
    titled(title, lines)
}

fn visible(line: &str) -> String {
    // A CRLF is no fault, so it must not look like one.
    let text = line.strip_suffix("\r\n").or(line.strip_suffix('\n'));
    let shown = clip(&one_line(text.unwrap_or(line)), OUTPUT_CHARACTERS).replace(' ', "·");
    shown + if text.is_some() { "¶" } else { "" }
}

/// Escapes the control characters in `text`, and cuts it to fit on one line.
pub fn one_line(text: &str) -> String {
    clip(&escape(&clip(text, 2 * LINE_CHARACTERS)), LINE_CHARACTERS)
}
