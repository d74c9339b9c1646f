//! The name of the mistake, its line, and the notes.
//!
//! Each bug must get its own name or none, so no mistake is named on one of its neighbours.

use serde_json::{Value, json};

use crate::helpers::bugs::{check, finds, solution};
use crate::helpers::sources::{on_the_sample, page, report_with};
use crate::support::reports::{note_names, report};
use crate::support::{BINARY, folder_with, gridjudge, read, run};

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
    let source =
        read("tests/check/programs/bone-with-a-gap.c").replace("/* A fault goes here. */", code);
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

#[cfg(unix)]
#[test]
#[ignore = "slow: searches for a fix until no edit is left"]
fn a_file_is_not_the_cause_of_too_much_memory() {
    let source = "#include <stdio.h>\n#include <string.h>\nchar all[99 << 20];\nint main(int count) {\n\
        memset(all, 1, sizeof all); getc(count ? stderr : stdin);\nfreopen(\"in.txt\", \"r\", stdin);\n return all[count]; }";
    let text = page("bone check", "a.c", source);
    assert!(text.starts_with("MLE") && !text.contains("reads-a-file"), "{text}");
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

#[cfg(unix)]
#[test]
#[ignore = "slow: searches for a fix"]
fn a_line_directive_moves_no_line() {
    let report = report_with(
        &[
            ("seen[6][6]", "seen[6][5]"),
            ("#include <stdio.h>", "#line 500 \"b.c\"\n#include <stdio.h>"),
        ],
        "",
    );
    assert_eq!((&report["mistake"], &report["line"]), (&"out-of-bounds".into(), &19.into()));
}

#[cfg(unix)]
#[test]
#[ignore = "slow: searches for a fix"]
fn a_reset_loop_that_is_too_short_is_no_wrong_method() {
    let source = read("benches/compare/mutants/solutions/robots-linked.c")
        .replace("1; i <= blocks; i++) seen[i]", "lefts + 2; i <= blocks; i++) seen[i]");
    let folder = folder_with(&[("a.c", source)]);
    let report = report(gridjudge("robots check --json a.c").current_dir(&folder));
    assert!(report["mistake"].is_null() && report["fix"].is_array(), "{report}");
}

#[cfg(unix)]
#[test]
fn when_two_runs_differ_that_is_the_finding() {
    // Every other run is wrong, so each case passes alone as often as not.
    let script =
        "if rm turn; then \"$0\" robots | tr 0-9 1-9x; else : >turn; \"$0\" robots; fi 2>&-";
    let folder = tempfile::tempdir().unwrap();
    let mut check = gridjudge("robots check --json -- sh -c");
    let report = report(check.args([script, BINARY]).current_dir(&folder));
    assert!(report["mistake"].is_null(), "{report}");
    assert!(report["advice"].as_str().unwrap().contains("Two runs"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_python_trace_is_read_with_crlf_and_in_colour() {
    let trace = "Traceback (most recent call last):\r\n  File \x1b[35m\"a.py\"\x1b[0m, line 2\r\n\
        \x1b[1;35mIndexError\x1b[0m: list index out of range\r\n";
    let mut command = gridjudge(&on_the_sample("--json -- sh -c"));
    let report = report(command.args(["cat >/dev/null; printf %s \"$0\" >&2; exit 1", trace]));
    assert_eq!(report["mistake"], "out-of-bounds");
}
