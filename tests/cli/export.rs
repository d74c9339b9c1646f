//! Builds the exports and holds them to the library's answers.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use assert_cmd::Command;

use crate::support::oracle::{Dice, Rows, file_of_maps};
use crate::support::{PROBLEMS, compile, inputs_in, output, program_in, run, stdout};

const STRICT_C: &str = "-O2 -pedantic -Wall -Wextra -Wshadow -Werror";

/// The judge-legal samples, and seeded random files.
fn inputs(problem: &str) -> Vec<String> {
    let samples = inputs_in(&format!("samples/{problem}")).into_iter();
    let mut inputs: Vec<String> =
        samples.filter_map(|path| fs::read_to_string(path).ok()).collect();
    inputs.retain(|text| run(&format!("{problem} validate"), text.clone()).try_success().is_ok());
    assert!(!inputs.is_empty());
    inputs.push(output(&format!("{problem} generate --cases 400"), ""));
    let mut dice = Dice(1);
    let sizes: Vec<_> = (0..500).map(|_| (dice.below(50), dice.below(50))).collect();
    inputs.push(if problem == "robots" {
        let map = |&(rows, cols): &(usize, usize)| Rows::random_map(&mut dice, 1 + rows, 1 + cols);
        file_of_maps(&sizes.iter().map(map).collect::<Vec<_>>())
    } else {
        let maze = |&(one, other): &(usize, usize)| {
            Rows::random_maze(&mut dice, 2 + one % 5, 2 + other % 5, one / 2).maze(1 + other / 2)
        };
        sizes.iter().map(maze).collect::<String>() + "0 0 0\n"
    });
    inputs
}

/// Turns a source file into the words of a command that runs it.
type Build<'a> = &'a dyn Fn(&Path) -> Vec<OsString>;

fn compiled(compiler: &str, flags: &str, source: &Path) -> Vec<OsString> {
    let binary = program_in(source.parent().unwrap(), "export");
    compile(compiler, flags, source, &binary);
    vec![binary.into()]
}

fn is_right(language: &str, file_name: &str, build: Build) {
    for problem in PROBLEMS {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join(file_name);
        fs::write(&source, output(&format!("{problem} export --lang {language}"), "")).unwrap();
        let words = build(&source);
        let prints = |input: &str, expected: &str| {
            let assert = Command::new(&words[0]).args(&words[1..]).write_stdin(input).assert();
            let printed = stdout(assert.success().stderr("")).replace("\r\n", "\n");
            let difference =
                (1..).zip(printed.lines().zip(expected.lines())).find(|(_, (a, b))| a != b);
            assert!(printed == expected, "{problem}: (line, (printed, expected)) {difference:?}");
        };

        for input in inputs(problem) {
            let expected = output(problem, &input);
            prints(&input, &expected);
            prints(&input.replace('\n', " \r\n\r\n "), &expected);
            prints(input.trim_end_matches("0 0 0\n").trim_end(), &expected);
        }
        prints("", "");
        if problem == "bone" {
            let odd_mazes = "2 2 1\nS.\n..\n2 2 2\n..\n.D\n2 2 1\nXX\nXX\n2 2 0\nSD\n..\n";
            prints(odd_mazes, "NO\nNO\nNO\nNO\n");
            prints("2 2 3 S D . . 2 2 1 SD ..\n\x1a", "YES\nYES\n");
        } else {
            prints("3 2 2 o # # o 1 2 oo\n", "Case :1\n2\nCase :2\n1\n");
        }
    }
}

#[test]
fn every_export_is_short_plain_and_names_its_problem() {
    for (problem, number) in [("robots", "ZOJ 1654"), ("bone", "HDU 1010")] {
        for language in ["c", "cpp", "rust", "java", "python"] {
            let source = output(&format!("{problem} export --lang {language}"), "");
            let name = format!("{problem} in {language}");
            assert!(source.is_ascii() && source.len() <= 15_000, "{name}");
            assert!(source.lines().count() <= 130, "{name}");
            assert!(source.lines().all(|line| line.len() <= 100), "{name}");
            assert!(source.lines().next().unwrap().contains(number), "{name}");
            for banned in ["<<", " >> ", " & ", "stdint", "bits/", "__builtin", "%ll", "\r"] {
                assert!(!source.contains(banned), "{name} holds {banned:?}");
            }
        }
    }
}

fn rust_is_right(rustc: &str, flags: &str) {
    is_right("rust", "export.rs", &|source| {
        compiled(rustc, &format!("-D warnings {flags}"), source)
    });
}

#[test]
fn the_rust_export_is_right_in_edition_2024() {
    rust_is_right("rustc", "--edition 2024 -C opt-level=1 -C overflow-checks=on");
}

#[test]
#[ignore = "needs rustc 1.63, named in RUSTC_1_63"]
fn the_rust_export_is_right_on_rust_1_63() {
    let rustc = std::env::var("RUSTC_1_63").unwrap();
    Command::new(&rustc).arg("--version").assert().stdout(predicates::str::contains("rustc 1.63"));
    rust_is_right(&rustc, "--edition 2018 -O");
    rust_is_right(&rustc, "--edition 2021 -O");
}

/// C89 has neither declarations after a statement nor arrays of variable length, which HDU's
/// Microsoft compiler refuses.
#[cfg(unix)]
#[test]
fn the_c_export_is_right_as_c89() {
    is_right("c", "export.c", &|source| compiled("cc", &format!("-std=c89 {STRICT_C}"), source));
}

#[test]
#[ignore = "needs g++ and its sanitizers"]
fn the_cpp_export_is_right_as_cpp98_and_cpp20() {
    for flags in ["-std=c++98", "-std=c++20 -fsanitize=address,undefined"] {
        is_right("cpp", "export.cpp", &|source| {
            compiled("g++", &format!("{flags} {STRICT_C}"), source)
        });
    }
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_export_is_right_as_java_8() {
    is_right("java", "Main.java", &|source| {
        // New compilers warn of the old release itself, under `options`.
        let flags = ["--release", "8", "-Xlint:all,-options", "-Werror"];
        Command::new("javac").args(flags).arg(source).assert().success();
        vec!["java".into(), "-cp".into(), source.parent().unwrap().into(), "Main".into()]
    });
}

#[test]
#[ignore = "needs Python: python3, or the one named in PYTHON_3_6"]
fn the_python_export_is_right() {
    let python = std::env::var_os("PYTHON_3_6").unwrap_or("python3".into());
    is_right("python", "export.py", &|source| {
        vec![python.clone(), "-W".into(), "error".into(), source.into()]
    });
}
