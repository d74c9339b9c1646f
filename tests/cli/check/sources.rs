//! Source files in each language.

use std::fs;

use predicates::str::contains;

use super::report;
use crate::support::{PROBLEMS, gridjudge, output};

/// A check of `source`, saved as `name` in a folder of its own.
fn checking(options: &str, name: &str, source: &str, test: impl FnOnce(&mut assert_cmd::Command)) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    test(gridjudge(options).arg(name).current_dir(&folder));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "something was left beside the source");
}

fn export_is_accepted(language: &str, name: &str) {
    for problem in PROBLEMS {
        let source = output(&format!("{problem} export --lang {language}"), "");
        checking(&format!("{problem} check"), name, &source, |command| {
            command.assert().success().stdout(contains("peak memory"));
        });
    }
}

#[test]
fn a_rust_source_is_built_whatever_its_name() {
    export_is_accepted("rust", "my try.v2.rs");
}

#[cfg(unix)]
#[test]
fn a_c_source_is_built() {
    export_is_accepted("c", "@mine.c");
}

#[test]
fn a_compile_error_is_shown_as_the_compiler_gave_it() {
    checking("bone check", "bad.rs", "fn main() { nonsense }", |command| {
        command.assert().code(2).stdout("").stderr(contains("cannot find value `nonsense`"));
        command.env("RUSTC", "no-such-rustc").assert().code(2).stderr(contains("`no-such-rustc`"));
    });
}

#[test]
#[ignore = "needs g++"]
fn the_textbook_solvers_and_the_cpp_exports_are_accepted() {
    export_is_accepted("cpp", "mine.cpp");
    for problem in PROBLEMS {
        gridjudge(&format!("{problem} check benches/yardstick/textbook_{problem}.cpp"))
            .assert()
            .success();
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_source_is_run_with_doubled_limits() {
    let always_no =
        "import sys\nfor line in sys.stdin:\n    if line[0] in '23456':\n        print('NO')\n";
    checking("bone check --json", "no.py", always_no, |command| {
        let report = report(command);
        assert!(
            report["verdict"] == "WA"
                && report["expected"] == "YES\n"
                && report["mistake"].is_null()
        );
    });
    checking("bone check --rounds 0", "sample.py", "print('NO\\nYES')", |command| {
        command.assert().success().stdout(contains("of 2 s")).stdout(contains("of 64 MB"));
    });
    checking("bone check", "bad.py", "print(", |command| {
        command.assert().code(2).stderr(contains("SyntaxError"));
    });
}
