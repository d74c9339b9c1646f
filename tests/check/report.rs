//! The report for people, and the one for scripts.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use crate::helpers::bugs::check;
use crate::helpers::sources::{checking, example, mine_with, page};
use crate::support::fixes::too_long_to_search;
use crate::support::reports::report;
use crate::support::{BINARY, gridjudge, stdout};

/// The text of a failed check, which must fit a screen.
fn screen(problem: &str, options: &str, bug: &str, input: &str) -> String {
    let text = stdout(check(problem, options, bug).write_stdin(input).assert().code(1));
    assert!(text.lines().count() <= 24, "{text}");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    text
}

fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest =
            rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in its place:\n{text}")).1;
    }
}

#[test]
fn a_report_gives_the_verdict_the_input_both_outputs_and_the_cause_on_one_screen() {
    let text = screen("robots", "--seed 7 --rounds 1", "moved-space", "");
    let parts = ["PE: ", "Input", "Expected", "Actual", "Case·:1¶", "Case:·1¶", "output-format"];
    assert_in_order(&text, &parts);
    assert!(!text.contains("gridjudge"), "{text}");

    let text = screen("robots", "--rounds 4", "small-array", "");
    assert_in_order(&text, &["RE: ", "--save FILE", "The mistake: out-of-bounds"]);
    let text = screen("bone", "--quick", "flood", "");
    assert_in_order(&text, &["OLE: ", "it wrote over 1 MB", "(and more)"]);
}

#[cfg(unix)]
#[test]
fn only_a_wrong_answer_on_more_than_a_few_cells_has_a_picture() {
    let report = |row: &str| {
        // It is wrong on maps with this row, and right on all others.
        let script = r#"map=$(cat); case $map in
            *$1*) echo Case :1; echo 9;; *) echo "$map" | "$0" robots; esac"#;
        let mut command = gridjudge("robots check --quick --input - -- sh -c");
        command.args([script, BINARY, row]);
        stdout(command.write_stdin(format!("1 1 {} {row}", row.len())).assert().code(1))
    };
    assert_in_order(&report("o#o#o"), &["Actual output", "A right answer", "R # R # R"]);
    assert!(!report("o#o").contains("A right answer"));
}

#[cfg(unix)]
#[test]
fn a_time_out_shows_whole_cases_and_no_output() {
    let mut command = gridjudge("bone check --quick --time-limit 0.05 --input - -- sh -c");
    // It is right on fewer than six mazes, so the input stays longer than a screen.
    command.arg("n=$(grep -c S); [ $n -lt 6 ] && yes NO | head -$n || { echo NO; sleep 9; }");
    let mazes = "2 2 1\nSX\nXD\n".repeat(6) + "0 0 0\n";
    let text = stdout(command.write_stdin(mazes).assert().code(1));
    assert!(text.starts_with("TLE: ") && !text.contains("output"), "{text}");
    let (shown, _) = text.split_once("  (The start of 19 lines").expect(&text);
    let input = shown.split_once("Input").unwrap().1.lines().skip(1);
    assert_eq!(input.count(), 9, "three mazes of three lines fit: {text}");
}

#[test]
fn what_a_solution_prints_cannot_steer_the_terminal() {
    let mut command = check("bone", "--quick", "crash");
    let shown = contains("\\u{1b}[2Jtoo many walls").and(contains("\x1b[2J").not());
    command.env("CLICOLOR_FORCE", "1").assert().code(1).stdout(shown);

    let mut command = check("bone", "--quick --json", "crash");
    let report = report(command.arg("it's $HOME").arg("\x1b[2J"));
    assert!(report["repeat"].as_str().unwrap().ends_with("$HOME' $'\\x1b[2J'"), "{report}");
}

#[test]
fn the_json_has_its_keys() {
    let keys =
        |report: Value| report.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    let accepted = report(&mut check("robots", "--json --rounds 0", "none"));
    assert!(
        accepted["slowest_seconds"].is_f64()
            && accepted["solution"].as_str().unwrap().ends_with(" none")
    );
    assert_eq!(
        keys(accepted),
        "cases fix line mistake notes peak_bytes repeat slowest_seconds solution step verdict why"
    );
    assert_eq!(
        keys(report(&mut check("robots", "--json", "case-colon"))),
        "actual advice cases expected fix input line mistake notes peak_bytes repeat slowest_seconds \
         solution stderr step verdict why"
    );
}

#[cfg(unix)]
#[test]
#[ignore = "slow: searches for a fix"]
fn the_cause_comes_before_the_fix_which_says_why_and_has_a_line_of_its_own() {
    let source = mine_with(&[]);
    let one_line = "seen[r][c] = 1; if (escape(r, c, left - 1)) return 1;";
    let start = source.find("seen[r][c] = 1;").unwrap();
    let end = source.find("seen[r][c] = 0;").unwrap();
    let source =
        format!("{}{one_line}{}", &source[..start], &source[end + "seen[r][c] = 0;".len()..]);
    let text = page("bone check", "a.c", &source);
    let (_, fix) =
        text.split_once("The mistake: ").unwrap().1.split_once("With this change").expect(&text);
    assert!(fix.contains(" + seen[r][c] = 0;\n") && fix.contains("marked in `seen`"), "{text}");
    assert!(!page("bone check --hint", "a.c", &source).contains("`seen`"));
}

#[cfg(unix)]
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

#[cfg(unix)]
#[test]
#[ignore = "slow: searches for a fix until no edit is left"]
fn a_warning_is_shown_itself_even_on_a_full_screen() {
    let source = "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b);\n\
        if (a & 1 == 0) puts(\"?\");\nif (b & 1 != 0) puts(\"?\");\nfor (a = 0; a < 9; a++) puts(\"!\"); }";
    let text = page("bone check", "a.c", source);
    assert_eq!(text.matches("The compiler warns: ").count(), 2, "{text}");
}

/// The text with one space between its words, wherever its lines were broken.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_hint_names_the_mistake_and_keeps_the_advice_on_mending_back() {
    let source = too_long_to_search(mine_with(&[("seen[start_row][start_col] = 1;", "")]));
    for (options, is_advised) in [("", true), ("--hint", false), ("--hint --json", false)] {
        let arguments = format!("bone check --rounds 0 {options}");
        let text = checking(&arguments, "a.c", &source, |check| stdout(check.assert().code(1)));
        assert!(text.contains("start-unmarked"), "{text}");
        assert_eq!(unwrapped(&text).contains("Mark the start as visited"), is_advised, "{text}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_stray_index_is_sized_in_elements_and_never_calls_for_more_memory() {
    // A vector past the end of its array holds garbage, so it asks for a huge block.
    let source = too_long_to_search(example("robots/too-few-vectors.cpp"));
    let text = checking("robots check", "a.cpp", source, |check| stdout(check.assert().code(1)));
    assert!(text.contains("The mistake: out-of-bounds"), "{text}");
    assert!(!text.contains("--memory-limit") && !text.contains("bytes"), "{text}");
}
