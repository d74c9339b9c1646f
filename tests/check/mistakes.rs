//! The verdict, the name of the mistake, and an input that is legal, small and really fails.
//!
//! Each bug must get its own name or none, so no mistake is named on one of its neighbours.

use assert_cmd::Command;
use serde_json::{Value, json};

use super::{check, folder_with, note_names, report, solution};
use crate::support::{gridjudge, output, read, run, stdout};

/// Returns the reported input.
fn finds(
    problem: &str,
    options: &str,
    bug: &str,
    verdict: &str,
    mistake: Option<&str>,
    most_cells: usize,
) -> String {
    let report = report(&mut check(problem, &format!("--json {options}"), bug));
    assert_eq!(
        (&report["verdict"], &report["mistake"]),
        (&json!(verdict), &json!(mistake)),
        "{bug}"
    );
    let input = report["input"].as_str().unwrap();
    run(&format!("{problem} validate"), input).success();
    let cells = input.matches(|symbol: char| "o*#SD.X".contains(symbol)).count();
    assert!(cells <= most_cells, "{bug}: {input}");
    assert_eq!(report["expected"], output(problem, input));

    if matches!(verdict, "WA" | "PE" | "RE") {
        let assert = Command::new(solution(problem)).arg(bug).write_stdin(input).assert();
        assert_eq!(assert.get_output().status.success(), verdict != "RE");
        assert_eq!(report["actual"], stdout(assert));
        assert!(verdict == "RE" || report["actual"] != report["expected"]);
    } else {
        let mut again = check(problem, &format!("--json --input - {options}"), bug);
        assert_eq!(super::report(again.write_stdin(input))["verdict"], verdict);
    }
    input.to_owned()
}

#[test]
fn right_solutions_are_accepted() {
    for (problem, bug) in [("robots", "none"), ("robots", "crlf"), ("bone", "none")] {
        let report = report(&mut check(problem, "--json", bug));
        assert!(report["verdict"] == "AC" && report["mistake"].is_null());
        assert!(report["cases"].as_u64() > Some(100));
        assert_eq!(report["notes"], json!([]));
    }
}

#[test]
#[ignore = "slow: runs a full check for each of several bugs"]
fn the_mistakes_of_robots_are_named() {
    for (bug, verdict, mistake, cells) in [
        ("case-colon", "WA", "output-format", 1),
        ("debug-line", "WA", "output-format", 1),
        ("first-case-only", "WA", "answer-count", 2),
        ("moved-space", "PE", "output-format", 1),
        ("swapped-sides", "WA", "swapped-sides", 6),
        ("stale-state", "WA", "stale-state", 6),
        ("robots-on-grass", "WA", "robots-on-grass", 1),
        ("grass-blocks", "WA", "grass-blocks", 3),
        ("ignores-walls", "WA", "ignores-walls", 3),
        ("greedy", "WA", "not-maximum", 4),
        ("marks-never-cleared", "WA", "stale-state", 2),
        ("prints-in-the-search", "WA", "output-format", 1),
        ("short-paths", "WA", "not-maximum", 36),
    ] {
        finds("robots", "", bug, verdict, Some(mistake), cells);
    }
}

#[test]
#[ignore = "slow: runs a full check for each of several bugs"]
fn the_mistakes_of_bone_are_named() {
    finds("bone", "", "lower-case", "WA", Some("output-format"), 4);
    for (bug, cells) in [
        ("swapped-sides", 6),
        ("stale-state", 8),
        ("arrives-early", 4),
        ("revisits-cells", 4),
        ("start-unmarked", 4),
        ("passes-door", 4),
    ] {
        finds("bone", "", bug, "WA", Some(bug), cells);
    }
    finds("bone", "", "arrives-early-with-parity", "WA", Some("arrives-early"), 4);
    finds("bone", "", "answers-the-zeros", "WA", Some("answer-count"), 4);
    finds("bone", "", "reads-a-file", "RE", Some("reads-a-file"), 4);
    #[cfg(unix)]
    finds("bone", "", "never-marks", "RE", Some("stack-overflow"), 6);
}

#[test]
#[ignore = "slow: waits for many runs to pass their limits"]
fn a_missing_parity_prune_is_named() {
    finds("bone", "--time-limit 0.3", "no-parity-prune", "TLE", Some("no-parity-prune"), 30 * 36);
}

#[test]
#[ignore = "slow: runs a full check for each of several bugs"]
fn other_bugs_are_found_and_shrunk_but_not_named() {
    finds("robots", "", "lost-last-row", "WA", None, 1);
    finds("robots", "", "walls-only-in-rows", "WA", None, 3);
    finds("bone", "", "last-arrival-counts", "WA", None, 4);
    finds("bone", "", "exit-code", "RE", None, 4);
    finds("bone", "", "never-up", "WA", None, 4);
    finds("bone", "", "never-unmarks", "WA", None, 6);
    finds("robots", "", "count-and-too-many", "WA", None, 1);
    finds("bone", "", "crash", "RE", None, 6);
    finds("bone", "", "flood", "OLE", None, 6);
}

#[test]
fn a_presentation_error_does_not_hide_a_wrong_answer() {
    let report = report(&mut check("robots", "--json --rounds 12", "space-and-too-many"));
    assert!(report["verdict"] == "WA" && report["mistake"].is_null());
}

#[test]
#[ignore = "slow: runs a full check for each of several bugs"]
fn an_accepted_solution_is_told_what_a_stricter_judge_could_fail() {
    for (problem, bug, note) in [
        ("robots", "no-final-newline", "no-final-newline"),
        ("bone", "no-cell-prune", "no-cell-prune"),
        ("bone", "no-early-exit", "no-early-exit"),
    ] {
        let report = report(&mut check(problem, "--json --rounds 1", bug));
        assert_eq!((&report["verdict"], &*note_names(&report)), (&json!("AC"), note));
        if problem == "bone" {
            run("bone validate", report["notes"][0]["input"].as_str().unwrap()).success();
        }
    }
}

#[test]
fn an_array_too_small_for_the_largest_map_is_found() {
    let input = finds("robots", "", "small-array", "RE", Some("out-of-bounds"), 2200);
    assert!(input.starts_with("1\n"));
}

#[test]
#[ignore = "slow: waits for many runs to pass their limits"]
fn a_solution_that_hangs_is_stopped() {
    finds("bone", "--time-limit 0.2", "spin", "TLE", None, 16);
    finds("bone", "--time-limit 0.05", "sleep", "TLE", None, 16);
    finds("robots", "--time-limit 0.5", "stale-loop", "TLE", Some("stale-state"), 16);
}

#[cfg(unix)]
#[test]
fn a_solution_that_eats_memory_is_stopped() {
    finds("bone", "", "hoard", "MLE", None, 16);
}

#[test]
fn a_space_at_a_line_end_is_told_from_a_harmless_carriage_return() {
    let report = report(&mut check("robots", "--json --rounds 0", "crlf-and-space"));
    assert!(report["advice"].as_str().unwrap().contains("ZOJ gives PE"), "{report}");
}

#[test]
fn a_solution_of_the_other_problem_is_named() {
    for (problem, other) in [("robots", "bone"), ("bone", "robots")] {
        let report = report(gridjudge(&format!("{problem} check --json --")).arg(solution(other)));
        assert_eq!(report["mistake"], "other-problem");
        assert!(report["advice"].as_str().unwrap().contains(&format!("gridjudge {other} check")));
    }
}

#[test]
fn a_failure_that_needs_an_input_past_the_limits_says_so() {
    let note = |problem, bug, input: String| {
        note_names(&report(check(problem, "--json --input -", bug).write_stdin(input)))
    };
    let row = |cells: usize| format!("1\n1 {cells}\n{}\n", "o".repeat(cells));
    assert_eq!(note("robots", "fifty-columns", row(60)), "past-limits");
    assert_eq!(note("robots", "lost-last-row", row(60)), "");
    assert_eq!(note("bone", "lower-case", "2 2 0\nSD\n..\n0 0 0\n".into()), "past-limits");
}

/// The report on a right solution of `bone` in C, with `code` as line 11, at the start of each case.
fn report_on_c(code: &str, options: &str) -> Value {
    let source = read("tests/solutions/bone.c").replace("/* A fault goes here. */", code);
    let folder = folder_with(&[("mine.c", source)]);
    report(gridjudge(&format!("bone check --json {options}")).arg(folder.path().join("mine.c")))
}

#[test]
#[ignore = "slow: searches for a fix"]
fn a_crash_keeps_its_own_message_and_is_not_called_by_a_sanitizers_first_word() {
    let report = report_on_c("{ char *volatile p = malloc(9); free(p); free(p); }", "");
    let advice = report["advice"].as_str().unwrap();
    assert_eq!((&report["verdict"], &report["line"]), (&json!("RE"), &json!(11)));
    assert!(advice.contains("`double-free`") && !advice.contains("attempting"), "{advice}");
    let said = report["stderr"].as_str().unwrap().lines().last().unwrap();
    assert!(advice.contains(said.get(..20).unwrap()), "{advice}");
}

#[test]
#[ignore = "slow: searches for a fix"]
fn a_comment_that_swallows_a_line_gets_a_note() {
    let report = report_on_c("steps++; // oops \\\nsteps--;", "");
    let note = &report["notes"][0];
    assert_eq!((&note["name"], &note["line"]), (&json!("compiler-warning"), &json!(11)));
}

#[test]
#[ignore = "slow: runs several full checks, each with its search for a fix"]
fn a_file_is_blamed_only_if_it_takes_the_place_of_a_stream() {
    for (code, is_blamed) in [
        (r#"freopen("out.txt", "r", stdout);"#, true),
        ("\n#ifndef ONLINE_JUDGE\nfreopen(\"out.txt\", \"w\", stdout);\n#endif\nreturn 0;", false),
    ] {
        assert_eq!(report_on_c(code, "")["mistake"] == "reads-a-file", is_blamed, "{code}");
    }
}

#[test]
#[ignore = "slow: waits for many runs to pass their limits"]
fn an_endless_loop_is_given_by_its_head_wherever_it_is_stopped() {
    let code = "while (rows) {\n            for (int i = 0; i < 9; i++)\n                cols ^= i;\n        }";
    let report = report_on_c(code, "--time-limit 0.1");
    assert_eq!((&report["verdict"], &report["line"]), (&json!("TLE"), &json!(11)));
}

#[test]
fn a_stray_index_is_told_with_its_element_and_its_input() {
    let report = report_on_c("{ volatile char c = maze[1][rows - rows - 1]; }", "--rounds 0");
    let note = &report["notes"][0];
    assert!(note["text"].as_str().unwrap().contains("`maze[1][rows - rows - 1]`"), "{report}");
    run("bone validate", note["input"].as_str().unwrap()).success();
}
