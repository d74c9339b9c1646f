//! Which files a check runs, and that its aimed files leave no hole for a kind of fault.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::reports::report;
use crate::support::{
    BINARY, PROBLEMS, compile, folder_with, gridjudge, in_project, json_lines, output, read,
};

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
#[ignore = "slow: makes and runs the whole test set several times"]
fn a_check_runs_the_sample_then_the_whole_suite_from_small_to_large_whatever_the_rounds() {
    for problem in PROBLEMS {
        let mut suite = suite(problem, 3);
        let long_in_suite = if problem == "bone" { 2 } else { 1 };
        let long_in_check = 11;
        let long = suite.split_off(suite.len() - long_in_suite);
        for rounds in [0, 13] {
            let inputs = inputs_of_check(problem, &format!("--seed 3 --rounds {rounds}"));
            assert_eq!(inputs.len(), suite.len() + rounds + long_in_check);
            let first_long = inputs[suite.len() + rounds].trim_start_matches("1\n");
            assert!(long[0].0.contains(first_long.trim_end_matches("0 0 0\n")));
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
#[ignore = "slow: makes and runs the whole test set several times"]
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

/// A solution in `programs/strength/`, whose arguments choose its style and its fault.
struct Solution {
    program: PathBuf,
    _folder: TempDir,
}

impl Solution {
    fn of(name: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join(name);
        let source = in_project(&format!("tests/check/programs/strength/{name}.c"));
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
#[ignore = "slow: runs a test set for each of dozens of styles"]
fn marks_left_on_the_highest_blocks_show_in_every_style_of_search() {
    let solution = Solution::of("robots");
    let suite = suite("robots", 1);
    for style in 0..48 {
        assert!(solution.passes(&format!("{style} 1250 1249"), &suite), "style {style}");
        assert!(!solution.passes(&format!("{style} 1190 1249"), &suite), "style {style}");
    }
}

#[test]
fn an_array_that_is_one_too_short_overflows_for_each_common_way_to_count() {
    let solution = Solution::of("counts");
    let suite = suite("robots", 4);
    for (way, highest_number) in [
        ("with-an-empty-cell", 1250),
        ("runs", 1250),
        ("after-each-wall", 2500),
        ("at-each-wall", 2550),
        ("empty-cells", 2500),
        ("grass-cells", 2500),
    ] {
        let overflows = |size: u32| {
            suite.iter().any(|(input, _)| {
                let mut counter = Command::new(&solution.program);
                counter.args([way, &size.to_string()]).write_stdin(input.as_str());
                counter.output().unwrap().status.code() == Some(1)
            })
        };
        assert!(overflows(highest_number) && !overflows(highest_number + 1), "{way}");
    }
}

#[test]
#[ignore = "slow: makes and runs the whole test set"]
fn the_longest_path_comes_with_each_last_step() {
    let mut last_steps = HashSet::new();
    for input in inputs_of_check("bone", "--rounds 0") {
        // Where the door lies beside a corner, the path must end with the step from that corner.
        let case = json_lines(&output("bone --json --case 1", &input)).remove(0);
        let place = |second: usize| [0, 1].map(|axis| case["path"][second][axis].as_i64());
        if let ([Some(row @ (1 | 6)), Some(col @ (1 | 6))], [Some(door_row), Some(door_col)]) =
            (place(34), place(35))
        {
            last_steps.insert((door_row - row, door_col - col));
        }
    }
    assert_eq!(last_steps.len(), 4);
}

#[test]
#[ignore = "slow: makes and runs the whole test set several times"]
fn a_stack_of_31_cells_is_caught_whichever_array_it_is() {
    let right = read("benches/compare/mutants/solutions/bone-stack.c");
    for array in ["path_r", "path_c", "turn"] {
        let source = right.replace(&format!("{array}[35]"), &format!("{array}[31]"));
        let folder = folder_with(&[("a.c", source)]);
        let report = report(gridjudge("bone check --quick --json a.c").current_dir(&folder));
        assert_ne!(report["verdict"], "AC", "{array}");
    }
}

#[test]
fn edges_left_on_the_highest_blocks_show_for_each_numbering_and_side() {
    let solution = Solution::of("robots");
    let suite = suite("robots", 0);
    for style in 0..4 {
        assert!(!solution.passes(&format!("{style} 1250 1249 1190"), &suite), "style {style}");
    }
}

#[test]
fn a_mark_left_on_the_first_block_shows_in_every_style_of_search() {
    let solution = Solution::of("robots");
    let suite = suite("robots", 2);
    // A block that every search tries last is passed only once, so its mark does no harm.
    let tries_it_last = |style: &u32| style & 12 == 4;
    for style in (0..48).filter(|style| !tries_it_last(style)) {
        assert!(!solution.passes(&format!("{style} 0 0"), &suite), "style {style}");
    }
}

#[test]
#[ignore = "slow: runs a test set for each of dozens of styles"]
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

#[test]
#[ignore = "slow: runs a test set for each of dozens of styles"]
fn a_search_that_gives_up_or_guesses_shows_in_every_order_of_directions() {
    let solution = Solution::of("bone");
    let with_answers = |input: &String| (input.clone(), output("bone", input));
    let long_files = |seed| {
        let inputs = inputs_of_check("bone", &format!("--seed {seed} --rounds 0"));
        Vec::from_iter(inputs[inputs.len() - 3..].iter().map(with_answers))
    };
    let long = [0, 1, 2, 3, 4].map(long_files);
    let suites = [0, 1].map(|seed| suite("bone", seed));
    assert!(long[0] != long[1]);
    for order in 0..24 {
        for fault in ["gives-up", "guesses-yes"] {
            assert!(
                !solution.passes(&format!("{order} {fault} 1000000"), &long[order % 5]),
                "{order}"
            );
            let suite = &suites[order % 2];
            assert!(
                !solution.passes(&format!("{order} {fault} 50000"), &suite[suite.len() - 2..]),
                "{order}"
            );
        }
    }
}

#[test]
fn a_limit_of_400_blocks_shows_in_every_style_of_search() {
    let solution = Solution::of("depth");
    let suites = [0, 1].map(|seed| suite("robots", seed));
    let long = suites.each_ref().map(|suite| &suite[suite.len() - 1..]);
    assert!(long[0][0].1 != long[1][0].1 && solution.passes("0 800", long[0]));
    for style in 0..96 {
        assert!(!solution.passes(&format!("{style} 400"), long[style % 2]), "style {style}");
    }
}

/// The report on a right solution that does `deed` first on a file of one maze, whose T is `$T`.
fn report_on_long_files(deed: &str) -> Value {
    let script = format!(
        "all=$(cat); T=$(echo $all | cut -d' ' -f3); \
         if [ $(echo \"$all\" | wc -l) -le 8 ]; then {deed}; fi; echo \"$all\" | \"$0\" bone"
    );
    let mut check = gridjudge("bone check --quick --json --rounds 0 --time-limit 0.4 -- sh -c");
    report(check.args([&script, BINARY]))
}

#[test]
#[ignore = "slow: waits for many runs to pass their limits"]
fn running_out_of_time_on_a_long_file_is_no_failure_and_hides_none() {
    let slow = "if [ $T = 35 ]; then while :; do :; done; fi";
    let report = report_on_long_files(slow);
    assert!(
        report["verdict"] == "AC" && report["slowest_seconds"].as_f64() < Some(0.4),
        "{report}"
    );
    assert_eq!(report_on_long_files(&format!("{slow}; [ $T != 34 ] || echo YES"))["verdict"], "WA");
    assert_eq!(report_on_long_files(&format!("{slow}; [ $T != 34 ] || exit 1"))["verdict"], "RE");
}

#[test]
#[ignore = "needs python3"]
fn a_python_program_that_gives_up_is_caught() {
    let source = read("tests/solutions/bone/right.py")
        .replace("    distance = abs", "    global calls\n    calls += 1\n    if calls > 30000:\n        return False\n    distance = abs")
        .replace("    cells = sum", "    calls = 0\n    cells = sum");
    let folder = folder_with(&[("a.py", source)]);
    let report = report(gridjudge("bone check --quick --json a.py").current_dir(&folder));
    assert_eq!(report["verdict"], "WA");
}

#[test]
#[ignore = "slow: makes and runs the whole test set several times"]
fn the_programs_that_cut_a_search_short_fail_on_ten_seeds() {
    for name in ["bone/gives-up.c", "bone/guesses-yes.c", "robots/depth-limit.c"] {
        for seed in 1..=10 {
            let problem = name.split('/').next().unwrap();
            let check = format!("{problem} check -q --json --seed {seed} tests/solutions/{name}");
            assert_eq!(report(&mut gridjudge(&check))["verdict"], "WA", "{check}");
        }
    }
}
