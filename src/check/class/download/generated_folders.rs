//! Finds the folders that an IDE, a build system or a package manager generated. No student wrote
//! the sources in them.

use std::collections::HashSet;

use crate::check::class::paths::{folders_of, is_source};
use crate::check::source::own_files::folder_and_file;

const NAMES: [&str; 4] = ["CMakeFiles", "__pycache__", "node_modules", "site-packages"];
/// Files that mark the top of a Python or conda environment, or of Cargo's `target` folder.
const MARKS: [&str; 3] = ["pyvenv.cfg", "conda-meta/history", "CACHEDIR.TAG"];
/// The folders that are generated next to such a file.
const PARTS: [&str; 10] =
    ["bin", "include", "lib", "lib64", "share", "Lib", "Scripts", "pkgs", "debug", "release"];

/// The folders that hold one of the `MARKS`, and their `PARTS`. A folder that also has a source
/// outside those parts is a student's project, as after `python -m venv .`, and is left out.
pub fn marked(paths: &[&str]) -> HashSet<String> {
    let mut folders = HashSet::new();
    let mut parts = HashSet::new();
    for path in paths {
        for folder in MARKS.iter().filter_map(|mark| path.strip_suffix(mark)) {
            folders.insert(folder.to_owned());
            parts.extend(PARTS.map(|part| format!("{folder}{part}/")));
        }
    }
    for path in paths {
        let is_students_source = is_source(path) && outermost(path, &parts).is_none();
        if is_students_source {
            for folder in folders_of(path) {
                folders.remove(folder);
            }
        }
    }
    folders.extend(parts);
    folders
}

/// The outermost generated folder of `path`, with its last `/`.
pub fn outermost<'a>(path: &'a str, marked: &HashSet<String>) -> Option<&'a str> {
    folders_of(path).find(|folder| {
        let (_, name) = folder_and_file(&folder[..folder.len() - 1]);
        NAMES.contains(&name) || marked.contains(*folder)
    })
}
