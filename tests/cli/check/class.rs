//! Many solutions at once.

use std::fs;

use predicates::str::contains;
use serde_json::json;
use tempfile::TempDir;

use super::folder_with;
use crate::support::{gridjudge, in_project, json_lines, stdout};

/// It answers the official sample, and nothing else.
const RIGHT: &str =
    "#include <stdio.h>\nint main(void) { getchar(); puts(\"NO\\nYES\"); return 0; }\n";

fn checking(folder: &TempDir, arguments: &str) -> assert_cmd::Command {
    let mut command = gridjudge(&format!("bone check --time-limit 0.1 {arguments}"));
    command.arg("--input").arg(in_project("samples/bone/sample.in"));
    command.current_dir(folder).env("TMPDIR", folder.path().join("temporary"));
    fs::create_dir_all(folder.path().join("temporary")).unwrap();
    command
}

#[test]
fn an_untidy_folder_gives_a_row_for_each_source_in_every_form() {
    let folder = folder_with(&[
        ("class/=1+1.c", RIGHT),
        ("class/b, c/\x1b[2J.c", ""),
        ("class/作业/一.c", &RIGHT.replace("NO", "NO ")),
        ("class/a.exe", ""),
        ("class/__MACOSX/a.c", ""),
        ("class/.git/hook.c", ""),
    ]);
    std::os::unix::fs::symlink("..", folder.path().join("class/loop")).unwrap();

    let table = stdout(checking(&folder, "class").assert().code(1));
    let rows: Vec<Vec<&str>> = table
        .lines()
        .map(|line| line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect())
        .collect();
    assert_eq!(rows[1][..2], ["class/=1+1.c", "AC"]);
    assert_eq!(rows[2], ["class/b, c/\\u{1b}[2J.c", "CE"]);
    assert_eq!(rows[3][..3], ["class/作业/一.c", "PE", "output-format"]);
    for part in [
        "3 solutions: 1 AC, 1 PE, 1 CE.",
        "output-format (1)",
        "Skipped 4 files",
        "full report: gridjudge bone check",
    ] {
        assert!(table.contains(part), "{table}");
    }

    let mut command = checking(&folder, "--csv =1+1.c");
    let csv = stdout(command.arg("b, c").current_dir(folder.path().join("class")).assert().code(1));
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(
        lines[0],
        "\u{feff}solution,verdict,mistake,line,notes,passed,files,seconds,megabytes,fix_line,student"
    );
    assert!(lines[1].starts_with("'=1+1.c,AC,,,,,,0."), "{csv}");
    assert_eq!(lines[2..], ["\"b, c/\\u{1b}[2J.c\",CE,,,,,,,,,"]);
}

#[test]
fn a_solution_that_misbehaves_or_cannot_be_judged_costs_only_its_own_row() {
    let forks =
        "#include <unistd.h>\nint main(void) { if (fork() == 0) { setsid(); pause(); } return 0; }";
    let slow = RIGHT
        .replace("getchar();", "getchar(); usleep(60000);")
        .replace("#inc", "#include <unistd.h>\n#inc");
    let folder = folder_with(&[("a.c", forks), ("b.c", &slow), ("c.cpp", RIGHT), ("d.c", RIGHT)]);
    let assert =
        checking(&folder, "--json a.c b.c c.cpp d.c").env("CXX", "no-such-cxx").assert().code(2);
    let rows = json_lines(&stdout(assert.stderr(contains("`c.cpp` cannot be judged"))));
    let column = |key: &str| json!(rows.iter().map(|row| &row[key]).collect::<Vec<_>>());
    assert_eq!(column("solution"), json!(["a.c", "b.c", "c.cpp", "d.c"]));
    assert_eq!(column("verdict"), json!(["WA", "AC", null, "AC"]));
    assert!(rows[2]["error"].as_str().unwrap().contains("no-such-cxx"));
    assert_eq!(fs::read_dir(folder.path().join("temporary")).unwrap().count(), 0);
}

#[test]
fn no_source_is_an_error_and_so_is_one_saved_input_for_many() {
    let folder = folder_with(&[("essays/a.docx", ""), ("a.c", ""), ("b.c", "")]);
    checking(&folder, "essays").assert().code(2).stderr(contains("found no source in `essays`"));
    checking(&folder, "--save x.in a.c b.c").assert().code(2).stderr(contains("one solution"));
}
