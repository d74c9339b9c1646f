//! The report for people, and the one for scripts.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use super::{check, report};
use crate::support::stdout;

#[test]
fn the_report_shows_both_outputs_the_right_answer_and_how_to_repeat() {
    let text = stdout(
        check("robots", "--memory-limit 40 --seed 7 --rounds 1", "moved-space").assert().code(1),
    );
    for part in [
        "PE: Presentation Error",
        "Case·:1¶",
        "Case:·1¶",
        "The right answer to Case 1",
        "gridjudge robots check --seed 7 --rounds 1 --memory-limit 40 -- ",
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
fn a_report_fits_a_screen_and_ends_with_its_lead() {
    let large = format!("1 1 60 {}", "o*".repeat(30));
    for (problem, options, bug, lead, part) in [
        ("robots", "--rounds 4", "small-array", "The mistake: out-of-bounds", "--save FILE"),
        ("robots", "--input -", "grass-blocks", "The mistake: grass-blocks", "Cover"),
        ("bone", "", "flood", "it wrote over 1 MB", "the rest is not shown"),
    ] {
        let text = stdout(check(problem, options, bug).write_stdin(&*large).assert().code(1));
        let lines: Vec<&str> = text.lines().collect();
        let end = lines[lines.len().saturating_sub(23)..].join(" ");
        assert!(lines.len() <= 60 && text.contains(part), "{text}");
        assert!(
            end.contains(lead) && ["RE: ", "WA: ", "OLE: "].iter().any(|code| end.contains(code)),
            "{text}"
        );
        assert!(lines[..lines.len() - 1].iter().all(|line| line.chars().count() <= 80), "{text}");
    }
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
        "cases line mistake notes peak_bytes repeat slowest_seconds solution verdict"
    );
    assert_eq!(
        keys(report(&mut check("robots", "--json", "case-colon"))),
        "actual advice cases expected input line mistake notes peak_bytes repeat slowest_seconds \
         solution stderr verdict"
    );
}
