//! Finds a source's own files, such as the headers it includes, which are copied for its build.
//!
//! Other submissions and the right answers may lie in the very same folder, so a compiler never
//! sees the place where a source was found.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use crate::tools::files::has_extension;

const HEADER_EXTENSIONS: [&str; 9] = ["h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tcc"];
/// The copy is made again for every build, so it must stay small.
const MOST_FILES: usize = 500;
const MOST_BYTES: usize = 32 << 20;
const LONGEST_NAME: usize = 256;

pub struct OwnFile {
    /// The path relative to the top folder of the copy.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

pub fn is_header(path: impl AsRef<Path>) -> bool {
    has_extension(path, &HEADER_EXTENSIONS)
}

/// The files that `text` names in quotes, and those that they name in turn. `text` lies in
/// `folder`, which is empty or ends in `/`. `fetch` looks a name up among the source's own files.
pub fn named_by(
    text: &str,
    folder: &str,
    mut fetch: impl FnMut(&str) -> Result<Option<OwnFile>>,
) -> Result<Vec<OwnFile>> {
    let mut files = Vec::new();
    let mut found = HashSet::new();
    let mut bytes = 0;
    let mut unread = VecDeque::from([(folder.to_owned(), text.to_owned())]);
    while let Some((own_folder, text)) = unread.pop_front() {
        // A compiler looks beside the including file, and then beside the source.
        let names =
            quoted_names(&text).flat_map(|name| [joined(&own_folder, name), joined(folder, name)]);
        for name in names.flatten() {
            if found.contains(&name) {
                continue;
            }
            let Some(file) = fetch(&name)? else { continue };
            bytes += file.bytes.len();
            if files.len() == MOST_FILES || bytes > MOST_BYTES {
                return Ok(files);
            }
            let text = String::from_utf8_lossy(&file.bytes).into_owned();
            unread.push_back((folder_and_file(&name).0.to_owned(), text));
            files.push(file);
            found.insert(name);
        }
    }
    Ok(files)
}

/// Every text beside a `"` that could be a file's name. Looking only at `#include` lines would miss
/// a name that is in a macro.
pub fn quoted_names(text: &str) -> impl Iterator<Item = &str> {
    text.split('"')
        .filter(|name| name.len() <= LONGEST_NAME && name.contains('.') && !name.contains('\n'))
}

/// Joins `relative` to `folder` and resolves `.` and `..`. `None` if it leaves the top folder.
pub fn joined(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split('/')) {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The folder of a `path`, with its last `/`, and the rest.
pub fn folder_and_file(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// The files that a source may use when it is checked alone: the headers beside it, and those in
/// folders beside it that hold only headers. Maps each name to its path from the source's folder.
pub fn headers_beside(source: &Path) -> HashMap<String, PathBuf> {
    let folder = Path::new(".").join(source.parent().unwrap_or(Path::new("")));
    let beside = fs::read_dir(&folder).into_iter().flatten().flatten();
    let headers = beside.flat_map(|entry| only_headers(&entry.path()).unwrap_or_default());
    let named = |header: PathBuf| {
        let path = header.strip_prefix(&folder).ok()?;
        Some((path.to_string_lossy().replace(std::path::is_separator, "/"), path.to_owned()))
    };
    headers.filter_map(named).collect()
}

/// The files at or below `path`, if all of them are headers. Hidden files are skipped. A symbolic
/// link does not count as a header, since it could lead anywhere.
fn only_headers(path: &Path) -> Option<Vec<PathBuf>> {
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(path).follow_root_links(false).into_iter().filter_entry(is_shown);
    let mut headers = Vec::new();
    for entry in entries.flatten() {
        if entry.file_type().is_dir() {
            continue;
        }
        if !entry.file_type().is_file() || !is_header(entry.path()) {
            return None;
        }
        headers.push(entry.into_path());
    }
    Some(headers)
}
