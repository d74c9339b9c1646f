//! Writes the rows of a class as they are graded.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::options::Options;
use super::record::{self, Record};
use super::table;
use crate::check::class::{self, Grouping, Message, Replies, Reply, ReplyFolder, Roster, Row};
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
    let (first, more) = (shown(&paths[0]), if paths.len() > 1 { " and the rest" } else { "" });
    ensure!(
        !roster.candidates.is_empty(),
        "found no source in `{first}`{more}, expected a {} file",
        Language::all_extensions()
    );
    Ok(roster)
}

pub fn check(
    roster: &Roster,
    settings: &Settings,
    options: &Options,
    supervisor: Supervisor,
    mut folder: Option<ReplyFolder>,
) -> Result<Outcome> {
    let (out, is_table) = (Output::plain(), !options.json && !options.csv);
    let mut records = Vec::<Record>::new();
    let mut has_error = roster.messages.iter().any(|it| matches!(it, Message::Error(_)));
    if options.csv {
        out.print(&record::csv_header())?;
    }
    let replies = folder.is_some().then(|| Replies::new(settings.problem(), options.hint));
    let bar = progress::bar(roster.candidates.len() as u64).with_message("checked");
    bar.tick();
    let mut tell = |mut row: Row| {
        if let Some((folder, Reply { owner, text })) = folder.as_mut().zip(row.reply.as_ref()) {
            row.errors.extend(folder.write(owner, text).err());
        }
        has_error |= !row.errors.is_empty();
        row.errors.iter().for_each(|error| messages::error(&format!("{error:#}")));
        let mut record = record_of(&row, settings, options);
        if let (None, Some(lack)) = (row.best, &record.error) {
            messages::warning(&escape(&format!("`{}`: {lack}", record.solution)));
        }
        let line = if options.json { record.json()? } else { record.csv()? };
        record.drop_details();
        records.push(record);
        if is_table { Ok(()) } else { out.print(&line) }
    };
    let (finished, take) = (|| bar.inc(1), |row: Row| bar.suspend(|| tell(row)));
    let mut printed = class::grade(roster, settings, replies.as_ref(), &supervisor, finished, take);
    drop(bar);
    if is_table && !records.is_empty() {
        printed = printed.and_then(|()| Output::styled().print(&table::render(&records, options)));
    }
    if supervisor.fail_if_interrupted().is_err() {
        let all = counted(roster.candidates.len(), "row");
        messages::warning(&format!("interrupted, with {} of {all} graded", records.len()));
    }
    // A Ctrl-C that was held back acts now, with nothing left to clean up.
    drop(supervisor);

    let is_faulty = |it: &Record| it.verdict > Some(Verdict::Accepted) || it.attempts == Some(0);
    let has_fault = records.iter().any(is_faulty);
    let outcome = match (has_error, has_fault) {
        (true, _) => Outcome::Failed,
        (false, true) => Outcome::FaultFound,
        (false, false) => Outcome::Done,
    };
    examined(printed.map(|()| outcome), has_fault)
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
