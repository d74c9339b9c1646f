//! The search for a fix. The rows of `tests/solutions/expected.tsv` ask for many more fixes.

use serde_json::json;

use crate::helpers::sources::{
    ANSWERS, checking, example, mine_with, on_the_sample, page, report_with,
};
use crate::support::fixes::{applied, is_mended, new_lines};
use crate::support::reports::{note_names, report};
use crate::support::{folder_with, gridjudge, read};

#[test]
fn a_fix_keeps_the_lines_spacing_and_comment() {
    let report = report_with(&[("c >= cols) continue;", "c  >=  rows) continue; // edge")], "");
    assert_eq!(
        new_lines(&report["fix"]),
        ["if (r < 0 || r >= rows || c < 0 || c  >=  cols) continue; // edge"]
    );
    assert_eq!(report["line"], report["fix"][0]["line"]);
}

#[test]
#[ignore = "slow: searches for a fix"]
fn a_fix_must_pass_the_generated_tests_also_beside_an_input() {
    // On this one maze, many edits are right by luck.
    let folder = folder_with(&[("one.in", "2 2 1\nSD\n..\n0 0 0\n")]);
    let options = format!("--input {}", folder.path().join("one.in").display());
    let report = report_with(&[("c >= cols", "c >= cols - 1")], &options);
    assert_eq!(
        new_lines(&report["fix"]),
        ["if (r < 0 || r >= rows || c < 0 || c >= cols) continue;"]
    );
}

#[test]
#[ignore = "slow: searches for a fix"]
fn two_slips_are_mended_together() {
    let opens_a_file = ("    int steps,", "    freopen(\"in.txt\", \"r\", stdin);\n    int steps,");
    let report = report_with(&[("c >= cols", "c >= rows"), opens_a_file], "");
    assert_eq!(report["mistake"], "reads-a-file");
    assert_eq!(report["fix"].as_array().map(Vec::len), Some(2), "{report}");

    // The file is mended first, but the bound stands on an earlier line.
    let reasons = report["why"].as_array().unwrap().iter();
    let is_about_the_bound: Vec<bool> =
        reasons.map(|reason| reason.as_str().unwrap().contains("cols")).collect();
    assert_eq!(is_about_the_bound, [true, false], "{}", report["why"]);
}

#[test]
#[ignore = "slow: searches for a fix until no edit is left"]
fn a_step_says_that_a_fault_remains_and_gives_the_mistake_a_line() {
    // Without the space it is right on the sample, and on nothing else.
    let answers = ANSWERS.replace("NO", "NO ");
    let source = format!("#include <stdio.h>\nint main(void) {{ {answers} return 0; }}\n");
    let report = checking(&on_the_sample("--json"), "a.c", &source, report);
    assert_eq!(report["mistake"], "output-format");
    assert!(report["fix"].is_null() && report["step_line"] == 2 && report["line"] == 2, "{report}");

    let text = page(&on_the_sample(""), "a.c", &source);
    let heading = "With this change that mistake is gone, but another fault remains";
    assert!(text.contains(heading), "{text}");
}

#[test]
#[ignore = "slow: waits for many runs to pass their limits"]
fn a_source_with_no_parity_test_is_shown_one_and_gets_no_search() {
    let source = example("bone/no-parity-prune.c");
    let report = checking("bone check --json --time-limit 0.3", "a.c", source, report);
    assert_eq!(report["mistake"], "no-parity-prune");
    assert!(report["edits_tried"].is_null(), "{}", report["edits_tried"]);
    assert!(report["advice"].as_str().unwrap().contains("% 2"), "{}", report["advice"]);
}

#[test]
#[ignore = "slow: searches for a fix until no edit is left"]
fn without_a_fix_the_report_counts_the_edits() {
    let folder =
        folder_with(&[("a.c", "#include <stdio.h>\nint main(void) { puts(\"NO\"); return 0; }\n")]);
    let report = report(gridjudge("bone check --json").arg(folder.path().join("a.c")));
    assert_eq!((&report["verdict"], &report["fix"]), (&json!("WA"), &json!(null)));
    assert!(report["edits_tried"].as_u64().unwrap() > 0);
}

#[test]
#[ignore = "needs a JDK and python3"]
fn a_source_that_needs_a_runtime_to_itself_gets_its_fix() {
    let java = read("tests/solutions/bone/unmarking-erases-door.java")
        .replace(
            "== 'D' && now == time) {\n            return true;",
            "== 'D') {\nreturn now <= time;",
        )
        .replace("System.in", "new java.io.FileInputStream(java.io.FileDescriptor.in)")
        .replace("break;", "System.exit(0);");
    let prints_at_exit = "import atexit, io, sys\nsys.stdout = kept = io.StringIO()\n\
        atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))\n";
    let python = prints_at_exit.to_owned() + &read("tests/solutions/bone/arrives-early.py");
    for (name, source) in [("Main.java", java), ("a.py", python)] {
        let folder = folder_with(&[(name, &source)]);
        let path = folder.path().join(name);
        let report = report(gridjudge("bone check --json").arg(&path));
        assert!(!report["fix"].is_null() && is_mended("bone", &path, &report), "{name}: {report}");
    }
}

#[test]
#[ignore = "slow: searches for a fix until no edit is left"]
fn a_fix_must_pass_the_long_files() {
    let source = read("tests/solutions/bone/gives-up.c").replace("\"NO\"", "\"No\"");
    let folder = folder_with(&[("a.c", source)]);
    let report = report(gridjudge("bone check --json").arg(folder.path().join("a.c")));
    assert_eq!(report["mistake"], "output-format");
    // The right spelling removes that mistake, but the long files show that it also gives up. So
    // the spelling alone is a step, and a fix must take the count of calls out too.
    let is_fixed = report["fix"].is_array();
    let changes = if is_fixed { &report["fix"] } else { &report["step"] };
    assert!(new_lines(changes).iter().any(|line| line.contains("\"NO\"")), "{report}");
    assert!(!is_fixed || changes.to_string().contains("++calls"), "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "slow: searches for a fix"]
fn a_change_that_draws_a_new_sanitizer_report_is_no_fix() {
    // The last column is barred. With `&&` for `||` every answer is right, but `five[5]` is read.
    let barring =
        "static volatile char five[5];\nif (c >= 5 || five[c]) continue;\nif (maze[r][c] == 'X'";
    let fault = [("if (maze[r][c] == 'X'", barring)];
    let found = report_with(&fault, "");
    assert!(found["fix"].is_array(), "{found}");
    let mended = applied(&mine_with(&fault), &found["fix"]);
    let again = checking("bone check --json", "a.c", mended, report);
    assert!(!note_names(&again).contains("out-of-bounds"), "{}", found["fix"]);
}

#[cfg(unix)]
#[test]
#[ignore = "slow: searches for a fix"]
fn a_condition_that_is_only_switched_off_is_shown_as_deleted() {
    // No T above 35 reaches the search, so a larger number in place of 25 would pass too.
    let harmful = ("    int spare =", "    if (left > 25) return 0;\n    int spare =");
    let report = report_with(&[harmful, ("puts(escape(", "puts(steps < 36 && escape(")], "");
    assert!(new_lines(&report["fix"]).is_empty(), "{}", report["fix"]);
}
