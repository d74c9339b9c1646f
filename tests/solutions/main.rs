//! `check` on whole solutions as people write them. Each row of `expected.tsv` is a test, and
//! `table.rs` explains the columns. This runs one row, or all rows whose name holds a word:
//!
//! ```text
//! cargo test --test test_solutions -- --ignored bone/never-unmarks.cpp
//! cargo test --test test_solutions -- --ignored freopen
//! ```
//!
//! Some of these programs loop or print without end, so run them only through `check`.

mod compare;
#[path = "../support/mod.rs"]
mod support;
mod table;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Failed, Trial};
use serde_json::Value;

use crate::compare::{compare, outline};
use crate::support::fixes::too_long_to_search;
use crate::support::{PROBLEMS, folder_with, gridjudge, in_project, json_lines, output, stdout};
use crate::table::{Depth, FOLDER, Row};

/// `.ci/test` leaves out the tests whose names start so, and `.ci/release` runs them.
const BEFORE_A_RELEASE: &str = "before_a_release";

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    let mut tests = vec![Trial::test("programs_and_rows_match", programs_and_rows_match)];
    for test in suite_tests().into_iter().chain(table::rows().into_iter().flat_map(row_tests)) {
        tests.push(test.into_trial(&arguments));
    }
    libtest_mimic::run(&arguments, tests).exit_code()
}

/// A test that a plain `cargo test` leaves out.
struct SlowTest {
    name: String,
    reason: &'static str,
    run: Box<dyn FnOnce() -> Result<(), Failed> + Send>,
}

impl SlowTest {
    fn into_trial(self, arguments: &Arguments) -> Trial {
        if arguments.ignored || arguments.include_ignored {
            return Trial::test(self.name, self.run).with_ignored_flag(true);
        }
        // The harness shows a reason only if the test itself says that it is ignored.
        Trial::ignorable_test(self.name, move || Ok(Completion::ignored_with(self.reason)))
    }
}

fn programs_and_rows_match() -> Result<(), Failed> {
    let mut programs = Vec::new();
    for problem in PROBLEMS {
        for entry in fs::read_dir(in_project(FOLDER).join(problem))? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if !name.ends_with(".in") && !name.starts_with('.') {
                programs.push(format!("{problem}/{name}"));
            }
        }
    }
    let rows = table::rows();
    for program in &programs {
        let count = rows.iter().filter(|row| row.program == *program).count();
        if count != 1 {
            return Err(format!("{program} has {count} rows in {FOLDER}/expected.tsv").into());
        }
    }
    match rows.iter().find(|row| !programs.contains(&row.program)) {
        Some(row) => Err(format!("{} has a row, but is not in {FOLDER}", row.program).into()),
        None => Ok(()),
    }
}

fn row_tests(row: Row) -> Vec<SlowTest> {
    let mut tests = Vec::new();
    if row.depth == Depth::Release {
        let searched = Row { depth: Depth::Full, ..row.clone() };
        tests.push(SlowTest {
            name: format!("{BEFORE_A_RELEASE}::{}", row.program),
            reason: "slow: searches for a fix, so .ci/release runs it",
            run: Box::new(move || judge(&searched)),
        });
    }
    let reason = match row.path().extension().and_then(|extension| extension.to_str()) {
        Some("cpp") => "slow, and needs g++",
        Some("java") => "slow, and needs a JDK",
        Some("py") => "slow, and needs python3",
        _ => "slow",
    };
    let name = row.program.clone();
    tests.push(SlowTest { name, reason, run: Box::new(move || judge(&row)) });
    tests
}

fn judge(row: &Row) -> Result<(), Failed> {
    let report = match row.depth {
        Depth::Quick => check(row.problem(), "--quick", &row.path())?,
        Depth::Full => check(row.problem(), "", &row.path())?,
        Depth::NoSearch | Depth::Release => {
            let folder = folder_with(&[(&row.program, too_long_to_search(fs::read(row.path())?))]);
            check(row.problem(), "", &folder.path().join(&row.program))?
        }
    };
    compare(row, &report).map_err(|fault| format!("{fault}\n{}", outline(&report)).into())
}

fn check(problem: &str, options: &str, source: &Path) -> Result<Value, Failed> {
    let mut command = gridjudge(&format!("{problem} check --json --seed 0 {options}"));
    let ended = command.arg(source).output()?;
    let Some(report) = json_lines(&String::from_utf8_lossy(&ended.stdout)).pop() else {
        return Err(format!("no report: {}", String::from_utf8_lossy(&ended.stderr)).into());
    };
    let fitting_code = match report["verdict"].as_str() {
        Some("AC") => 0,
        Some("CE") | None => 2,
        Some(_) => 1,
    };
    if ended.status.code() != Some(fitting_code) {
        return Err(format!("it ends with {}\n{}", ended.status, outline(&report)).into());
    }
    Ok(report)
}

fn suite_tests() -> Vec<SlowTest> {
    let name = "a_suite_fails_the_faulty_programs_and_passes_the_right_ones";
    let mut tests = vec![SlowTest {
        name: name.to_owned(),
        reason: "slow: builds dozens of programs, with g++, a JDK and python3",
        run: Box::new(|| judge_on_suites(77)),
    }];
    for seed in [0, 1] {
        tests.push(SlowTest {
            name: format!("{BEFORE_A_RELEASE}::{name}_on_seed_{seed}"),
            reason: "slow: builds the same programs again, so .ci/release runs it",
            run: Box::new(move || judge_on_suites(seed)),
        });
    }
    tests
}

fn judge_on_suites(seed: u64) -> Result<(), Failed> {
    let folder = tempfile::tempdir()?;
    let mut misjudged = Vec::new();
    for problem in PROBLEMS {
        let suite = folder.path().join(problem).display().to_string();
        output(&format!("{problem} generate --seed {seed} --suite {suite}"), "");
        let mut rows = table::rows();
        rows.retain(|row| row.is_run_on_suites && row.problem() == problem);
        let mut command = gridjudge(&format!("{problem} check --json --quick --input {suite}"));
        let reports = json_lines(&stdout(command.args(rows.iter().map(Row::path)).assert()));
        assert_eq!(reports.len(), rows.len());
        for (row, report) in rows.iter().zip(reports) {
            let verdict = &report["verdict"];
            if !verdict.is_string() || (verdict == "AC") != row.is_right() {
                misjudged.push(format!("{}: {verdict}", row.program));
            }
        }
    }
    if misjudged.is_empty() { Ok(()) } else { Err(misjudged.join("\n").into()) }
}
