//! Which of the files around a source belong to it. Other submissions and the right answers may
//! lie in the very same folder.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

pub const HEADER_EXTENSIONS: [&str; 9] =
    ["h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tcc"];

/// The `source`, the headers beside it, and the folders beside it that hold nothing but headers.
pub fn with_headers(source: &Path) -> Vec<PathBuf> {
    let folder = Path::new(".").join(source.parent().unwrap_or(Path::new("")));
    let beside = fs::read_dir(folder).into_iter().flatten().flatten();
    let headers = beside.flat_map(|entry| only_headers(&entry.path()).unwrap_or_default());
    headers.chain([source.to_owned()]).collect()
}

/// The files at or below `path`, if all that are not hidden are headers.
fn only_headers(path: &Path) -> Option<Vec<PathBuf>> {
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(path).follow_root_links(false).into_iter().filter_entry(is_shown);
    let files = entries.flatten().filter(|entry| !entry.file_type().is_dir());
    files.map(|file| is_header(&file).then(|| file.into_path())).collect()
}

/// A symbolic link is none, since it could lead anywhere.
fn is_header(entry: &DirEntry) -> bool {
    let extension = entry.path().extension().unwrap_or_default();
    entry.file_type().is_file()
        && HEADER_EXTENSIONS.iter().any(|each| extension.eq_ignore_ascii_case(each))
}
