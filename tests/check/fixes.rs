//! The search for a fix. Each fix is applied, built with a plain compiler, and held to answers that
//! do not come from `check`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

use super::{folder_with, report};
use crate::support::oracle::{Dice, Rows, file_of_maps};
use crate::support::{
    PROBLEMS, expected_output, gridjudge, in_project, json_lines, output, read, stdout,
};

pub fn applied(source: &str, fix: &Value) -> String {
    let mut lines: Vec<Vec<&str>> = source.lines().map(|line| vec![line]).collect();
    let mut last = 0;
    for change in fix.as_array().unwrap() {
        let number = change["line"].as_u64().unwrap() as usize;
        assert!(std::mem::replace(&mut last, number) < number, "out of order: {fix}");
        assert_eq!(change["old"], lines[number - 1][0]);
        let new = change["new"].as_array().unwrap();
        lines[number - 1] = new.iter().map(|line| line.as_str().unwrap()).collect();
    }
    lines.concat().join("\n") + "\n"
}

/// Inputs with their outputs: small cases by brute force, and the samples that are legal and light.
fn independent_files(problem: &str) -> Vec<(String, String)> {
    let (mut dice, mut files) = (Dice(22), Vec::new());
    if problem == "bone" {
        let (mut input, mut expected) = (String::new(), String::new());
        for _ in 0..150 {
            let (rows, cols) = (2 + dice.below(4), 2 + dice.below(4));
            let walls = dice.below(30);
            let maze = Rows::random_maze(&mut dice, rows, cols, walls);
            let times = maze.times();
            for steps in 1..=(rows * cols).min(16) {
                input += &maze.maze(steps);
                expected += if times.contains(&steps) { "YES\n" } else { "NO\n" };
            }
        }
        files.push((input + "0 0 0\n", expected));
    }
    for _ in (0..4).filter(|_| problem == "robots") {
        let map = |_| {
            let (rows, cols) = (1 + dice.below(4), 1 + dice.below(5));
            Rows::random_map(&mut dice, rows, cols)
        };
        let maps: Vec<Rows> = (0..11).map(map).collect();
        let answer = |(number, map): (usize, &Rows)| {
            format!("Case :{number}\n{}\n", map.most_robots(&map.places(b'o')))
        };
        files.push((file_of_maps(&maps), (1..).zip(&maps).map(answer).collect()));
    }
    let sample =
        format!("samples/{problem}/{}", if problem == "bone" { "detour" } else { "largest" });
    files.push((read(&format!("{sample}.in")), expected_output(&format!("{sample}.out"))));
    files
}

/// Whether the source at `path` is right with the report's fix. The program runs under caps.
pub fn is_mended(problem: &str, path: &Path, report: &Value) -> bool {
    let source = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    // A source in another encoding is written back as UTF-8, so it must stop declaring the old one.
    let source = source.replacen("coding: gbk", "coding: utf-8", 1);
    let (build, run) = match path.extension().unwrap().to_str().unwrap() {
        "c" => ("cc -O2 -w -DONLINE_JUDGE Main.c -lm", "ulimit -v 500000; ./a.out"),
        "cpp" => ("g++ -O2 -w -DONLINE_JUDGE Main.cpp", "ulimit -v 500000; ./a.out"),
        "java" => ("javac -encoding UTF-8 Main.java", "java -Xmx200m -Xss32m Main"),
        _ => ("true", "ulimit -v 1000000; python3 Main.py"),
    };
    let name = Path::new("Main").with_extension(path.extension().unwrap());
    let folder = folder_with(&[(name.to_str().unwrap(), applied(&source, &report["fix"]))]);
    let shell = |script: &str, input: &str| {
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(&folder).write_stdin(input).output().unwrap()
    };
    let mut files = independent_files(problem);
    let [failing, expected] = ["input", "expected"].map(|key| report[key].as_str().unwrap());
    files.push((failing.to_owned(), expected.to_owned()));
    if let Ok(input) = fs::read_to_string(path.with_extension("in")) {
        files.push((input.clone(), output(problem, &input)));
    }
    let script = format!("ulimit -t 20; {run} 2>/dev/null | head -c 1000000");
    let is_right = |(input, expected): &(String, String)| {
        String::from_utf8_lossy(&shell(&script, input).stdout).trim_end() == expected.trim_end()
    };
    shell(build, "").status.success() && files.iter().all(is_right)
}

/// The report on `docs/mine.c` with its array mended and these further `changes`.
pub fn report_with(changes: &[(&str, &str)], options: &str) -> Value {
    let mut source = read("docs/mine.c").replace("seen[6][5]", "seen[6][6]");
    for (old, new) in changes {
        assert!(source.contains(old), "{old}");
        source = source.replacen(old, new, 1);
    }
    let folder = folder_with(&[("a.c", &source)]);
    let path = folder.path().join("a.c");
    let report = report(gridjudge(&format!("bone check --json {options}")).arg(&path));
    assert_eq!(fs::read_to_string(&path).unwrap(), source, "the source is never written");
    assert!(report["fix"].is_null() || is_mended("bone", &path, &report), "{}", report["fix"]);
    report
}

pub fn new_lines(report: &Value) -> Vec<&str> {
    let changes = report["fix"].as_array().unwrap().iter();
    let lines = changes.flat_map(|change| change["new"].as_array().unwrap());
    lines.map(|line| line.as_str().unwrap().trim()).collect()
}

#[test]
fn a_fix_keeps_the_lines_spacing_and_comment() {
    let report = report_with(&[("c >= cols) continue;", "c  >=  rows) continue; // edge")], "");
    assert_eq!(
        new_lines(&report),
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
    assert_eq!(new_lines(&report), ["if (r < 0 || r >= rows || c < 0 || c >= cols) continue;"]);
}

#[test]
#[ignore = "slow: searches for a fix"]
fn two_slips_are_mended_together() {
    let report = report_with(&[("c >= cols", "c >= rows"), ("\"NO\"", "\"No\"")], "");
    assert_eq!(report["fix"].as_array().unwrap().len(), 2);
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
    let java = read("tests/solutions/fixes/bone-04.java")
        .replace(
            "== 'D' && now == time) {\n            return true;",
            "== 'D') {\nreturn now <= time;",
        )
        .replace("System.in", "new java.io.FileInputStream(java.io.FileDescriptor.in)")
        .replace("break;", "System.exit(0);");
    let prints_at_exit = "import atexit, io, sys\nsys.stdout = kept = io.StringIO()\n\
        atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))\n";
    let python = prints_at_exit.to_owned() + &read("tests/solutions/fixes/bone-10.py");
    for (name, source) in [("Main.java", java), ("a.py", python)] {
        let folder = folder_with(&[(name, &source)]);
        let path = folder.path().join(name);
        let report = report(gridjudge("bone check --json").arg(&path));
        assert!(!report["fix"].is_null() && is_mended("bone", &path, &report), "{name}: {report}");
    }
}

#[test]
#[ignore = "slow: searches for 14 fixes, with g++, a JDK and python3"]
fn the_labelled_faults_get_true_fixes() {
    let labels = read("tests/solutions/fixes/labels.tsv");
    let rows = labels.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    // The others are for the benchmark.
    let is_numbered = |file: &str| !file.contains("-b") && !file.contains("-c");
    let files: Vec<&str> =
        rows.filter(|row| row[1] != "method" && is_numbered(row[0])).map(|row| row[0]).collect();
    let mut wrong = Vec::new();
    for problem in PROBLEMS {
        let files = files.iter().filter(|file| file.starts_with(problem));
        let paths: Vec<_> =
            files.map(|file| in_project(&format!("tests/solutions/fixes/{file}"))).collect();
        let mut command = gridjudge(&format!("{problem} check --json --seed 0"));
        let reports = json_lines(&stdout(command.args(&paths).assert()));
        assert_eq!(reports.len(), paths.len());
        for (path, report) in paths.iter().zip(reports) {
            if report["fix"].is_null() || !is_mended(problem, path, &report) {
                wrong.push(format!("{}: {}", path.display(), report["fix"]));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "slow: searches for a fix until no edit is left"]
fn a_fix_must_pass_the_long_files() {
    let source = read("tests/solutions/verdicts/bone-gives-up.c").replace("\"NO\"", "\"No\"");
    let folder = folder_with(&[("a.c", source)]);
    let report = report(gridjudge("bone check --json").arg(folder.path().join("a.c")));
    assert!(report["fix"].is_null() || report["fix"].to_string().contains("++calls"), "{report}");
}
