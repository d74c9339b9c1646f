//! Which files a check runs, and that its aimed files leave no hole for a kind of fault.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{BINARY, PROBLEMS, compile, gridjudge, in_project, json_lines, output};

/// `1.in`, `2.in` and so on, or the same with another extension.
fn numbered(folder: &Path, extension: &str) -> Vec<String> {
    let read = |number| fs::read_to_string(folder.join(format!("{number}.{extension}"))).ok();
    (1..).map_while(read).collect()
}

/// The inputs of a suite, each with its answers.
fn suite(problem: &str, seed: u64) -> Vec<(String, String)> {
    let folder = tempfile::tempdir().unwrap();
    gridjudge(&format!("{problem} generate {seed} --suite")).arg(folder.path()).assert().success();
    numbered(folder.path(), "in").into_iter().zip(numbered(folder.path(), "out")).collect()
}

/// The inputs that a check gives to a right solution, in their order.
fn inputs_of_check(problem: &str, options: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let recorder = r#"tee "$0/$(($(ls "$0" | wc -l) + 1)).in" | "$1" "$2""#;
    let mut check = gridjudge(&format!("{problem} check --quick {options} -- sh -c"));
    check.arg(recorder).arg(folder.path()).args([BINARY, problem]).assert().success();
    numbered(folder.path(), "in")
}

#[test]
fn a_check_runs_the_sample_then_the_whole_suite_from_small_to_large_whatever_the_rounds() {
    for problem in PROBLEMS {
        let suite = suite(problem, 3);
        for rounds in [0, 13] {
            let inputs = inputs_of_check(problem, &format!("--seed 3 --rounds {rounds}"));
            assert_eq!(inputs.len(), suite.len() + rounds);
            assert!(inputs[0] == suite[0].0);
            assert!(suite.iter().all(|(input, _)| inputs.contains(input)));
            assert!((1..inputs.len()).all(|index| !inputs[..index].contains(&inputs[index])));
            let largest_case = |input: &String| {
                let cases = json_lines(&output(&format!("{problem} --json"), input));
                let side = |case: &Value, key: &str| case[key].as_u64().unwrap();
                cases.iter().map(|case| side(case, "rows") * side(case, "cols")).max()
            };
            assert!(inputs[1..suite.len()].iter().map(largest_case).is_sorted());
        }
    }
}

#[test]
fn a_family_fills_the_random_files_and_no_other() {
    let aimed = inputs_of_check("robots", "--rounds 0");
    let mut random = inputs_of_check("robots", "--rounds 12 --family chessboard");
    random.retain(|input| !aimed.contains(input));
    assert!(random.len() >= 11, "two files of chessboards may be the same");
    for input in random {
        let cases = json_lines(&output("robots --json", &input));
        assert!(cases.iter().all(|case| case["answer"] == 1250));
    }
}

/// A solution in `strength/`, whose arguments choose its style and its fault.
struct Solution {
    program: PathBuf,
    _folder: TempDir,
}

impl Solution {
    fn of(problem: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join(problem);
        let source = in_project(&format!("tests/cli/check/strength/{problem}.c"));
        compile("cc", "-O2", &source, &program);
        Self { program, _folder: folder }
    }

    fn passes(&self, arguments: &str, suite: &[(String, String)]) -> bool {
        suite.iter().all(|(input, answers)| {
            let mut command = Command::new(&self.program);
            command.args(arguments.split(' ')).timeout(Duration::from_secs(120));
            let run = command.write_stdin(input.as_str()).assert().success();
            run.get_output().stdout == answers.as_bytes()
        })
    }
}

#[test]
fn marks_left_on_the_highest_blocks_show_in_every_style_of_search() {
    let (solution, suite) = (Solution::of("robots"), suite("robots", 1));
    for style in 0..48 {
        assert!(solution.passes(&format!("{style} 1250 1249"), &suite), "style {style}");
        assert!(!solution.passes(&format!("{style} 1190 1249"), &suite), "style {style}");
    }
}

#[test]
fn edges_left_on_the_highest_blocks_show_for_each_numbering_and_side() {
    let (solution, suite) = (Solution::of("robots"), suite("robots", 0));
    for style in 0..4 {
        assert!(!solution.passes(&format!("{style} 1250 1249 1190"), &suite), "style {style}");
    }
}

#[test]
fn a_mark_left_on_the_first_block_shows_in_every_style_of_search() {
    let (solution, suite) = (Solution::of("robots"), suite("robots", 2));
    // A block that every search tries last is passed only once, so its mark does no harm.
    let tries_it_last = |style: &u32| style & 12 == 4;
    for style in (0..48).filter(|style| !tries_it_last(style)) {
        assert!(!solution.passes(&format!("{style} 0 0"), &suite), "style {style}");
    }
}

#[test]
fn each_fault_of_a_maze_search_shows_in_every_order_of_directions() {
    let faults = "never-unmarks start-unmarked passes-door arrives-early leaves-maze wraps-rows \
        tight-cell-prune 32-marks 34-steps one-step-barred";
    let solution = Solution::of("bone");
    let suites = [0, 1, 2].map(|seed| suite("bone", seed));
    for (order, suite) in (0..24).zip(suites.iter().cycle()) {
        assert!(solution.passes(&format!("{order} none"), suite), "order {order}");
        for fault in faults.split_whitespace() {
            assert!(!solution.passes(&format!("{order} {fault}"), suite), "{fault}, order {order}");
        }
    }
}
