//! The verdict, the name of the mistake, and an input that is legal, small and really fails.
//!
//! Each bug must get its own name or none, so no mistake is named on one of its neighbours.

use assert_cmd::Command;
use serde_json::json;

use super::{check, note_names, report, solution};
use crate::support::{output, run, stdout};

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
    for (problem, bug, cases) in
        [("robots", "none", 442), ("robots", "crlf", 442), ("bone", "none", 2402)]
    {
        let report = report(&mut check(problem, "--json", bug));
        assert!(
            report["verdict"] == "AC" && report["mistake"].is_null() && report["cases"] == cases
        );
        assert_eq!(report["notes"], json!([]));
    }
}

#[test]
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
        ("short-paths", "WA", "not-maximum", 36),
    ] {
        finds("robots", "", bug, verdict, Some(mistake), cells);
    }
}

#[test]
fn stale_state_does_not_hide_the_mistake_of_a_case_that_fails_alone() {
    let input = "1\n2 2\noo\no#\n";
    let mut check = check("robots", "--json --input -", "marks-never-cleared");
    assert_eq!(report(check.write_stdin(input))["mistake"], "not-maximum");
}

#[test]
fn the_mistakes_of_bone_are_named() {
    finds("bone", "", "lower-case", "WA", Some("output-format"), 4);
    for (bug, cells) in [
        ("swapped-sides", 6),
        ("stale-state", 8),
        ("arrives-early", 4),
        ("revisits-cells", 4),
        ("start-unmarked", 4),
        ("passes-door", 4),
        ("never-unmarks", 6),
    ] {
        finds("bone", "", bug, "WA", Some(bug), cells);
    }
    finds("bone", "", "arrives-early-with-parity", "WA", Some("arrives-early"), 4);
    finds("bone", "", "never-unmarks-backwards", "WA", Some("never-unmarks"), 6);
    finds("bone", "", "answers-the-zeros", "WA", Some("answer-count"), 4);
    finds("bone", "", "reads-a-file", "RE", Some("reads-a-file"), 4);
    #[cfg(unix)]
    finds("bone", "", "never-marks", "MLE", Some("stack-overflow"), 4);
}

#[test]
fn a_missing_parity_prune_is_named() {
    finds("bone", "--time-limit 0.3", "no-parity-prune", "TLE", Some("no-parity-prune"), 30 * 36);
}

#[test]
fn other_bugs_are_found_and_shrunk_but_not_named() {
    finds("robots", "", "lost-last-row", "WA", None, 1);
    finds("robots", "", "walls-only-in-rows", "WA", None, 3);
    finds("bone", "", "last-arrival-counts", "WA", None, 4);
    finds("bone", "", "exit-code", "RE", None, 4);
    finds("bone", "", "never-up", "WA", None, 4);
    finds("bone", "", "crash", "RE", None, 6);
    finds("bone", "", "flood", "OLE", None, 6);
}

#[test]
fn notes_narrow_the_search_where_no_mistake_fits() {
    for (problem, bug, notes) in [
        ("robots", "rows-up-to-cols", "only-oblong only-too-low"),
        ("bone", "five-columns", "only-large only-too-low"),
        ("bone", "tight-cell-prune", "only-too-low"),
    ] {
        let report = report(&mut check(problem, "--json", bug));
        assert_eq!((&report["mistake"], &*note_names(&report)), (&json!(null), notes), "{bug}");
    }
}

#[test]
fn a_presentation_error_does_not_hide_a_wrong_answer() {
    let report = report(&mut check("robots", "--json --rounds 12", "space-and-too-many"));
    assert!(report["verdict"] == "WA" && report["mistake"].is_null());
    assert_eq!(note_names(&report), "only-large only-too-high");
}

#[test]
fn an_accepted_solution_is_told_what_a_stricter_judge_could_fail() {
    for (problem, bug, note) in [
        ("robots", "no-final-newline", "no-final-newline"),
        ("bone", "no-cell-prune", "no-cell-prune"),
        ("bone", "no-early-exit", "no-early-exit"),
    ] {
        let report = report(&mut check(problem, "--json --rounds 1", bug));
        assert_eq!((&report["verdict"], &*note_names(&report)), (&json!("AC"), note));
    }
}

#[test]
fn an_array_too_small_for_the_largest_map_is_found() {
    let input = finds("robots", "", "small-array", "RE", Some("out-of-bounds"), 2200);
    assert!(input.starts_with("1\n"));
}

#[test]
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
fn the_report_shows_a_stray_space_but_not_a_harmless_carriage_return() {
    let report = stdout(check("robots", "", "crlf-and-space").assert().code(1));
    assert!(report.contains("Actual output\n  Case·:1¶\n  0·¶\n"), "{report}");
    assert!(report.contains("ZOJ gives PE") && report.contains("Luogu"), "{report}");
}
