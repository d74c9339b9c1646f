//! Writes the rows of a class as they are graded.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::options::Options;
use super::record::{self, Record};
use super::table;
use crate::check::class::{self, Grouping, Message, Replies, ReplyFolder, Roster, Row};
use crate::check::judge::Verdict;
use crate::check::sandbox::Supervisor;
use crate::check::settings::{Settings, Solution};
use crate::check::source::Language;
use crate::cli::io::{Output, messages, progress};
use crate::cli::outcome::{Outcome, examined};
use crate::support::text::{counted, escape, shown};

/// Reads the class, and tells what was skipped.
pub fn roster(paths: &[PathBuf], grouping: &Grouping, options: &Options) -> Result<Roster> {
    let roster = Roster::of(paths, grouping, options.name_encoding)?;
    for message in &roster.messages {
        match message {
            Message::Note(text) => messages::note(text),
            Message::Warning(text) => messages::warning(text),
            Message::Error(text) => messages::error(text),
        }
    }
    let first = shown(&paths[0]);
    let more = if paths.len() > 1 { " and the rest" } else { "" };
    ensure!(
        !roster.candidates.is_empty(),
        "found no source in `{first}`{more}, expected a {} file",
        Language::all_extensions()
    );
    Ok(roster)
}

/// Takes the rows one by one. JSON and CSV are printed at once, but a table needs all rows first.
struct RowWriter<'a> {
    settings: &'a Settings,
    options: &'a Options,
    out: Output,
    reply_folder: Option<ReplyFolder>,
    /// One for each row so far, without its details.
    records: Vec<Record>,
    /// Whether something could not be read, judged or written.
    has_error: bool,
}

pub fn check(
    roster: &Roster,
    settings: &Settings,
    options: &Options,
    supervisor: Supervisor,
    reply_folder: Option<ReplyFolder>,
) -> Result<Outcome> {
    let mut writer = RowWriter {
        settings,
        options,
        out: Output::plain(),
        reply_folder,
        records: Vec::new(),
        has_error: roster.messages.iter().any(|message| matches!(message, Message::Error(_))),
    };
    if options.csv {
        writer.out.print(&record::csv_header())?;
    }
    let mut printed = grade_with_progress(roster, &supervisor, &mut writer);
    let RowWriter { records, has_error, .. } = writer;
    if printed.is_ok() && options.is_for_a_person() && !records.is_empty() {
        printed = Output::styled().print(&table::render(&records, options));
    }
    if supervisor.fail_if_interrupted().is_err() {
        let all = counted(roster.candidates.len(), "row");
        messages::warning(&format!("interrupted, with {} of {all} graded", records.len()));
    }
    // A Ctrl-C that was held back acts now, with nothing left to clean up.
    drop(supervisor);

    let has_fault = records.iter().any(is_faulty);
    let outcome = if has_error {
        Outcome::Failed
    } else if has_fault {
        Outcome::FaultFound
    } else {
        Outcome::Done
    };
    examined(printed.map(|()| outcome), has_fault)
}

fn grade_with_progress(
    roster: &Roster,
    supervisor: &Supervisor,
    writer: &mut RowWriter,
) -> Result<()> {
    let settings = writer.settings;
    let wants_replies = writer.reply_folder.is_some();
    let replies = wants_replies.then(|| Replies::new(settings.problem(), writer.options.hint));
    let bar = progress::bar(roster.candidates.len() as u64).with_message("checked");
    bar.tick();
    let finished = || bar.inc(1);
    let take = |row: Row| bar.suspend(|| writer.write(row));
    class::grade(roster, settings, replies.as_ref(), supervisor, finished, take)
}

impl RowWriter<'_> {
    fn write(&mut self, mut row: Row) -> Result<()> {
        if let (Some(folder), Some(reply)) = (&mut self.reply_folder, &row.reply) {
            if let Err(error) = folder.write(&reply.owner, &reply.text) {
                row.errors.push(error);
            }
        }
        for error in &row.errors {
            messages::error(&format!("{error:#}"));
            self.has_error = true;
        }
        let mut record = record_of(&row, self.settings, self.options);
        if let (None, Some(why_no_source)) = (row.best, &record.error) {
            messages::warning(&escape(&format!("`{}`: {why_no_source}", record.solution)));
        }
        let line = if self.options.json { record.json()? } else { record.csv()? };
        record.drop_details();
        self.records.push(record);
        if self.options.is_for_a_person() { Ok(()) } else { self.out.print(&line) }
    }
}

/// Whether the solution failed, or the student handed in no source.
fn is_faulty(record: &Record) -> bool {
    let has_failed = record.verdict.is_some_and(|verdict| verdict > Verdict::Accepted);
    has_failed || record.has_no_source()
}

fn record_of(row: &Row, settings: &Settings, options: &Options) -> Record {
    let Row { candidate, best, report, .. } = row;
    let path = best.map_or(&candidate.submission.path, |file| &file.path).clone();
    // A source inside a zip has no path of its own, so the command names the whole zip.
    let repeat = best.map(|file| {
        let solution = Solution::Source { path: file.location.file.clone(), name: path.clone() };
        options.repeat(settings, &solution)
    });
    let mut record = Record::new(path, repeat, report.as_ref(), settings, options);
    record.file = best.map(|file| file.name().to_owned()).unwrap_or_default();
    record.student = candidate.student.clone();
    record.attempts = candidate.student.is_some().then_some(candidate.all_attempts);
    record
}
