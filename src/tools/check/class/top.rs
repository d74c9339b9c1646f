//! Finds the folder of a download in which the class begins, and the layout that holds there.

use super::layout::Layout;
use super::names::leads_outside;
use crate::tools::check::own_files::folder_and_file;

/// The folders in which the class may begin, outermost first. Each is all that the one before it
/// holds. The first is empty, and the others end in `/`.
pub fn candidates<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let innermost = shared_folder(paths.iter().copied());
    let inner = innermost.match_indices('/').map(|(slash, _)| &innermost[..=slash]);
    [""].into_iter().chain(inner).collect()
}

/// The innermost of the [`candidates`].
pub fn shared_folder<'a>(mut paths: impl Iterator<Item = &'a str>) -> &'a str {
    let mut shared = folder_and_file(paths.next().unwrap_or_default()).0;
    for path in paths {
        while !path.starts_with(shared) {
            shared = folder_and_file(&shared[..shared.len() - 1]).0;
        }
    }
    shared
}

/// An entry that begins outside its zip lies in no student's folder.
pub fn is_outside(path: &str) -> bool {
    path.split_inclusive('/').next().is_some_and(leads_outside)
}

/// The outermost folder in which `layout` finds a student's file.
pub fn fitting<'a>(layout: &Layout, paths: &[&'a str]) -> Option<&'a str> {
    let fits = |top: &&str| paths.iter().any(|path| layout.finds_a_file(&path[top.len()..]));
    candidates(paths).into_iter().find(fits).filter(|_| !layout.fits_anything())
}

/// A course site's layout that fits most of a download.
pub struct Guess<'a> {
    pub layout: &'static Layout,
    pub top: &'a str,
    /// The paths that it does not fit.
    pub misfits: Vec<&'a str>,
}

pub fn guess<'a>(paths: &[&'a str]) -> Option<Guess<'a>> {
    let guesses = Layout::of_sites().iter().filter_map(|layout| {
        let top = fitting(layout, paths)?;
        let is_misfit = |path: &&str| layout.split(&path[top.len()..]).is_none();
        Some(Guess { layout, top, misfits: paths.iter().copied().filter(is_misfit).collect() })
    });
    let best = guesses.min_by_key(|guess| (guess.misfits.len(), guess.top.len()));
    best.filter(|guess| 2 * guess.misfits.len() < paths.len())
}
