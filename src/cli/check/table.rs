//! The table of many solutions, and its summary.

use std::collections::{BTreeMap, BTreeSet};

use super::options::Options;
use super::record::Record;
use crate::check::judge::Verdict;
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

/// A column with nothing in it is left out.
pub fn render(records: &[Record], options: &Options) -> String {
    let rows: Vec<Cells> = records.iter().map(cells).collect();
    let measure = |column: usize| {
        let widest = rows.iter().map(|row| width(&[&row[column]])).max().filter(|&it| it > 0)?;
        Some((column, widest.clamp(HEADINGS[column].len(), WIDEST_COLUMN)))
    };
    let columns: Vec<(usize, usize)> = (0..HEADINGS.len()).filter_map(measure).collect();
    let line = |row: &Cells| {
        let cells = columns.iter().map(|&(column, width)| match column < FIRST_NUMBER_COLUMN {
            true => row[column].clone() + &padding(&row[column], width),
            false => padding(&row[column], width) + &row[column],
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    let mut lines = Vec::from_iter([HEADINGS.map(bold)].iter().chain(&rows).map(line));
    lines.push(String::new());
    lines.extend(summary(records, options));
    text(&lines)
}

fn cells(record: &Record) -> Cells {
    // Next to the student's name, the file name is enough without its path.
    let solution = if record.student.is_some() { &record.file } else { &record.solution };
    let score = record.score.and_then(|score| Some(format!("{}/{}", score.passed?, score.files)));
    [
        record.student.as_deref().map(escape),
        Some(escape(solution)),
        Some(record.verdict.map_or("-".to_owned(), |it| styled(it.code(), style_of(it)))),
        Some(diagnosis(record)),
        record.attempts.map(|attempts| attempts.to_string()),
        score,
        record.slowest_seconds.map(|seconds| format!("{seconds:.2} s")),
        record.peak_bytes.map(|bytes| megabytes(bytes) + " MB"),
    ]
    .map(Option::unwrap_or_default)
}

/// The verdict, or why there is none.
fn status(record: &Record) -> &'static str {
    let reason = if record.attempts == Some(0) { "no source" } else { "not judged" };
    record.verdict.map_or(reason, Verdict::code)
}

/// The mistake and the fix, or else the first note.
fn diagnosis(record: &Record) -> String {
    let note = record.notes.iter().find(|note| note.kind.name() != COMMON_NOTE);
    let (name, line) = match note {
        _ if record.error.is_some() => (Some(status(record)), None),
        Some(note) if record.mistake.is_none() && record.line.is_none() => {
            (Some(note.kind.name()), note.line)
        }
        _ => (record.mistake, record.line),
    };
    let line = line
        .filter(|_| line != record.fix_line.or(record.step_line))
        .map(|line| format!("line {line}"));
    let fix = record.fix_line.map(|line| format!("fix at line {line}"));
    let fix = fix.or(record.step_line.map(|line| format!("first step at line {line}")));
    [name.map(str::to_owned), line, fix].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn summary(records: &[Record], options: &Options) -> Vec<String> {
    // Among equal counts, the verdicts come first and in their order.
    let statuses = records.iter().map(|it| ((it.verdict.is_none(), it.verdict), status(it)));
    let statuses = tally(statuses).map(|((_, status), count)| format!("{count} {status}"));
    let statuses = Vec::from_iter(statuses);
    let students = BTreeSet::from_iter(records.iter().filter_map(|it| it.student.as_ref()));
    let rows = counted(
        records.len(),
        if students.len() == records.len() { "student" } else { "solution" },
    );
    let mut lines = vec![format!("{rows}: {}.", statuses.join(", "))];

    let mistakes = tally(records.iter().filter_map(|it| it.mistake)).take(COMMONEST_MISTAKES);
    let mistakes = Vec::from_iter(mistakes.map(|(name, count)| format!("{name} ({count})")));
    if !mistakes.is_empty() {
        lines.push(format!("The commonest mistakes: {}.", mistakes.join(", ")));
    }
    if options.feedback.is_none() {
        lines.push("For a reply to each row, add --feedback FOLDER.".to_owned());
    }
    lines
}

/// Each item with its count, the commonest first.
fn tally<T: Ord>(items: impl Iterator<Item = T>) -> impl Iterator<Item = (T, usize)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.into_iter()
}
