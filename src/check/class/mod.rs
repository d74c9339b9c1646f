//! Grades a class. It returns rows and messages, and prints nothing.
//!
//! ```text
//! contents (folders, zips)  ->  layout  ->  roster of submissions  ->  grader  ->  replies
//! ```

mod archive;
mod contents;
mod grader;
mod hints;
mod layout;
mod location;
mod names;
mod outline;
mod replies;
mod reply_folder;
mod roster;
mod several_sources;
mod submission;
mod tool_folders;
mod top;

use anyhow::Result;

pub use self::archive::Archive;
use self::grader::Grader;
pub use self::grader::{Reply, Row};
pub use self::layout::Layout;
pub use self::names::{Name, is_hidden, leads_outside};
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
    let task = |&candidate: &_| grader.row_of(candidate).inspect(|_| finished());
    parallel::for_each(&candidates, workers, task, |row| row.map_or(Ok(()), &mut take))
}
