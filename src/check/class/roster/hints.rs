//! Tells the teacher how to get one row for each student, where some students have several.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::submission::Submission;
use crate::check::class::layout::Layout;
use crate::check::report::command::quote;
use crate::support::text::escape;

const MOST_PATTERNS: usize = 3;

/// A warning about the `submissions` whose programs each got a row, if there are any.
pub fn about_several_rows(
    submissions: &[Arc<Submission>],
    layout: Option<&Layout>,
) -> Option<String> {
    let owner = escape(&submissions.first()?.owner);
    let mut folders = submissions.iter().map(|submission| folders_with_a_source(submission));
    let several_folders = folders.find(|folders| folders.len() > 1);
    let hint = match (layout, several_folders) {
        (Some(Layout { rule, .. }), _) => {
            format!("if these names do come from that site, give `--layout {}`", rule.name)
        }
        // One of the folders may hold what the teacher returned, which must not earn a grade.
        (None, Some(folders)) => {
            let folders = folders.into_iter().filter(|folder| !folder.is_empty());
            let options: String = folders.take(MOST_PATTERNS).map(option_for).collect();
            format!(
                "if each entry at the top is one student, name the folder with their own work:{options}"
            )
        }
        (None, None) => "if each entry at the top is one student, give `--layout folders`".into(),
    };
    Some(format!(
        "`{owner}` holds several programs. Nothing says that they have one author, so each has a \
         row\nhint: {hint}"
    ))
}

/// The folders directly in a submission that hold a source. The empty name is the submission itself.
fn folders_with_a_source(submission: &Submission) -> BTreeSet<&str> {
    let names = submission.sources().map(|(_, file)| file.name());
    names.map(|name| name.split_once('/').map_or("", |(folder, _)| folder)).collect()
}

/// A line with the option that takes only the files in each student's `folder`.
fn option_for(folder: &str) -> String {
    let pattern = format!("^(?<student>[^/]+)/({}/(?<file>.+))?", regex::escape(folder));
    format!("\n  --layout {}", quote(pattern.as_ref()))
}
