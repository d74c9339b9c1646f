//! `check`, on the solutions in `tests/solutions`.

#[cfg(unix)]
mod class;
#[cfg(unix)]
mod confinement;
#[cfg(unix)]
mod download;
mod examples;
mod fixes;
#[cfg(unix)]
mod layouts;
mod loopholes;
#[cfg(unix)]
mod machine;
mod mistakes;
mod options;
mod other_systems;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod replies;
mod reports;
mod sense;
mod sources;
mod strength;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod toolchains;
#[cfg(unix)]
mod zips;

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{PROBLEMS, compile, gridjudge, in_project, json_lines, program_in, stdout};

/// The solution of `problem` whose first argument switches a bug on.
fn solution(problem: &str) -> PathBuf {
    static FOLDER: LazyLock<&str> = LazyLock::new(|| {
        let folder = env!("CARGO_TARGET_TMPDIR");
        for problem in PROBLEMS {
            // Built aside and then moved, since another test process may be running it.
            let aside = tempfile::tempdir_in(folder).unwrap();
            let source = in_project(&format!("tests/solutions/{problem}.rs"));
            compile("rustc", "-O --edition 2021", &source, &program_in(&aside, problem));
            std::fs::rename(program_in(&aside, problem), program_in(folder, problem)).unwrap();
        }
        folder
    });
    program_in(*FOLDER, problem)
}

fn check(problem: &str, options: &str, bug: &str) -> Command {
    let mut command = gridjudge(&format!("{problem} check {options} --"));
    command.arg(solution(problem)).arg(bug);
    command
}

/// The report of a check with `--json`, whose exit code must fit its verdict.
fn report(command: &mut Command) -> Value {
    let assert = command.assert();
    let code = assert.get_output().status.code();
    let report = json_lines(&stdout(assert)).remove(0);
    assert_eq!(code, Some(i32::from(report["verdict"] != "AC")));
    report
}

fn note_names(report: &Value) -> String {
    let notes = report["notes"].as_array().unwrap().iter();
    notes.map(|note| note["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// A folder that holds these files.
fn folder_with<T: AsRef<[u8]>>(files: &[(&str, T)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}
