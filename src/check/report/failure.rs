//! The part of a page that shows a failing run: what happened, the input, and both outputs.

use super::lines::{Lines, spaced, titled};
use super::{Audience, Report, excerpts};
use crate::check::judge::{TestRun, Verdict};
use crate::check::sandbox::{Excess, describe_failure};
use crate::check::spec::Allowance;
use crate::support::text::wrap;
use crate::tools::view::page::{PAGE_WIDTH, side_by_side, width};
use crate::tools::view::picture::picture;

/// The lines that are left free for the cause and the fix.
const CONCLUSION_LINES: usize = 9;
/// A case with at most this many cells needs no picture of its answer.
const FEW_CELLS: usize = 4;

pub fn describe(title: String, test_run: &TestRun, report: &Report, audience: &Audience) -> Lines {
    let mut sentence = what_happened(test_run, report.allowance);
    if let Some(hint) = limit_hint(report) {
        if !audience.is_a_student() {
            sentence += &format!(" {hint}");
        }
    }
    let mut lines = vec![title];
    lines.extend(wrap(&sentence, PAGE_WIDTH));

    let room = audience.lines() - CONCLUSION_LINES - lines.len();
    let parts = input_and_outputs(test_run, room, audience);
    let with_blank_lines = spaced(&parts);
    lines.extend(if with_blank_lines.len() <= room { with_blank_lines } else { parts.concat() });
    lines
}

/// The option that raises the limit which a solution went past.
pub fn limit_hint(report: &Report) -> Option<&'static str> {
    match report.verdict() {
        Verdict::TimeLimit => Some("--time-limit SECONDS allows more."),
        // A crash can look like a lack of memory, and then no limit is high enough.
        Verdict::MemoryLimit if report.diagnosis().is_some() => None,
        Verdict::MemoryLimit => Some("--memory-limit MB allows more."),
        _ => None,
    }
}

fn what_happened(TestRun { run, verdict, .. }: &TestRun, allowance: Allowance) -> String {
    const KEY: &str = "(· is a space, ¶ a line end)";
    let seconds = allowance.time.as_secs_f64();
    let event = match verdict {
        Verdict::TimeLimit if run.excess == Some(Excess::Idle) => {
            format!("stood idle for {} s", 2.0 * seconds)
        }
        Verdict::TimeLimit => format!("used over {seconds} s of CPU time"),
        Verdict::MemoryLimit => format!("needed over {} MB of memory", allowance.megabytes),
        Verdict::OutputLimit => "wrote over 1 MB more than it should".to_owned(),
        Verdict::RuntimeError => describe_failure(run.status),
        Verdict::Presentation => format!("is wrong only in its white space {KEY}"),
        Verdict::WrongAnswer => format!("prints the wrong output {KEY}"),
        Verdict::Accepted | Verdict::CompileError => {
            unreachable!("no failing run has this verdict")
        }
    };
    format!("On this input it {event}.")
}

/// The input and the outputs, in `room` lines together. A picture goes beside one of them.
fn input_and_outputs(test_run: &TestRun, room: usize, audience: &Audience) -> [Lines; 2] {
    // The output of a run that was stopped is incomplete, so it is not shown.
    let is_stopped = test_run.verdict.is_out_of_time_or_memory();
    let outputs = if is_stopped { Vec::new() } else { excerpts::outputs(test_run) };

    let input_room = room - outputs.len() - 1;
    let text = &test_run.test.input;
    let excerpt = match audience {
        Audience::User => excerpts::input(text, input_room, "--save FILE writes all of it."),
        Audience::Student { save, .. } => {
            excerpts::whole_input(text, input_room, save, "writes it")
        }
    };
    // A picture must not show a case that the reader has not been given.
    let is_whole = excerpt.iter().eq(text.lines());
    let picture = if is_whole { right_answer(test_run) } else { Vec::new() };
    let input = titled("Input, the smallest found".to_owned(), excerpt);

    // The picture goes beside the outputs if it fits, so that the input stays easy to copy.
    let fits =
        |wide: &Lines, other: &Lines| width(wide) <= PAGE_WIDTH && wide.len() + other.len() <= room;
    let outputs_with_picture = side_by_side(&outputs, &picture);
    let input_with_picture = side_by_side(&input, &picture);
    if fits(&outputs_with_picture, &input) {
        [input, outputs_with_picture]
    } else if fits(&input_with_picture, &outputs) {
        [input_with_picture, outputs]
    } else {
        [input, outputs]
    }
}

/// A picture for the first case that has a wrong answer.
fn right_answer(test_run: &TestRun) -> Lines {
    if test_run.verdict != Verdict::WrongAnswer {
        return Vec::new();
    }
    let right = test_run.right_answers();
    let given = test_run.given_answers();
    let Some(index) = (0..right.len()).find(|&index| given.get(index) != right.get(index)) else {
        return Vec::new();
    };
    let case = &test_run.test.cases[index];
    let picture = picture(test_run.test.problem.toolkit, case.clone());
    if picture.is_empty() || case.size().cells() <= FEW_CELLS {
        return Vec::new();
    }
    let which = if right.len() > 1 { format!(" to case {}", index + 1) } else { String::new() };
    titled(format!("A right answer{which}"), picture)
}
