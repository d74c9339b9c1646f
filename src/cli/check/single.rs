//! Checks one solution, and shows its report as it becomes known.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::options::Options;
use super::record::{self, Record};
use crate::check::class::ReplyFolder;
use crate::check::class::replies::{self, ReplySettings};
use crate::check::judge::Verdict;
use crate::check::pipeline::Built;
use crate::check::report::{Audience, Ending, Page, Report, text};
use crate::check::sandbox::Supervisor;
use crate::check::{self, Settings, Solution, Stage};
use crate::cli::generate::Seed;
use crate::cli::io::{Output, messages, progress};
use crate::cli::outcome::{Outcome, examined};
use crate::support::text::{counted, escape, escape_lines, shown};

pub fn check(
    solution: &Solution,
    settings: &Settings,
    options: &Options,
    supervisor: Supervisor,
    replies: Option<ReplyFolder>,
) -> Result<Outcome> {
    let repeat = options.repeat(&settings.tests, solution);
    let is_new_seed = matches!(options.seed, Some(Seed::Random)) && options.input.is_none();
    let page = Page {
        audience: Audience::User,
        is_hint: options.hint,
        has_score: settings.tests.has_score,
        repeat: is_new_seed.then(|| repeat.clone()),
    };
    let is_text = !options.json && !options.csv;
    let opened = OnceCell::new();
    let open = |report: &Report| {
        let opening = page.opening(report);
        (Output::styled().print(&text(&opening)), opening)
    };
    let report = with_progress(solution, settings, &supervisor, |report| {
        is_text.then(|| opened.get_or_init(|| open(report)));
    })?;
    let reply = replies.is_some().then(|| reply(solution, &report, settings, options, &supervisor));
    // Nothing is left to clean up, so Ctrl-C need not be delayed any longer.
    drop(supervisor);

    let record =
        Record::new(options.name_of(solution), Some(repeat), Ok(&report), settings, options);
    let printed = match &report.ending {
        _ if options.json => Output::plain().print(&record.json()?),
        _ if options.csv => Output::plain().print(&(record::csv_header() + &record.csv()?)),
        Ending::CompileError(_) => Ok(()),
        _ => {
            let (printed, opening) = opened.into_inner().unwrap_or_else(|| open(&report));
            printed
                .and_then(|()| Output::styled().print(&text(&page.conclusion(&report, &opening))))
        }
    };
    if !is_text && printed.is_ok() {
        report.remarks.iter().for_each(|remark| messages::note(remark));
    }
    let outcome = match &report.ending {
        Ending::Accepted => printed.map(|()| Outcome::Done),
        Ending::CompileError(said) => printed.and_then(|()| {
            let (name, said) = (escape(&record.solution), escape_lines(&said.first_error));
            bail!("CE: `{name}` does not compile. The compiler says:\n{said}")
        }),
        Ending::Failed(failure) => {
            let saved =
                options.save.iter().try_for_each(|path| save(&failure.trial.test.input, path));
            examined(saved.and(printed).map(|()| Outcome::FaultFound), true)
        }
    };
    if let Some((mut replies, reply)) = replies.zip(reply) {
        let name = report.source.as_ref().map_or("command", |source| &source.name);
        replies.write(name, &format!("{}\n\n{}", escape(name), reply?))?;
    }
    outcome
}

/// The reply that goes with `report`. If the solution failed on tests that are not public, it is
/// run again on the public ones, since a reply may show only those.
fn reply(
    solution: &Solution,
    report: &Report,
    settings: &Settings,
    options: &Options,
    supervisor: &Supervisor,
) -> Result<String> {
    if settings.tests.are_public() || report.failure().is_none() {
        return Ok(replies::text_of(report, Some(report), settings, options.hint));
    }
    let built = Built::new(solution, settings, supervisor)?;
    let grade = built
        .grade(&ReplySettings::new(settings.tests.problem, options.hint).public_tests, &|_| {})?;
    let public = (grade.verdict != Verdict::Accepted).then(|| built.explain(grade, settings));
    Ok(replies::text_of(report, public.transpose()?.as_ref(), settings, options.hint))
}

/// `show` gets the report before the search for a fix begins.
fn with_progress(
    solution: &Solution,
    settings: &Settings,
    supervisor: &Supervisor,
    show: impl Fn(&Report),
) -> Result<Report> {
    let (spinner, files) = (progress::spinner(), settings.tests.count());
    let enter = |stage: Stage| match stage {
        Stage::Doing(words) => spinner.set_message(words.to_owned()),
        Stage::Testing(done) => {
            spinner.set_message(format!("testing file {} of {files}", done + 1))
        }
        Stage::Diagnosed(report) => spinner.suspend(|| show(report)),
        Stage::Fixing { edits_tried, steps } => {
            let steps =
                (steps > 0).then(|| format!(", going on from {}", counted(steps, "change")));
            let edits = counted(edits_tried, "edit");
            spinner.set_message(format!(
                "looking for a fix: {edits} tried{}",
                steps.unwrap_or_default()
            ));
        }
    };
    check::check(solution, settings, supervisor, &enter)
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
