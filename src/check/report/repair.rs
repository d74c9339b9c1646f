//! The part of a page that tells what the search for a fix found.

use super::Report;
use super::lines::{Lines, titled};
use crate::check::finding::MistakeKind;
use crate::check::fix::{Change, Repair, SearchResult};
use crate::support::text::{counted, escape, grouped, listed, wrap};
use crate::tools::view::page::{PAGE_WIDTH, bold};

/// The repair that the search found, or else advice on what to do next.
pub fn describe_search(report: &Report, is_hint: bool) -> Lines {
    let (Some(failure), Some(search)) = (report.failure(), &report.search) else {
        return Vec::new();
    };
    let outcome = match search {
        SearchResult::Done { repair: Some(repair), .. } => return describe(repair, is_hint),
        SearchResult::Done { edits_tried, .. } => {
            format!("No fix was found among {}.", counted(edits_tried, "small edit"))
        }
        SearchResult::NotRun(reason) => format!("There was no search for a fix: {reason}."),
    };
    // These mistakes are not in the algorithm, so explaining the right answer would not help.
    let is_outside_the_algorithm = matches!(
        report.findings.mistake(),
        Some(MistakeKind::OtherProblem | MistakeKind::OutputFormat | MistakeKind::ReadsAFile)
    );
    let is_advice_enough = is_outside_the_algorithm || report.findings.needs_new_code;
    let next = if !is_advice_enough {
        format!(
            "To see how the right answer is found, give the input to `gridjudge {} --explain`.",
            failure.first.test.problem.format().name
        )
    } else if is_hint {
        "Mend the mistake above, and check again.".to_owned()
    } else {
        "Follow the advice above, and check again.".to_owned()
    };
    wrap(&format!("{outcome} {next}"), PAGE_WIDTH)
}

/// With `is_hint`, only the lines are told.
pub fn describe(Repair { changes, reasons, cases }: &Repair, is_hint: bool) -> Lines {
    let effect = match cases {
        Some(cases) => format!("it passes all {} cases", grouped(cases)),
        None => "that mistake is gone, but another fault remains".to_owned(),
    };
    if is_hint {
        let lines = listed(changes.iter().map(|change| change.line), "and");
        let noun = if changes.len() == 1 { "line" } else { "lines" };
        let hint = wrap(&format!("With a small change at {noun} {lines} {effect}."), PAGE_WIDTH);
        return hint.iter().map(|line| bold(line)).collect();
    }
    let mut body = diff(changes);
    for reason in reasons {
        body.extend(wrap(&escape(reason), PAGE_WIDTH - 2));
    }
    titled(bold(&format!("With this change {effect}:")), body)
}

struct DiffLine<'a> {
    number: usize,
    sign: char,
    code: &'a str,
}

/// The `changes` as `diff` would show them, without the indentation that all of their lines share.
fn diff(changes: &[Change]) -> Lines {
    let mut lines = Vec::new();
    for Change { line, old, new } in changes {
        if !new.contains(old) {
            lines.push(DiffLine { number: *line, sign: '-', code: old });
        }
        for code in new {
            lines.push(DiffLine { number: *line, sign: if code == old { ' ' } else { '+' }, code });
        }
    }
    let indentation = |code: &str| code.len() - code.trim_start_matches([' ', '\t']).len();
    let shared = lines.iter().map(|line| indentation(line.code)).min().unwrap_or(0);
    let digits = changes.last().map_or(0, |last| last.line.to_string().len());
    let show = |DiffLine { number, sign, code }| {
        format!("{number:digits$} {sign} {}", escape(&code[shared..].replace('\t', "    ")))
    };
    lines.into_iter().map(show).collect()
}
