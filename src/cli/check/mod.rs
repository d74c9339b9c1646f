//! `check`: from the arguments to the checker, and from its reports to the output.

mod class;
mod excerpts;
mod options;
mod record;
mod report_text;
mod solutions;
mod table;

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use self::options::DEFAULT_ROUNDS;
pub use self::options::{Options, describe};
use self::record::Record;
use self::solutions::Found;
use super::Outcome;
use super::io::{Input, Output, folders, messages, progress};
use crate::input::{Case, Reader};
use crate::problem::Undecided;
use crate::support::deadline::Limit;
use crate::support::text::{escape, escape_lines, shown};
use crate::tools::check::report::{Ending, Report};
use crate::tools::check::{self, Checkable, NamedTest, Settings, Solution, Stage, Test, Tests};
use crate::tools::process::Supervisor;
use crate::tools::view::Provable;

pub fn run<P: Checkable + Provable>(options: &Options) -> Result<Outcome> {
    run_within::<P>(options, P::SOLVING_TIME)
}

/// `solving_time` is what our own solver gets for each case of the user's input.
fn run_within<P: Checkable + Provable>(
    options: &Options,
    solving_time: Option<Duration>,
) -> Result<Outcome> {
    let found = solutions::find(options)?;
    if let Some(path) = &options.save {
        ensure!(
            matches!(found, Found::One(_)),
            "--save takes the failing input of one solution only"
        );
        look_at_save_file(path)?;
    }
    let Some(tests) = tests::<P>(options, solving_time)? else { return Ok(Outcome::Undecided) };
    let settings = Settings {
        tests,
        time_limit: options.time_limit,
        megabytes: options.memory_limit,
        is_quick: options.quick,
        is_unconfined: options.unconfined,
    };
    match found {
        Found::One(solution) => check_one::<P>(&solution, &settings, options),
        Found::Many { solutions, skipped } => {
            class::check_all::<P>(&solutions, skipped, &settings, options)
        }
    }
}

/// It must outlive all else: a held-back Ctrl-C acts when it is dropped.
fn supervisor() -> Result<Supervisor> {
    Supervisor::new().context("cannot prepare for Ctrl-C")
}

fn check_one<P: Checkable + Provable>(
    solution: &Solution,
    settings: &Settings,
    options: &Options,
) -> Result<Outcome> {
    let report = with_progress::<P>(solution, settings)?;
    let record = Record::new::<P>(solution, Ok(&report), settings, options);
    if options.json {
        Output::plain().print(&record.json()?)?;
    } else if options.csv {
        Output::plain().print(&(record::csv_header()? + &record.csv()?))?;
    } else if !matches!(report.ending, Ending::CompileError(_)) {
        Output::styled().print(&report_text::render::<P>(&report, &record))?;
    }
    if options.json || options.csv {
        report.remarks.iter().for_each(|remark| messages::note(remark));
    }
    match &report.ending {
        Ending::Accepted => Ok(Outcome::Done),
        Ending::CompileError(said) => {
            let (name, said) = (escape(&record.solution), escape_lines(said));
            bail!("CE: `{name}` does not compile. The compiler says:\n{said}")
        }
        Ending::Failed(failure) => {
            if let Some(path) = &options.save {
                File::create_new(path)
                    .and_then(|mut file| file.write_all(failure.trial.test.input.as_bytes()))
                    .with_context(|| {
                        format!("cannot save the failing input as `{}`", shown(path))
                    })?;
                messages::note(&format!("saved the failing input as `{}`", shown(path)));
            }
            Ok(Outcome::FaultFound)
        }
    }
}

fn with_progress<P: Checkable>(solution: &Solution, settings: &Settings) -> Result<Report> {
    let supervisor = supervisor()?;
    let bar = progress::bar(settings.tests.count());
    let enter = |stage: Stage| {
        bar.set_message(match stage {
            Stage::Building => "building".to_owned(),
            Stage::Testing(done) => {
                bar.set_position(done);
                "testing".to_owned()
            }
            Stage::Shrinking(verdict) => format!("{}; shrinking the input", verdict.code()),
            Stage::Diagnosing(verdict) => format!("{}; looking for the cause", verdict.code()),
            Stage::Fixing { report, tried, edits } => {
                format!("{}; trying change {tried} of {edits}", report.verdict().code())
            }
            Stage::Stressing => "AC; trying what a stricter judge might".to_owned(),
        });
    };
    check::check::<P>(solution, settings, &supervisor, &enter)
}

/// Says now, and not after the whole check, that the failing input cannot go to `path`.
fn look_at_save_file(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        messages::warning(&format!(
            "`{}` exists, so no failing input can be saved there",
            shown(path)
        ));
        return Ok(());
    }
    File::create_new(path)
        .and_then(|_| std::fs::remove_file(path))
        .with_context(|| format!("--save cannot write `{}`", shown(path)))
}

/// `None` if a case of the user's own input cannot be decided.
fn tests<P: Checkable>(options: &Options, solving_time: Option<Duration>) -> Result<Option<Tests>> {
    let Some(input) = &options.input else {
        let (seed, rounds) = (options.seed.unwrap_or(0), options.rounds.unwrap_or(DEFAULT_ROUNDS));
        return Ok(Some(Tests::Generated { seed, rounds }));
    };
    for (option, value) in [("--seed", options.seed), ("--rounds", options.rounds)] {
        if value.is_some() {
            messages::warning(&format!("{option} has no effect beside --input"));
        }
    }
    if !input.is_dir() {
        return Ok(given_test::<P>(input, solving_time)?.map(Tests::File));
    }
    let tests: Vec<_> = folders::inputs_in(input)?
        .iter()
        .map(|path| given_test::<P>(path, solving_time))
        .collect::<Result<_>>()?;
    Ok(tests.into_iter().collect::<Option<_>>().map(Tests::Folder))
}

fn given_test<P: Checkable>(
    path: &Path,
    solving_time: Option<Duration>,
) -> Result<Option<NamedTest>> {
    let Input { name, bytes, is_terminal } = Input::open(Some(path), P::FORMAT)?;
    let mut reader = Reader::new(bytes, P::FORMAT, &name, is_terminal);
    let cases: Result<Vec<Case>, _> = reader.by_ref().collect();
    reader.take_warnings().iter().for_each(|warning| messages::warning(warning));
    match Test::new::<P>(cases?, solving_time) {
        Ok(test) => Ok(Some(NamedTest { name: format!("`{name}`"), test })),
        Err(Undecided { case, limit: Limit::Allocation }) => {
            bail!("{name}: case {case} needs more memory than the system grants")
        }
        Err(Undecided { case, .. }) => {
            messages::warning(&format!(
                "{name}: case {case} is UNKNOWN, so no solution can be judged on it"
            ));
            Ok(None)
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;
    use crate::bone::Bone;

    #[test]
    fn a_case_that_cannot_be_decided_gives_no_verdict() {
        let input = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/cases/large-yes.in");
        let matches = Options::augment_args(Command::new("")).get_matches_from([
            "",
            "--input",
            input,
            "--",
            "never-run",
        ]);
        let outcome = run_within::<Bone>(
            &Options::from_arg_matches(&matches).unwrap(),
            Some(Duration::from_nanos(1)),
        );
        assert!(outcome.unwrap() == Outcome::Undecided);
    }
}
