//! Judges the attempts of one row, and explains the best.

use anyhow::{Context, Error, Result, anyhow};

use super::replies::Replies;
use super::roster::{Candidate, CodeFile, Submission};
use super::several_sources;
use crate::check::compile::{Build, CompileError};
use crate::check::diagnose;
use crate::check::judge::{Grade, Judge, Subject};
use crate::check::pipeline;
use crate::check::report::{Remark, Report};
use crate::check::sandbox::Supervisor;
use crate::check::settings::Settings;
use crate::support::text::escape;

/// What a student is told instead of the real error, which may reveal the teacher's files.
const NOT_JUDGED: &str = "it could not be judged, through no fault of its own";

pub struct Grader<'a> {
    pub settings: &'a Settings,
    /// `None` if no replies are wanted.
    pub replies: Option<&'a Replies>,
    pub supervisor: &'a Supervisor,
}

/// The outcome for one candidate.
pub struct Row<'a> {
    pub candidate: &'a Candidate,
    /// `None` if there is no source.
    pub best: Option<&'a CodeFile>,
    pub report: Result<Report>,
    pub reply: Option<Reply>,
    /// One for each attempt that could not be judged.
    pub errors: Vec<Error>,
}

pub struct Reply {
    /// The name on which the reply's file name is based.
    pub owner: String,
    pub text: String,
}

/// An attempt that has its verdict, but is not yet explained.
enum Judged {
    DoesNotCompile(CompileError),
    Graded(Box<Subject>, Box<Grade>),
}

/// The report for the teacher, and the body of the reply if one is wanted.
struct Explained {
    report: Report,
    reply: Option<String>,
}

/// How good an attempt is, from the worst to the best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    ForSomethingElse,
    CompileError,
    NotJudged,
    Failed { files_passed: u64 },
    Accepted,
}

impl<'a> Grader<'a> {
    /// `None` if it was interrupted.
    pub fn row_of(&self, candidate: &'a Candidate) -> Option<Row<'a>> {
        self.supervisor.fail_if_interrupted().ok()?;
        let submission = &*candidate.submission;
        let mut errors = Vec::new();
        let attempt = self.best_attempt(candidate, &mut errors);
        let best = attempt.as_ref().map(|&(file, _)| file);
        let explained = match attempt {
            None => Err(anyhow!(submission.why_no_source())),
            Some((_, Err(error))) => Err(error),
            Some((file, Ok(judged))) => self
                .explain(judged, file, submission)
                .inspect_err(|error| errors.push(not_judged(file, error))),
        };
        self.supervisor.fail_if_interrupted().ok()?;

        let (report, body) = match explained {
            Ok(Explained { report, reply }) => (Ok(report), reply),
            Err(error) => {
                let reason = best.map_or(submission.why_no_source(), |_| NOT_JUDGED.to_owned());
                (Err(error), self.replies.map(|_| format!("No verdict: {}.\n", escape(&reason))))
            }
        };
        let reply = body.map(|body| addressed(&body, candidate, best));
        Some(Row { candidate, best, report, reply, errors })
    }

    fn best_attempt(
        &self,
        candidate: &'a Candidate,
        errors: &mut Vec<Error>,
    ) -> Option<(&'a CodeFile, Result<Judged>)> {
        let mut best = None;
        let mut best_rank = None;
        for &index in &candidate.attempts {
            self.supervisor.fail_if_interrupted().ok()?;
            let file = &candidate.submission.files[index];
            let judged = self.judge(file, &candidate.submission);
            if let Err(error) = &judged {
                errors.push(not_judged(file, error));
            }
            if candidate.attempts.len() == 1 {
                return Some((file, judged));
            }
            let rank = rank(&judged);
            if Some(rank) > best_rank {
                best = Some((file, judged));
                best_rank = Some(rank);
            }
            if rank == Rank::Accepted {
                break;
            }
        }
        best
    }

    fn judge(&self, file: &CodeFile, submission: &Submission) -> Result<Judged> {
        let language = file.language().context("a header is no solution")?;
        let source = submission.source_of(file)?;
        let tests = &self.settings.tests;
        let allowance = self.settings.allowance(Some(language));
        Ok(match Subject::from_source(&source, language, tests, allowance, self.supervisor)? {
            Build::Failed(error) => Judged::DoesNotCompile(error),
            Build::Built(subject) => {
                let grade = Grade::of(&subject, tests, &|_| {})?;
                Judged::Graded(Box::new(subject), Box::new(grade))
            }
        })
    }

    fn explain(
        &self,
        judged: Judged,
        file: &CodeFile,
        submission: &Submission,
    ) -> Result<Explained> {
        let with_remark = |mut report: Report| {
            if let Some(remark) = several_sources::remark(&report, file, submission) {
                report.remarks.insert(0, Remark::Plain(remark));
            }
            report
        };
        let (subject, grade) = match judged {
            Judged::Graded(subject, grade) => (subject, *grade),
            Judged::DoesNotCompile(error) => {
                let report = with_remark(Report::of_compile_error(error));
                return Ok(Explained { reply: self.reply(&report, None), report });
            }
        };
        let explain = |grade: Grade| {
            pipeline::explain(&subject, grade, self.settings, &|_| {}).map(with_remark)
        };
        let public_grade = match self.replies {
            Some(replies) if grade.failure.is_some() => replies.public_failure(&subject)?,
            _ => None,
        };
        match public_grade {
            // The search for a fix is slow, so if the verdicts agree, one report serves for both.
            Some(public) if public.verdict() == grade.verdict() => {
                let report = explain(Grade { tally: grade.tally, ..public })?;
                Ok(Explained { reply: self.reply(&report, Some(&report)), report })
            }
            public => {
                let report = explain(grade)?;
                let public_report = public.map(explain).transpose()?;
                Ok(Explained { reply: self.reply(&report, public_report.as_ref()), report })
            }
        }
    }

    fn reply(&self, graded: &Report, public: Option<&Report>) -> Option<String> {
        self.replies.map(|replies| replies.text(graded, public, self.settings))
    }
}

fn rank(judged: &Result<Judged>) -> Rank {
    match judged {
        Err(_) => Rank::NotJudged,
        Ok(Judged::DoesNotCompile(_)) => Rank::CompileError,
        Ok(Judged::Graded(_, grade)) if grade.failure.is_none() => Rank::Accepted,
        Ok(Judged::Graded(subject, grade)) => match is_for_something_else(subject, grade) {
            Ok(true) => Rank::ForSomethingElse,
            _ => Rank::Failed { files_passed: grade.tally.passed },
        },
    }
}

/// Whether a program with this `grade` does not even try to solve the problem: it solves another
/// one, or ends normally without an answer, as a generator of tests does.
fn is_for_something_else(subject: &Subject, grade: &Grade) -> Result<bool> {
    let Some(failure) = &grade.failure else { return Ok(false) };
    if grade.tally.passed > 0 {
        return Ok(false);
    }
    let first = &failure.first;
    // The numbers that a generator prints may look like answers.
    let has_answers = !first.given_answers().is_empty()
        && (first.run.has_read_input || first.has_the_judges_form());
    if first.run.has_ended_well() && !has_answers {
        return Ok(true);
    }
    Ok(diagnose::other_problem_solved(&Judge::new(subject))?.is_some())
}

/// The reply with this `body`, under the name of the file that it is about.
fn addressed(body: &str, candidate: &Candidate, best: Option<&CodeFile>) -> Reply {
    let path = best.map_or(&candidate.submission.path, |file| &file.path);
    let title = &path[candidate.private_bytes..];
    let owner = match &candidate.student {
        Some(student) if !candidate.shares_its_student => student,
        _ => title,
    };
    Reply { owner: owner.to_owned(), text: format!("{}\n\n{body}", escape(title)) }
}

fn not_judged(file: &CodeFile, error: &Error) -> Error {
    anyhow!("`{}` cannot be judged: {error:#}", escape(&file.path))
}
