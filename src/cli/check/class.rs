//! Checks many solutions, one on each core, and writes their rows in the order given.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;

use anyhow::Result;

use super::options::{Options, name_of};
use super::record::{self, Record};
use super::table;
use crate::cli::io::{Output, messages, progress};
use crate::cli::{Outcome, examined};
use crate::support::text::{counted, escape};
use crate::tools::check::{self, Checkable, Settings, Solution, Verdict};
use crate::tools::process::Supervisor;

pub fn check_all<P: Checkable>(
    solutions: &[Solution],
    skipped: usize,
    settings: &Settings,
    options: &Options,
) -> Result<Outcome> {
    let out = Output::plain();
    let mut records = Vec::new();
    if options.csv {
        out.print(&record::csv_header())?;
    }
    let mut has_fault = false;
    let written = each_record::<P>(solutions, settings, options, |mut record| {
        has_fault |= record.verdict > Some(Verdict::Accepted);
        if options.json || options.csv {
            out.print(&if options.json { record.json()? } else { record.csv()? })?;
        }
        if let Some(error) = &record.error {
            messages::error(&format!("`{}` cannot be judged: {error}", escape(&record.solution)));
        }
        record.drop_details();
        records.push(record);
        Ok(())
    });
    if let Err(error) = written {
        return examined(Err(error), has_fault);
    }

    let skipped =
        (skipped > 0).then(|| format!("Skipped {} that held no source.", counted(skipped, "file")));
    if options.json || options.csv {
        skipped.iter().for_each(|skipped| messages::note(skipped));
    } else {
        Output::styled().print(&table::render(&records, skipped))?;
    }
    let verdicts = || records.iter().map(|record| record.verdict);
    Ok(if verdicts().any(|verdict| verdict.is_none()) {
        Outcome::Failed
    } else if verdicts().all(|verdict| verdict == Some(Verdict::Accepted)) {
        Outcome::Done
    } else {
        Outcome::FaultFound
    })
}

/// Hands each solution's record to `take`, as soon as those before it are done.
fn each_record<P: Checkable>(
    solutions: &[Solution],
    settings: &Settings,
    options: &Options,
    mut take: impl FnMut(Record) -> Result<()>,
) -> Result<()> {
    let (supervisor, next) = (&Supervisor::new()?, &AtomicUsize::new(0));
    let bar = progress::bar(solutions.len() as u64).with_message("solutions checked");
    bar.tick();
    thread::scope(|scope| {
        let (sender, receiver) = channel();
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(solution) = solutions.get(index) else { return };
                    let report = check::check::<P>(solution, settings, supervisor, &|_| {});
                    let record = Record::new(
                        name_of(solution),
                        options.repeat(P::FORMAT.name, &settings.tests, solution),
                        report.as_ref(),
                        settings,
                        options,
                    );
                    if sender.send((index, record)).is_err() {
                        return;
                    }
                }
            });
        }
        drop(sender);

        let (mut early, mut taken) = (BTreeMap::new(), 0);
        for (index, record) in receiver {
            supervisor.go_on()?;
            bar.inc(1);
            early.insert(index, record);
            while let Some(record) = early.remove(&taken) {
                bar.suspend(|| take(record))?;
                taken += 1;
            }
        }
        Ok(())
    })
}
