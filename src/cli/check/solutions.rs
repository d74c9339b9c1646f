//! Finds the solutions that the arguments name, in folders as untidy as a class leaves them.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use walkdir::WalkDir;

use super::options::Options;
use crate::cli::io::messages;
use crate::support::text::{escape, shown};
use crate::tools::check::{Language, Solution};

pub enum Found {
    One(Solution),
    Many {
        solutions: Vec<Solution>,
        /// The files that are no sources. A hidden folder counts as one.
        skipped: usize,
    },
}

pub fn find(options: &Options) -> Result<Found> {
    let paths = &options.sources[..];
    let is_source = |path: &Path| Language::of(path).is_some();
    // Among several, a file that is no source may just have come with a `*`.
    let is_stray = |path: &&Path| {
        !is_source(path) && !path.is_dir() && (paths.len() == 1 || path.symlink_metadata().is_err())
    };
    if let Some(path) = paths.iter().map(AsRef::as_ref).find(is_stray) {
        bail!(
            "cannot build `{}`: expected a folder, or a {} file\n\
             hint: put any other command after `--`, as in `check -- ./a.out`",
            shown(path),
            Language::all_extensions()
        );
    }
    match paths {
        [] => return Ok(Found::One(Solution::Command(options.command.clone()))),
        [path] if !path.is_dir() => return Ok(Found::One(Solution::Source(path.clone()))),
        _ => {}
    }

    let (mut solutions, mut skipped) = (Vec::new(), 0);
    for path in paths {
        if path.is_dir() {
            skipped += search(path, &mut solutions);
        } else if is_source(path) {
            solutions.push(Solution::Source(path.clone()));
        } else {
            skipped += 1;
        }
    }
    let (first, more) = (shown(&paths[0]), if paths.len() > 1 { " and the rest" } else { "" });
    ensure!(
        !solutions.is_empty(),
        "found no source in `{first}`{more}, expected a {} file",
        Language::all_extensions()
    );
    Ok(Found::Many { solutions, skipped })
}

/// Adds the sources below `folder`, by path, and returns the number of entries that it skipped.
/// Links to folders are not followed, so none can loop.
fn search(folder: &Path, solutions: &mut Vec<Solution>) -> usize {
    let mut skipped = 0;
    let mut entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        let Ok(entry) = entry.inspect_err(|error| messages::warning(&escape(&error.to_string())))
        else {
            skipped += 1;
            continue;
        };
        let (name, is_folder) = (entry.file_name().to_string_lossy(), entry.file_type().is_dir());
        let is_litter = name.starts_with('.') || name == "__MACOSX";
        if is_folder && is_litter {
            entries.skip_current_dir();
        }
        if !is_litter && Language::of(entry.path()).is_some() && entry.path().is_file() {
            solutions.push(Solution::Source(entry.into_path()));
        } else if is_litter || !is_folder {
            skipped += 1;
        }
    }
    skipped
}
