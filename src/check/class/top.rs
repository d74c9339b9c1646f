//! Finds the folder of a download in which the class begins, and the layout that holds there.
//!
//! A wrong guess may cost a row too many, but must never cost a student. So where a download can be
//! read in several ways, the way with the most students is taken.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::layout::Layout;
use super::names::leads_outside;
use crate::check::source::Language;
use crate::check::source::own_files::{folder_and_file, is_header};

/// One way to read a download.
pub struct Reading<'a> {
    pub layout: &'a Layout,
    /// The folder in which the class begins. It is empty, or ends in `/`.
    pub top: &'a str,
    /// The paths that fit the layout there.
    fitting: Vec<&'a str>,
    score: Score,
}

/// A higher score is better, and an earlier field counts before a later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    students_with_a_source: usize,
    /// Under `folders` a loose source is a student too, but a folder is the likelier one.
    students_who_are_no_loose_file: usize,
    fitting_paths: usize,
    /// A header that is all alone is no student, but was torn from its source.
    students_with_more_than_headers: usize,
    all_students: Reverse<usize>,
}

impl<'a> Reading<'a> {
    /// The best reading by `layout`. Of equal ones, that with the innermost top is taken.
    pub fn by(layout: &'a Layout, paths: &[&'a str]) -> Self {
        let readings = possible_tops(paths).into_iter().map(|top| Self::at(top, layout, paths));
        let plausible = readings.filter(|reading| reading.is_plausible(paths));
        plausible.max_by_key(|reading| reading.score).expect("the whole download is a possible top")
    }

    /// The best reading by the layout of a course site, if one fits most entries.
    pub fn by_a_site(paths: &[&'a str]) -> Option<Self> {
        let readings = Layout::of_sites().iter().rev().map(|layout| Self::by(layout, paths));
        readings.filter(|reading| reading.fits_most_of(paths)).max_by_key(|reading| reading.score)
    }

    fn at(top: &'a str, layout: &'a Layout, paths: &[&'a str]) -> Self {
        let mut fitting = Vec::new();
        let [mut with_a_source, mut not_loose, mut with_more, mut all] =
            [(); 4].map(|()| HashSet::new());
        for &path in paths {
            let Some(split) = path.strip_prefix(top).and_then(|rest| layout.split(rest)) else {
                continue;
            };
            fitting.push(path);
            if !split.file_names.is_empty() && is_source(path) {
                with_a_source.insert(split.student.clone());
                if split.file_names[0] != split.student {
                    not_loose.insert(split.student.clone());
                }
            }
            if !is_header(path) {
                with_more.insert(split.student.clone());
            }
            all.insert(split.student);
        }
        let score = Score {
            students_with_a_source: with_a_source.len(),
            students_who_are_no_loose_file: not_loose.len(),
            fitting_paths: fitting.len(),
            students_with_more_than_headers: with_more.len(),
            all_students: Reverse(all.len()),
        };
        Self { layout, top, fitting, score }
    }

    /// If a folder or a source lies outside the top, that top may be one student's own folder. So
    /// it is taken for a wrapper only if its sources are mostly no loose files.
    fn is_plausible(&self, paths: &[&str]) -> bool {
        let may_be_a_student = |path: &&str| {
            let is_in_a_folder = !self.top.starts_with(folder_and_file(path).0);
            !path.starts_with(self.top) && (is_in_a_folder || is_source(path))
        };
        2 * self.score.students_who_are_no_loose_file > self.score.students_with_a_source
            || !paths.iter().any(may_be_a_student)
    }

    fn fits_most_of(&self, paths: &[&'a str]) -> bool {
        let fitting: HashSet<&str> = self.fitting.iter().copied().collect();
        let folders = self.folders_of_the_class();
        let misfits = paths.iter().filter(|path| !fitting.contains(*path));
        let misfit_entries: HashSet<&str> = misfits.map(|path| entry_of(path, &folders)).collect();
        let has_a_file = |path: &&str| {
            let split = self.layout.split(&path[self.top.len()..]);
            split.is_some_and(|split| !split.file_names.is_empty())
        };
        fitting.len() > misfit_entries.len() && self.fitting.iter().any(has_a_file)
    }

    /// The folders that hold a path that fits.
    pub fn folders_of_the_class(&self) -> HashSet<&'a str> {
        self.fitting.iter().flat_map(|path| folders_of(path)).collect()
    }
}

/// The outermost file or folder of `path` that is none of the `shared` folders, with no last `/`.
pub fn entry_of<'a>(path: &'a str, shared: &HashSet<&str>) -> &'a str {
    folders_of(path).find(|folder| !shared.contains(folder)).unwrap_or(path).trim_end_matches('/')
}

/// The folders round `path`, outermost first, each with its last `/`.
pub fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(slash, _)| &path[..=slash])
}

/// The whole download, and then each folder that is the only one with a source in the folder before
/// it. Stray files may lie beside such a wrapper.
fn possible_tops<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let has_sources = paths.iter().any(|path| is_source(path));
    let mut tops = vec![""];
    loop {
        let top = tops[tops.len() - 1];
        let inside =
            paths.iter().filter(|path| path.starts_with(top) && (is_source(path) || !has_sources));
        let mut folders =
            inside.filter_map(|path| folders_of(path).find(|folder| folder.len() > top.len()));
        match folders.next() {
            Some(first) if folders.all(|other| other == first) => tops.push(first),
            _ => return tops,
        }
    }
}

pub fn is_source(path: &str) -> bool {
    Language::of(path.as_ref()).is_some()
}

/// The deepest folder that contains all `paths`.
pub fn shared_folder<'a>(mut paths: impl Iterator<Item = &'a str>) -> &'a str {
    let mut shared = folder_and_file(paths.next().unwrap_or_default()).0;
    for path in paths {
        while !path.starts_with(shared) {
            shared = folder_and_file(&shared[..shared.len() - 1]).0;
        }
    }
    shared
}

/// Whether `path` is absolute or begins with `..`. Such a zip entry belongs to no student.
pub fn is_outside(path: &str) -> bool {
    path.split_inclusive('/').next().is_some_and(leads_outside)
}
