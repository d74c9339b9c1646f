//! Starts the binary, and finds or builds what the tests feed it.

// Each test target uses only a part of this.
#![allow(dead_code)]

pub mod fixes;
pub mod oracle;
pub mod reports;
pub mod samples;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridjudge");
pub const PROBLEMS: [&str; 2] = ["robots", "bone"];

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// The text of a sample's `.out` file, however it was saved.
pub fn expected_output(path: &str) -> String {
    samples::cleaned(&fs::read(in_project(path)).unwrap())
}

/// The `.in` files of a folder, of which there must be some.
pub fn inputs_in(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut inputs: Vec<_> = paths.filter(|path| path.extension() == Some("in".as_ref())).collect();
    inputs.sort();
    assert!(!inputs.is_empty(), "no inputs in {folder}");
    inputs
}

/// A folder that holds these files.
pub fn folder_with<T: AsRef<[u8]>>(files: &[(&str, T)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// The problem that a file of `tests/input-forms` is named after.
pub fn problem_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap().split('-').next().unwrap()
}

/// The binary with the words of `arguments`, run from the project's root.
pub fn gridjudge(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments.split_whitespace()).current_dir(in_project("."));
    command.env_remove("CLICOLOR_FORCE");
    command
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
    gridjudge(arguments).write_stdin(input).assert()
}

pub fn stdout(assert: Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

/// What a successful run prints.
pub fn output(arguments: &str, input: &str) -> String {
    stdout(run(arguments, input).success())
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Compiles `source` to the program `binary`, without a warning.
pub fn compile(compiler: &str, flags: &str, source: &Path, binary: &Path) {
    let mut command = Command::new(compiler);
    command.args(flags.split_whitespace()).arg(source).arg("-o").arg(binary);
    command.assert().success().stderr("");
}

pub fn program_in(folder: impl AsRef<Path>, name: &str) -> PathBuf {
    folder.as_ref().join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}
