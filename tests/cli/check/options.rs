//! The options of `check`, and its report for people.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;

use super::{check, report};
use crate::support::{gridjudge, stdout};

#[test]
fn the_report_shows_both_outputs_the_right_answer_and_how_to_repeat() {
    let text = stdout(check("robots", "--seed 7", "moved-space").assert().code(1));
    for part in [
        "PE: Presentation Error",
        "Case·:1¶",
        "Case:·1¶",
        "The right answer to Case 1",
        "gridjudge robots check --seed 7 -- ",
    ] {
        assert!(text.contains(part), "{part} is missing from {text}");
    }
}

#[test]
fn what_a_solution_prints_cannot_steer_the_terminal() {
    let mut command = check("bone", "", "crash");
    command.arg("it's $HOME").arg("\x1b[2J").env("CLICOLOR_FORCE", "1");
    let shown = contains("\\u{1b}[2Jtoo many walls").and(contains("$HOME' $'\\x1b[2J'"));
    command.assert().code(1).stdout(shown.and(contains("\x1b[2J").not()));
}

#[test]
fn a_limit_that_was_passed_is_named_with_its_option() {
    check("bone", "--time-limit 0.05 --rounds 0", "sleep")
        .assert()
        .code(1)
        .stdout(contains("--time-limit SECONDS"));
}

#[test]
fn the_same_seed_gives_the_same_tests() {
    let found = |seed: u32| {
        let report = report(&mut check("bone", &format!("--json --seed {seed}"), "never-up"));
        (report["cases"].clone(), report["input"].clone())
    };
    assert_eq!(found(5), found(5));
    assert!((0..5).any(|seed| found(seed) != found(5)));
}

#[test]
fn a_given_input_replaces_the_generated_ones() {
    let given = |input: &str| {
        report(check("robots", "--json --input -", "grass-blocks").write_stdin(input))
    };
    assert_eq!(given("1 1 3 o#o")["cases"], 1);
    assert_eq!(given(&format!("1 1 62 o{}o", "*".repeat(60)))["input"], "1\n1 3\no*o\n");
    check("robots", "--input -", "none")
        .write_stdin("1 1 1 ?")
        .assert()
        .code(2)
        .stderr(contains("<stdin>:1:7"));
}

#[test]
fn the_failing_input_is_saved_but_never_over_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let saving = |bug: &str| {
        let mut command = check("robots", "--json --save fails.in", bug);
        command.current_dir(&folder);
        command
    };
    let saved = || fs::read_to_string(folder.path().join("fails.in")).ok();
    report(&mut saving("none"));
    assert_eq!(saved(), None);
    let input = report(&mut saving("greedy"))["input"].as_str().map(str::to_owned);
    assert_eq!(saved(), input);
    saving("grass-blocks").assert().code(2).stderr(contains("fails.in"));
    assert_eq!(saved(), input);
}

#[test]
fn a_command_that_cannot_start_is_an_error() {
    gridjudge("bone check -- ./no-such-program").assert().code(2).stderr(contains("cannot start"));
}
