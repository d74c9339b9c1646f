//! A report for a person to read.

use std::io::{self, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use crate::check::Checkable;
use crate::check::judge::{Trial, Verdict};
use crate::check::report::{Failure, Report};
use crate::deadline::Deadline;
use crate::process::{Excess, Usage, describe_failure};
use crate::text::{clip, counted, escape, wrap};
use crate::view::board::PAGE_WIDTH;
use crate::view::explain;

const INPUT_LINES: usize = 200;
const OUTPUT_LINES: usize = 24;
const LINE_CHARACTERS: usize = 200;
const EXPLAINING_TIME: Duration = Duration::from_secs(1);

pub fn write<P: Checkable>(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let colour = if report.failure.is_some() { AnsiColor::Red } else { AnsiColor::Green };
    let style = colour.on_default().bold();
    writeln!(out, "{style}{}{style:#}", report.verdict())?;
    let Some(failure) = &report.failure else { return write_success(report, out) };

    let Trial { test, run, .. } = &failure.trial;
    paragraph(&what_happened(report, failure), "", out)?;
    if let Some(diagnosis) = failure.diagnosis {
        heading(&format!("The mistake: {}", diagnosis.name), out)?;
        paragraph(diagnosis.advice, "  ", out)?;
    }
    heading("Input", out)?;
    let input: Vec<String> = test.input.lines().map(|line| clip(line, LINE_CHARACTERS)).collect();
    excerpt(&input, 0, INPUT_LINES, out)?;
    if input.len() > INPUT_LINES {
        writeln!(out, "  --save FILE writes all of it.")?;
    }

    let (expected, actual) = (visible_lines(&test.expected), visible_lines(&run.stdout));
    let mut pairs = test.expected.lines().zip(run.stdout.lines());
    let first_difference = pairs.position(|(expected, actual)| expected != actual);
    let first_shown = first_difference.unwrap_or(0).saturating_sub(OUTPUT_LINES / 2);
    heading("Expected output (· is a space, ¶ a line end)", out)?;
    excerpt(&expected, first_shown, OUTPUT_LINES, out)?;
    heading("Actual output", out)?;
    if run.excess == Some(Excess::Output) {
        excerpt(&actual[..actual.len().min(OUTPUT_LINES)], 0, OUTPUT_LINES, out)?;
        writeln!(out, "  (and so on)")?;
    } else {
        excerpt(&actual, first_shown, OUTPUT_LINES, out)?;
    }

    let stderr = failure.stderr_tail();
    if !stderr.is_empty() {
        heading("The end of its standard error", out)?;
        for line in stderr {
            writeln!(out, "  {}", escape(&clip(&line.replace('\t', "    "), LINE_CHARACTERS)))?;
        }
    }
    write_right_answer::<P>(&failure.trial, out)?;
    heading("To repeat this check", out)?;
    writeln!(out, "  {}", report.repeat)
}

fn write_success(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let (tally, Usage { cpu, peak_bytes }) = (&report.tally, report.tally.most);
    writeln!(
        out,
        "  passed        {} in {}",
        counted(tally.cases, "case"),
        counted(tally.files, "file")
    )?;
    let (cpu, limit) = (cpu.as_secs_f64(), report.time_limit.as_secs_f64());
    writeln!(out, "  slowest time  {cpu:.3} s of {limit} s")?;
    match peak_bytes {
        Some(bytes) => writeln!(
            out,
            "  peak memory   {:.1} MB of {} MB",
            bytes as f64 / f64::from(1 << 20),
            report.megabytes
        ),
        None => writeln!(out, "  peak memory   not measured"),
    }
}

fn what_happened(report: &Report, failure: &Failure) -> String {
    let (run, seconds) = (&failure.trial.run, report.time_limit.as_secs_f64());
    let event = match (run.excess, failure.trial.verdict) {
        (Some(Excess::Cpu), _) => format!("used more than {seconds} s of CPU time"),
        (Some(Excess::Wall), _) => format!("was still running after {} s", 2.0 * seconds),
        (Some(Excess::Memory), _) => format!("used more than {} MB of memory", report.megabytes),
        (Some(Excess::Output), _) => "wrote over 1 MB more than it should".to_owned(),
        (None, Verdict::RuntimeError) => describe_failure(run.status),
        (None, Verdict::Presentation) => "is wrong only in its white space".to_owned(),
        (None, _) => "prints the wrong output".to_owned(),
    };
    let hint = report.limit_hint().map(|hint| format!(" {hint}")).unwrap_or_default();
    let found_in = &failure.found_in;
    format!(
        "The solution failed on {found_in}. On the input below, the smallest found, it {event}.{hint}"
    )
}

/// Explains the first case whose answer is wrong or missing. The output of a run that did not end
/// well may be stuck in a buffer, so then it is the last case, which shrinking has kept for a reason.
fn write_right_answer<P: Checkable>(trial: &Trial, out: &mut impl Write) -> io::Result<()> {
    let (right, given) = (P::answers_in(&trial.test.expected), P::answers_in(&trial.run.stdout));
    let wrong = (0..right.len()).find(|&index| given.get(index) != right.get(index));
    let index =
        wrong.filter(|_| trial.run.has_ended_well()).unwrap_or(right.len().saturating_sub(1));
    let Some(case) = trial.test.cases.get(index) else { return Ok(()) };
    let deadline = &mut Deadline::unobserved(Some(EXPLAINING_TIME));
    let Ok(proof) = P::prove(case.clone(), deadline) else { return Ok(()) };
    write!(out, "\nThe right answer to ")?;
    explain::write_proof(index as u64 + 1, &proof, out)
}

fn visible_lines(output: &str) -> Vec<String> {
    let show = |line: &str| {
        // A CRLF is no fault, so it must not look like one.
        let text = line.strip_suffix("\r\n").or(line.strip_suffix('\n'));
        let shown = escape(&clip(text.unwrap_or(line), LINE_CHARACTERS)).replace(' ', "·");
        shown + if text.is_some() { "¶" } else { "" }
    };
    output.split_inclusive('\n').map(show).collect()
}

/// Writes up to `most` lines, from the line `first` on.
fn excerpt(lines: &[String], first: usize, most: usize, out: &mut impl Write) -> io::Result<()> {
    let left_out =
        |count: usize| (count > 0).then(|| format!("({} not shown)", counted(count, "line")));
    let shown = lines.iter().skip(first).take(most).cloned();
    let after = left_out(lines.len().saturating_sub(first + most));
    let nothing = lines.is_empty().then(|| "(nothing)".to_owned());
    let mut all = left_out(first).into_iter().chain(shown).chain(after).chain(nothing);
    all.try_for_each(|line| writeln!(out, "  {line}"))
}

fn heading(text: &str, out: &mut impl Write) -> io::Result<()> {
    let bold = Style::new().bold();
    writeln!(out, "\n{bold}{text}{bold:#}")
}

fn paragraph(text: &str, indent: &str, out: &mut impl Write) -> io::Result<()> {
    wrap(text, PAGE_WIDTH - indent.len())
        .iter()
        .try_for_each(|line| writeln!(out, "{indent}{line}"))
}
