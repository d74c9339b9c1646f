//! Questions about the paths in a download. They are text with `/` between their parts, and the
//! path of a folder ends in `/`.

use crate::check::source::Language;
use crate::check::source::own_files::folder_and_file;

pub fn is_source(path: &str) -> bool {
    Language::of(path.as_ref()).is_some()
}

/// The folders around `path`, outermost first, each with its last `/`.
pub fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(slash, _)| &path[..=slash])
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

/// Whether `name` is absolute, or has `..` anywhere.
pub fn leads_outside(name: &str) -> bool {
    let has_drive = name.get(1..3) == Some(":/");
    has_drive || name.starts_with('/') || name.split('/').any(|part| part == "..")
}

/// Whether `path` is absolute or begins with `..`. Such a zip entry belongs to no student.
pub fn begins_outside(path: &str) -> bool {
    path.split_inclusive('/').next().is_some_and(leads_outside)
}
