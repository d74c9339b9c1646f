//! Finds the test files in a folder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::support::text::shown;
use crate::tools::files::has_extension;

/// The files at the top of `folder`, in numeric order: `2.in` before `10.in`. Hidden files, such
/// as the `._1.in` that macOS adds, are left out.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths =
        paths_in(folder).with_context(|| format!("cannot read the folder `{}`", shown(folder)))?;
    paths.retain(|path| !file_name(path).starts_with('.') && !path.is_dir());
    paths.sort_by_cached_key(|path| (numeric_order(&file_name(path)), path.clone()));
    Ok(paths)
}

/// The `.in` files among them. A folder with none is an error.
pub fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = files_in(folder)?;
    paths.retain(|path| has_extension(path, &["in"]));
    ensure!(!paths.is_empty(), "the folder `{}` has no `.in` file", shown(folder));
    Ok(paths)
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// `name` with all its numbers at one width, so that they sort by value.
pub fn numeric_order(name: &str) -> Vec<u8> {
    const WIDTH: usize = 20;
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + WIDTH.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}
