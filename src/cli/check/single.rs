//! Checks one solution, and shows its report as it becomes known.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::options::Options;
use super::record::{self, Record};
use crate::check::class::{Replies, ReplyFolder};
use crate::check::judge::Verdict;
use crate::check::pipeline::{self, Stage};
use crate::check::report::{Audience, Ending, Lines, Page, Report, text};
use crate::check::sandbox::Supervisor;
use crate::check::settings::{Settings, Solution};
use crate::cli::generate::Seed;
use crate::cli::io::{Output, messages, progress};
use crate::cli::outcome::{Outcome, examined};
use crate::support::text::{counted, escape, escape_lines, shown};

/// The first part of a page, and whether it could be printed.
struct Opening {
    lines: Lines,
    printed: Result<()>,
}

pub fn check(
    solution: &Solution,
    settings: &Settings,
    options: &Options,
    supervisor: Supervisor,
    reply_folder: Option<ReplyFolder>,
) -> Result<Outcome> {
    let repeat = options.repeat(settings, solution);
    let is_new_seed = matches!(options.seed, Some(Seed::Random)) && options.input.is_none();
    let page = Page {
        audience: Audience::User,
        is_hint: options.hint,
        has_score: settings.tests.has_score,
        repeat: is_new_seed.then(|| repeat.clone()),
    };
    let opening = OnceCell::new();
    let report = with_progress(solution, settings, &supervisor, |report| {
        if options.is_for_a_person() {
            opening.get_or_init(|| print_opening(&page, report));
        }
    })?;
    let reply = reply_folder
        .map(|folder| (folder, reply(solution, &report, settings, options, &supervisor)));
    // Nothing is left to clean up, so Ctrl-C need not be delayed any longer.
    drop(supervisor);

    let record =
        Record::new(options.name_of(solution), Some(repeat), Ok(&report), settings, options);
    let printed = if options.is_for_a_person() {
        print_page(&page, &report, opening.into_inner())
    } else {
        print_record(&record, &report, options)
    };
    let outcome = outcome(&report, printed, &record.solution, options);
    if let Some((mut folder, body)) = reply {
        let name = report.source_name().unwrap_or("command");
        folder.write(name, &format!("{}\n\n{}", escape(name), body?))?;
    }
    outcome
}

fn print_opening(page: &Page, report: &Report) -> Opening {
    let lines = page.opening(report);
    Opening { printed: Output::styled().print(&text(&lines)), lines }
}

/// Prints what is still missing of the page. A compile error has none, since it is told as an error.
fn print_page(page: &Page, report: &Report, opening: Option<Opening>) -> Result<()> {
    if matches!(report.ending, Ending::CompileError(_)) {
        return Ok(());
    }
    let opening = opening.unwrap_or_else(|| print_opening(page, report));
    opening.printed?;
    Output::styled().print(&text(&page.conclusion(report, &opening.lines)))
}

fn print_record(record: &Record, report: &Report, options: &Options) -> Result<()> {
    let text = if options.json { record.json()? } else { record::csv_header() + &record.csv()? };
    Output::plain().print(&text)?;
    for remark in &report.remarks {
        messages::note(&remark.to_string());
    }
    Ok(())
}

/// How the check of the solution with this `name` ends. A failing input is saved, if that is wanted.
fn outcome(report: &Report, printed: Result<()>, name: &str, options: &Options) -> Result<Outcome> {
    match &report.ending {
        Ending::Accepted => printed.map(|()| Outcome::Done),
        Ending::CompileError(error) => {
            printed?;
            let said = escape_lines(&error.first_error);
            bail!("CE: `{}` does not compile. The compiler says:\n{said}", escape(name))
        }
        Ending::Failed(failure) => {
            let saved = match &options.save {
                Some(path) => save(&failure.smallest().test.input, path),
                None => Ok(()),
            };
            examined(saved.and(printed).map(|()| Outcome::FaultFound), true)
        }
    }
}

/// The reply that goes with `report`. If the solution failed on tests that are not public, it is
/// checked again on the public ones, since a reply may show only those.
fn reply(
    solution: &Solution,
    report: &Report,
    settings: &Settings,
    options: &Options,
    supervisor: &Supervisor,
) -> Result<String> {
    let replies = Replies::new(settings.problem(), options.hint);
    if settings.tests.is_public() || report.failure().is_none() {
        return Ok(replies.text(report, Some(report), settings));
    }
    let build = pipeline::compile(solution, settings, supervisor)?;
    let subject = build.built().context("the source no longer compiles")?;
    let public = match replies.public_failure(&subject)? {
        Some(grade) => Some(pipeline::explain(&subject, grade, settings, &|_| {})?),
        None => None,
    };
    Ok(replies.text(report, public.as_ref(), settings))
}

/// `show` gets the report before the search for a fix begins.
fn with_progress(
    solution: &Solution,
    settings: &Settings,
    supervisor: &Supervisor,
    show: impl Fn(&Report),
) -> Result<Report> {
    let spinner = progress::spinner();
    let files = settings.tests.count();
    let enter = |stage: Stage| {
        let message = match stage {
            Stage::Compiling => "building".to_owned(),
            Stage::Judging { files_done } => format!("testing file {} of {files}", files_done + 1),
            Stage::Shrinking(verdict) => format!("{}; shrinking the input", verdict.code()),
            Stage::Diagnosing(Verdict::Accepted) => "AC; trying what a stricter judge might".into(),
            Stage::Diagnosing(verdict) => format!("{}; looking for the cause", verdict.code()),
            Stage::Diagnosed(report) => return spinner.suspend(|| show(report)),
            Stage::Fixing(progress) => {
                let edits = counted(progress.edits_tried, "edit");
                let mut message = format!("looking for a fix: {edits} tried");
                if progress.steps > 0 {
                    message += &format!(", going on from {}", counted(progress.steps, "change"));
                }
                message
            }
        };
        spinner.set_message(message);
    };
    pipeline::check(solution, settings, supervisor, &enter)
}

/// Fails if `--save` cannot create `path`, so that the user learns it before the check starts.
pub fn refuse_unwritable_save_file(path: &Path) -> Result<()> {
    if path.is_file() {
        return Ok(());
    }
    File::create_new(path)
        .and_then(|_| fs::remove_file(path))
        .with_context(|| format!("--save cannot write `{}`", shown(path)))
}

fn save(input: &str, path: &Path) -> Result<()> {
    let name = shown(path);
    if !path.is_file() {
        File::create_new(path)
            .and_then(|mut file| file.write_all(input.as_bytes()))
            .with_context(|| format!("cannot save the failing input as `{name}`"))?;
    } else if !fs::read(path).is_ok_and(|held| held == input.as_bytes()) {
        bail!("cannot save the failing input as `{name}`: that file holds something else");
    }
    messages::note(&format!("saved the failing input as `{name}`"));
    Ok(())
}
