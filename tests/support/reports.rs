//! Reads what `check --json` reports.

use assert_cmd::Command;
use serde_json::Value;

use super::{json_lines, stdout};

/// The report of a check with `--json`, whose exit code must fit its verdict.
pub fn report(command: &mut Command) -> Value {
    let assert = command.assert();
    let code = assert.get_output().status.code();
    let report = json_lines(&stdout(assert)).remove(0);
    assert_eq!(code, Some(i32::from(report["verdict"] != "AC")));
    report
}

pub fn note_names(report: &Value) -> String {
    let notes = report["notes"].as_array().unwrap().iter();
    notes.map(|note| note["name"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}
