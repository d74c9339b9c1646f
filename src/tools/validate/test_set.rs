//! Checks that a folder has the file names that judges import: `1.in`, `1.out`, `2.in` and so on.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::tools::files::{OUTPUT_EXTENSIONS, has_extension};

/// The `files` that a judge would skip without a warning, each with the reason. A folder whose
/// numbers do not begin at 1, or that has no numbered pair, is not a test set and is not checked.
pub fn dropped_files(files: &[PathBuf]) -> Vec<(&Path, String)> {
    let set = TestSet::of(files);
    if !set.has_any_half(1) || !set.has_a_pair() {
        return Vec::new();
    }
    let mut dropped = Vec::new();
    for half in &set.halves {
        if let Some(fault) = set.fault_of(half) {
            dropped.push((half.path, fault + "; a judge may drop it in silence"));
        }
    }
    dropped
}

/// The input and output files of a folder.
struct TestSet<'a> {
    halves: Vec<Half<'a>>,
    /// The numbers of the input files.
    inputs: BTreeSet<u64>,
    /// The numbers of the output files, whether `.out` or `.ans`.
    outputs: BTreeSet<u64>,
}

impl<'a> TestSet<'a> {
    fn of(files: &'a [PathBuf]) -> Self {
        let halves: Vec<Half> = files.iter().filter_map(|path| Half::of(path)).collect();
        let mut inputs = BTreeSet::new();
        let mut outputs = BTreeSet::new();
        for half in &halves {
            let Some(number) = half.number else { continue };
            if half.is_input() {
                inputs.insert(number);
            } else {
                outputs.insert(number);
            }
        }
        Self { halves, inputs, outputs }
    }

    fn has_any_half(&self, number: u64) -> bool {
        self.inputs.contains(&number) || self.outputs.contains(&number)
    }

    fn has_a_pair(&self) -> bool {
        !self.inputs.is_disjoint(&self.outputs)
    }

    /// Why a judge would skip `half`, if it would.
    fn fault_of(&self, half: &Half) -> Option<String> {
        let extension = half.extension;
        let Some(number) = half.number else {
            return Some(format!(
                "found a name that is no plain number, expected one like `2.{extension}`"
            ));
        };
        if half.path.extension() != Some(extension.as_ref()) {
            return Some(format!("found an extension in capitals, expected `.{extension}`"));
        }
        let is_paired = self.inputs.contains(&number) && self.outputs.contains(&number);
        if !is_paired {
            let other = if half.is_input() { "out" } else { "in" };
            return Some(format!("found half of a pair, expected `{number}.{other}` beside it"));
        }
        let previous = number - 1;
        if half.is_input() && previous > 0 && !self.has_any_half(previous) {
            return Some(format!("found a gap in the numbers, expected `{previous}.in` before it"));
        }
        None
    }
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
        let stem = path.file_stem()?.to_string_lossy();
        let mut known = ["in"].into_iter().chain(OUTPUT_EXTENSIONS);
        let extension = known.find(|extension| has_extension(path, &[extension]))?;
        let number = if stem.starts_with(['0', '+']) { None } else { stem.parse().ok() };
        Some(Self { path, number, extension })
    }

    fn is_input(&self) -> bool {
        self.extension == "in"
    }
}
