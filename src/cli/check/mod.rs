//! `check`: tests somebody's solution, and says why it fails.
//!
//! ```text
//! solution (build)  ->  judge, on the sample and the rounds  ->  shrink  ->  diagnose  ->  report
//! ```

mod options;
mod report_text;

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;

pub use self::options::{Options, describe};
use super::Outcome;
use super::io::{Input, Output, messages, progress};
use crate::check::Checkable;
use crate::check::judge::{Judge, Test, Trial, Verdict};
use crate::check::report::{Failure, Report, Tally};
use crate::check::solution::Solution;
use crate::check::{diagnose, rounds, shrink};
use crate::input::{Case, Reader};
use crate::process::Supervisor;
use crate::text::shown;

/// Shrinking ends this long after the check began, but gets a moment even if that has passed.
const SHRINKING_DEADLINE: Duration = Duration::from_secs(15);
const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(5);
const DIAGNOSING_TIME: Duration = Duration::from_secs(4);

/// A test, and what a sentence calls it.
type NamedTest = (String, Test);

pub fn run<P: Checkable>(options: &Options) -> Result<Outcome> {
    if let Some(path) = options.save.as_deref().filter(|path| path.exists()) {
        messages::warning(&format!(
            "`{}` exists, so no failing input can be saved there",
            shown(path)
        ));
    }
    let report = match &options.input {
        None => {
            examine::<P>(options, options.rounds.saturating_add(1), generated_tests::<P>(options))?
        }
        Some(path) => match given_test::<P>(path)? {
            Some(test) => examine::<P>(options, 1, std::iter::once(Ok(test)))?,
            None => return Ok(Outcome::Undecided),
        },
    };
    if options.json {
        Output::plain().print(&report.json()?)?;
    } else {
        let mut text = Vec::new();
        report_text::write::<P>(&report, &mut text)?;
        Output::styled().print(&String::from_utf8(text)?)?;
    }
    let Some(failure) = &report.failure else { return Ok(Outcome::Done) };
    if let Some(path) = &options.save {
        File::create_new(path)
            .and_then(|mut file| file.write_all(failure.trial.test.input.as_bytes()))
            .with_context(|| format!("cannot save the failing input as `{}`", shown(path)))?;
        messages::note(&format!("saved the failing input as `{}`", shown(path)));
    }
    Ok(Outcome::FaultFound)
}

fn generated_tests<P: Checkable>(options: &Options) -> impl Iterator<Item = Result<NamedTest>> {
    let named = |name: String, cases: Vec<Case>| match Test::new::<P>(cases, None) {
        Ok(test) => Ok((name, test)),
        Err(case) => Err(anyhow!("cannot decide case {case} of {name}")),
    };
    let sample = P::FORMAT.parse(P::SAMPLE.as_bytes()).map_err(anyhow::Error::from);
    let sample = sample.and_then(|cases| named("the official sample".to_owned(), cases));
    let rounds = (1u64..).zip(rounds::rounds::<P>(options.seed, options.rounds));
    let rounds = rounds.map(move |(round, cases)| named(format!("generated file {round}"), cases));
    std::iter::once(sample).chain(rounds)
}

/// The user's own file, unless one of its cases cannot be decided.
fn given_test<P: Checkable>(path: &Path) -> Result<Option<NamedTest>> {
    let Input { name, bytes, is_terminal } = Input::open(Some(path), P::FORMAT)?;
    let mut reader = Reader::new(bytes, P::FORMAT, &name, is_terminal);
    let cases: Result<Vec<Case>, _> = reader.by_ref().collect();
    reader.take_warnings().iter().for_each(|warning| messages::warning(warning));
    let limit = P::SOLVING_TIME;
    let test = Test::new::<P>(cases?, limit).inspect_err(|case| {
        messages::warning(&format!(
            "{name}: case {case} is UNKNOWN, so no solution can be judged on it"
        ));
    });
    Ok(test.ok().map(|test| (format!("`{name}`"), test)))
}

/// Builds the solution and runs `tests`, of which there are `count`, up to the first failure.
fn examine<P: Checkable>(
    options: &Options,
    count: u64,
    tests: impl Iterator<Item = Result<NamedTest>>,
) -> Result<Report> {
    let started = Instant::now();
    // Made first and so dropped last: a held-back Ctrl-C acts when all else is cleaned up.
    let supervisor = Supervisor::new().context("cannot prepare for Ctrl-C")?;
    let bar = progress::bar(count).with_message("building");
    bar.tick();
    let solution = match &options.source {
        Some(source) => Solution::from_source(source, &supervisor)?,
        None => Solution::from_command(&options.command, &supervisor)?,
    };
    let allowance = if solution.is_python { 2 } else { 1 };
    let time_limit =
        options.time_limit.unwrap_or(allowance * Duration::from_secs_f64(P::ALLOWANCE.seconds));
    let megabytes = options.memory_limit.unwrap_or(u64::from(allowance) * P::ALLOWANCE.megabytes);
    let judge = Judge::<P>::new(&solution, time_limit, megabytes);

    bar.set_message("testing");
    let (mut tally, mut failure, mut start_up) = (Tally::default(), None, None);
    for test in tests {
        let (found_in, test) = test?;
        let trial = judge.run(test)?;
        tally.files += 1;
        tally.cases += trial.test.cases.len();
        tally.most = tally.most.max(trial.run.usage);
        if trial.verdict != Verdict::Accepted {
            let context = shrink::Context {
                deadline: (started + SHRINKING_DEADLINE).max(Instant::now() + LEAST_SHRINKING_TIME),
                start_up: start_up.unwrap_or_default(),
                may_generate: options.input.is_none(),
            };
            failure = Some(investigate(&judge, found_in, trial, context, &bar)?);
            break;
        }
        start_up.get_or_insert(trial.run.wall);
        bar.inc(1);
    }
    Ok(Report { tally, time_limit, megabytes, failure, repeat: options.repeat(P::FORMAT.name) })
}

fn investigate<P: Checkable>(
    judge: &Judge<P>,
    found_in: String,
    first: Trial,
    context: shrink::Context,
    bar: &ProgressBar,
) -> Result<Failure> {
    bar.set_message(format!("{}; shrinking the input", first.verdict));
    let shrunk = shrink::shrink(judge, &first, context)?;
    bar.set_message(format!("{}; looking for the cause", first.verdict));
    let judge = judge.until(Instant::now() + DIAGNOSING_TIME);
    let diagnosis = diagnose::diagnose(&judge, &first, shrunk.as_ref().unwrap_or(&first))?;
    Ok(Failure { found_in, trial: shrunk.unwrap_or(first), diagnosis })
}
