//! Whole solutions as people write them. Each folder's `expected.tsv` gives the verdict, the lead
//! and its line. `a|b` means either, and `-` no lead or any line.

use serde_json::Value;

use crate::support::{PROBLEMS, gridjudge, in_project, json_lines, output, read, stdout};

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
    let rows: Vec<Row> = rows.collect();
    let files =
        std::fs::read_dir(in_project(&format!("tests/solutions/{folder}"))).unwrap().count();
    assert_eq!(rows.len() + 1, files, "a file of {folder} has no row");
    rows
}

/// Checks all of `rows`, and lists those whose report is not `as_expected`.
fn misjudged(
    rows: &[Row],
    options: &str,
    as_expected: impl Fn(&Row, &Value) -> bool,
) -> Vec<String> {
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
            let found =
                ["verdict", "mistake", "line", "notes", "error"].map(|key| report[key].to_string());
            wrong.push(format!("{}: {}", row.path, found.join(" ")));
        }
    }
    wrong
}

fn is_one_of(value: &Value, choices: &str) -> bool {
    choices.split('|').any(|choice| value == choice)
}

/// The lead `line` stands for a line with no mistake named, and `note:NAME` for a note alone.
fn has_its_verdict_and_lead(row: &Row, report: &Value) -> bool {
    let (first, last) = row.lines.split_once('-').unwrap_or((&row.lines, &row.lines));
    let is_in_range = |line: &Value| {
        row.lines == "-"
            || line.as_u64().is_some_and(|line| {
                (first.parse().unwrap()..=last.parse().unwrap()).contains(&line)
            })
    };
    let notes = report["notes"].as_array().unwrap();
    let has_lead = match &report["mistake"] {
        Value::Null if row.leads == "-" => report["verdict"] != "AC" || notes.is_empty(),
        Value::Null if row.leads == "line" => is_in_range(&report["line"]),
        Value::Null => notes.iter().any(|note| {
            is_one_of(&note["name"], &row.leads.replace("note:", "")) && is_in_range(&note["line"])
        }),
        mistake => is_one_of(mistake, &row.leads) && is_in_range(&report["line"]),
    };
    is_one_of(&report["verdict"], &row.verdicts) && has_lead
}

#[test]
#[ignore = "needs g++, a JDK and python3, and takes minutes"]
fn every_example_gets_its_verdict_its_lead_and_its_line() {
    let rows: Vec<Row> = ["examples", "odd-styles", "student-bugs", "near-misses"]
        .into_iter()
        .flat_map(rows)
        .collect();
    let wrong = misjudged(&rows, "", has_its_verdict_and_lead);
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
        let wrong =
            misjudged(&rows("examples"), &format!("--input {suites}/PROBLEM"), is_told_apart);
        assert!(wrong.is_empty(), "seed {seed}:\n{}", wrong.join("\n"));
    }
}
