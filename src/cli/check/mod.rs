//! `check`: from the arguments to the checker, and from its reports to the output.

mod archive;
mod class;
mod contents;
mod excerpts;
mod feedback;
mod grader;
mod names;
mod options;
mod place;
mod record;
mod report_text;
mod roster;
mod single;
mod table;
mod test_files;

use anyhow::{Result, ensure};

pub use self::options::{Options, describe};
use self::roster::Found;
use super::Outcome;
use crate::tools::check::{Checkable, Settings};
use crate::tools::process::{self, Supervisor};

pub fn run<P: Checkable>(options: &Options) -> Result<Outcome> {
    process::prepare();
    let found = roster::find(options)?;
    if let Some(path) = &options.save {
        let is_one = matches!(found, Found::One(_));
        ensure!(is_one, "--save takes the failing input of one solution only");
        single::look_at_save_file(path)?;
    }
    let Some(tests) = test_files::choose::<P>(options)? else { return Ok(Outcome::Undecided) };
    let is_trusted = options.unconfined || options.sources.is_empty();
    let supervisor = if is_trusted { Supervisor::unconfined()? } else { Supervisor::confining()? };
    let replies = options.feedback.as_deref().map(feedback::Folder::create).transpose()?;
    let settings = Settings {
        tests,
        time_limit: options.time_limit,
        megabytes: options.memory_limit,
        is_quick: options.quick,
        threads: std::thread::available_parallelism().map_or(1, usize::from),
    };
    match found {
        Found::One(it) => single::check::<P>(&it, &settings, options, supervisor, replies),
        Found::Many(roster) => class::check::<P>(&roster, settings, options, supervisor, replies),
    }
}
