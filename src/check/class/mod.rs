//! Grades a class. It returns rows and messages, and prints nothing.
//!
//! ```text
//! download/       ->  roster/          ->  grader             ->  replies
//! lists the files     decides who gets     judges each row's      says what goes back
//! in folders, zips    a row                attempts               to the student
//! ```
//!
//! A *layout* tells from a path whose file it is. To add a course site, see `course_sites.rs`.

mod course_sites;
mod download;
mod grader;
mod layout;
mod paths;
mod replies;
mod reply_folder;
mod roster;
mod several_sources;
mod valid_names;

use anyhow::Result;

pub use self::download::{Archive, Entry, Name, is_hidden};
use self::grader::Grader;
pub use self::grader::Row;
pub use self::layout::Layout;
pub use self::paths::leads_outside;
pub use self::replies::Replies;
pub use self::reply_folder::ReplyFolder;
pub use self::roster::{Grouping, Message, Roster};
use crate::check::parallel;
use crate::check::sandbox::Supervisor;
use crate::check::settings::Settings;

/// Grades rows in parallel, and hands them to `take` in the roster's order. `finished` is called as
/// soon as any row is done. After Ctrl-C, `take` still gets every row that was done.
pub fn grade(
    roster: &Roster,
    settings: &Settings,
    replies: Option<&Replies>,
    supervisor: &Supervisor,
    finished: impl Fn() + Sync,
    mut take: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let workers = settings.threads.min(roster.candidates.len()).max(1);
    let settings = &Settings { threads: settings.threads / workers, ..settings.clone() };
    let grader = Grader { settings, replies, supervisor };
    let candidates = Vec::from_iter(&roster.candidates);
    let grade_row = |&candidate: &_| {
        let row = grader.row_of(candidate);
        if row.is_some() {
            finished();
        }
        row
    };
    parallel::for_each(&candidates, workers, grade_row, |row| match row {
        Some(row) => take(row),
        None => Ok(()),
    })
}
