//! The table of many solutions, and its summary.

use std::collections::BTreeMap;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::names::folder_and_file;
use super::options::Options;
use super::record::{Record, megabytes};
use super::report_text::{style_of, text};
use crate::support::text::{counted, escape};
use crate::tools::check::Verdict;

/// A longer cell pushes the rest of its own row aside, and not every row.
const WIDEST_COLUMN: usize = 100;
const COMMONEST_MISTAKES: usize = 5;
/// Most right solutions get this note, so it tells a teacher nothing.
const COMMON_NOTE: &str = "no-cell-prune";

const HEADINGS: [&str; 8] =
    ["student", "solution", "verdict", "lead", "attempts", "passed", "time", "memory"];
const VERDICT_COLUMN: usize = 2;
/// From here on the cells are numbers, and stand at the right edge.
const FIRST_NUMBER_COLUMN: usize = 4;

type Cells = [String; HEADINGS.len()];

/// A column with nothing in it is left out.
pub fn render(records: &[Record], options: &Options) -> String {
    let rows: Vec<Cells> = records.iter().map(cells).collect();
    let width = |column: usize| {
        let widest = rows.iter().map(|row| row[column].width()).max().filter(|&width| width > 0)?;
        Some((column, widest.clamp(HEADINGS[column].len(), WIDEST_COLUMN)))
    };
    let columns: Vec<(usize, usize)> = (0..HEADINGS.len()).filter_map(width).collect();
    let line = |row: &Cells, style_of: &dyn Fn(usize) -> Style| {
        let cells = columns.iter().map(|&(column, width)| {
            let (text, style) = (&row[column], style_of(column));
            let padding = " ".repeat(width.saturating_sub(text.width()));
            match column < FIRST_NUMBER_COLUMN {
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
    lines.extend(summary(records, options));
    text(&lines)
}

fn cells(record: &Record) -> Cells {
    // Beside a student's name, the file's own is enough.
    let solution = match record.attempts {
        None => &record.solution,
        Some(0) => "",
        Some(_) => folder_and_file(&record.solution).1,
    };
    let score = record.score.and_then(|score| Some(format!("{}/{}", score.passed?, score.files)));
    [
        record.student.as_deref().map(escape),
        Some(escape(solution)),
        Some(record.verdict.map_or("-", Verdict::code).to_owned()),
        Some(lead(record)),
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
fn lead(record: &Record) -> String {
    let note = record.notes.iter().find(|note| note.name != COMMON_NOTE);
    let (name, line) = match note {
        _ if record.error.is_some() => (Some(status(record)), None),
        Some(note) if record.mistake.is_none() && record.line.is_none() => {
            (Some(note.name), note.line)
        }
        _ => (record.mistake, record.line),
    };
    let line = line.filter(|_| line != record.fix_line).map(|line| format!("line {line}"));
    let fix = record.fix_line.map(|line| format!("fix at line {line}"));
    [name.map(str::to_owned), line, fix].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn summary(records: &[Record], options: &Options) -> Vec<String> {
    let statuses = tally(
        records.iter().map(|record| (record.verdict.is_none(), record.verdict, status(record))),
    );
    let statuses: Vec<String> =
        statuses.iter().map(|((.., status), count)| format!("{count} {status}")).collect();
    let rows = counted(records.len(), if options.per_student { "student" } else { "solution" });
    let mut lines = vec![format!("{rows}: {}.", statuses.join(", "))];

    let mistakes = tally(records.iter().filter_map(|record| record.mistake));
    let mistakes: Vec<String> = mistakes
        .iter()
        .take(COMMONEST_MISTAKES)
        .map(|(name, count)| format!("{name} ({count})"))
        .collect();
    lines.extend(
        (!mistakes.is_empty()).then(|| format!("The commonest mistakes: {}.", mistakes.join(", "))),
    );
    if options.feedback.is_none() {
        lines.push("For each row's full report, add --feedback FOLDER.".to_owned());
    }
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
