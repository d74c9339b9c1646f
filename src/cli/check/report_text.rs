//! A report for a person to read. The details come first, so that the conclusion stays on the screen.

use std::time::Duration;

use anstyle::{AnsiColor, Style};

use super::excerpts::{self, one_line};
use super::record::{Record, limit_hint, megabytes};
use crate::support::deadline::Deadline;
use crate::support::text::{counted, escape, wrap};
use crate::tools::check::report::{Failure, Note, Report};
use crate::tools::check::{Checkable, Trial, Verdict};
use crate::tools::process::{Excess, describe_failure};
use crate::tools::view::board::PAGE_WIDTH;
use crate::tools::view::{Provable, explain};

const MOST_LINES: usize = 60;
/// A terminal of 24 lines shows these above its prompt.
const CONCLUSION_LINES: usize = 23;
const STDERR_LINES: usize = 4;
const EXPLAINING_TIME: Duration = Duration::from_secs(1);

type Lines = Vec<String>;

pub fn style_of(verdict: Verdict) -> Style {
    let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    colour.on_default().bold()
}

pub fn render<P: Checkable + Provable>(report: &Report, record: &Record) -> String {
    let style = style_of(report.verdict());
    let verdict = format!("{style}{}{style:#}", report.verdict());
    let mut notes: Vec<Lines> =
        report.notes.iter().map(|note| note_section(note, report)).collect();
    let remarks = report.remarks.iter().flat_map(|remark| paragraph(remark));
    let Some(failure) = report.failure() else {
        let remarks = Vec::from_iter(remarks);
        let gap = Vec::from_iter(remarks.first().map(|_| String::new()));
        return [vec![verdict], measurements(report), notes.concat(), gap, remarks]
            .concat()
            .join("\n")
            + "\n";
    };

    let mut conclusion = vec![verdict];
    conclusion
        .extend(paragraph(&what_happened(report, record, failure)).into_iter().chain(remarks));
    if let Some(lead) = &failure.lead {
        let title =
            lead.mistake.map_or("Where to look".to_owned(), |name| format!("The mistake: {name}"));
        conclusion.extend(section(&title, quoting(&lead.text, lead.line, report)));
    }
    let repeat = section("To repeat this check", vec![record.repeat.clone()]);
    while notes
        .first()
        .is_some_and(|note| conclusion.len() + note.len() + repeat.len() <= CONCLUSION_LINES)
    {
        conclusion.extend(notes.remove(0));
    }
    conclusion.extend(repeat);

    let mut details = details::<P>(failure, notes, MOST_LINES - 1 - conclusion.len());
    // The first section needs no gap above it, and the conclusion does.
    details.rotate_left(1);
    [details, conclusion].concat().join("\n") + "\n"
}

/// The input and the outputs, and then as many of the further `notes` and sections as fit.
fn details<P: Checkable + Provable>(failure: &Failure, notes: Vec<Lines>, room: usize) -> Lines {
    let [expected, actual] = excerpts::outputs(&failure.trial);
    let mut lines = section("Input", excerpts::input(&failure.trial));
    lines.extend(section("Expected output (· is a space, ¶ a line end)", expected));
    lines.extend(section("Actual output", actual));

    // A lead with a line says what the trace says, and better.
    let stderr = failure.stderr_tail();
    let is_told =
        stderr.is_empty() || failure.lead.as_ref().is_some_and(|lead| lead.line.is_some());
    let tail = stderr[stderr.len().saturating_sub(STDERR_LINES)..].iter();
    let tail = tail.map(|line| one_line(&line.replace('\t', "    "))).collect();
    let stderr = (!is_told).then(|| section("The end of its standard error", tail));
    for more in notes.into_iter().chain(stderr) {
        if lines.len() + more.len() <= room {
            lines.extend(more);
        }
    }
    // The proof goes in whole, or up to its first picture.
    let proof = right_answer::<P>(&failure.trial);
    let words = proof.iter().skip(1).position(String::is_empty).map_or(proof.len(), |gap| gap + 1);
    let fitting = [proof.len(), words].into_iter().find(|length| lines.len() + length <= room);
    lines.extend(proof.into_iter().take(fitting.unwrap_or(0)));
    lines
}

fn measurements(report: &Report) -> Lines {
    let (tally, allowance) = (&report.tally, report.allowance);
    let memory = match tally.most.peak_bytes {
        Some(bytes) => format!("{} MB of {} MB", megabytes(bytes), allowance.megabytes),
        None => "not measured".to_owned(),
    };
    let (cpu, limit) = (tally.most.cpu.as_secs_f64(), allowance.time.as_secs_f64());
    vec![
        format!(
            "  passed        {} in {}",
            counted(tally.cases, "case"),
            counted(tally.files, "file")
        ),
        format!("  slowest time  {cpu:.3} s of {limit} s"),
        format!("  peak memory   {memory}"),
    ]
}

fn what_happened(report: &Report, record: &Record, failure: &Failure) -> String {
    let (Trial { run, verdict, .. }, allowance) = (&failure.trial, report.allowance);
    let seconds = allowance.time.as_secs_f64();
    let event = match (run.excess, verdict) {
        (Some(Excess::Cpu), _) => format!("used more than {seconds} s of CPU time"),
        (Some(Excess::Idle), _) => format!("stood idle for {} s", 2.0 * seconds),
        (Some(Excess::Memory), _) => format!("used more than {} MB of memory", allowance.megabytes),
        (Some(Excess::Output), _) => "wrote over 1 MB more than it should".to_owned(),
        (None, Verdict::RuntimeError) => describe_failure(run.status),
        (None, Verdict::Presentation) => "is wrong only in its white space".to_owned(),
        (None, _) => "prints the wrong output".to_owned(),
    };
    let score = record.score.map(|score| {
        format!("passed {} of {} and first ", report.tally.passed, counted(score.files, "file"))
    });
    let hint = limit_hint(*verdict).map(|hint| format!(" {hint}"));
    format!(
        "The solution {}failed on {}. On the input above, the smallest found, it {event}.{}",
        score.unwrap_or_default(),
        failure.found_in,
        hint.unwrap_or_default()
    )
}

/// Explains the first case whose answer is wrong or missing. The output of a run that did not end
/// well may be stuck in a buffer, so then it is the last case, which shrinking has kept for a reason.
fn right_answer<P: Checkable + Provable>(trial: &Trial) -> Lines {
    let (right, given) = (trial.right_answers::<P>(), P::answers_in(&trial.run.stdout));
    let wrong = (0..right.len()).find(|&index| given.get(index) != right.get(index));
    let index =
        wrong.filter(|_| trial.run.has_ended_well()).unwrap_or(right.len().saturating_sub(1));
    let deadline = &mut Deadline::unobserved(Some(EXPLAINING_TIME));
    let Some(Ok(proof)) = trial.test.cases.get(index).map(|case| P::prove(case.clone(), deadline))
    else {
        return Vec::new();
    };
    let mut text = b"\nThe right answer to ".to_vec();
    explain::write_proof(index as u64 + 1, &proof, &mut text)
        .expect("writing to memory cannot fail");
    String::from_utf8_lossy(&text).lines().map(str::to_owned).collect()
}

fn note_section(note: &Note, report: &Report) -> Lines {
    section(&format!("Note: {}", note.name), quoting(&note.text, note.line, report))
}

/// The source's `line` with its number, and then `text`.
fn quoting(text: &str, line: Option<usize>, report: &Report) -> Lines {
    let quote = line.and_then(|number| {
        let code = report.source.as_ref()?.line(number)?.trim().replace('\t', " ");
        Some(one_line(&format!("{number} | {code}")))
    });
    quote.into_iter().chain(wrap(&escape(text), PAGE_WIDTH - 2)).collect()
}

fn section(title: &str, body: Lines) -> Lines {
    let bold = Style::new().bold();
    let head = [String::new(), format!("{bold}{title}{bold:#}")];
    head.into_iter().chain(body.into_iter().map(|line| format!("  {line}"))).collect()
}

fn paragraph(text: &str) -> Lines {
    wrap(text, PAGE_WIDTH)
}
