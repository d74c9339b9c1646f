//! Checks the rows of a roster, one on each core, and writes them in their order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;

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
use crate::tools::process::Supervisor;
use crate::tools::view::Provable;

pub fn check<P: Checkable + Provable>(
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
    let mut printed = each_row::<P>(roster, grader, workers, |row, graded| {
        let Graded { mut record, feedback, mut errors } = graded;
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
    });
    if is_table {
        printed = printed.and_then(|()| Output::styled().print(&table::render(&records, options)));
    }
    let has_fault = records
        .iter()
        .any(|record| record.verdict > Some(Verdict::Accepted) || record.attempts == Some(0));
    let outcome = match (has_error, has_fault) {
        (true, _) => Outcome::Failed,
        (false, true) => Outcome::FaultFound,
        (false, false) => Outcome::Done,
    };
    examined(printed.map(|()| outcome), has_fault)
}

/// Hands each row to `take`, as soon as those before it are done.
fn each_row<P: Checkable + Provable>(
    roster: &Roster,
    grader: Grader,
    workers: usize,
    mut take: impl FnMut(&Row, Graded) -> Result<()>,
) -> Result<()> {
    let (grader, next) = (&grader, &AtomicUsize::new(0));
    let bar = progress::bar(roster.rows.len() as u64).with_message("checked");
    bar.tick();
    thread::scope(|scope| {
        let (sender, receiver) = channel();
        for _ in 0..workers {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(row) = roster.rows.get(index) else { return };
                    if sender.send((index, grader.grade::<P>(row, &roster.top))).is_err() {
                        return;
                    }
                }
            });
        }
        drop(sender);

        let (mut early, mut taken) = (BTreeMap::new(), 0);
        for (index, graded) in receiver {
            grader.supervisor.go_on()?;
            bar.inc(1);
            early.insert(index, graded);
            while let Some(graded) = early.remove(&taken) {
                bar.suspend(|| take(&roster.rows[taken], graded))?;
                taken += 1;
            }
        }
        Ok(())
    })
}
