//! Judges the attempts of one row, and explains the best.

use anyhow::{Context, Error, Result, anyhow};

use super::replies::{self, ReplySettings};
use super::roster::Candidate;
use super::several_sources;
use super::submission::{CodeFile, Submission};
use crate::check::Settings;
use crate::check::judge::Verdict;
use crate::check::pipeline::{Built, Grade};
use crate::check::report::Report;
use crate::check::sandbox::Supervisor;
use crate::support::text::escape;

/// What a student is told instead of the real error, which may reveal the teacher's files.
const NOT_JUDGED: &str = "it could not be judged, through no fault of its own";

pub struct Grader<'a> {
    pub settings: &'a Settings,
    /// `None` if no replies are wanted.
    pub replies: Option<&'a ReplySettings>,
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

type Judged<'a> = Result<(Built<'a>, Grade)>;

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
        let (submission, mut errors) = (&*candidate.submission, Vec::new());
        let (best, judged) = self.best_attempt(candidate, &mut errors).unzip();
        let title = &best.map_or(&submission.path, |file| &file.path)[candidate.private_bytes..];
        let explained = match best.zip(judged) {
            None => Err(anyhow!(submission.why_no_source())),
            Some((file, judged)) => judged.and_then(|(built, grade)| {
                let explained = self.explain(&built, grade, file, submission);
                explained.inspect_err(|error| errors.push(not_judged(file, error)))
            }),
        };
        self.supervisor.fail_if_interrupted().ok()?;

        let (report, body) = match explained {
            Ok((report, body)) => (Ok(report), body),
            Err(error) => {
                let reason = best.map_or(submission.why_no_source(), |_| NOT_JUDGED.to_owned());
                (Err(error), self.replies.map(|_| format!("No verdict: {}.\n", escape(&reason))))
            }
        };
        let student = candidate.student.as_deref().filter(|_| !candidate.shares_its_student);
        let (owner, title) = (student.unwrap_or(title).to_owned(), escape(title));
        let reply = body.map(|body| Reply { owner, text: format!("{title}\n\n{body}") });
        Some(Row { candidate, best, report, reply, errors })
    }

    fn best_attempt(
        &self,
        candidate: &'a Candidate,
        errors: &mut Vec<Error>,
    ) -> Option<(&'a CodeFile, Judged<'a>)> {
        let mut best: Option<(Rank, &CodeFile, Judged)> = None;
        for file in candidate.attempts.iter().map(|&index| &candidate.submission.files[index]) {
            self.supervisor.fail_if_interrupted().ok()?;
            let judged = self.judge(file, &candidate.submission);
            errors.extend(judged.as_ref().err().map(|error| not_judged(file, error)));
            if candidate.attempts.len() == 1 {
                return Some((file, judged));
            }
            let rank = self.rank(&judged);
            if best.as_ref().is_none_or(|(best_rank, ..)| rank > *best_rank) {
                best = Some((rank, file, judged));
            }
            if rank == Rank::Accepted {
                break;
            }
        }
        best.map(|(_, file, judged)| (file, judged))
    }

    fn rank(&self, judged: &Judged) -> Rank {
        let Ok((built, grade)) = judged else { return Rank::NotJudged };
        match grade.verdict {
            Verdict::Accepted => Rank::Accepted,
            Verdict::CompileError => Rank::CompileError,
            _ => match built.is_for_something_else(grade, self.settings) {
                Ok(true) => Rank::ForSomethingElse,
                _ => Rank::Failed { files_passed: grade.tally.passed },
            },
        }
    }

    fn judge(&self, file: &CodeFile, submission: &Submission) -> Judged<'a> {
        let language = file.language().context("a header is no solution")?;
        let source = submission.source_of(file)?;
        let built = Built::from_source(source, language, self.settings, self.supervisor)?;
        let grade = built.grade(&self.settings.tests, &|_| {})?;
        Ok((built, grade))
    }

    /// The report for the teacher, and the text of the reply.
    fn explain(
        &self,
        built: &Built,
        grade: Grade,
        file: &CodeFile,
        submission: &Submission,
    ) -> Result<(Report, Option<String>)> {
        let explain = |grade: Grade| {
            let mut report = built.explain(grade, self.settings)?;
            report.remarks.splice(..0, several_sources::remark(&report, file, submission));
            Ok(report)
        };
        match self.replies {
            None => Ok((explain(grade)?, None)),
            Some(replies) => replies::explain(built, grade, self.settings, replies, explain)
                .map(|(report, text)| (report, Some(text))),
        }
    }
}

fn not_judged(file: &CodeFile, error: &Error) -> Error {
    anyhow!("`{}` cannot be judged: {error:#}", escape(&file.path))
}
