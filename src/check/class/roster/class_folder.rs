//! Finds the folder of a download in which the class begins, and the layout that holds there.
//!
//! That folder is called the *top*. Any folder around it is a *wrapper*, such as a zip often has.
//! A *loose file* lies directly in the top, and not in a student's folder.
//!
//! A wrong guess may cost a row too many, but must never cost a student. So where a download can be
//! read in several ways, the way with the most students is taken.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::check::class::layout::{Layout, Split};
use crate::check::class::paths::{begins_outside, folders_of, is_source};
use crate::check::source::own_files::{folder_and_file, is_header};

/// One way to read a download: by this layout, from this top.
pub struct Reading<'a> {
    pub layout: &'a Layout,
    /// It is empty, or ends in `/`.
    pub top: &'a str,
    /// The paths that fit the layout, and what it makes of each.
    fitting: HashMap<&'a str, Split>,
    score: Score,
}

/// How well a reading explains a download. Scores are compared like words in a dictionary: the
/// first field decides, and each later one only breaks a tie. Higher is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// A top too far out makes one student of the whole class, and one too far in loses students.
    students_with_a_source: usize,
    /// Those of them who are more than a loose file. Under the layout `folders`, `ada/maze.c` may
    /// be by the student `ada`, or be the student `maze.c` in a wrapper. The first is likelier.
    students_who_are_no_loose_file: usize,
    /// The reading that leaves fewer files unexplained is the better one.
    fitting_paths: usize,
    /// Students who have no source should still get a row, unless they have only headers.
    students_with_more_than_headers: usize,
    /// Any further students have only headers, which were torn from their sources. So here fewer
    /// are better.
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
        // Of equal scores `max_by_key` takes the last, and the first site is to win.
        let readings = Layout::of_sites().iter().rev().map(|layout| Self::by(layout, paths));
        readings.filter(|reading| reading.fits_most_of(paths)).max_by_key(|reading| reading.score)
    }

    fn at(top: &'a str, layout: &'a Layout, paths: &[&'a str]) -> Self {
        let mut fitting = HashMap::new();
        for &path in paths {
            let Some(below_top) = path.strip_prefix(top) else { continue };
            if let Some(split) = layout.split(below_top) {
                fitting.insert(path, split);
            }
        }
        let score = Score::of(paths, &fitting);
        Self { layout, top, fitting, score }
    }

    /// Whether this reading may be chosen at all, whatever its score.
    ///
    /// Take `ada/one.c` and `ada/two.c` beside `ben.c`. With `ada/` as the top, Ada's two attempts
    /// would pass for two students. So if something outside the top may be a student, most students
    /// inside it must be more than loose files.
    fn is_plausible(&self, paths: &[&str]) -> bool {
        let Score { students_with_a_source, students_who_are_no_loose_file, .. } = self.score;
        if 2 * students_who_are_no_loose_file > students_with_a_source {
            return true;
        }
        !paths.iter().any(|path| self.may_be_a_student_outside(path))
    }

    /// Whether `path` lies outside the top, and is a source or is in another folder than a wrapper.
    fn may_be_a_student_outside(&self, path: &str) -> bool {
        if path.starts_with(self.top) {
            return false;
        }
        let (folder, _) = folder_and_file(path);
        let is_directly_in_a_wrapper = self.top.starts_with(folder);
        !is_directly_in_a_wrapper || is_source(path)
    }

    /// Whether more paths fit than entries do not, and some path that fits is a student's own file.
    fn fits_most_of(&self, paths: &[&'a str]) -> bool {
        let folders = self.folders_of_the_class();
        let misfits = paths.iter().filter(|&path| !self.fitting.contains_key(path));
        let misfit_entries: HashSet<&str> = misfits.map(|path| entry_of(path, &folders)).collect();
        let has_a_students_file = self.fitting.values().any(|split| !split.file_names.is_empty());
        self.fitting.len() > misfit_entries.len() && has_a_students_file
    }

    /// The folders that hold a path that fits.
    pub fn folders_of_the_class(&self) -> HashSet<&'a str> {
        self.fitting.keys().flat_map(|path| folders_of(path)).collect()
    }

    /// What the layout makes of a `path` of the download, if it fits.
    pub fn split_of(&self, path: &str) -> Option<Split> {
        if begins_outside(path) && path.starts_with(self.top) {
            // Such a path must name no student, so it counts as empty.
            return self.layout.split("");
        }
        self.fitting.get(path).cloned()
    }
}

impl Score {
    fn of(paths: &[&str], fitting: &HashMap<&str, Split>) -> Self {
        let mut with_a_source = HashSet::new();
        let mut no_loose_file = HashSet::new();
        let mut with_more_than_headers = HashSet::new();
        let mut all = HashSet::new();
        // A zip may hold a path twice, and then it counts twice.
        let mut fitting_paths = 0;
        for &path in paths {
            let Some(Split { student, file_names }) = fitting.get(path) else { continue };
            fitting_paths += 1;
            if !file_names.is_empty() && is_source(path) {
                with_a_source.insert(student);
                let is_loose_file = file_names[0] == *student;
                if !is_loose_file {
                    no_loose_file.insert(student);
                }
            }
            if !is_header(path) {
                with_more_than_headers.insert(student);
            }
            all.insert(student);
        }
        Self {
            students_with_a_source: with_a_source.len(),
            students_who_are_no_loose_file: no_loose_file.len(),
            fitting_paths,
            students_with_more_than_headers: with_more_than_headers.len(),
            all_students: Reverse(all.len()),
        }
    }
}

/// The outermost file or folder of `path` that is none of the `shared` folders, with no last `/`.
pub fn entry_of<'a>(path: &'a str, shared: &HashSet<&str>) -> &'a str {
    folders_of(path).find(|folder| !shared.contains(folder)).unwrap_or(path).trim_end_matches('/')
}

/// The whole download, and then each folder that is the only one with a source in the folder before
/// it. Stray files may lie beside such a wrapper.
fn possible_tops<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let has_sources = paths.iter().any(|path| is_source(path));
    let mut telling_paths = paths.to_vec();
    if has_sources {
        telling_paths.retain(|path| is_source(path));
    }
    let mut top = "";
    let mut tops = vec![top];
    while let Some(folder) = only_folder_in(top, &telling_paths) {
        tops.push(folder);
        top = folder;
    }
    tops
}

/// The folder directly in `outer` that holds some of the `paths`, if there is exactly one.
fn only_folder_in<'a>(outer: &str, paths: &[&'a str]) -> Option<&'a str> {
    let inside = paths.iter().filter(|path| path.starts_with(outer));
    let mut folders =
        inside.filter_map(|path| folders_of(path).find(|folder| folder.len() > outer.len()));
    let first = folders.next()?;
    folders.all(|other| other == first).then_some(first)
}
