//! The environment variables that a program is given.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::task::Task;

/// Every Java runtime reads options from these variables, which could change a verdict.
const JAVA_OPTIONS: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
/// We read a toolchain's messages, so they must be in English. File names keep their encoding.
const ENGLISH: [(&str, &str); 2] = [("LANGUAGE", "C"), ("LC_MESSAGES", "C")];
/// With these a program behaves alike for every user, and each time.
const FIXED_VARIABLES: [(&str, &str); 2] = [("PYTHONHASHSEED", "0"), ("LANG", "C.UTF-8")];
/// The variables that name the folder for temporary files.
const TEMPORARY_FOLDER: &[&str] = if cfg!(windows) { &["TEMP", "TMP"] } else { &["TMPDIR"] };

/// The variables of a program that owns `folder`. A later one overrules an earlier one.
pub fn variables_for(task: Task, folder: &Path, is_confined: bool) -> Vec<(OsString, OsString)> {
    let mut variables = if is_confined { of_a_made_up_user(folder) } else { inherited(task) };
    if matches!(task, Task::Compiler(_)) {
        if let Ok(path) = env::join_paths(folders_in("PATH")) {
            variables.push(variable("PATH", path));
        }
    }
    let fixed = match task {
        Task::Command => Vec::new(),
        Task::Question => ENGLISH.to_vec(),
        Task::Compiler(_) => [ENGLISH, FIXED_VARIABLES].concat(),
        Task::Solution => FIXED_VARIABLES.to_vec(),
    };
    for (name, value) in fixed {
        variables.push(variable(name, value));
    }
    for name in TEMPORARY_FOLDER {
        variables.push(variable(name, folder));
    }
    // No judge asks for a backtrace, and making one takes enough memory to hide the crash.
    variables.push(variable("RUST_BACKTRACE", "0"));
    variables
}

/// A confined program gets these in place of the user's own.
fn of_a_made_up_user(home: &Path) -> Vec<(OsString, OsString)> {
    vec![
        variable("HOME", home),
        variable("PATH", "/usr/bin:/bin"),
        variable("USER", "judge"),
        variable("LOGNAME", "judge"),
    ]
}

fn inherited(task: Task) -> Vec<(OsString, OsString)> {
    let mut variables: Vec<_> = env::vars_os().collect();
    if task != Task::Command {
        variables
            .retain(|(name, _)| !JAVA_OPTIONS.iter().any(|java| name.eq_ignore_ascii_case(java)));
    }
    variables
}

/// The folders that the user's `variable` lists. They are made absolute, since a compiler starts in
/// another folder. An empty entry would mean the current folder, and is left out as a likely slip.
pub fn folders_in(variable: &str) -> Vec<PathBuf> {
    let value = env::var_os(variable).unwrap_or_default();
    env::split_paths(&value).filter_map(|folder| std::path::absolute(folder).ok()).collect()
}

pub fn variable(name: &str, value: impl Into<OsString>) -> (OsString, OsString) {
    (name.into(), value.into())
}
