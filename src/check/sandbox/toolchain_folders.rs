//! Takes the folders of a toolchain out of what a compiler or a program prints.
//!
//! A toolchain often lies in the teacher's home folder, and its messages end up in a student's
//! reply.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

/// `text` with `...` in place of the folder that holds any of the toolchain's `paths`.
///
/// A folder around the `workspace`, such as `/tmp`, is not the toolchain's own. There only the
/// toolchain's path itself is cut down to its last name.
pub fn hidden_in(mut text: String, paths: &[PathBuf], workspace: &Path) -> String {
    if !text.contains(std::path::MAIN_SEPARATOR) {
        return text;
    }
    let mut replacements = Vec::new();
    for path in paths.iter().filter(|path| path.is_absolute() && !workspace.starts_with(path)) {
        let Some(folder) = path.parent() else { continue };
        if workspace.to_string_lossy().starts_with(&*folder.to_string_lossy()) {
            let short = Path::new("...").join(path.file_name().unwrap_or_default());
            replacements.push((path.clone(), short));
        } else {
            replacements.push((folder.to_owned(), "...".into()));
        }
    }
    replacements.sort_by_key(|(folder, _)| Reverse(folder.as_os_str().len()));
    for (folder, short) in replacements {
        text = text.replace(&*folder.to_string_lossy(), &short.to_string_lossy());
    }
    text
}
