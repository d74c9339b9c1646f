//! Trouble with the machine is an error with its own cause, and never a verdict.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use predicates::prelude::*;
use predicates::str::contains;

use super::{check, folder_with, report};
use crate::support::{gridjudge, read};

#[test]
fn a_compiler_that_is_missing_or_broken_is_not_the_solutions_fault() {
    let full = "#!/bin/sh\necho 'cannot write: No space left on device' >&2; exit 1";
    let folder = folder_with(&[("a.c", ""), ("a.cpp", ""), ("a.rs", ""), ("full", full)]);
    fs::set_permissions(folder.path().join("full"), PermissionsExt::from_mode(0o755)).unwrap();
    for (source, variable, value, cause) in [
        ("a.cpp", "CXX", "false", "`false` does not work"),
        ("a.c", "CC", "true", "`true` does not work"),
        ("a.c", "CC", "no-such-cc", "cannot start `no-such-cc`"),
        ("a.c", "CC", "./full", "ran out of disk space"),
        ("a.c", "CFLAGS", "--no-such-flag", "look at CFLAGS"),
        ("a.rs", "RUSTC", "false", "`false` does not work"),
        ("a.c", "TMPDIR", "no/such/folder", "temporary folder in `no/such/folder`"),
    ] {
        let mut command = gridjudge(&format!("bone check --json {source}"));
        let assert = command.current_dir(&folder).env(variable, value).assert().code(2).stdout("");
        assert.stderr(
            contains(cause).and(contains("hint: ")).and(contains("does not compile").not()),
        );
    }
}

#[test]
fn an_empty_tmpdir_is_none() {
    assert_eq!(
        report(check("bone", "--json --rounds 0", "none").env("TMPDIR", ""))["verdict"],
        "AC"
    );
}

#[test]
fn a_file_that_cannot_be_saved_is_refused_before_any_test() {
    let assert = gridjudge("bone check --save no/such/folder.in -- ./never-started").assert();
    assert.code(2).stderr(contains("--save cannot write"));
}

#[test]
fn without_a_sanitizer_the_check_says_so_and_goes_on() {
    let picky = "#!/bin/sh\ncase \"$*\" in *sanitize*) exit 1;; esac; exec cc \"$@\"";
    let folder = folder_with(&[("mine.c", &*read("docs/mine.c")), ("picky", picky)]);
    fs::set_permissions(folder.path().join("picky"), PermissionsExt::from_mode(0o755)).unwrap();
    let assert = gridjudge("bone check --rounds 0 mine.c")
        .current_dir(&folder)
        .env("CC", "./picky")
        .assert();
    assert.success().stdout(contains("No sanitizer works").count(1));
}
