//! Judges the attempts of one row, and tells of the best.

use std::cmp::Reverse;

use anyhow::{Error, Result, anyhow};

use super::feedback;
use super::options::Options;
use super::record::Record;
use super::report_text::Page;
use super::roster::{Attempt, Row};
use crate::support::text::escape;
use crate::tools::check::report::Report;
use crate::tools::check::{self, Checkable, Settings, Solution, Verdict};
use crate::tools::process::Supervisor;

/// What a student is told in place of the cause, which speaks of the teacher's machine.
const NOT_JUDGED: &str = "it could not be judged, through no fault of its own";

pub struct Grader<'a> {
    settings: Settings,
    /// For choosing among attempts, if `settings` would spend more on each than that needs.
    quick: Option<Settings>,
    options: &'a Options,
    pub supervisor: Supervisor,
}

pub struct Graded {
    pub record: Record,
    pub feedback: Option<String>,
    /// One for each attempt that could not be judged.
    pub errors: Vec<Error>,
}

impl<'a> Grader<'a> {
    pub fn new(settings: Settings, options: &'a Options, supervisor: Supervisor) -> Self {
        let is_wanted = options.per_student && !settings.is_quick;
        let quick = is_wanted.then(|| Settings { is_quick: true, ..settings.clone() });
        Self { settings, quick, options, supervisor }
    }

    /// `top` is the start of the row's path that its feedback leaves out.
    pub fn grade<P: Checkable>(&self, row: &Row, top: &str) -> Graded {
        let (settings, options, mut errors) = (&self.settings, self.options, Vec::new());
        let (path, repeat, report) = match self.best::<P>(&row.attempts, &mut errors) {
            Some((Attempt { path, place }, report)) => {
                // One that lies in a zip cannot be named by itself.
                let file = Solution::Source(place.file.clone());
                (path, Some(options.repeat(P::FORMAT.name, &settings.tests, &file)), report)
            }
            None => (&row.path, None, Err(anyhow!(row.lack()))),
        };
        let mut record = Record::new(path.clone(), repeat, report.as_ref(), settings, options);
        record.student = row.student.clone();
        record.attempts = options.per_student.then_some(row.attempts.len());
        let title = &path[top.len()..];
        let feedback = options.feedback.is_some().then(|| match report {
            Ok(report) => feedback::of::<P>(title, report, Page::new(settings, options)),
            Err(_) if row.attempts.is_empty() => feedback::without_report(title, &row.lack()),
            Err(_) => feedback::without_report(title, NOT_JUDGED),
        });
        Graded { record, feedback, errors }
    }

    fn best<'b, P: Checkable>(
        &self,
        attempts: &'b [Attempt],
        errors: &mut Vec<Error>,
    ) -> Option<(&'b Attempt, Result<Report>)> {
        let mut judge = |attempt: &Attempt, settings: &Settings| {
            self.check::<P>(attempt, settings).inspect_err(|error| {
                errors.push(anyhow!("`{}` cannot be judged: {error:#}", escape(&attempt.path)));
            })
        };
        let quick = self.quick.as_ref().filter(|_| attempts.len() > 1);
        let mut best: Option<(&Attempt, Result<Report>)> = None;
        for attempt in attempts {
            let report = judge(attempt, quick.unwrap_or(&self.settings));
            let is_accepted =
                report.as_ref().is_ok_and(|report| report.verdict() == Verdict::Accepted);
            if best.as_ref().is_none_or(|(_, earlier)| rank(&report) < rank(earlier)) {
                best = Some((attempt, report));
            }
            if is_accepted {
                break;
            }
        }
        match best? {
            (attempt, Ok(_)) if quick.is_some() => Some((attempt, judge(attempt, &self.settings))),
            best => Some(best),
        }
    }

    fn check<P: Checkable>(&self, attempt: &Attempt, settings: &Settings) -> Result<Report> {
        let (unpacked, path) = attempt.place.fetch(self.options.name_encoding)?;
        let mut report =
            check::check::<P>(&Solution::Source(path), settings, &self.supervisor, &|_| {})?;
        if unpacked.is_some() {
            feedback::shorten_source_path(&mut report);
        }
        Ok(report)
    }
}

/// The less the better. An attempt that could not be judged may well be better than a `CE`.
fn rank(report: &Result<Report>) -> (u8, Reverse<u64>) {
    let class = match report.as_ref().map(Report::verdict) {
        Ok(Verdict::Accepted) => 0,
        Ok(Verdict::CompileError) => 3,
        Ok(_) => 1,
        Err(_) => 2,
    };
    (class, Reverse(report.as_ref().map_or(0, |report| report.tally.passed)))
}
