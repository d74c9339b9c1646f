//! The stages of a check, in their order.

use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result};

use super::compile::{Build, Program};
use super::diagnose;
use super::fix;
use super::judge::{Grade, Subject, Verdict};
use super::report::{Ending, Report};
use super::sandbox::Supervisor;
use super::settings::{Depth, Settings, Solution};
use super::shrink;
use super::source::{Language, Source};
use crate::support::text::shown;

/// Fails only if the solution cannot be judged, through no fault of its own. `enter` is told of
/// each stage as it begins.
pub fn check(
    solution: &Solution,
    settings: &Settings,
    supervisor: &Supervisor,
    enter: &dyn Fn(Stage),
) -> Result<Report> {
    enter(Stage::Compiling);
    let subject = match compile(solution, settings, supervisor)? {
        Build::Built(subject) => subject,
        Build::Failed(error) => return Ok(Report::of_compile_error(error)),
    };
    let grade = judge(&subject, settings, enter)?;
    explain(&subject, grade, settings, enter)
}

/// The stages that follow the verdict. With `--quick`, they end after shrinking.
///
/// An error in one of them must not cost the user their verdict, so it only becomes a remark.
pub fn explain(
    subject: &Subject,
    grade: Grade,
    settings: &Settings,
    enter: &dyn Fn(Stage),
) -> Result<Report> {
    let mut report = Report::new(subject, &grade);
    let Some(mut failure) = grade.failure else {
        if settings.depth == Depth::Full {
            enter(Stage::Diagnosing(Verdict::Accepted));
            report.findings =
                report.remark_on_error(subject, diagnose::success(subject, grade.pace))?;
            report.add_advice_on_submitting(subject);
        }
        return Ok(report);
    };

    enter(Stage::Shrinking(failure.verdict()));
    failure.shrunk = report.remark_on_error(subject, shrink::shrink(subject, &failure))?;
    let failure = Arc::new(failure);
    report.ending = Ending::Failed(Arc::clone(&failure));
    if settings.depth == Depth::Verdict {
        report.findings = diagnose::without_further_runs(&failure);
        return Ok(report);
    }

    enter(Stage::Diagnosing(failure.verdict()));
    report.findings = report.remark_on_error(subject, diagnose::failure(subject, &failure))?;
    enter(Stage::Diagnosed(&report));

    // A fix may show what the mistake was, so the search can revise the findings.
    let progress = |progress| enter(Stage::Fixing(progress));
    let search = fix::search(subject, &failure, &mut report.findings, settings, &progress);
    report.search = report.remark_on_error(subject, search.map(Some))?;
    report.add_advice_on_submitting(subject);
    Ok(report)
}

/// What a check is doing.
pub enum Stage<'a> {
    Compiling,
    Judging {
        files_done: u64,
    },
    Shrinking(Verdict),
    Diagnosing(Verdict),
    /// The report's verdict and failing input are settled, and so is its diagnosis if `Diagnosis::is_final`.
    Diagnosed(&'a Report),
    Fixing(fix::Progress),
}

/// Reads the source and builds it. A command is ready as it is.
pub fn compile(
    solution: &Solution,
    settings: &Settings,
    supervisor: &Supervisor,
) -> Result<Build<Subject>> {
    match solution {
        Solution::Command(command_line) => {
            let allowance = settings.allowance(None);
            let program = Program::from_command(command_line, allowance.bytes(), supervisor)?;
            Ok(Build::Built(Subject::new(program, settings.problem(), allowance)))
        }
        Solution::Source { path, name } => {
            let language =
                Language::of(path).with_context(|| format!("cannot build `{}`", shown(path)))?;
            let source = Source { name: name.clone(), ..Source::read(path)? };
            let allowance = settings.allowance(Some(language));
            Subject::from_source(&source, language, &settings.tests, allowance, supervisor)
        }
    }
}

/// Runs the tests. Meanwhile another thread makes the build with sanitizers, for the diagnosis.
fn judge(subject: &Subject, settings: &Settings, enter: &dyn Fn(Stage)) -> Result<Grade> {
    thread::scope(|scope| {
        if settings.depth == Depth::Full {
            scope.spawn(|| subject.sanitized());
        }
        Grade::of(subject, &settings.tests, &|files_done| enter(Stage::Judging { files_done }))
    })
}
