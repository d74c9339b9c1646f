//! Tells whether a fix is true. It is applied, built with a plain compiler, and held to answers that
//! do not come from `check`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

use super::oracle::{Dice, Rows, file_of_maps};
use super::reports::report;
use super::{expected_output, folder_with, gridjudge, output, read};

/// No fix is searched for in a source of more lines than this.
const MOST_SEARCHED_LINES: usize = 3000;

/// The source with so many blank lines at its end that a check makes no search for a fix.
pub fn too_long_to_search(source: impl AsRef<[u8]>) -> Vec<u8> {
    [source.as_ref(), &[b'\n'; MOST_SEARCHED_LINES]].concat()
}

/// The source with the `changes` of a fix or a step.
pub fn applied(source: &str, changes: &Value) -> String {
    let mut lines: Vec<Vec<&str>> = source.lines().map(|line| vec![line]).collect();
    let mut last = 0;
    for change in changes.as_array().unwrap() {
        let number = change["line"].as_u64().unwrap() as usize;
        assert!(last < number, "out of order: {changes}");
        last = number;
        assert_eq!(change["old"], lines[number - 1][0]);
        let new = change["new"].as_array().unwrap();
        lines[number - 1] = new.iter().map(|line| line.as_str().unwrap()).collect();
    }
    lines.concat().join("\n") + "\n"
}

/// The lines that the `changes` of a fix or a step put in, without their indentation.
pub fn new_lines(changes: &Value) -> Vec<&str> {
    let changes = changes.as_array().expect("a change was found").iter();
    let lines = changes.flat_map(|change| change["new"].as_array().unwrap());
    lines.map(|line| line.as_str().unwrap().trim()).collect()
}

struct Test {
    input: String,
    expected: String,
}

/// Small cases by brute force, and a sample that is legal and light.
fn independent_tests(problem: &str) -> Vec<Test> {
    let mut dice = Dice(22);
    if problem == "bone" {
        return vec![small_mazes(&mut dice), sample("bone/detour")];
    }
    let mut tests: Vec<Test> = (0..4).map(|_| small_maps(&mut dice)).collect();
    tests.push(sample("robots/largest"));
    tests
}

fn sample(name: &str) -> Test {
    let input = read(&format!("samples/{name}.in"));
    Test { input, expected: expected_output(&format!("samples/{name}.out")) }
}

fn small_mazes(dice: &mut Dice) -> Test {
    let mut input = String::new();
    let mut expected = String::new();
    for _ in 0..150 {
        let rows = 2 + dice.below(4);
        let cols = 2 + dice.below(4);
        let walls = dice.below(30);
        let maze = Rows::random_maze(dice, rows, cols, walls);
        let times = maze.times();
        for steps in 1..=(rows * cols).min(16) {
            input += &maze.maze(steps);
            expected += if times.contains(&steps) { "YES\n" } else { "NO\n" };
        }
    }
    Test { input: input + "0 0 0\n", expected }
}

fn small_maps(dice: &mut Dice) -> Test {
    let mut maps = Vec::new();
    let mut expected = String::new();
    for number in 1..=11 {
        let rows = 1 + dice.below(4);
        let cols = 1 + dice.below(5);
        let map = Rows::random_map(dice, rows, cols);
        expected += &format!("Case :{number}\n{}\n", map.most_robots(&map.places(b'o')));
        maps.push(map);
    }
    Test { input: file_of_maps(&maps), expected }
}

fn source_at(path: &Path) -> String {
    let source = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    // A source in another encoding is written back as UTF-8, so it must stop declaring the old one.
    source.replacen("coding: gbk", "coding: utf-8", 1)
}

/// Whether the source at `path` is right with the report's fix. The program runs under caps.
pub fn is_mended(problem: &str, path: &Path, report: &Value) -> bool {
    let extension = path.extension().unwrap().to_str().unwrap();
    let (build, run) = match extension {
        "c" => ("cc -O2 -w -DONLINE_JUDGE Main.c -lm", "ulimit -v 500000; ./a.out"),
        "cpp" => ("g++ -O2 -w -DONLINE_JUDGE Main.cpp", "ulimit -v 500000; ./a.out"),
        "java" => ("javac -encoding UTF-8 Main.java", "java -Xmx200m -Xss32m Main"),
        _ => ("true", "ulimit -v 1000000; python3 Main.py"),
    };
    let mended = applied(&source_at(path), &report["fix"]);
    let folder = folder_with(&[(&format!("Main.{extension}"), mended)]);
    let shell = |script: &str, input: &str| {
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(&folder).write_stdin(input).output().unwrap()
    };

    let mut tests = independent_tests(problem);
    let reported = |key: &str| report[key].as_str().unwrap().to_owned();
    tests.push(Test { input: reported("input"), expected: reported("expected") });
    if let Ok(input) = fs::read_to_string(path.with_extension("in")) {
        tests.push(Test { expected: output(problem, &input), input });
    }
    let script = format!("ulimit -t 20; {run} 2>/dev/null | head -c 1000000");
    let passes = |test: &Test| {
        let printed = shell(&script, &test.input).stdout;
        String::from_utf8_lossy(&printed).trim_end() == test.expected.trim_end()
    };
    shell(build, "").status.success() && tests.iter().all(passes)
}

/// Whether the report names a mistake, which is no longer named once the source at `path` has taken
/// the step.
pub fn step_removes_the_mistake(problem: &str, path: &Path, found: &Value) -> bool {
    if found["mistake"].is_null() {
        return false;
    }
    let name = path.file_name().unwrap().to_str().unwrap();
    let source = applied(&source_at(path), &found["step"]);
    let folder = folder_with(&[(name, too_long_to_search(source))]);
    let mut check = gridjudge(&format!("{problem} check --json --seed 0 {name}"));
    report(check.current_dir(&folder))["mistake"] != found["mistake"]
}
