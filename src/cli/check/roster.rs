//! Who gets a row: each source that the arguments lead to, or each student.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::contents::{Item, Kind, Lister};
use super::names::{folder_and_file, leads_outside};
use super::options::Options;
use super::place::Place;
use crate::cli::io::{folders::holds_files, messages};
use crate::support::text::{escape, listed, shown};
use crate::tools::check::{Language, Solution};

/// How many of its files are named in the row of a student who has no source.
const FILES_NAMED: usize = 5;

pub enum Found {
    One(Solution),
    Many(Roster),
}

#[derive(Default)]
pub struct Roster {
    /// The folder that all paths begin with. It is the teacher's, and stays out of feedback.
    pub top: String,
    pub rows: Vec<Row>,
    /// Whether a zip among several could not be read.
    pub has_error: bool,
}

pub struct Row {
    /// Of the source, or of the student's entry.
    pub path: String,
    pub student: Option<String>,
    /// By path.
    pub attempts: Vec<Attempt>,
    /// Each skipped file with the reason.
    skipped: Vec<String>,
}

pub struct Attempt {
    pub path: String,
    pub place: Place,
}

pub fn find(options: &Options) -> Result<Found> {
    let paths = &options.sources[..];
    ensure!(
        !options.per_student || matches!(paths, [path] if holds_files(path)),
        "--per-student takes one folder or zip"
    );
    // Among several, a file that is no source may just have come with a `*`.
    let is_stray = |path: &&PathBuf| {
        let is_known = Language::of(path).is_some() || holds_files(path);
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
    match paths {
        [] => Ok(Found::One(Solution::Command(options.command.clone()))),
        [path] if !holds_files(path) => Ok(Found::One(Solution::Source(path.clone()))),
        _ => roster(paths, options).map(Found::Many),
    }
}

fn roster(roots: &[PathBuf], options: &Options) -> Result<Roster> {
    let (mut roster, mut lister) = (Roster::default(), Lister::new(options.name_encoding));
    let mut folders = Vec::new();
    for root in roots {
        let name = lister.name(root);
        let (folder, items) = if holds_files(root) {
            let items =
                lister.list(root).with_context(|| format!("cannot read `{}`", escape(&name)));
            (format!("{}/", name.trim_end_matches('/')), items)
        } else {
            let (folder, file) = folder_and_file(&name);
            let kind = Kind::of_file(file, Place { file: root.clone(), entries: Vec::new() });
            (folder.to_owned(), Ok(vec![Item { path: file.to_owned(), kind }]))
        };
        match items {
            Ok(items) => folders.push(roster.add(&folder, items, options.per_student)),
            Err(error) if roots.len() == 1 => return Err(error),
            Err(error) => {
                messages::error(&format!("{error:#}"));
                roster.has_error = true;
            }
        }
    }
    if lister.has_escaped {
        messages::warning(
            "some file names are not UTF-8, so their bytes are spelled out\n\
             hint: --name-encoding says how to read them, as in `--name-encoding gbk`",
        );
    }
    let (first, more) = (shown(&roots[0]), if roots.len() > 1 { " and the rest" } else { "" });
    ensure!(
        !roster.rows.is_empty(),
        "found no source in `{first}`{more}, expected a {} file",
        Language::all_extensions()
    );
    Ok(Roster { top: shared_folder(folders.iter().map(String::as_str)).to_owned(), ..roster })
}

impl Roster {
    /// Adds the rows for the `items` of `folder`, and names every skipped file. Returns the folder
    /// in which the rows' own paths begin.
    fn add(&mut self, folder: &str, items: Vec<Item>, is_per_student: bool) -> String {
        // This steps into a folder for as long as it stands alone.
        let paths = items.iter().map(|item| &*item.path).filter(|path| !is_nobodys(path));
        let top = if is_per_student { shared_folder(paths) } else { "" }.to_owned();
        for Item { path, kind } in items {
            let whole = format!("{folder}{path}");
            if let Kind::Skipped(reason) = &kind {
                messages::note(&format!("skipped `{}`: {}", escape(&whole), escape(reason)));
            }
            let own = path.strip_prefix(&top).filter(|own| !is_nobodys(own));
            let Some(own) = own.filter(|_| is_per_student || matches!(kind, Kind::Source(_)))
            else {
                continue;
            };
            let student = own.split('/').next().filter(|_| is_per_student).map(str::to_owned);
            if student.is_none() || self.rows.last().is_none_or(|row| row.student != student) {
                let path = format!("{folder}{top}{}", student.as_deref().unwrap_or(own));
                self.rows.push(Row { path, student, attempts: Vec::new(), skipped: Vec::new() });
            }
            let row = self.rows.last_mut().expect("the item has a row by now");
            match kind {
                Kind::Source(place) => row.attempts.push(Attempt { path: whole, place }),
                Kind::Skipped(reason) => row.skipped.push(format!("`{own}` ({reason})")),
                Kind::Folder => {}
            }
        }
        format!("{folder}{top}")
    }
}

impl Row {
    /// What there is in place of a source.
    pub fn lack(&self) -> String {
        let (named, others) = self.skipped.split_at(self.skipped.len().min(FILES_NAMED));
        let others = (!others.is_empty()).then(|| format!("{} more", others.len()));
        match listed(named.iter().cloned().chain(others), "and") {
            files if files.is_empty() => {
                "no source was found, and no other visible file".to_owned()
            }
            files => format!("no source was found, only {files}"),
        }
    }
}

/// An entry that begins outside its zip lies in no student's folder.
fn is_nobodys(path: &str) -> bool {
    path.split_inclusive('/').next().is_some_and(leads_outside)
}

/// The longest start of all `paths` that ends in `/`.
fn shared_folder<'a>(mut paths: impl Iterator<Item = &'a str>) -> &'a str {
    let mut shared = folder_and_file(paths.next().unwrap_or_default()).0;
    for path in paths {
        while !path.starts_with(shared) {
            shared = folder_and_file(&shared[..shared.len() - 1]).0;
        }
    }
    shared
}
