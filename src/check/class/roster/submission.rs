//! The files that were handed in together, and the source that is built from one of them.

use std::collections::HashMap;

use anyhow::{Context, Result};

use crate::check::class::download::{CodeReader, Location, Outline};
use crate::check::class::valid_names::local_path;
use crate::check::source::own_files::{self, OwnFile, folder_and_file};
use crate::check::source::{Language, Source};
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
    pub fn language(&self) -> Option<Language> {
        Language::of(self.path.as_ref())
    }

    fn is_python(&self) -> bool {
        self.language() == Some(Language::Python)
    }

    /// Whether it includes or imports `other`.
    fn uses(&self, other: &CodeFile) -> bool {
        let is_other =
            |used: &String| other.names.iter().any(|name| folder_and_file(name).1 == used);
        self.outline.used_files.iter().any(is_other)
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

    /// The sources that are attempts, and those that only help a program beside them.
    ///
    /// If the names may fit their layout only by chance, a source without `main` may be
    /// another student's broken program. Then it is a helper only if a program uses it.
    pub fn attempts_and_helpers(&self, may_be_chance: bool) -> (Vec<usize>, Vec<usize>) {
        let sources = self.sources().map(|(_, file)| file);
        let programs = Vec::from_iter(sources.filter(|file| self.is_program(file)));
        let mut attempts = Vec::new();
        let mut helpers = Vec::new();
        for (index, file) in self.sources() {
            let is_program = programs.iter().any(|&program| std::ptr::eq(program, file));
            let is_helped = |program: &&CodeFile| {
                program.is_python() == file.is_python()
                    && self.may_belong_to(file, program)
                    && (!may_be_chance || program.uses(file))
            };
            if !is_program && programs.iter().any(is_helped) {
                helpers.push(index);
            } else {
                attempts.push(index);
            }
        }
        (attempts, helpers)
    }

    /// A compiled source is a program if it has a `main`, or includes a file that has one. Python
    /// needs no `main`, so there it is enough that no other source imports it.
    fn is_program(&self, file: &CodeFile) -> bool {
        let mut others = self.files.iter().filter(|&other| !std::ptr::eq(other, file));
        if file.outline.has_main {
            true
        } else if file.is_python() {
            !others.any(|other| other.uses(file) && self.may_belong_to(file, other))
        } else {
            others.any(|other| other.outline.has_main && file.uses(other))
        }
    }

    /// Where there may be several authors, a `program` must be in the folder of its `part`, or in
    /// one around that.
    fn may_belong_to(&self, part: &CodeFile, program: &CodeFile) -> bool {
        self.has_one_author || part.path.starts_with(folder_and_file(&program.path).0)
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
        // The best file of each name comes last, and replaces the others. Of two stamps the longer
        // is the later, since it may be a number.
        files.sort_by_key(|file| {
            let came_with_source = file.stamp() == source.stamp();
            (came_with_source, file.stamp().len(), file.stamp())
        });
        let mut by_name = HashMap::new();
        for file in files {
            for name in &file.names {
                by_name.insert(name.as_str(), file);
            }
        }
        by_name
    }

    /// The message for a submission with no source, which lists the files that it has instead.
    pub fn why_no_source(&self) -> String {
        if self.skipped.is_empty() {
            return "no source was found, and no other visible file".to_owned();
        }
        let mut files: Vec<String> = self.skipped.iter().take(FILES_NAMED).cloned().collect();
        if self.skipped.len() > FILES_NAMED {
            files.push(format!("{} more", self.skipped.len() - FILES_NAMED));
        }
        format!("no source was found, only {}", listed(files, "and"))
    }
}
