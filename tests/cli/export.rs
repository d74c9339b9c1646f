//! Compiles the exports and holds them to the library's answers.

use std::fs;

use assert_cmd::Command;

use crate::oracle::{Dice, Rows, file_of_maps};
use crate::support::{PROBLEMS, compile, gridjudge, inputs_in, output, program_in, run};

const STRICT_C: &str = "-O2 -Wall -Wextra -Werror";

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

fn holds_up(language: &str, compiler: &str, flags: &str) {
    for problem in PROBLEMS {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join(format!("export.{}", language.replace("rust", "rs")));
        let binary = program_in(&folder, "export");
        fs::write(&source, output(&format!("{problem} export --lang {language}"), "")).unwrap();
        compile(compiler, flags, &source, &binary);
        let prints = |input: &str, expected: &str| {
            let assert = Command::new(&binary).write_stdin(input).assert().success();
            assert_eq!(crate::support::stdout(assert).replace("\r\n", "\n"), expected);
        };

        for input in inputs(problem) {
            let expected = output(problem, &input);
            prints(&input, &expected);
            prints(&input.replace('\n', " \r\n\r\n "), &expected);
            prints(input.trim_end_matches("0 0 0\n").trim_end(), &expected);
        }
        prints("", "");
        if problem == "bone" {
            prints(
                "2 2 1\nS.\n..\n2 2 2\n..\n.D\n2 2 1\nXX\nXX\n2 2 0\nSD\n..\n",
                "NO\nNO\nNO\nNO\n",
            );
        }
        gridjudge(problem).args(["check", "--rounds", "8", "--"]).arg(&binary).assert().success();
    }
}

#[test]
fn every_export_is_short_plain_and_names_its_problem() {
    for (problem, number) in [("robots", "ZOJ 1654"), ("bone", "HDU 1010")] {
        for language in ["c", "cpp", "rust"] {
            let source = output(&format!("{problem} export --lang {language}"), "");
            assert!(source.is_ascii() && source.len() <= 15_000, "{} bytes", source.len());
            assert!(source.lines().next().unwrap().contains(number));
            for banned in ["#[test]", "```", "stdint", "bits/", "__builtin", "%ll", "\r"] {
                assert!(!source.contains(banned), "{banned}");
            }
        }
    }
}

#[test]
fn the_rust_export_is_right_in_edition_2021() {
    holds_up("rust", "rustc", "--edition 2021 -D warnings -C opt-level=1 -C overflow-checks=on");
}

#[test]
fn the_rust_export_is_right_in_edition_2024() {
    holds_up("rust", "rustc", "--edition 2024 -D warnings -O");
}

#[test]
#[ignore = "needs rustc 1.63, named in RUSTC_1_63"]
fn the_rust_export_is_right_on_rust_1_63() {
    let rustc = std::env::var("RUSTC_1_63").unwrap();
    Command::new(&rustc).arg("--version").assert().stdout(predicates::str::contains("rustc 1.63"));
    holds_up("rust", &rustc, "--edition 2018 -D warnings -O");
}

#[cfg(unix)]
#[test]
fn the_c_export_is_right_as_c99() {
    holds_up(
        "c",
        "cc",
        &format!("-std=c99 -pedantic -Wdeclaration-after-statement -Wvla {STRICT_C}"),
    );
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_export_is_right_as_cpp98_and_cpp20() {
    holds_up("cpp", "g++", &format!("-std=c++98 -pedantic -Wno-long-long {STRICT_C}"));
    holds_up("cpp", "g++", &format!("-std=c++20 -pedantic {STRICT_C}"));
}
