//! Holds a report to its row of the table.

use regex::Regex;
use serde_json::Value;

use crate::support::fixes::{is_mended, new_lines, step_removes_the_mistake};
use crate::support::reports::note_names;
use crate::table::{Cause, Row, Wanted};

/// Says what is wrong with the report, if anything is.
pub fn compare(row: &Row, report: &Value) -> Result<(), String> {
    if !has_verdict(row, report) {
        return Err("the verdict is wrong".into());
    }
    if !row.causes.iter().any(|cause| has_cause(row, cause, report)) {
        return Err("the cause or its line is wrong".into());
    }
    if let Some(wanted) = row.wanted {
        compare_search(row, wanted, report)?;
    }
    if let Some(never) = &row.never {
        if says(report, never) {
            return Err(format!("the report matches `{never}`"));
        }
    }
    Ok(())
}

/// The parts of a report that a row looks at, a line each.
pub fn outline(report: &Value) -> String {
    let keys = ["verdict", "mistake", "line", "fix", "step", "why", "error"];
    let lines = keys.map(|key| format!("{key}: {}\n", report[key]));
    let notes = if report["notes"].is_array() { note_names(report) } else { String::new() };
    format!("{}notes: {notes}", lines.concat())
}

fn has_verdict(row: &Row, report: &Value) -> bool {
    let Some(found) = report["verdict"].as_str() else { return false };
    row.verdicts.as_ref().is_none_or(|verdicts| verdicts.iter().any(|verdict| verdict == found))
}

fn has_cause(row: &Row, cause: &Cause, report: &Value) -> bool {
    let is_at_its_line = |entry: &Value| match &row.lines {
        Some(lines) => entry["line"].as_u64().is_some_and(|line| lines.contains(&line)),
        None => true,
    };
    let notes = report["notes"].as_array().unwrap();
    let has_note =
        |name: &str| notes.iter().any(|note| note["name"] == name && is_at_its_line(note));
    match (cause, report["mistake"].as_str()) {
        (Cause::Any, _) => is_at_its_line(report),
        (Cause::NoMistake, None) if report["verdict"] == "AC" => notes.is_empty(),
        (Cause::NoMistake, None) => is_at_its_line(report),
        (Cause::MistakeOrNote(name), Some(mistake)) => mistake == name && is_at_its_line(report),
        (Cause::MistakeOrNote(name) | Cause::Note(name), None) => has_note(name),
        (Cause::NoMistake | Cause::Note(_), Some(_)) => false,
    }
}

fn compare_search(row: &Row, wanted: Wanted, report: &Value) -> Result<(), String> {
    let has_fix = report["fix"].is_array();
    let has_step = report["step"].is_array();
    let given = match (has_fix, has_step) {
        (true, true) => return Err("there is both a fix and a step".into()),
        (true, false) => Wanted::Fix,
        (false, true) => Wanted::Step,
        (false, false) if report["line"].is_u64() => Wanted::Line,
        (false, false) => Wanted::Any,
    };
    if given < wanted {
        return Err(format!("at least a {wanted:?} is wanted"));
    }
    if has_fix && !is_mended(row.problem(), &row.path(), report) {
        return Err("the fix is false".into());
    }
    if has_step && !step_removes_the_mistake(row.problem(), &row.path(), report) {
        return Err("the step removes no named mistake".into());
    }
    let says_why = report["why"][0].is_string();
    if says_why != (has_fix || has_step) {
        return Err("a change and its reason must come together".into());
    }
    Ok(())
}

/// Whether the name of the mistake, a new line or a reason matches the `pattern`.
fn says(report: &Value, pattern: &Regex) -> bool {
    let mut texts = vec![report["mistake"].as_str().unwrap_or_default()];
    for key in ["fix", "step"] {
        if report[key].is_array() {
            texts.extend(new_lines(&report[key]));
        }
    }
    texts.extend(report["why"].as_array().unwrap().iter().filter_map(Value::as_str));
    texts.iter().any(|text| pattern.is_match(text))
}
