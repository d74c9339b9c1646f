//! The table of a class, with a row for each solution.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use predicates::prelude::*;
use predicates::str::contains;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tempfile::TempDir;

use crate::support::{BINARY, folder_with, gridjudge, in_project, json_lines, stdout};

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
#[ignore = "slow: builds a whole class several times"]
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

    let skipped =
        contains("skipped").count(2).and(contains("`class/a.exe`")).and(contains("loop`"));
    let table = stdout(checking(&folder, "class").assert().code(1).stderr(skipped));
    let rows: Vec<Vec<&str>> = table
        .lines()
        .map(|line| line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect())
        .collect();
    assert_eq!(rows[1][..2], ["class/=1+1.c", "AC"]);
    assert_eq!(rows[2], ["class/b, c/\\u{1b}[2J.c", "CE"]);
    assert_eq!(rows[3][..3], ["class/作业/一.c", "PE", "output-format, first step at line 2"]);
    for part in ["3 solutions: 1 AC, 1 PE, 1 CE.", "output-format (1)", "--feedback FOLDER"] {
        assert!(table.contains(part), "{table}");
    }

    let mut command = checking(&folder, "--csv =1+1.c");
    let csv = stdout(command.arg("b, c").current_dir(folder.path().join("class")).assert().code(1));
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(
        lines[0],
        "\u{feff}solution,verdict,mistake,line,notes,passed,files,seconds,megabytes,fix_line,student,attempts"
    );
    assert!(lines[1].starts_with("'=1+1.c,AC,,,,,,0."), "{csv}");
    assert_eq!(lines[2..], ["\"b, c/\\u{1b}[2J.c\",CE,,,,,,,,,,"]);
}

#[test]
#[ignore = "slow: builds a whole class several times"]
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

#[test]
#[ignore = "slow: builds a whole class several times"]
fn a_reader_that_goes_away_never_leaves_exit_code_0() {
    // The solution waits until the reader has gone, and a check of many writes its header first.
    for (answers, arguments, code) in [("NO", "-- sh a.sh", 1), ("NO YES", "--json -- sh a.sh", 2)]
    {
        let script = format!("until [ -e gone ]; do sleep 0.01; done; printf '%s\\n' {answers}");
        let folder = folder_with(&[("a.sh", script)]);
        assert_eq!(code_on_a_closed_pipe(&folder, arguments, 0), code);
    }
    let slow =
        RIGHT.replace("getchar();", "sleep(1);").replace("#inc", "#include <unistd.h>\n#inc");
    for (source, code) in [(slow.replace("NO", "YES"), 1), (slow, 2)] {
        let folder = folder_with(&[("class/a.c", source)]);
        assert_eq!(code_on_a_closed_pipe(&folder, "--csv class", 1), code);
    }
}

/// Reads so many `lines` of a check's output and goes away. The check must end in silence.
fn code_on_a_closed_pipe(folder: &TempDir, arguments: &str, lines: usize) -> i32 {
    let mut command = Command::new(BINARY);
    command.args(["bone", "check", "-q", "--time-limit", "60", "--input"]);
    command.arg(in_project("samples/bone/sample.in")).args(arguments.split(' '));
    command.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(lines).count(), lines);
    fs::write(folder.path().join("gone"), "").unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&ended.stderr), "");
    ended.status.code().unwrap()
}

#[test]
fn ctrl_c_keeps_the_rows_that_are_done_and_starts_no_further_attempt() {
    // With its own rights, it says when it runs.
    let folder = folder_with(&[("class/a/a.c", RIGHT)]);
    let started = folder.path().join("started");
    let waiting =
        format!("#include <stdio.h>\nint main(void) {{ fopen({started:?}, \"w\"); pause(); }}");
    fs::create_dir(folder.path().join("class/b")).unwrap();
    for number in 0..20 {
        fs::write(folder.path().join(format!("class/b/{number}.c")), &waiting).unwrap();
    }
    let mut command = Command::new(BINARY);
    command.args("bone check -q --unconfined --layout folders --time-limit 99 class".split(' '));
    command.args(["--feedback", "replies", "--input"]).arg(in_project("samples/bone/sample.in"));
    let child =
        command.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !started.exists() || !folder.path().join("replies/a.txt").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    // A shell starts its background jobs with SIGINT ignored, so SIGTERM backs it up.
    for signal in [Signal::INT, Signal::TERM] {
        kill_process(Pid::from_child(&child), signal).unwrap();
    }

    let ended = child.wait_with_output().unwrap();
    let table = String::from_utf8_lossy(&ended.stdout);
    let told = String::from_utf8_lossy(&ended.stderr);
    assert!(matches!(ended.status.signal(), Some(libc::SIGINT | libc::SIGTERM)));
    assert!(table.contains("1 student: 1 AC."), "{table}");
    assert_eq!(told, "warning: interrupted, with 1 of 2 rows graded\n");
}
