//! The `check` action: reads the arguments, runs the checker, and prints its reports.

mod class;
mod options;
mod record;
mod single;
mod table;
mod test_files;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub use self::options::{Options, describe};
use crate::check::class::{Grouping, Name, ReplyFolder, Roster};
use crate::check::problems::spec_of;
use crate::check::sandbox::{self, Supervisor};
use crate::check::settings::{Depth, Settings, Solution};
use crate::check::source::Language;
use crate::cli::Outcome;
use crate::cli::generate::Seed;
use crate::support::text::shown;
use crate::tools::Toolkit;
use crate::tools::files::is_folder_or_zip;

enum Solutions {
    One(Solution),
    Many(Roster),
}

pub fn run(toolkit: &Toolkit, options: &Options) -> Result<Outcome> {
    let problem = spec_of(toolkit).context("`check` does not know this problem")?;
    sandbox::prepare();
    let solutions = find_solutions(options)?;
    let is_one = matches!(solutions, Solutions::One(_));
    if let Some(path) = &options.save {
        ensure!(is_one, "--save takes the failing input of one solution only");
        single::refuse_unwritable_save_file(path)?;
    }
    // A class gets a random seed by default. Any student can generate the tests of seed 0, and
    // could hand in a table of their answers.
    let seed = options.seed.unwrap_or(if is_one { Seed::Given(0) } else { Seed::Random });
    let Some(tests) = test_files::choose(problem, options, seed)? else {
        return Ok(Outcome::Undecided);
    };
    let is_trusted = options.unconfined || options.sources.is_empty();
    let supervisor = if is_trusted { Supervisor::unconfined()? } else { Supervisor::confining()? };
    let reply_folder = options.feedback.as_deref().map(ReplyFolder::create).transpose()?;
    let settings = &Settings {
        tests,
        time_limit: options.time_limit,
        megabytes: options.memory_limit,
        depth: if options.quick { Depth::Verdict } else { Depth::Full },
        threads: std::thread::available_parallelism().map_or(1, usize::from),
    };
    match solutions {
        Solutions::One(solution) => {
            single::check(&solution, settings, options, supervisor, reply_folder)
        }
        Solutions::Many(roster) => {
            class::check(&roster, settings, options, supervisor, reply_folder)
        }
    }
}

fn find_solutions(options: &Options) -> Result<Solutions> {
    let paths = options.sources.as_slice();
    let grouping = options.grouping();
    let is_one_folder_or_zip = matches!(paths, [path] if is_folder_or_zip(path));
    ensure!(
        matches!(grouping, Grouping::BySource) || is_one_folder_or_zip,
        "--per-student and --layout take one folder or zip"
    );
    // Among several paths, a file that is not a source is no error: a `*` may have matched it.
    let is_stray = |path: &&PathBuf| {
        let is_known = Language::of(path).is_some() || is_folder_or_zip(path);
        !is_known && (paths.len() == 1 || path.symlink_metadata().is_err())
    };
    if let Some(path) = paths.iter().find(is_stray) {
        bail!(
            "cannot build `{}`: expected a folder, a zip, or a {} file\n\
             hint: unpack any other archive, and put a command after `--`, as in `check -- ./a.out`",
            shown(path),
            Language::all_extensions()
        );
    }
    Ok(match paths {
        [] => Solutions::One(Solution::Command(options.command.clone())),
        [path] if !is_folder_or_zip(path) => Solutions::One(source_at(path, options)),
        _ => Solutions::Many(class::roster(paths, &grouping, options)?),
    })
}

/// A reply must not tell in which of the teacher's folders the source lay.
fn source_at(path: &Path, options: &Options) -> Solution {
    let named_path = match path.file_name() {
        Some(file_name) if options.feedback.is_some() => Path::new(file_name),
        _ => path,
    };
    let name = Name::of_argument(named_path, options.name_encoding).text;
    Solution::Source { path: path.to_owned(), name }
}
