//! Trouble with the machine is an error with its own cause, and never a verdict.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use crate::helpers::bugs::check;
use crate::support::reports::report;
use crate::support::{folder_with, gridjudge, in_project, output};

#[test]
#[ignore = "slow: builds a whole class several times"]
fn a_compiler_that_is_missing_or_broken_is_not_the_solutions_fault() {
    let full = "#!/bin/sh\necho 'cannot write: No space left on device' >&2; exit 1";
    let folder = folder_with(
        &["a.c", "a.cpp", "a.rs", "a.py", "a.java", "full"]
            .map(|name| (name, if name == "full" { full } else { "" })),
    );
    fs::set_permissions(folder.path().join("full"), PermissionsExt::from_mode(0o755)).unwrap();
    for (source, variable, value, cause) in [
        ("a.cpp", "CXX", "false", "`false` does not work"),
        ("a.c", "CC", "true", "`true` does not work"),
        ("a.c", "CC", "no-such-cc", "cannot start `no-such-cc`"),
        ("a.c", "CC", "./full", "ran out of disk space"),
        ("a.c", "CFLAGS", "--no-such-flag", "look at CFLAGS"),
        ("a.c", "CFLAGS", "-lno-such-library", "fails on an empty program"),
        ("a.c", "PATH", "/no/such/folder", "`cc`, `gcc` or `clang`"),
        ("a.py", "PATH", "/no/such/folder", "`python3`, `python`, `py` or `pypy3`"),
        ("a.py", "PYTHON", "false", "`false` does not work"),
        ("a.java", "PATH", "/no/such/folder", "install a JDK"),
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
fn a_source_that_speaks_of_a_full_disk_does_not_compile() {
    let folder = folder_with(&[("a.c", "#error No space left on device")]);
    gridjudge("bone check a.c").current_dir(&folder).assert().code(2).stderr(contains("CE: "));
}

const ANSWERS: &str = "#include <stdio.h>\nint main() { puts(\"NO\\nYES\"); }";

/// A check of `source` in `folder`, on the sample alone.
fn quick_check(folder: &TempDir, source: &str) -> Command {
    let mut command = gridjudge(&format!("bone check --quick {source} --input"));
    command.arg(in_project("samples/bone/sample.in")).current_dir(folder);
    command
}

#[test]
fn a_stub_does_not_hide_the_compiler_with_the_next_name() {
    let path = std::env::var("PATH").unwrap();
    let real = format!("#!/bin/sh\nPATH='{path}' exec cc \"$@\"");
    let stub = "#!/bin/sh\nexit 1";
    let folder = folder_with(&[("bin/cc", stub), ("bin/gcc", &real), ("a.c", ANSWERS)]);
    for name in ["bin/cc", "bin/gcc"] {
        fs::set_permissions(folder.path().join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    quick_check(&folder, "a.c").env("PATH", folder.path().join("bin")).assert().success();
}

#[test]
fn a_file_that_cannot_be_executed_does_not_hide_the_compiler() {
    let names = ["bin/cc", "bin/gcc", "bin/clang"];
    let folder =
        folder_with(&[&names.map(|name| (name, "notes"))[..], &[("a.c", ANSWERS)]].concat());
    let path = format!("{}/bin:{}", folder.path().display(), std::env::var("PATH").unwrap());
    quick_check(&folder, "a.c").env("PATH", path).assert().success();
}

#[test]
fn the_users_include_folders_are_read_and_an_empty_entry_is_none() {
    let folder = folder_with(&[
        ("mine/all.h", ANSWERS),
        ("other.c", ANSWERS),
        ("07/a.c", "#include <all.h>"),
        ("07/copy.c", "#include <other.c>"),
    ]);
    for (variable, value) in [("CFLAGS", "-I mine"), ("CPATH", "mine"), ("C_INCLUDE_PATH", ":mine")]
    {
        quick_check(&folder, "07/a.c").env(variable, value).assert().success();
        quick_check(&folder, "07/copy.c").env(variable, value).assert().stderr(contains("CE: "));
    }
}

#[test]
#[ignore = "needs python3"]
fn a_virtual_environment_is_read_and_the_folder_that_is_one_is_not() {
    let source = "import mine\ntry: open(mine.SECRET)\nexcept OSError: print('NO\\nYES')";
    let folder = folder_with(&[("a.py", source), ("secret", "")]);
    let mut venv = Command::new("python3");
    venv.args(["-m", "venv", "--without-pip"]).arg(folder.path()).assert().success();
    let version = fs::read_dir(folder.path().join("lib")).unwrap().next().unwrap().unwrap();
    let module = format!("SECRET = {:?}", folder.path().join("secret"));
    fs::write(version.path().join("site-packages/mine.py"), module).unwrap();
    quick_check(&folder, "a.py").env("PYTHON", "bin/python").assert().success();
}

#[test]
fn an_empty_tmpdir_is_none() {
    assert_eq!(
        report(check("bone", "--json --rounds 0", "none").env("TMPDIR", ""))["verdict"],
        "AC"
    );
}

#[test]
fn without_a_sanitizer_the_check_says_so_and_goes_on() {
    let picky = "#!/bin/sh\ncase \"$*\" in *sanitize*) exit 1;; esac; exec cc \"$@\"";
    let folder = folder_with(&[("mine.c", &*output("bone export --lang c", "")), ("picky", picky)]);
    fs::set_permissions(folder.path().join("picky"), PermissionsExt::from_mode(0o755)).unwrap();
    let assert = gridjudge("bone check --rounds 0 mine.c")
        .current_dir(&folder)
        .env("CC", "./picky")
        .assert();
    assert.success().stdout(contains("No sanitizer works").count(1));
}
