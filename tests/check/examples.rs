//! Whole solutions as people write them. Each folder's `expected.tsv` gives the verdict, the cause
//! and its line. A `-` line is not compared. The cause is one of these, and `a|b` means either:
//!
//! | cause | the report must have |
//! | --- | --- |
//! | a name | that mistake, or no mistake and a note of that name |
//! | `note:NAME` | no mistake, and that note |
//! | `fix` | no mistake, and a fix |
//! | `-`, `?` or `line` | no mistake, and with `AC` and `-` no note either |
//! | `*` | anything |
//!
//! `EXAMPLES=memo,verdicts/robots` runs only the rows whose path holds one of those words.

use std::fs;

use serde_json::Value;

use crate::support::{PROBLEMS, gridjudge, in_project, json_lines, output, read, stdout};

const FOLDERS: [&str; 5] = ["examples", "verdicts", "odd-styles", "student-bugs", "near-misses"];
/// No fix is searched for in a source of more lines than this.
const MOST_SEARCHED_LINES: usize = 3000;

#[derive(Clone)]
struct Row {
    problem: String,
    path: String,
    verdicts: String,
    causes: String,
    lines: String,
}

fn rows(folder: &str) -> Vec<Row> {
    let table = read(&format!("tests/solutions/{folder}/expected.tsv"));
    let rows = table.lines().skip(1).map(|line| {
        let [file, verdicts, causes, lines] =
            line.split('\t').map(str::to_owned).collect::<Vec<_>>().try_into().unwrap();
        let problem = file.split('-').next().unwrap().to_owned();
        Row { problem, path: format!("tests/solutions/{folder}/{file}"), verdicts, causes, lines }
    });
    let mut rows: Vec<Row> = rows.collect();
    let files = fs::read_dir(in_project(&format!("tests/solutions/{folder}"))).unwrap();
    let sources =
        files.filter(|file| !file.as_ref().unwrap().path().to_string_lossy().ends_with(".in"));
    assert_eq!(rows.len() + 1, sources.count(), "a file of {folder} has no row");
    let wanted = std::env::var("EXAMPLES").unwrap_or_default();
    rows.retain(|row| wanted.split(',').any(|word| row.path.contains(word)));
    rows
}

/// Checks all of `rows`, and lists those whose report is not `as_expected`.
fn misjudged(
    rows: &[Row],
    options: &str,
    as_expected: fn(&Row, &Value) -> bool,
) -> Vec<(Row, String)> {
    let mut wrong = Vec::new();
    for problem in PROBLEMS {
        let rows: Vec<&Row> = rows.iter().filter(|row| row.problem == problem).collect();
        let mut command =
            gridjudge(&format!("{problem} check --json {}", options.replace("PROBLEM", problem)));
        let reports = json_lines(&stdout(command.args(rows.iter().map(|row| &row.path)).assert()));
        assert_eq!(reports.len(), rows.len());
        for (row, report) in
            rows.iter().zip(reports).filter(|(row, report)| !as_expected(row, report))
        {
            let keys = ["verdict", "mistake", "line", "fix", "error"];
            let found = keys.map(|key| report[key].to_string()).join(" ");
            wrong.push(((*row).clone(), format!("{found} {}", super::note_names(&report))));
        }
    }
    wrong
}

fn assert_none(wrong: &[(Row, String)], title: &str) {
    let lines = wrong.iter().map(|(row, found)| format!("{}: {found}", row.path));
    assert!(wrong.is_empty(), "{title}\n{}", Vec::from_iter(lines).join("\n"));
}

/// Those of `rows` that do not get their cause from the evidence alone. Each is checked as a copy
/// with so many blank lines at its end that there is no search.
fn misjudged_without_a_search(rows: Vec<Row>) -> Vec<Row> {
    let folder = tempfile::tempdir().unwrap();
    let copy = |row: &Row| {
        let path = folder.path().join(&row.path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let source = fs::read(in_project(&row.path)).unwrap();
        fs::write(&path, [source, vec![b'\n'; MOST_SEARCHED_LINES]].concat()).unwrap();
        Row { path: path.to_str().unwrap().to_owned(), ..row.clone() }
    };
    let copies = Vec::from_iter(rows.iter().map(copy));
    let wrong = misjudged(&copies, "--seed 0", has_its_verdict_and_cause);
    let is_wrong = |row: &Row| wrong.iter().any(|(copy, _)| copy.path.ends_with(&row.path));
    rows.into_iter().filter(is_wrong).collect()
}

fn is_one_of(value: &Value, choices: &str) -> bool {
    choices.split('|').any(|choice| value == choice)
}

fn has_its_verdict_and_cause(row: &Row, report: &Value) -> bool {
    let (first, last) = row.lines.split_once('-').unwrap_or((&row.lines, &row.lines));
    let is_in_range = |entry: &Value| {
        row.lines == "-"
            || entry["line"].as_u64().is_some_and(|line| {
                (first.parse().unwrap()..=last.parse().unwrap()).contains(&line)
            })
    };
    let (mistake, notes) = (&report["mistake"], report["notes"].as_array().unwrap());
    let has_cause = |cause: &str| match cause {
        "*" => true,
        "fix" => mistake.is_null() && !report["fix"].is_null(),
        _ if !mistake.is_null() => mistake == cause && is_in_range(report),
        "-" if report["verdict"] == "AC" => notes.is_empty(),
        "-" | "?" | "line" => is_in_range(report),
        _ => {
            let name = cause.trim_start_matches("note:");
            notes.iter().any(|note| note["name"] == name && is_in_range(note))
        }
    };
    // The sources of the other folders may need more than a plain compiler.
    let has_no_false_fix = report["fix"].is_null()
        || !row.path.contains("student-bugs")
        || super::fixes::is_mended(&row.problem, &in_project(&row.path), report);
    is_one_of(&report["verdict"], &row.verdicts)
        && row.causes.split('|').any(has_cause)
        && has_no_false_fix
}

/// Whether the row is checked as it is. An accepted source gets no search in any case.
fn is_checked_whole(row: &Row) -> bool {
    row.verdicts.contains("AC") || row.causes == "fix"
}

#[test]
#[ignore = "slow: checks over a hundred programs, with g++, a JDK and python3"]
fn every_example_gets_its_verdict_its_cause_and_its_line() {
    let (quick, full): (Vec<Row>, Vec<Row>) =
        FOLDERS.into_iter().flat_map(rows).partition(|row| row.causes == "*");
    let (mut whole, others): (Vec<Row>, Vec<Row>) = full.into_iter().partition(is_checked_whole);
    // Some causes are named only from the fix.
    whole.extend(misjudged_without_a_search(others));
    let mut wrong = misjudged(&quick, "--seed 0 --quick", has_its_verdict_and_cause);
    wrong.extend(misjudged(&whole, "--seed 0", has_its_verdict_and_cause));
    assert_none(&wrong, "misjudged:");
}

#[test]
#[ignore = "slow: searches for dozens of fixes that no row asks for, so .ci/release runs it"]
fn before_a_release_no_search_gives_a_false_fix_or_spoils_a_cause() {
    let may_change = |cause: &str| ["-", "?", "line", "not-maximum"].contains(&cause);
    let mut rows = Vec::from_iter(FOLDERS.into_iter().flat_map(rows));
    rows.retain(|row| {
        let looks_at_the_search = row.path.contains("student-bugs")
            || row.causes.contains("note:")
            || row.causes.split('|').any(may_change);
        looks_at_the_search && !is_checked_whole(row)
    });
    assert_none(&misjudged(&rows, "--seed 0", has_its_verdict_and_cause), "misjudged:");
}

fn assert_that_the_suite_tells_the_examples_apart(seed: u64) {
    let folder = tempfile::tempdir().unwrap();
    let suites = folder.path().display();
    for problem in PROBLEMS {
        output(&format!("{problem} generate --seed {seed} --suite {suites}/{problem}"), "");
    }
    let is_told_apart = |row: &Row, report: &Value| {
        (report["verdict"] == "AC") == (row.verdicts == "AC") && report["verdict"].is_string()
    };
    let options = format!("--quick --input {suites}/PROBLEM");
    let wrong = misjudged(&rows("examples"), &options, is_told_apart);
    assert_none(&wrong, &format!("seed {seed}:"));
}

#[test]
#[ignore = "slow: builds dozens of programs, with g++, a JDK and python3"]
fn a_suite_fails_the_faulty_examples_and_passes_the_right_ones() {
    assert_that_the_suite_tells_the_examples_apart(77);
}

#[test]
#[ignore = "slow: builds the same programs again for each seed, so .ci/release runs it"]
fn before_a_release_so_do_the_suites_of_other_seeds() {
    assert_that_the_suite_tells_the_examples_apart(0);
    assert_that_the_suite_tells_the_examples_apart(1);
}
