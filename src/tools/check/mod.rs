//! Judges somebody's solution, and finds out why it fails. It returns a report and prints nothing.
//!
//! ```text
//! language (build)  ->  judge, on the tests  ->  shrink  ->  evidence  ->  fix  ->  report
//! ```

mod checkable;
mod edits;
mod evidence;
mod fix;
mod judge;
mod language;
mod lead;
mod program;
pub mod report;
mod rounds;
mod shrink;
mod source;
mod tests_to_run;
mod tokens;
mod tool;
mod trial;
mod verdict;
mod workspace;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

pub use self::checkable::{Allowance, Checkable, Mistake, SlowHabit, Symptom};
use self::evidence::Sanitizer;
use self::fix::Failing;
use self::judge::{Judge, Pace};
use self::language::Build;
pub use self::language::Language;
use self::program::Program;
use self::report::{Ending, Failure, Note, Report};
use self::source::Source;
pub use self::tests_to_run::{NamedTest, Tests};
pub use self::trial::{Test, Trial};
pub use self::verdict::Verdict;
pub use self::workspace::HEADER_EXTENSIONS;
use crate::support::text::shown;
use crate::tools::process::Supervisor;

pub enum Solution {
    Source(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

#[derive(Clone)]
pub struct Settings {
    pub tests: Tests,
    /// `None` for what the judge gives the solution's language.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    /// Only the verdict and the smallest failing input are wanted.
    pub is_quick: bool,
    /// The cores that the search for a fix may use.
    pub threads: usize,
}

/// What a check is doing.
pub enum Stage<'a> {
    /// In a few words.
    Doing(&'a str),
    /// With the number of files done.
    Testing(u64),
    /// The report is complete but for its lead, its notes and its fix, which may still change.
    Fixing { report: &'a Report, tried: usize, edits: usize },
}

/// Fails only if the solution cannot be judged, through no fault of its own.
pub fn check<P: Checkable>(
    solution: &Solution,
    settings: &Settings,
    supervisor: &Supervisor,
    enter: &dyn Fn(Stage),
) -> Result<Report> {
    enter(Stage::Doing("building"));
    let allowance = |factor: u32| Allowance {
        time: settings.time_limit.unwrap_or(factor * P::ALLOWANCE.time),
        megabytes: settings.megabytes.unwrap_or(u64::from(factor) * P::ALLOWANCE.megabytes),
    };
    let bytes = |allowance: Allowance| allowance.megabytes.saturating_mul(1 << 20);
    let (allowance, source, program) = match solution {
        Solution::Command(words) => {
            let program = Program::from_command(words, bytes(allowance(1)), supervisor)?;
            (allowance(1), None, Build::Built(program))
        }
        Solution::Source(path) => {
            let language =
                Language::of(path).with_context(|| format!("cannot build `{}`", shown(path)))?;
            let (allowance, source) = (allowance(language.limit_factor), Source::read(path)?);
            let program =
                Program::from_source(source.clone(), language, bytes(allowance), supervisor)?;
            (allowance, Some(source), program)
        }
    };
    let mut report = Report { allowance, source, ..Report::default() };
    match program {
        Build::Built(program) => examine::<P>(&program, settings, &mut report, enter)?,
        Build::Refused(refusal) => report.ending = Ending::CompileError(refusal),
    }
    Ok(report)
}

fn examine<P: Checkable>(
    program: &Program,
    settings: &Settings,
    report: &mut Report,
    enter: &dyn Fn(Stage),
) -> Result<()> {
    let Settings { ref tests, is_quick, threads, .. } = *settings;
    let (judge, sanitizer) =
        (&Judge::<P>::new(program, report.allowance.time), &Sanitizer::new(program, None));
    let mut pace = Pace::default();
    let failure = std::thread::scope(|scope| {
        // The second build is made while the tests run.
        scope.spawn(|| is_quick || sanitizer.build().is_some());
        run_tests(judge, tests, report, &mut pace, enter)
    })?;

    let (mut notes, mut remarks) = (Vec::new(), Vec::new());
    if let Some((found_in, first)) = failure {
        enter(Stage::Doing(&format!("{}; shrinking the input", first.verdict.code())));
        let shrunk = or_nothing(shrink::shrink(judge, &first, pace), program, &mut remarks)?;
        let (trial, first) = match shrunk {
            Some(shrunk) => (shrunk, Some(first)),
            None => (first, None),
        };
        notes.extend(evidence::past_limits::<P>(&trial));
        report.ending =
            Ending::Failed(Box::new(Failure { found_in, trial, lead: None, search: None }));
        if let Some(Failure { trial: smallest, .. }) = report.failure().filter(|_| !is_quick) {
            let first = first.as_ref().unwrap_or(smallest);
            enter(Stage::Doing(&format!("{}; looking for the cause", first.verdict.code())));
            let findings = evidence::about_failure(judge, sanitizer, pace, first, smallest);
            let mut findings = or_nothing(findings, program, &mut remarks)?;
            let progress = |tried, edits| enter(Stage::Fixing { report, tried, edits });
            let failing = Failing { judge, sanitizer, tests, first, smallest, threads };
            let search = fix::search(&failing, &mut findings, &progress);
            let search = or_nothing(search, program, &mut remarks)?;
            if let Ending::Failed(failure) = &mut report.ending {
                (failure.lead, failure.search, notes) = (findings.lead, search, findings.notes);
            }
        }
    } else if !is_quick {
        enter(Stage::Doing("AC; trying what a stricter judge might"));
        notes = or_nothing(evidence::about_success(judge, sanitizer, pace), program, &mut remarks)?;
    }

    if is_quick {
        report.notes = notes;
    } else {
        report.notes.splice(..0, notes);
        report.notes.extend(program.runnable.dialect.clone());
        remarks.extend(sanitizer.remark().into_iter().chain(program.runnable.remark.clone()));
    }
    report.remarks = remarks;
    Ok(())
}

/// Once the verdict stands, trouble with the machine costs only the `findings` of one stage.
fn or_nothing<T: Default>(
    findings: Result<T>,
    program: &Program,
    remarks: &mut Vec<String>,
) -> Result<T> {
    program.workspace.supervisor.go_on()?;
    Ok(findings.unwrap_or_else(|error| {
        let cause = format!("{error:#}");
        let cause = cause.lines().next().unwrap_or_default();
        *remarks = vec![format!("The search for causes was cut short: {cause}.")];
        T::default()
    }))
}

/// The first failure and the name of its file. A `PE` counts only if nothing worse turns up.
fn run_tests<P: Checkable>(
    judge: &Judge<P>,
    tests: &Tests,
    report: &mut Report,
    pace: &mut Pace,
    enter: &dyn Fn(Stage),
) -> Result<Option<(String, Trial)>> {
    let (tally, mut failure) = (&mut report.tally, None::<(String, Trial)>);
    for NamedTest { name, test } in tests.each::<P>() {
        enter(Stage::Testing(tally.files));
        let trial = judge.run(test)?;
        tally.files += 1;
        tally.cases += trial.test.cases.len();
        tally.most = tally.most.max(trial.run.usage);
        pace.record(&trial.run);
        if trial.verdict == Verdict::Accepted {
            tally.passed += 1;
            if !trial.test.expected.is_empty() && !trial.run.stdout.ends_with('\n') {
                report.notes = vec![Note::new("no-final-newline", NO_FINAL_NEWLINE)];
            }
            continue;
        }
        let is_mild = |trial: &Trial| trial.verdict == Verdict::Presentation;
        let stops = !is_mild(&trial) && !tests.has_score;
        if failure.as_ref().is_none_or(|(_, earlier)| is_mild(earlier) && !is_mild(&trial)) {
            failure = Some((name, trial));
        }
        if stops {
            break;
        }
    }
    Ok(failure)
}

const NO_FINAL_NEWLINE: &str = "The last line of the output has no line end. ZOJ, Luogu, Hydro and \
    HUSTOJ accept that; HDU's rule is not confirmed.";
