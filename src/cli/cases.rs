//! Hands out the cases of the user's files, one by one, and tells the user what happens to them.
//!
//! The answers so far are flushed before every message and before every wait, so that nothing
//! overtakes them or holds them back.

use std::io::Write;
use std::path::PathBuf;
use std::slice;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail};

use super::io::progress::Spinner;
use super::io::{Input, Output, messages};
use super::outcome::Outcome;
use crate::input::{Case, Format, Reader};
use crate::support::deadline::{Deadline, Limit, Status};
use crate::support::text::counted;

/// What the user wants solved.
pub struct Task {
    pub files: Vec<PathBuf>,
    /// The only case to solve, counted from 1.
    pub case: Option<u64>,
    pub time_limit: Option<Duration>,
}

pub struct Cases<'a> {
    format: &'a Format,
    task: &'a Task,
    out: &'a Output,
    later_files: slice::Iter<'a, PathBuf>,
    /// The file that is being read.
    reader: Option<Reader<'a>>,
    /// Its name in messages.
    name: String,
    /// The number of its latest case.
    number: u64,
    outcome: Outcome,
}

impl<'a> Cases<'a> {
    pub fn new(format: &'a Format, task: &'a Task, out: &'a Output) -> Self {
        Self {
            format,
            task,
            out,
            later_files: task.files.iter(),
            reader: None,
            name: String::new(),
            number: 0,
            outcome: Outcome::Done,
        }
    }

    /// The next wanted case, with its number in its file.
    pub fn read(&mut self) -> Result<Option<(u64, Case)>> {
        loop {
            let case = self.read_in_this_file();
            if let Ok(Some(case)) = case {
                return Ok(Some((self.number, case)));
            }
            // A failed write also makes reading fail, so it is the error to report.
            self.out.flush()?;
            case?;
            if !self.open_next_file()? {
                return Ok(None);
            }
        }
    }

    fn read_in_this_file(&mut self) -> Result<Option<Case>> {
        let Some(reader) = &mut self.reader else { return Ok(None) };
        while self.task.case != Some(self.number) {
            let case = reader.next();
            for warning in reader.take_warnings() {
                warn(self.out, &warning)?;
            }
            let Some(case) = case.transpose()? else {
                if let Some(wanted) = self.task.case {
                    let cases = counted(self.number, "case");
                    bail!("there is no case {wanted}: {} has {cases}", self.name);
                }
                break;
            };
            self.number += 1;
            if self.task.case.is_none_or(|wanted| wanted == self.number) {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    /// Says whether there was another file.
    fn open_next_file(&mut self) -> Result<bool> {
        self.reader = None;
        let Some(file) = self.later_files.next() else { return Ok(false) };
        let mut input = Input::open(Some(file), self.format)?;
        input.bytes = Box::new(self.out.flushed_before(input.bytes));
        self.name = input.name.clone();
        self.number = 0;
        self.reader = Some(input.cases(self.format));
        Ok(true)
    }

    /// The clock for solving the latest case. A long solve shows a spinner until this is dropped.
    pub fn deadline(&self) -> Deadline<'a> {
        let mut out = self.out;
        let mut spinner = Spinner::for_case(self.number);
        Deadline::new(self.task.time_limit, move |status: Status| {
            // If this fails, so does the next write, which reports it.
            let _ = out.flush();
            spinner.show(status);
        })
    }

    /// Why the latest case, which has met `limit`, is undecided. If the limit is the system's and
    /// not ours, the result is an error, which ends the run.
    pub fn cause_of(&self, limit: Limit) -> Result<&'static str> {
        match limit {
            Limit::Time => Ok("the time ran out (--time-limit gives more)"),
            Limit::Memory => Ok("it would need more than 1 GB"),
            Limit::Allocation => Err(self.out_of_memory()),
        }
    }

    /// Warns that the latest case is undecided. Later cases can still be solved.
    pub fn leave_undecided(&mut self, cause: &str) -> Result<()> {
        self.outcome = Outcome::Undecided;
        warn(self.out, &format!("{}: case {} is UNKNOWN: {cause}", self.name, self.number))
    }

    /// The error for when the system denies the memory that the latest case needs.
    pub fn out_of_memory(&self) -> Error {
        anyhow!("{}: case {}: there is not enough memory to solve it", self.name, self.number)
    }

    /// Whether every case so far was decided.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}

fn warn(mut out: &Output, message: &str) -> Result<()> {
    out.flush()?;
    messages::warning(message);
    Ok(())
}
