//! The table of many solutions, and its summary.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::options::Options;
use super::record::{Record, Score};
use crate::check::report::{megabytes, style_of, text};
use crate::support::text::{counted, escape};
use crate::tools::view::page::{bold, padding, styled, width};

/// A longer cell pushes the rest of its own row aside, and not every row.
const WIDEST_COLUMN: usize = 100;
const COMMONEST_MISTAKES: usize = 5;
/// Most correct solutions get this note, so it tells a teacher nothing.
const COMMON_NOTE: &str = "no-cell-prune";

const HEADINGS: [&str; 8] =
    ["student", "solution", "verdict", "cause", "attempts", "passed", "time", "memory"];
/// The columns from this one on hold numbers, and are aligned to the right.
const FIRST_NUMBER_COLUMN: usize = 4;

type Cells = [String; HEADINGS.len()];

struct Column {
    /// Its position in `Cells`.
    index: usize,
    width: usize,
}

pub fn render(records: &[Record], options: &Options) -> String {
    let rows: Vec<Cells> = records.iter().map(cells).collect();
    let columns = columns(&rows);
    let mut lines = vec![line(&HEADINGS.map(bold), &columns)];
    lines.extend(rows.iter().map(|row| line(row, &columns)));
    lines.push(String::new());
    lines.extend(summary(records, options));
    text(&lines)
}

/// A column with nothing in it is left out.
fn columns(rows: &[Cells]) -> Vec<Column> {
    let mut columns = Vec::new();
    for (index, heading) in HEADINGS.iter().enumerate() {
        let widest = rows.iter().map(|row| width(&[&row[index]])).max().unwrap_or(0);
        if widest > 0 {
            columns.push(Column { index, width: widest.clamp(heading.len(), WIDEST_COLUMN) });
        }
    }
    columns
}

fn line(row: &Cells, columns: &[Column]) -> String {
    let mut padded = Vec::new();
    for column in columns {
        let cell = &row[column.index];
        let spaces = padding(cell, column.width);
        if column.index < FIRST_NUMBER_COLUMN {
            padded.push(format!("{cell}{spaces}"));
        } else {
            padded.push(format!("{spaces}{cell}"));
        }
    }
    padded.join("  ").trim_end().to_owned()
}

fn cells(record: &Record) -> Cells {
    // Next to the student's name, the file name is enough without its path.
    let solution = if record.student.is_some() { &record.file } else { &record.solution };
    let verdict = match record.verdict {
        Some(verdict) => styled(verdict.code(), style_of(verdict)),
        None => "-".to_owned(),
    };
    let score = match record.score {
        Some(Score { passed: Some(passed), files }) => Some(format!("{passed}/{files}")),
        _ => None,
    };
    [
        record.student.as_deref().map(escape),
        Some(escape(solution)),
        Some(verdict),
        Some(cause(record)),
        record.attempts.map(|attempts| attempts.to_string()),
        score,
        record.slowest_seconds.map(|seconds| format!("{seconds:.2} s")),
        record.peak_bytes.map(|bytes| megabytes(bytes) + " MB"),
    ]
    .map(Option::unwrap_or_default)
}

/// The verdict, or why there is none.
fn status(record: &Record) -> &'static str {
    match record.verdict {
        Some(verdict) => verdict.code(),
        None if record.has_no_source() => "no source",
        None => "not judged",
    }
}

/// The mistake and the fix, or else the first note.
fn cause(record: &Record) -> String {
    let mut name = record.mistake;
    let mut line = record.line;
    if record.error.is_some() {
        name = Some(status(record));
        line = None;
    } else if name.is_none() && line.is_none() {
        if let Some(note) = record.notes.iter().find(|note| note.name != COMMON_NOTE) {
            name = Some(note.name);
            line = note.line;
        }
    }

    let mut parts = Vec::new();
    if let Some(name) = name {
        parts.push(name.to_owned());
    }
    let repair_line = record.fix_line.or(record.step_line);
    match line {
        Some(line) if Some(line) != repair_line => parts.push(format!("line {line}")),
        _ => {}
    }
    if let Some(line) = record.fix_line {
        parts.push(format!("fix at line {line}"));
    } else if let Some(line) = record.step_line {
        parts.push(format!("first step at line {line}"));
    }
    parts.join(", ")
}

fn summary(records: &[Record], options: &Options) -> Vec<String> {
    let students: BTreeSet<&String> =
        records.iter().filter_map(|record| record.student.as_ref()).collect();
    let noun = if students.len() == records.len() { "student" } else { "solution" };
    let rows = counted(records.len(), noun);
    let mut lines = vec![format!("{rows}: {}.", counted_statuses(records).join(", "))];

    let mistakes = tally(records.iter().filter_map(|record| record.mistake));
    let commonest = mistakes.take(COMMONEST_MISTAKES);
    let mistakes: Vec<String> =
        commonest.map(|(name, count)| format!("{name} ({count})")).collect();
    if !mistakes.is_empty() {
        lines.push(format!("The commonest mistakes: {}.", mistakes.join(", ")));
    }
    if options.feedback.is_none() {
        lines.push("For a reply to each row, add --feedback FOLDER.".to_owned());
    }
    lines
}

/// Such as `3 AC` and `1 no source`, the commonest first.
fn counted_statuses(records: &[Record]) -> Vec<String> {
    let statuses = records.iter().map(|record| {
        // Among equal counts, the verdicts come first and in their order.
        let order = (record.verdict.is_none(), record.verdict);
        (order, status(record))
    });
    tally(statuses).map(|((_, status), count)| format!("{count} {status}")).collect()
}

/// Each item with its count, the commonest first.
fn tally<T: Ord>(items: impl Iterator<Item = T>) -> impl Iterator<Item = (T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter()
}
