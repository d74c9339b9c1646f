//! Checks the rows of a roster, one on each core, and writes them in their order.

use anyhow::Result;

use super::feedback;
use super::grader::{Graded, Grader};
use super::options::Options;
use super::record::{self, Record};
use super::roster::{Roster, Row};
use super::table;
use crate::cli::io::{Output, messages, progress};
use crate::cli::{Outcome, examined};
use crate::support::text::escape;
use crate::tools::check::{Checkable, Settings, Verdict};
use crate::tools::parallel;
use crate::tools::process::Supervisor;

pub fn check<P: Checkable>(
    roster: &Roster,
    mut settings: Settings,
    options: &Options,
    supervisor: Supervisor,
    mut replies: Option<feedback::Folder>,
) -> Result<Outcome> {
    let (out, is_table) = (Output::plain(), !options.json && !options.csv);
    let (mut records, mut has_error) = (Vec::<Record>::new(), roster.has_error);
    if options.csv {
        out.print(&record::csv_header())?;
    }
    let workers = settings.threads.min(roster.rows.len());
    settings.threads /= workers;
    let grader = Grader::new(settings, options, supervisor);
    let bar = progress::bar(roster.rows.len() as u64).with_message("checked");
    bar.tick();
    let mut tell = |row: &Row, Graded { mut record, feedback, mut errors }| {
        if let Some((replies, text)) = replies.as_mut().zip(feedback) {
            errors.extend(replies.write(&row.path[roster.top.len()..], &text).err());
        }
        has_error |= !errors.is_empty();
        errors.iter().for_each(|error| messages::error(&format!("{error:#}")));
        if row.attempts.is_empty() {
            messages::warning(&escape(&format!("`{}`: {}", row.path, row.lack())));
        }
        let line = if options.json { record.json()? } else { record.csv()? };
        record.drop_details();
        records.push(record);
        if is_table { Ok(()) } else { out.print(&line) }
    };
    let grade = |row: &Row| {
        let graded = grader.grade::<P>(row, &roster.top);
        bar.inc(1);
        graded
    };
    let mut printed = parallel::for_each(&roster.rows, workers, grade, |row, graded| {
        grader.supervisor.go_on()?;
        bar.suspend(|| tell(row, graded))
    });
    // Ctrl-C acts from here on, with nothing left to clean up.
    drop((bar, grader));
    if is_table {
        printed = printed.and_then(|()| Output::styled().print(&table::render(&records, options)));
    }
    let is_faulty = |it: &Record| it.verdict > Some(Verdict::Accepted) || it.attempts == Some(0);
    let has_fault = records.iter().any(is_faulty);
    let outcome = match (has_error, has_fault) {
        (true, _) => Outcome::Failed,
        (false, true) => Outcome::FaultFound,
        (false, false) => Outcome::Done,
    };
    examined(printed.map(|()| outcome), has_fault)
}
