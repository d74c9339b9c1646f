//! Gives each submission its rows: one for all its attempts, or one for each.

use std::sync::Arc;

use super::submission::Submission;
use super::{Candidate, Grouping, Roster, hints};
use crate::check::class::layout::Layout;
use crate::support::text::{counted, escape};

const MOST_ATTEMPTS: usize = 20;

/// Adds the rows of the `submissions` to the `roster`. `layout` is the one that formed them.
pub fn add(
    roster: &mut Roster,
    submissions: Vec<Submission>,
    grouping: &Grouping,
    layout: Option<&Layout>,
) {
    let submissions = submissions.into_iter().map(Arc::new);
    match grouping {
        Grouping::BySource => {
            for submission in submissions {
                let rows = submission.sources().map(|(index, _)| vec![index]).collect();
                add_candidates(roster, &submission, None, rows);
            }
        }
        Grouping::ByStudent(given) => add_by_student(roster, submissions, layout, given.is_none()),
    }
}

fn add_by_student(
    roster: &mut Roster,
    submissions: impl Iterator<Item = Arc<Submission>>,
    layout: Option<&Layout>,
    is_guessed: bool,
) {
    let mut may_be_chance = false;
    if let Some(Layout { rule, .. }) = layout {
        if is_guessed {
            let name = rule.name;
            roster
                .note(format!("the names fit the layout `{name}`, which tells whose each file is"));
            may_be_chance = rule.may_fit_by_chance;
        }
    }
    let mut with_several_rows = Vec::new();
    for submission in submissions {
        let (attempts, helpers) = submission.attempts_and_helpers(may_be_chance);
        for helper in helpers {
            let path = &submission.files[helper].path;
            roster.skip(path, "it is only a part of a program beside it");
        }
        let is_misfit = layout.is_some() && !submission.has_one_author;
        if is_misfit {
            let path = escape(&submission.path);
            roster.warn(format!("`{path}` does not fit the layout, so it is by itself"));
        }
        let is_surely_one_student = submission.has_one_author && !may_be_chance;
        // A student without a source still gets a row, which says so.
        let rows = if is_surely_one_student || attempts.is_empty() {
            vec![attempts]
        } else {
            attempts.into_iter().map(|attempt| vec![attempt]).collect()
        };
        if rows.len() > 1 && !is_misfit {
            with_several_rows.push(Arc::clone(&submission));
        }
        add_candidates(roster, &submission, Some(&submission.owner), rows);
    }
    if let Some(warning) = hints::about_several_rows(&with_several_rows, layout) {
        roster.warn(warning);
    }
}

/// Each of the `rows` lists its attempts, as indexes into the submission's files.
fn add_candidates(
    roster: &mut Roster,
    submission: &Arc<Submission>,
    student: Option<&str>,
    rows: Vec<Vec<usize>>,
) {
    let shares_its_student = rows.len() > 1;
    for attempts in rows {
        let all_attempts = attempts.len();
        let attempts = attempts_to_run(roster, submission, attempts);
        roster.candidates.push(Candidate {
            submission: Arc::clone(submission),
            student: student.map(str::to_owned),
            attempts,
            all_attempts,
            shares_its_student,
            private_bytes: 0,
        });
    }
}

/// If there are too many `attempts`, only those nearest the top are run.
fn attempts_to_run(
    roster: &mut Roster,
    submission: &Submission,
    mut attempts: Vec<usize>,
) -> Vec<usize> {
    if attempts.len() > MOST_ATTEMPTS {
        roster.warn(format!(
            "`{}` has {}. The {MOST_ATTEMPTS} nearest the top are run, and {} are not",
            escape(&submission.owner),
            counted(attempts.len(), "attempt"),
            attempts.len() - MOST_ATTEMPTS
        ));
        attempts.sort_by_key(|&index| submission.files[index].path.matches('/').count());
        attempts.truncate(MOST_ATTEMPTS);
        attempts.sort();
    }
    attempts
}
