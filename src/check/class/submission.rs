//! The files that were handed in together, and the source that is built from one of them.

use std::collections::HashMap;

use anyhow::{Context, Result};

use super::location::{CodeReader, Location};
use super::names::local_path;
use super::outline::Outline;
use crate::check::language::Language;
use crate::check::own_files::{self, OwnFile, folder_and_file};
use crate::check::source::Source;
use crate::support::text::{escape, listed};

/// The most files that are named in the row of a student who has no source.
const FILES_NAMED: usize = 5;

/// A source or a header.
pub struct CodeFile {
    /// The whole path, starting with the folder or zip that the teacher named.
    pub path: String,
    /// The names that the student may have given it, the likeliest first. There is at least one.
    pub names: Vec<String>,
    pub location: Location,
    pub outline: Outline,
}

impl CodeFile {
    pub fn name(&self) -> &str {
        &self.names[0]
    }

    /// What the site has put before its name, such as a date or a rising number.
    fn stamp(&self) -> &str {
        self.path.strip_suffix(self.name()).unwrap_or_default()
    }

    /// `None` for a header.
    pub fn language(&self) -> Option<&'static Language> {
        Language::of(self.path.as_ref())
    }
}

/// All files of one student. If no layout identifies the students, each file or folder at the top
/// of the download is one submission.
#[derive(Default)]
pub struct Submission {
    /// The student, or the entry's name.
    pub owner: String,
    /// The first entry at the top that belongs to it.
    pub path: String,
    /// Whether a layout says that one student wrote it all.
    pub has_one_author: bool,
    /// The sources and headers, sorted by path.
    pub files: Vec<CodeFile>,
    /// Every other file, with the reason why it was skipped.
    pub skipped: Vec<String>,
}

impl Submission {
    pub fn sources(&self) -> impl Iterator<Item = (usize, &CodeFile)> {
        self.files.iter().enumerate().filter(|(_, file)| file.language().is_some())
    }

    /// Whether `file` has a `main`, or includes a file that has one.
    pub fn is_program(&self, file: &CodeFile) -> bool {
        let is_included = |name: &String| {
            file.outline.included.iter().any(|included| included == folder_and_file(name).1)
        };
        let lends_its_main =
            |it: &CodeFile| it.outline.has_main && it.names.iter().any(is_included);
        file.outline.has_main
            || !file.outline.included.is_empty() && self.files.iter().any(lends_its_main)
    }

    /// Whether `file` is no program, and lies beside one. Where there may be several authors, that
    /// program must be in the same folder or in one around it.
    pub fn is_helper(&self, file: &CodeFile) -> bool {
        let is_beside = |other: &CodeFile| {
            self.has_one_author || file.path.starts_with(folder_and_file(&other.path).0)
        };
        !self.is_program(file) && self.sources().any(|(_, it)| is_beside(it) && self.is_program(it))
    }

    /// Reads `file` as a source, together with the files of this submission that it includes.
    pub fn source_of(&self, file: &CodeFile) -> Result<Source> {
        let mut reader = CodeReader::default();
        let mut read = |file: &CodeFile| {
            reader
                .read(&file.location)
                .with_context(|| format!("cannot read `{}`", escape(&file.path)))
        };
        let (folder, name) = folder_and_file(file.name());
        let source = Source::new(name.to_owned(), read(file)?);
        let own = self.own_files_of(file);
        let fetch = |name: &str| {
            let Some(file) = own.get(name) else { return Ok(None) };
            Ok(Some(OwnFile { path: local_path(name), bytes: read(file)? }))
        };
        let own_files = own_files::named_by(&source.text, folder, fetch)?.into();
        Ok(Source { folder: local_path(folder), own_files, ..source })
    }

    /// The files that `source` may include, by name. A student who hands in twice has two files of
    /// one name. Then the one that came with the source is used, or else the later one.
    fn own_files_of(&self, source: &CodeFile) -> HashMap<&str, &CodeFile> {
        let is_own = |file: &&CodeFile| self.has_one_author || file.language().is_none();
        let mut files = Vec::from_iter(self.files.iter().filter(is_own));
        files
            .sort_by_key(|file| (file.stamp() == source.stamp(), file.stamp().len(), file.stamp()));
        files.into_iter().flat_map(|file| file.names.iter().map(move |it| (&**it, file))).collect()
    }

    /// The message for a submission with no source, which lists the files that it has instead.
    pub fn why_no_source(&self) -> String {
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
