//! A fix or a step is one that a tutor would give, it says why, and the cause beside it is true.
#![cfg(unix)]

use regex::Regex;
use serde_json::Value;

use super::fixes::{applied, is_mended, new_lines, report_with};
use super::{folder_with, report};
use crate::support::{PROBLEMS, gridjudge, in_project, json_lines, read, stdout};

/// The report on `source` as a person reads it.
fn page(arguments: &str, name: &str, source: &str) -> String {
    let folder = folder_with(&[(name, source)]);
    stdout(gridjudge(&format!("{arguments} {name}")).current_dir(&folder).assert().code(1))
}

/// Whether the source at `path` is right on the reported input, once it has taken the step.
fn step_mends_the_input(problem: &str, path: &str, found: &Value) -> bool {
    let name = path.rsplit('/').next().unwrap();
    let source = applied(&read(path), &found["step"]);
    let folder = folder_with(&[(name, &*source), ("1.in", found["input"].as_str().unwrap())]);
    let mut check = gridjudge(&format!("{problem} check --quick --json --input 1.in {name}"));
    report(check.current_dir(&folder))["verdict"] == "AC"
}

#[test]
#[ignore = "slow: searches for a dozen fixes, with g++ and python3"]
fn every_hard_fault_gets_what_its_label_wants() {
    let (labels, mut wrong) = (read("tests/solutions/hard-fixes/labels.tsv"), Vec::new());
    for problem in PROBLEMS {
        let rows = labels.lines().filter(|line| line.starts_with(problem));
        let rows = Vec::from_iter(rows.map(|line| Vec::from_iter(line.split('\t'))));
        let paths =
            Vec::from_iter(rows.iter().map(|row| format!("tests/solutions/hard-fixes/{}", row[0])));
        let mut check = gridjudge(&format!("{problem} check --json --seed 0"));
        let reports = json_lines(&stdout(check.args(&paths).assert().code(1)));
        assert_eq!(reports.len(), rows.len());
        for ((row, path), found) in rows.iter().zip(&paths).zip(reports) {
            let is_as_wanted = match (found["fix"].is_array(), found["step"].is_array()) {
                (true, false) => is_mended(problem, &in_project(path), &found),
                (false, true) => row[1] != "fix" && step_mends_the_input(problem, path, &found),
                (has_both, _) => row[1] == "any" && !has_both,
            };
            let changes = ["fix", "step"].iter().filter_map(|key| found[key].as_array()).flatten();
            let new = Vec::from_iter(changes.map(|change| change["new"].to_string()));
            let shown = format!("{} {new:?}", found["mistake"]);
            let is_nonsense = row[2] != "-" && Regex::new(row[2]).unwrap().is_match(&shown);
            if !is_as_wanted || is_nonsense || new.is_empty() != found["why"][0].is_null() {
                wrong.push(format!("{path}: {shown} {}", found["why"]));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "slow: searches for a fix until no edit is left"]
fn a_change_that_draws_a_new_sanitizer_report_is_no_fix() {
    let harmless = "static volatile char five[5]; if (five[c]) continue; if (maze[r][c] == 'X' ||";
    let report =
        report_with(&[("c >= cols", "c >= cols - 1"), ("if (maze[r][c] == 'X' ||", harmless)], "");
    let change = format!("{}{}", report["fix"], report["step"]);
    assert!(change == "nullnull" || change.contains("five"), "{change}");
}

#[test]
#[ignore = "slow: searches for a fix"]
fn a_test_that_is_only_switched_off_is_shown_as_deleted() {
    // No T above 35 reaches the search, so a larger number in place of 25 would pass too.
    let harmful = ("    int spare =", "    if (left > 25) return 0;\n    int spare =");
    let report = report_with(&[harmful, ("puts(escape(", "puts(steps < 36 && escape(")], "");
    assert!(new_lines(&report).is_empty(), "{}", report["fix"]);
}

#[test]
#[ignore = "slow: searches for a fix"]
fn the_cause_comes_before_the_fix_which_says_why_and_has_a_line_of_its_own() {
    let source = read("docs/mine.c").replace("seen[6][5]", "seen[6][6]");
    let one_line = "seen[r][c] = 1; if (escape(r, c, left - 1)) return 1;";
    let (start, end) =
        (source.find("seen[r][c] = 1;").unwrap(), source.find("seen[r][c] = 0;").unwrap());
    let source =
        format!("{}{one_line}{}", &source[..start], &source[end + "seen[r][c] = 0;".len()..]);
    let text = page("bone check", "a.c", &source);
    let (_, fix) =
        text.split_once("The mistake: ").unwrap().1.split_once("With this change").expect(&text);
    assert!(fix.contains(" + seen[r][c] = 0;\n") && fix.contains("marked in `seen`"), "{text}");
    assert!(!page("bone check --hint", "a.c", &source).contains("`seen`"));
}

#[test]
#[ignore = "slow: searches for a fix until no edit is left"]
fn where_there_is_no_fix_the_report_says_why_not_and_what_to_do() {
    let guessing = "int puts(const char *); int main(void) { puts(\"NO\"); }\n";
    let text = page("bone check", "a.c", guessing).replace('\n', " ");
    assert!(
        text.contains("No fix was found") && text.contains("`gridjudge bone --explain`"),
        "{text}"
    );
    let text = page("bone check", "a.c", &(guessing.to_owned() + &"\n".repeat(3001)));
    assert!(
        text.contains("no search for a fix: the source is too long") && !text.contains("No fix"),
        "{text}"
    );
}

#[test]
#[ignore = "slow: searches for a fix until no edit is left"]
fn a_warning_is_shown_itself_even_on_a_full_screen() {
    let source = "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b);\n\
        if (a & 1 == 0) puts(\"?\");\nif (b & 1 != 0) puts(\"?\");\nfor (a = 0; a < 9; a++) puts(\"!\"); }";
    let text = page("bone check", "a.c", source);
    assert_eq!(text.matches("The compiler warns: ").count(), 2, "{text}");
}

#[test]
fn when_two_runs_differ_that_is_the_finding() {
    // Every other run is wrong, so each case passes alone as often as not.
    let script =
        "if rm turn; then \"$0\" robots | tr 0-9 1-9x; else : >turn; \"$0\" robots; fi 2>&-";
    let folder = tempfile::tempdir().unwrap();
    let mut check = gridjudge("robots check --json -- sh -c");
    let report = report(check.args([script, crate::support::BINARY]).current_dir(&folder));
    assert!(report["mistake"].is_null(), "{report}");
    assert!(report["advice"].as_str().unwrap().contains("Two runs"), "{report}");
}

#[test]
#[ignore = "slow: searches for a fix until no edit is left"]
fn a_file_is_not_the_cause_of_too_much_memory() {
    let source = "#include <stdio.h>\n#include <string.h>\nchar all[99 << 20];\nint main(int count) {\n\
        memset(all, 1, sizeof all); getc(count ? stderr : stdin);\nfreopen(\"in.txt\", \"r\", stdin);\n return all[count]; }";
    let text = page("bone check", "a.c", source);
    assert!(text.starts_with("MLE") && !text.contains("reads-a-file"), "{text}");
}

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

#[test]
#[ignore = "slow: searches for a fix"]
fn a_reset_loop_that_is_too_short_is_no_wrong_method() {
    let source = read("benches/compare/mutants/solutions/robots-linked.c")
        .replace("1; i <= blocks; i++) seen[i]", "lefts + 2; i <= blocks; i++) seen[i]");
    let folder = folder_with(&[("a.c", source)]);
    let report = report(gridjudge("robots check --json a.c").current_dir(&folder));
    assert!(report["mistake"].is_null() && report["fix"].is_array(), "{report}");
}
