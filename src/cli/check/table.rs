//! The table of many solutions, and its summary.

use std::collections::BTreeMap;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::record::{Record, megabytes};
use super::report_text::style_of;
use crate::support::text::{counted, escape};
use crate::tools::check::Verdict;

/// A longer cell pushes the rest of its own row aside, and not every row.
const WIDEST_COLUMN: usize = 44;
const COMMONEST_MISTAKES: usize = 5;
/// Most right solutions get this note, so it tells a teacher nothing.
const COMMON_NOTE: &str = "no-cell-prune";

const HEADINGS: [&str; 6] = ["solution", "verdict", "lead", "passed", "time", "memory"];
const VERDICT_COLUMN: usize = 1;
/// From here on the cells are numbers, and stand at the right edge.
const PASSED_COLUMN: usize = 3;

pub fn render(records: &[Record], skipped: Option<String>) -> String {
    let rows: Vec<[String; 6]> = records.iter().map(cells).collect();
    let has_scores = records.iter().any(|record| record.score.is_some());
    let width = |column: usize| {
        let widths = rows.iter().map(|row| row[column].width());
        widths.fold(HEADINGS[column].len(), usize::max).min(WIDEST_COLUMN)
    };
    let widths: [usize; 6] = std::array::from_fn(width);
    let line = |row: &[String; 6], style_of: &dyn Fn(usize) -> Style| {
        let columns = (0..row.len()).filter(|&column| has_scores || column != PASSED_COLUMN);
        let cells = columns.map(|column| {
            let (text, style) = (&row[column], style_of(column));
            let padding = " ".repeat(widths[column].saturating_sub(text.width()));
            match column < PASSED_COLUMN {
                true => format!("{style}{text}{style:#}{padding}"),
                false => format!("{padding}{style}{text}{style:#}"),
            }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };

    let mut lines = vec![line(&HEADINGS.map(str::to_owned), &|_| Style::new().bold())];
    for (row, record) in rows.iter().zip(records) {
        let verdict = |column: usize| record.verdict.filter(|_| column == VERDICT_COLUMN);
        lines.push(line(row, &|column| verdict(column).map(style_of).unwrap_or_default()));
    }
    lines.push(String::new());
    lines.extend(summary(records, skipped));
    lines.join("\n") + "\n"
}

fn cells(record: &Record) -> [String; 6] {
    [
        escape(&record.solution),
        record.verdict.map_or("-", Verdict::code).to_owned(),
        lead(record),
        record
            .score
            .and_then(|score| Some(format!("{}/{}", score.passed?, score.files)))
            .unwrap_or_default(),
        record.slowest_seconds.map(|seconds| format!("{seconds:.2} s")).unwrap_or_default(),
        record.peak_bytes.map(|bytes| megabytes(bytes) + " MB").unwrap_or_default(),
    ]
}

/// The mistake and the fix, or else the first note.
fn lead(record: &Record) -> String {
    let note = record.notes.iter().find(|note| note.name != COMMON_NOTE);
    let (name, line) = match note {
        _ if record.error.is_some() => (Some("not judged"), None),
        Some(note) if record.mistake.is_none() && record.line.is_none() => {
            (Some(note.name), note.line)
        }
        _ => (record.mistake, record.line),
    };
    let line = line.filter(|_| line != record.fix_line).map(|line| format!("line {line}"));
    let fix = record.fix_line.map(|line| format!("fix at line {line}"));
    [name.map(str::to_owned), line, fix].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn summary(records: &[Record], skipped: Option<String>) -> Vec<String> {
    let verdicts = tally(records.iter().map(|record| record.verdict));
    let verdicts = verdicts
        .into_iter()
        .map(|(verdict, count)| format!("{count} {}", verdict.map_or("not judged", Verdict::code)));
    let mut lines = vec![format!(
        "{}: {}.",
        counted(records.len(), "solution"),
        verdicts.collect::<Vec<_>>().join(", ")
    )];

    let mistakes = tally(records.iter().filter_map(|record| record.mistake));
    let mistakes: Vec<String> = mistakes
        .iter()
        .take(COMMONEST_MISTAKES)
        .map(|(name, count)| format!("{name} ({count})"))
        .collect();
    lines.extend(
        (!mistakes.is_empty()).then(|| format!("The commonest mistakes: {}.", mistakes.join(", "))),
    );
    lines.extend(skipped);

    let example =
        records.iter().find(|record| record.verdict > Some(Verdict::Accepted)).or(records.first());
    lines
        .extend(example.map(|record| format!("For one solution's full report: {}", record.repeat)));
    lines
}

/// Each item with its count, the commonest first.
fn tally<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}
