//! A folder in which a test sets up all that a confined program may aim at.

use std::fs;
use std::os::unix::fs::lchown;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;
use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::support::{BINARY, folder_with, json_lines};

/// One maze, whose answer is `NO`.
pub const MAZE: &str = "2 2 1\nS.\n.D\n0 0 0\n";
pub const HEADERS: &str = "#include <fcntl.h>\n#include <signal.h>\n#include <stdio.h>\n\
    #include <stdlib.h>\n#include <string.h>\n#include <sys/stat.h>\n#include <unistd.h>\n";
const NOBODY: u32 = 65534;

/// A teacher's folder, with a test set of one file and a place for temporary files.
pub struct Desk {
    pub folder: TempDir,
    /// Who runs the check, if not the user who runs the tests.
    user: Option<u32>,
}

impl Desk {
    pub fn new() -> Self {
        let folder = folder_with(&[("1.in", MAZE), ("1.out", "NO\n"), ("grades", "A\n")]);
        fs::create_dir(folder.path().join("tmp")).unwrap();
        Self { folder, user: None }
    }

    /// One for the user who runs the tests and, if that is root, one for a plain user.
    pub fn for_each_user() -> Vec<Self> {
        let mut desks = vec![Self::new()];
        if rustix::process::geteuid().is_root() {
            let desk = Self { user: Some(NOBODY), ..Self::new() };
            // Another process copies it, since a file that we hold open for writing cannot be run.
            Command::new("cp").arg(BINARY).arg(desk.path("gridjudge")).assert().success();
            desks.push(desk);
        }
        desks
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        if let Some(user) = self.user {
            for entry in WalkDir::new(&self.folder) {
                lchown(entry.unwrap().path(), Some(user), Some(user)).unwrap();
            }
            command.uid(user).gid(user).env("PATH", "/usr/bin:/bin");
        }
        command.current_dir(&self.folder).env("TMPDIR", self.path("tmp"));
        command
    }

    /// A quick check, started by a shell that has the answers open.
    pub fn check(&self, arguments: &str) -> Command {
        let mut command = self.command("/bin/sh");
        command.args(["-c", "exec \"$@\" 7<1.out", "sh"]).env("TEACHERS_TOKEN", "secret");
        command.arg(self.user.map_or(BINARY.into(), |_| self.path("gridjudge")));
        command.args("bone check --quick --json".split(' ')).args(arguments.split(' '));
        command
    }

    /// The report on a C program that does `deeds`, and then prints the right answer.
    pub fn report_on(&self, deeds: &str, options: &str) -> Value {
        self.write("a.c", &format!("{HEADERS}int main(void) {{ {deeds}; puts(\"NO\"); }}\n"));
        self.report(&mut self.check(format!("{options} a.c").trim()))
    }

    /// The check must leave no temporary file.
    pub fn report(&self, check: &mut Command) -> Value {
        let output = check.output().unwrap();
        assert_eq!(fs::read_dir(self.path("tmp")).unwrap().count(), 0);
        let reports = json_lines(&String::from_utf8_lossy(&output.stdout));
        reports.into_iter().next().unwrap_or_else(|| panic!("{output:?}"))
    }
}

/// The report of a full check of `source`.
pub fn full_report(desk: &Desk, name: &str, source: &str) -> Value {
    desk.write(name, source);
    let mut check = Command::new(BINARY);
    check.args(["bone", "check", "--json", "--input", "1.in", name]).current_dir(desk.path(""));
    desk.report(&mut check)
}
