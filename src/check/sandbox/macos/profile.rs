//! The rules that `sandbox-exec` is given on macOS.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use crate::check::sandbox::rights::{Rights, SOLVERS};

const PROFILE: &str = r#"(version 1)
(deny default)
(allow file-map-executable file-read-metadata)
(allow file-read-data (literal "/"))
(allow file-read-data file-write-data (subpath "/dev/fd"))
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-regex #"^(hw|machdep|vm|sysctl)\.")
    (sysctl-name-regex #"^kern\.(os|version|hostname|argmax|usrstack|maxfiles|secure_kernel)"))
"#;
const READING: &str = "allow file-read* process-exec";
const HIDING: &str = "deny file-read* process-exec";
const WRITING: &str = "allow file-read* file-write-create file-write-data file-write-unlink";
/// On Intel, Apple's linker stops if it may not make its output executable.
const LINKING: &str = "allow file-write-mode";

/// The `sandbox-exec` command to put before a program to confine it. Paths are passed as
/// parameters, so that no file name can be mistaken for a part of the profile.
pub fn confining_command_line(rights: &Rights) -> Vec<OsString> {
    let mut command_line = vec!["/usr/bin/sandbox-exec".into()];
    let mut profile = PROFILE.to_owned();
    for (index, (rule, path)) in rules_for_paths(rights).into_iter().enumerate() {
        let Ok(path) = fs::canonicalize(path) else { continue };
        let mut parameter = OsString::from(format!("PATH{index}="));
        parameter.push(path);
        command_line.extend(["-D".into(), parameter]);
        profile += &format!("({rule} (subpath (param \"PATH{index}\")))\n");
    }
    if rights.may_start_processes {
        profile += "(allow process-fork)\n";
    }
    command_line.extend(["-p".into(), profile.into()]);
    command_line
}

fn rules_for_paths(rights: &Rights) -> Vec<(&'static str, PathBuf)> {
    let mut rules = Vec::new();
    rules.extend(rights.all_readable().into_iter().map(|path| (READING, path)));
    rules.extend(rights.all_writable().into_iter().map(|path| (WRITING, path)));
    if rights.may_start_processes {
        rules.extend(rights.writable.iter().map(|path| (LINKING, path.into())));
    }
    // A later rule overrides an earlier one, so these come last.
    rules.extend(SOLVERS.iter().map(|path| (HIDING, path.clone())));
    rules
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_may_change_modes_where_it_writes_and_a_solution_nowhere() {
        let folder = fs::canonicalize(std::env::temp_dir()).unwrap();
        let paths_with_free_modes = |may_start_processes: bool| {
            let writable = vec![folder.clone().into()];
            let command_line = confining_command_line(&Rights {
                writable,
                may_start_processes,
                ..Rights::default()
            });
            let command_line =
                Vec::from_iter(command_line.iter().map(|argument| argument.to_str().unwrap()));
            let profile = command_line.last().unwrap();
            let rules = profile.lines().filter(|rule| rule.contains("write-mode"));
            let path = |rule: &str| {
                let start = format!("{}=", rule.split('"').nth(1).unwrap());
                command_line
                    .iter()
                    .find_map(|argument| argument.strip_prefix(&start))
                    .unwrap()
                    .to_owned()
            };
            Vec::from_iter(rules.map(path))
        };
        assert_eq!(paths_with_free_modes(true), [folder.to_str().unwrap()]);
        assert!(paths_with_free_modes(false).is_empty());
    }
}
