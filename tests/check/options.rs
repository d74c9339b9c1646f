//! The options of `check`.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;

use crate::helpers::bugs::check;
use crate::support::reports::report;
use crate::support::{folder_with, gridjudge};

#[test]
#[ignore = "slow: makes and runs the whole test set several times"]
fn the_same_seed_gives_the_same_tests() {
    let found = |seed: u32| {
        let report = report(&mut check("bone", &format!("--json --seed {seed}"), "never-up"));
        (report["cases"].clone(), report["input"].clone())
    };
    assert_eq!(found(5), found(5));
    assert!((0..5).any(|seed| found(seed) != found(5)));
}

#[test]
fn a_random_seed_is_told_and_the_report_then_says_how_to_repeat() {
    let options = "--quick --seed random --rounds 1 --family tiny";
    let assert = check("robots", options, "case-colon").assert().code(1);
    let told = String::from_utf8_lossy(&assert.get_output().stderr).trim_end().to_owned();
    assert!(told.strip_prefix("seed ").unwrap().parse::<u64>().is_ok(), "{told}");
    assert
        .stdout(contains(format!("gridjudge robots check --{told} --rounds 1 --family tiny -- ")));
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
fn every_file_of_a_folder_is_run_and_the_first_real_failure_counts() {
    let large = format!("1 9 1 {}", "o ".repeat(9));
    let folder = folder_with(&[
        ("10.in", &*large),
        ("2.in", &large),
        ("1.in", "1 1 1 o"),
        ("2.out", "nonsense"),
    ]);
    let in_folder = |options: &str, bug: &str| {
        let mut command = check("robots", &format!("--input . {options}"), bug);
        command.current_dir(&folder);
        command
    };
    for (bug, verdict, passed) in
        [("none", "AC", 3), ("lost-last-row", "WA", 2), ("space-and-too-many", "WA", 0)]
    {
        let report = report(&mut in_folder("--json", bug));
        assert!(
            report["verdict"] == verdict && report["passed"] == passed && report["files"] == 3,
            "{report}"
        );
    }
    let warnings = contains("--seed has no effect").and(contains("--rounds has no effect"));
    in_folder("--seed 0 --rounds 3", "space-and-too-many")
        .assert()
        .stdout(contains("2.in`"))
        .stderr(warnings);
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
    report(&mut saving("greedy"));
    saving("grass-blocks").assert().code(2).stderr(contains("fails.in"));
    assert_eq!(saved(), input);
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_saved_is_refused_before_any_test() {
    let assert = gridjudge("bone check --save no/such/folder.in -- ./never-started").assert();
    assert.code(2).stderr(contains("--save cannot write"));
}

#[test]
fn a_command_that_cannot_start_is_an_error() {
    gridjudge("bone check -- ./no-such-program").assert().code(2).stderr(contains("cannot start"));
}

#[cfg(unix)]
#[test]
#[ignore = "slow: waits for many runs to pass their limits"]
fn the_limits_are_the_judges_unless_others_are_given() {
    for (problem, limits) in [("robots", ["of 5 s", "of 32 MB"]), ("bone", ["of 1 s", "of 32 MB"])]
    {
        let shown = contains(limits[0]).and(contains(limits[1]));
        check(problem, "--rounds 0", "none").assert().success().stdout(shown);
    }
    let verdict = |options: &str, bug: &str| {
        report(&mut check("robots", &format!("--json --rounds 0 {options}"), bug))["verdict"]
            .clone()
    };
    assert_eq!(verdict("--memory-limit 15", "20-megabytes"), "MLE");
    assert_eq!(verdict("", "20-megabytes"), "AC");
    // It never stands idle, so only the limit on CPU time can stop it.
    assert_eq!(verdict("--time-limit 0.005", "busy-start"), "TLE");
    assert_eq!(verdict("", "busy-start"), "AC");
}

#[test]
#[ignore = "slow: waits for many runs to pass their limits"]
fn a_limit_that_was_passed_is_named_with_its_option() {
    check("bone", "--time-limit 0.05 --rounds 0", "sleep")
        .assert()
        .code(1)
        .stdout(contains("--time-limit SECONDS"));
}
