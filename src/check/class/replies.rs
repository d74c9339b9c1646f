//! What goes back to a student: the grade from the teacher's tests, explained on the public ones.
//!
//! A program can print its input, or put it in a crash message, and so leak the teacher's tests. A
//! reply therefore holds nothing that the program wrote on those tests, nor anything based on that.

use anyhow::Result;

use crate::check::Settings;
use crate::check::judge::{Tests, Verdict};
use crate::check::pipeline::{Built, Grade};
use crate::check::report::{Audience, Lines, Page, Report, command, text};
use crate::check::spec::ProblemSpec;
use crate::support::text::{counted, wrap};
use crate::tools::view::page::PAGE_WIDTH;

pub struct ReplySettings {
    /// The tests that `check` runs by default, which students can run themselves.
    pub public_tests: Tests,
    /// Whether a reply gives only the line of a fix, and not the change itself.
    is_hint: bool,
}

impl ReplySettings {
    pub fn new(problem: &'static ProblemSpec, is_hint: bool) -> Self {
        Self { public_tests: Tests::generated(problem, 0, Tests::DEFAULT_ROUNDS, None), is_hint }
    }
}

/// The teacher's report on a `grade`, and the reply. `explain` makes the report on one grade.
pub fn explain(
    built: &Built,
    grade: Grade,
    settings: &Settings,
    replies: &ReplySettings,
    explain: impl Fn(Grade) -> Result<Report>,
) -> Result<(Report, String)> {
    let has_failed = !matches!(grade.verdict, Verdict::Accepted | Verdict::CompileError);
    let public = has_failed.then(|| built.grade(&replies.public_tests, &|_| {})).transpose()?;
    let (report, public_report) = match public.filter(|it| it.verdict != Verdict::Accepted) {
        // The search for a fix is slow, so if the verdicts agree, one report serves for both.
        Some(public) if public.verdict == grade.verdict => {
            let report = explain(public.with_tally_of(grade))?;
            let text = text_of(&report, Some(&report), settings, replies.is_hint);
            return Ok((report, text));
        }
        public => (explain(grade)?, public.map(&explain).transpose()?),
    };
    let text = text_of(&report, public_report.as_ref(), settings, replies.is_hint);
    Ok((report, text))
}

/// The text of a reply. `graded` is the report on the teacher's tests, and `public` is the report
/// on the public tests if the solution fails those.
pub fn text_of(
    graded: &Report,
    public: Option<&Report>,
    settings: &Settings,
    is_hint: bool,
) -> String {
    let problem = settings.tests.problem;
    let file = graded.source.as_ref().map(|source| &*source.name);
    let check = |options: &str| command::of_student(problem.format().name, options, settings, file);
    let audience = Audience::Student { save: check("--save failing.in"), json: check("--json") };
    let page = Page { audience, is_hint, has_score: false, repeat: None };
    let whole = |report: &Report| {
        let opening = page.opening(report);
        [opening.clone(), page.conclusion(report, &opening)].concat()
    };
    let introduced = |sentence: &str| -> Lines {
        let files = counted(graded.tally.files, "file");
        let score = format!(" (passed {} of {files})", graded.tally.passed);
        let score = if settings.tests.has_score { &score } else { "" };
        let grade = vec![format!("{}{score}", graded.verdict()), String::new()];
        [grade, wrap(sentence, PAGE_WIDTH), vec![format!("  {}", check(""))]].concat()
    };
    let lines = match (graded.failure(), public) {
        (None, _) => whole(graded),
        (Some(_), Some(public)) => [introduced(FAILS), vec![String::new()], whole(public)].concat(),
        (Some(_), None) => [introduced(PASSES), page.without_the_failure(graded)].concat(),
    };
    anstream::adapter::strip_str(&text(&lines)).to_string()
}

const FAILS: &str = "That is the grade from your teacher's tests. What follows comes from the \
    public tests, which you can run yourself:";
const PASSES: &str = "That is the grade from your teacher's tests, which stay private. It passes \
    the public tests, so no input is shown. You can run those yourself:";
