//! What goes back to a student: the grade from the teacher's tests, explained on the public ones.
//!
//! A program can print its input, or put it in a crash message, and so leak the teacher's tests. A
//! reply therefore holds nothing that the program wrote on those tests, nor anything based on that.

use anyhow::Result;

use crate::check::judge::{Grade, Subject, TestSet};
use crate::check::report::{Audience, Lines, Page, Report, command, text};
use crate::check::settings::Settings;
use crate::check::spec::ProblemSpec;
use crate::support::text::{counted, wrap};
use crate::tools::view::page::PAGE_WIDTH;

const FAILS: &str = "That is the grade from your teacher's tests. What follows comes from the \
    public tests, which you can run yourself:";
const PASSES: &str = "That is the grade from your teacher's tests, which stay private. It passes \
    the public tests, so no input is shown. You can run those yourself:";

pub struct Replies {
    /// The tests that `check` runs by default, which students can run themselves.
    public_tests: TestSet,
    /// Whether a reply gives only the line of a fix, and not the change itself.
    is_hint: bool,
}

impl Replies {
    pub fn new(problem: &'static ProblemSpec, is_hint: bool) -> Self {
        Self { public_tests: TestSet::usual(problem, 0), is_hint }
    }

    /// The subject's grade on the public tests, if it fails those.
    pub fn public_failure(&self, subject: &Subject) -> Result<Option<Grade>> {
        let grade = Grade::of(subject, &self.public_tests, &|_| {})?;
        Ok(grade.failure.is_some().then_some(grade))
    }

    /// The text of a reply. `graded` is the report on the teacher's tests, and `public` is the
    /// report on the public tests if the solution fails those.
    pub fn text(&self, graded: &Report, public: Option<&Report>, settings: &Settings) -> String {
        let command =
            |options: &[&str]| command::of_student(options, settings, graded.source_name());
        let audience =
            Audience::Student { save: command(&["--save failing.in"]), json: command(&["--json"]) };
        let page = Page { audience, is_hint: self.is_hint, has_score: false, repeat: None };
        if graded.failure().is_none() {
            return without_colours(&whole(&page, graded));
        }

        let mut lines = vec![grade_line(graded, settings), String::new()];
        lines.extend(wrap(if public.is_some() { FAILS } else { PASSES }, PAGE_WIDTH));
        lines.push(format!("  {}", command(&[])));
        match public {
            Some(public) => {
                lines.push(String::new());
                lines.extend(whole(&page, public));
            }
            None => lines.extend(page.without_the_failure(graded)),
        }
        without_colours(&lines)
    }
}

fn grade_line(graded: &Report, settings: &Settings) -> String {
    if !settings.tests.has_score {
        return graded.verdict().to_string();
    }
    let files = counted(graded.tally.files, "file");
    format!("{} (passed {} of {files})", graded.verdict(), graded.tally.passed)
}

fn whole(page: &Page, report: &Report) -> Lines {
    let opening = page.opening(report);
    let conclusion = page.conclusion(report, &opening);
    [opening, conclusion].concat()
}

fn without_colours(lines: &[String]) -> String {
    anstream::adapter::strip_str(&text(lines)).to_string()
}
