//! Finds the folder of a download in which the class begins, and the layout that holds there.

use std::collections::HashSet;

use super::layout::Layout;
use super::names::leads_outside;
use crate::check::language::Language;
use crate::check::own_files::folder_and_file;
use crate::support::text::counted;

const MOST_SOURCES_OF_A_LONE_STUDENT: usize = 2;

/// The folders in which the class may begin, outermost first: those that contain all `paths`. The
/// first is the empty path, and the others end in `/`.
fn candidates<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let innermost = shared_folder(paths.iter().copied());
    let inner = innermost.match_indices('/').map(|(slash, _)| &innermost[..=slash]);
    [""].into_iter().chain(inner).collect()
}

/// The deepest folder that contains all `paths`, which is the last of the [`candidates`].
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

/// The outermost folder at whose top `layout` finds a student's file, or else the innermost.
pub fn for_layout<'a>(layout: &Layout, paths: &[&'a str]) -> &'a str {
    let has_file =
        |path: &str| layout.split_at_top(path).is_some_and(|it| !it.file_names.is_empty());
    let fits = |top: &&str| paths.iter().any(|path| has_file(&path[top.len()..]));
    let fitting = candidates(paths).into_iter().find(fits).filter(|_| !layout.fits_anything());
    fitting.unwrap_or(shared_folder(paths.iter().copied()))
}

/// A course site's layout that fits most of a download.
pub struct Guess<'a> {
    pub layout: &'static Layout,
    pub top: &'a str,
    /// Why it may be the wrong one.
    pub doubt: Option<String>,
}

pub fn guess<'a>(paths: &[&'a str]) -> Option<Guess<'a>> {
    let guesses = Layout::of_sites().iter().filter_map(|layout| guess_of(layout, paths));
    guesses.min_by_key(|guess| guess.doubt.is_some())
}

fn guess_of<'a>(layout: &'static Layout, paths: &[&'a str]) -> Option<Guess<'a>> {
    let top = for_layout(layout, paths);
    let (mut misfits, mut authors, mut sources) = (Vec::new(), HashSet::new(), 0);
    for path in paths.iter().map(|path| &path[top.len()..]) {
        match layout.split(path) {
            None => misfits.push(path),
            Some(split) if split.file_names.is_empty() => {}
            Some(split) => {
                authors.insert(split.student);
                sources += usize::from(Language::of(path.as_ref()).is_some());
            }
        }
    }
    // If the names match only by chance, a whole class or section looks like a single student.
    let sections = HashSet::<_>::from_iter(authors.iter().map(|it| folder_and_file(it).0)).len();
    let is_chance = authors.len() == sections && sources > MOST_SOURCES_OF_A_LONE_STUDENT;
    let doubt = match misfits.first() {
        Some(first) => {
            Some(format!("it does not fit {}, such as `{first}`", counted(misfits.len(), "file")))
        }
        None => (layout.rule.may_fit_by_chance && is_chance)
            .then(|| "it would give all sources of a folder to one student".to_owned()),
    };
    (!authors.is_empty() && 2 * misfits.len() < paths.len()).then_some(Guess { layout, top, doubt })
}
