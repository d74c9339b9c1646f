//! What a file's name says of its kind.

use std::path::Path;

/// The extensions of a file that holds the right answers to a `.in` file.
pub const OUTPUT_EXTENSIONS: [&str; 2] = ["out", "ans"];

/// Whether `path` has one of the `wanted` extensions, in upper or lower case.
pub fn has_extension(path: impl AsRef<Path>, wanted: &[&str]) -> bool {
    let own = path.as_ref().extension().unwrap_or_default();
    wanted.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

pub fn is_zip(path: impl AsRef<Path>) -> bool {
    has_extension(path, &["zip"])
}

#[cfg(feature = "check")]
pub fn is_folder_or_zip(path: &Path) -> bool {
    path.is_dir() || is_zip(path)
}
