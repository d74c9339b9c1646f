//! Checks that a folder has the layout that judges import: `1.in`, `1.out`, `2.in` and so on.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::tools::files::OUTPUT_EXTENSIONS;

/// The `files` that a judge would skip without a warning, each with the reason. A folder whose
/// numbers do not begin at 1, or that has no numbered pair, is not a test set and is not checked.
pub fn dropped_files(files: &[PathBuf]) -> Vec<(&Path, String)> {
    let halves: Vec<Half> = files.iter().filter_map(|path| Half::of(path)).collect();
    let present: BTreeSet<(u64, &str)> =
        halves.iter().filter_map(|half| Some((half.number?, half.role()))).collect();
    let has = |number: u64, extension: &str| present.contains(&(number, extension));
    let has_any = |number: u64| has(number, "in") || has(number, "out");
    if !has_any(1) || !present.iter().any(|&(number, _)| has(number, "in") && has(number, "out")) {
        return Vec::new();
    }
    let fault = |half: &Half| {
        let &Half { path, number, extension } = half;
        let other = if extension == "in" { "out" } else { "in" };
        Some(match number {
            None => {
                format!("found a name that is no plain number, expected one like `2.{extension}`")
            }
            Some(_) if path.extension() != Some(extension.as_ref()) => {
                format!("found an extension in capitals, expected `.{extension}`")
            }
            Some(number) if !has(number, other) => {
                format!("found half of a pair, expected `{number}.{other}` beside it")
            }
            Some(number) if number > 1 && extension == "in" && !has_any(number - 1) => {
                format!("found a gap in the numbers, expected `{}.in` before it", number - 1)
            }
            Some(_) => return None,
        })
    };
    let told = |fault: String| fault + "; a judge may drop it in silence";
    halves.iter().filter_map(|half| Some((half.path, told(fault(half)?)))).collect()
}

/// An input or an output file.
struct Half<'a> {
    path: &'a Path,
    /// Its name, if that is a number from 1 with no leading zero.
    number: Option<u64>,
    extension: &'static str,
}

impl<'a> Half<'a> {
    fn of(path: &'a Path) -> Option<Self> {
        let (stem, found) = (path.file_stem()?.to_string_lossy(), path.extension()?);
        let mut known = ["in"].into_iter().chain(OUTPUT_EXTENSIONS);
        let extension = known.find(|known| found.eq_ignore_ascii_case(known))?;
        let number = stem.parse().ok().filter(|_| !stem.starts_with(['0', '+']));
        Some(Self { path, number, extension })
    }

    /// `in` or `out`. A `.ans` file counts as a `.out` file.
    fn role(&self) -> &'static str {
        if self.extension == "in" { "in" } else { "out" }
    }
}
