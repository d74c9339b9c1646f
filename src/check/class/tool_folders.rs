//! Finds the folders that a tool made. The sources in them are not a student's work.

use std::collections::HashSet;

use super::top::{folders_of, is_source};
use crate::check::source::own_files::folder_and_file;

const NAMES: [&str; 4] = ["CMakeFiles", "__pycache__", "node_modules", "site-packages"];
/// Files that mark the top of a Python or conda environment, or of Cargo's `target` folder.
const MARKS: [&str; 3] = ["pyvenv.cfg", "conda-meta/history", "CACHEDIR.TAG"];
/// The folders that those tools make next to such a file.
const PARTS: [&str; 10] =
    ["bin", "include", "lib", "lib64", "share", "Lib", "Scripts", "pkgs", "debug", "release"];

/// The folders that hold one of the `MARKS`, and their `PARTS`. A folder that also has a source
/// outside those parts is a student's project, as after `python -m venv .`, and is left out.
pub fn marked(paths: &[&str]) -> HashSet<String> {
    let marks = paths.iter().flat_map(|path| MARKS.map(|mark| path.strip_suffix(mark))).flatten();
    let mut folders: HashSet<String> = marks.map(str::to_owned).collect();
    let parts = folders.iter().flat_map(|folder| PARTS.map(|part| format!("{folder}{part}/")));
    let parts: HashSet<String> = parts.collect();
    let is_own = |path: &&&str| is_source(path) && outermost(path, &parts).is_none();
    for source in paths.iter().filter(is_own) {
        for folder in folders_of(source) {
            folders.remove(folder);
        }
    }
    &folders | &parts
}

/// The outermost folder of `path` that a tool made, with its last `/`.
pub fn outermost<'a>(path: &'a str, marked: &HashSet<String>) -> Option<&'a str> {
    folders_of(path).find(|folder| {
        let name = folder_and_file(&folder[..folder.len() - 1]).1;
        NAMES.contains(&name) || !marked.is_empty() && marked.contains(*folder)
    })
}
