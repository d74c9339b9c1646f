//! Whole solutions as people write them. Each folder's `expected.tsv` gives the verdict, the lead
//! and its line.
//!
//! A lead is the mistake or a note, and a proven fix serves for a note. `a|b` means either, and `?`
//! among them no mistake. `-` is no mistake and, with `AC`, no note. `*` is not compared, `line` is
//! a line and `fix` a fix with no mistake, and `note:NAME` only the note of that name. A `-` line is
//! not compared.
//!
//! `EXAMPLES=memo,verdicts/robots` runs only the rows whose path holds one of those words.

use std::fs;

use serde_json::Value;

use crate::support::{PROBLEMS, gridjudge, in_project, json_lines, output, read, stdout};

const FOLDERS: [&str; 5] = ["examples", "verdicts", "odd-styles", "student-bugs", "near-misses"];
/// The notes that a failing solution may get. A fix cannot stand in for the name of a mistake.
const NOTES: [&str; 2] = ["out-of-bounds", "compiler-warning"];

struct Row {
    problem: String,
    path: String,
    verdicts: String,
    leads: String,
    lines: String,
}

fn rows(folder: &str) -> Vec<Row> {
    let table = read(&format!("tests/solutions/{folder}/expected.tsv"));
    let rows = table.lines().skip(1).map(|line| {
        let [file, verdicts, leads, lines] =
            line.split('\t').map(str::to_owned).collect::<Vec<_>>().try_into().unwrap();
        let problem = file.split('-').next().unwrap().to_owned();
        Row { problem, path: format!("tests/solutions/{folder}/{file}"), verdicts, leads, lines }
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
fn misjudged(rows: &[Row], options: &str, as_expected: fn(&Row, &Value) -> bool) -> Vec<String> {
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
            wrong.push(format!("{}: {found} {}", row.path, super::note_names(&report)));
        }
    }
    wrong
}

fn is_one_of(value: &Value, choices: &str) -> bool {
    choices.split('|').any(|choice| value == choice)
}

fn has_its_verdict_and_lead(row: &Row, report: &Value) -> bool {
    let (first, last) = row.lines.split_once('-').unwrap_or((&row.lines, &row.lines));
    let is_in_range = |entry: &Value| {
        row.lines == "-"
            || entry["line"].as_u64().is_some_and(|line| {
                (first.parse().unwrap()..=last.parse().unwrap()).contains(&line)
            })
    };
    let (mistake, notes) = (&report["mistake"], report["notes"].as_array().unwrap());
    let has_lead = |lead: &str| match lead {
        "*" => true,
        "fix" => mistake.is_null() && !report["fix"].is_null(),
        _ if !mistake.is_null() => mistake == lead && is_in_range(report),
        "-" if report["verdict"] == "AC" => notes.is_empty(),
        "-" | "?" | "line" => is_in_range(report),
        _ => {
            let name = lead.trim_start_matches("note:");
            notes.iter().any(|note| note["name"] == name && is_in_range(note))
                || NOTES.contains(&name) && !report["fix"].is_null()
        }
    };
    // The sources of the other folders may need more than a plain compiler.
    let has_no_false_fix = report["fix"].is_null()
        || !row.path.contains("student-bugs")
        || super::fixes::is_mended(&row.problem, &in_project(&row.path), report);
    is_one_of(&report["verdict"], &row.verdicts)
        && row.leads.split('|').any(has_lead)
        && has_no_false_fix
}

#[test]
#[ignore = "needs g++, a JDK and python3, and takes minutes"]
fn every_example_gets_its_verdict_its_lead_and_its_line() {
    let (quick, full): (Vec<Row>, Vec<Row>) =
        FOLDERS.into_iter().flat_map(rows).partition(|row| row.leads == "*");
    let mut wrong = misjudged(&quick, "--seed 0 --quick", has_its_verdict_and_lead);
    wrong.extend(misjudged(&full, "--seed 0", has_its_verdict_and_lead));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs g++, a JDK and python3, and takes minutes"]
fn a_suite_fails_the_faulty_examples_and_passes_the_right_ones() {
    for seed in [0, 1, 77] {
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
        assert!(wrong.is_empty(), "seed {seed}:\n{}", wrong.join("\n"));
    }
}
