//! A report for a person to read: the verdict, the input, both outputs, the cause and the fix.
//!
//! It comes in two parts, since the opening can be shown while the search for a fix goes on. The
//! cause belongs to the opening if no fix can change it.

use anstyle::{AnsiColor, Style};

use super::lines::{Lines, spaced, titled};
use super::{Audience, Ending, Remark, Report, cause, failure, repair};
use crate::check::finding::Diagnosis;
use crate::check::judge::Verdict;
use crate::support::text::{counted, escape_lines, wrap};
use crate::tools::view::page::{PAGE_WIDTH, styled};

/// The options for showing a report.
pub struct Page {
    pub audience: Audience,
    pub is_hint: bool,
    /// Whether every file was run, so that the number passed is a score.
    pub has_score: bool,
    /// The command that repeats the check, if the one that was typed does not.
    pub repeat: Option<String>,
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1}", bytes as f64 / f64::from(1 << 20))
}

pub fn style_of(verdict: Verdict) -> Style {
    let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    colour.on_default().bold()
}

impl Page {
    /// The first part of the report: the verdict, and the run or measurements behind it.
    pub fn opening(&self, report: &Report) -> Lines {
        let verdict = styled(&report.verdict().to_string(), style_of(report.verdict()));
        match &report.ending {
            Ending::Accepted => titled(verdict, measurements(report)),
            Ending::CompileError(error) => {
                let messages = escape_lines(&error.first_error);
                titled(verdict, messages.lines().map(str::to_owned).collect())
            }
            Ending::Failed(failure) => {
                let score = self.score(report);
                let title = format!("{verdict} ({score}first failed on {})", failure.found_in);
                let mut lines =
                    failure::describe(title, failure.smallest(), report, &self.audience);
                if has_final_cause(report) {
                    lines.extend(spaced(&[cause::describe(report, self.is_hint)]));
                }
                lines
            }
        }
    }

    /// The rest, in the room that the `opening` has left. Notes are shortened, from the last one on,
    /// until it fits.
    pub fn conclusion(&self, report: &Report, opening: &[String]) -> Lines {
        let room = self.audience.lines().saturating_sub(opening.len());
        for whole_notes in (0..=report.findings.notes.len()).rev() {
            let lines = spaced(&self.parts_of_the_conclusion(report, whole_notes));
            if lines.len() <= room {
                return lines;
            }
        }
        self.parts_of_the_conclusion(report, 0).concat()
    }

    /// Only the mistake's name and the fix, so that nothing gives the failing input away.
    pub fn without_the_failure(&self, report: &Report) -> Lines {
        let mut parts = Vec::new();
        if let Some(mistake) = report.findings.mistake() {
            parts.push(vec![format!("The mistake: {}", mistake.name())]);
        }
        if let Some(fix) = report.repair().filter(|repair| repair.is_a_fix()) {
            parts.push(repair::describe(fix, self.is_hint));
        }
        spaced(&parts)
    }

    fn parts_of_the_conclusion(&self, report: &Report, whole_notes: usize) -> Vec<Lines> {
        let mut parts = Vec::new();
        if !has_final_cause(report) {
            parts.push(cause::describe(report, self.is_hint));
        }
        let (whole, short) = report.findings.notes.split_at(whole_notes);
        parts.extend(
            whole.iter().map(|note| cause::note(note, report, &self.audience, self.is_hint)),
        );
        parts.push(short.iter().flat_map(|note| cause::short_note(note, self.is_hint)).collect());
        parts.push(self.remarks(report));
        parts.push(repair::describe_search(report, self.is_hint));
        parts
    }

    fn remarks(&self, report: &Report) -> Lines {
        let mut lines = Vec::new();
        if let Some(command) = &self.repeat {
            lines.push(format!("To repeat: {command}"));
        }
        for remark in &report.remarks {
            let is_private = matches!(remark, Remark::CutShort(_));
            if !(is_private && self.audience.is_a_student()) {
                lines.extend(wrap(&remark.to_string(), PAGE_WIDTH));
            }
        }
        lines
    }

    fn score(&self, report: &Report) -> String {
        if !self.has_score {
            return String::new();
        }
        format!("passed {} of {}, ", report.tally.passed, counted(report.tally.files, "file"))
    }
}

fn has_final_cause(report: &Report) -> bool {
    report.diagnosis().is_some_and(Diagnosis::is_final)
}

fn measurements(Report { tally, allowance, .. }: &Report) -> Lines {
    let memory = match tally.most.peak_bytes {
        Some(bytes) => format!("{} MB of {} MB", megabytes(bytes), allowance.megabytes),
        None => "not measured".to_owned(),
    };
    let slowest = tally.most.cpu.as_secs_f64();
    let limit = allowance.time.as_secs_f64();
    let cases = counted(tally.cases, "case");
    let files = counted(tally.files, "file");
    vec![
        format!("passed        {cases} in {files}"),
        format!("slowest time  {slowest:.3} s of {limit} s"),
        format!("peak memory   {memory}"),
    ]
}
