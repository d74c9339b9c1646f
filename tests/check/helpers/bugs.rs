//! A solution of each problem whose first argument switches a bug on. It is built only once.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use assert_cmd::Command;
use serde_json::json;

use crate::support::reports::report;
use crate::support::{PROBLEMS, compile, gridjudge, in_project, output, program_in, run, stdout};

/// The solution of `problem` whose first argument switches a bug on.
pub fn solution(problem: &str) -> PathBuf {
    static FOLDER: LazyLock<&str> = LazyLock::new(|| {
        let folder = env!("CARGO_TARGET_TMPDIR");
        for problem in PROBLEMS {
            // Built aside and then moved, since another test process may be running it.
            let aside = tempfile::tempdir_in(folder).unwrap();
            let source = in_project(&format!("tests/check/programs/{problem}-with-bugs.rs"));
            compile("rustc", "-O --edition 2021", &source, &program_in(&aside, problem));
            fs::rename(program_in(&aside, problem), program_in(folder, problem)).unwrap();
        }
        folder
    });
    program_in(*FOLDER, problem)
}

/// A check of that solution with this `bug`, which may be `none`.
pub fn check(problem: &str, options: &str, bug: &str) -> Command {
    let mut command = gridjudge(&format!("{problem} check {options} --"));
    command.arg(solution(problem)).arg(bug);
    command
}

/// Asserts the verdict, the name of the mistake, and an input that is legal, small and really fails.
/// Returns that input.
pub fn finds(
    problem: &str,
    options: &str,
    bug: &str,
    verdict: &str,
    mistake: Option<&str>,
    most_cells: usize,
) -> String {
    let found = report(&mut check(problem, &format!("--json {options}"), bug));
    assert_eq!((&found["verdict"], &found["mistake"]), (&json!(verdict), &json!(mistake)), "{bug}");
    let input = found["input"].as_str().unwrap();
    run(&format!("{problem} validate"), input).success();
    let cells = input.matches(|symbol: char| "o*#SD.X".contains(symbol)).count();
    assert!(cells <= most_cells, "{bug}: {input}");
    assert_eq!(found["expected"], output(problem, input));

    if matches!(verdict, "WA" | "PE" | "RE") {
        let assert = Command::new(solution(problem)).arg(bug).write_stdin(input).assert();
        assert_eq!(assert.get_output().status.success(), verdict != "RE");
        assert_eq!(found["actual"], stdout(assert));
        assert!(verdict == "RE" || found["actual"] != found["expected"]);
    } else {
        let mut again = check(problem, &format!("--json --input - {options}"), bug);
        assert_eq!(report(again.write_stdin(input))["verdict"], verdict);
    }
    input.to_owned()
}
