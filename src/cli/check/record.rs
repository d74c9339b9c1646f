//! The result for one solution, as JSON or as a row of CSV.

use anyhow::Result;
use serde::{Serialize, Serializer};

use super::options::Options;
use crate::check::finding::Note;
use crate::check::judge::Verdict;
use crate::check::report::{Change, Ending, Report, SearchResult, limit_hint, megabytes};
use crate::check::settings::Settings;
use crate::support::text::{clip, escape};

/// How much of a solution's output, or of a compiler's, the JSON holds.
const OUTPUT_CHARACTERS: usize = 1 << 16;

const CSV_COLUMNS: &str =
    "solution,verdict,mistake,line,notes,passed,files,seconds,megabytes,fix_line,student,attempts";

/// Its fields are the keys of the JSON, in their order.
#[derive(Default, Serialize)]
pub struct Record {
    pub solution: String,
    /// The name that a student gave the source.
    #[serde(skip)]
    pub file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub student: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempts: Option<usize>,
    /// `None` if it could not be judged, and then there is an `error`.
    #[serde(serialize_with = "as_code")]
    pub verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compiler_message: Option<String>,
    #[serde(flatten)]
    failure: Option<FailureDetails>,
    pub mistake: Option<&'static str>,
    pub line: Option<usize>,
    fix: Option<Vec<Change>>,
    step: Option<Vec<Change>>,
    why: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step_line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix_line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edits_tried: Option<usize>,
    pub notes: Vec<NoteRecord>,
    #[serde(flatten)]
    pub score: Option<Score>,
    cases: usize,
    /// `None` if it never ran.
    pub slowest_seconds: Option<f64>,
    pub peak_bytes: Option<u64>,
    /// `None` if there is no source.
    pub repeat: Option<String>,
}

#[derive(Serialize)]
struct FailureDetails {
    input: String,
    expected: String,
    actual: String,
    stderr: String,
    advice: Option<String>,
}

#[derive(Serialize)]
pub struct NoteRecord {
    pub name: &'static str,
    text: String,
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
}

/// How many input files were passed. There is a score only if `--input` is a folder or a zip.
#[derive(Clone, Copy, Serialize)]
pub struct Score {
    pub passed: Option<u64>,
    pub files: u64,
}

impl Record {
    pub fn new(
        solution: String,
        repeat: Option<String>,
        report: Result<&Report, &anyhow::Error>,
        settings: &Settings,
        options: &Options,
    ) -> Self {
        let mut record = Self { solution, repeat, ..Self::default() };
        if settings.tests.has_score {
            let passed = report.ok().map(|report| report.tally.passed);
            record.score = Some(Score { passed, files: settings.tests.count() });
        }
        match report {
            Ok(report) => {
                record.add_grade(report, options.hint);
                record.add_findings(report, options.hint);
                record.add_search(report, options.hint);
            }
            Err(error) => record.error = Some(format!("{error:#}")),
        }
        record
    }

    fn add_grade(&mut self, report: &Report, is_hint: bool) {
        self.verdict = Some(report.verdict());
        if let Ending::CompileError(error) = &report.ending {
            self.compiler_message = Some(clip(&error.messages, OUTPUT_CHARACTERS));
        }
        self.failure = FailureDetails::of(report, is_hint);
        let tally = &report.tally;
        self.cases = tally.cases;
        if tally.files > 0 {
            self.slowest_seconds = Some(tally.most.cpu.as_secs_f64());
        }
        self.peak_bytes = tally.most.peak_bytes;
    }

    fn add_findings(&mut self, report: &Report, is_hint: bool) {
        if let Some(diagnosis) = report.diagnosis() {
            self.mistake = diagnosis.mistake.map(|mistake| mistake.name());
            self.line = diagnosis.line;
        }
        self.notes =
            report.findings.notes.iter().map(|note| NoteRecord::of(note, is_hint)).collect();
    }

    /// Comes after `add_findings`, since a repair gives the `line` only if the findings do not.
    fn add_search(&mut self, report: &Report, is_hint: bool) {
        if let Some(SearchResult::Done { edits_tried, .. }) = &report.search {
            self.edits_tried = Some(*edits_tried);
        }
        let Some(repair) = report.repair() else { return };
        let line = Some(repair.changes[0].line);
        // A hint gives the line, and keeps the change and its reasons back.
        let mut changes = None;
        if !is_hint {
            changes = Some(repair.changes.clone());
            self.why = repair.reasons.clone();
        }
        if repair.is_a_fix() {
            self.fix = changes;
            self.fix_line = line;
        } else {
            self.step = changes;
            self.step_line = line;
        }
        self.line = self.line.or(line);
    }

    /// Whether this is the row of a student who handed in no source.
    pub fn has_no_source(&self) -> bool {
        self.attempts == Some(0)
    }

    /// Leaves only what a table shows, so that many records take little memory.
    pub fn drop_details(&mut self) {
        self.failure = None;
        self.compiler_message = None;
        self.fix = None;
        self.step = None;
        for note in &mut self.notes {
            note.input = None;
        }
    }

    pub fn json(&self) -> Result<String> {
        let mut line = String::new();
        for symbol in serde_json::to_string(self)?.chars() {
            // JSON lets some control characters stand, but a terminal would obey them.
            if symbol.is_control() {
                line += &format!("\\u{:04x}", u32::from(symbol));
            } else {
                line.push(symbol);
            }
        }
        Ok(line + "\n")
    }

    /// The cells are in the order of `CSV_COLUMNS`.
    pub fn csv(&self) -> Result<String> {
        let notes: Vec<&str> = self.notes.iter().map(|note| note.name).collect();
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.serialize((
            as_text_cell(&self.solution),
            self.verdict.map(Verdict::code),
            self.mistake,
            self.line,
            notes.join(" "),
            self.score.and_then(|score| score.passed),
            self.score.map(|score| score.files),
            self.slowest_seconds.map(|seconds| format!("{seconds:.3}")),
            self.peak_bytes.map(megabytes),
            self.fix_line,
            self.student.as_deref().map(as_text_cell),
            self.attempts,
        ))?;
        Ok(String::from_utf8(writer.into_inner()?)?)
    }
}

impl NoteRecord {
    fn of(note: &Note, is_hint: bool) -> Self {
        Self {
            name: note.kind.name(),
            text: note.text.told(is_hint).to_owned(),
            line: note.line,
            input: note.input.clone(),
        }
    }
}

impl FailureDetails {
    /// `None` unless the solution failed a test.
    fn of(report: &Report, is_hint: bool) -> Option<Self> {
        let smallest = report.failure()?.smallest();
        let most_characters = OUTPUT_CHARACTERS + smallest.test.expected.len();
        let advice = match report.diagnosis() {
            Some(diagnosis) => Some(diagnosis.text.told(is_hint)),
            None => limit_hint(report),
        };
        Some(Self {
            input: smallest.test.input.clone(),
            expected: smallest.test.expected.clone(),
            actual: smallest.run.stdout.chars().take(most_characters).collect(),
            stderr: report.stderr_tail().join("\n"),
            advice: advice.map(str::to_owned),
        })
    }
}

/// The header row. It begins with a byte-order mark, or Excel would not read the file as UTF-8.
pub fn csv_header() -> String {
    format!("\u{feff}{CSV_COLUMNS}\n")
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula. Some spreadsheets
/// split cells at semicolons, so the text after each semicolon is guarded too.
fn as_text_cell(text: &str) -> String {
    const OPENINGS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(OPENINGS);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    escape(text).split(';').map(guard).collect::<Vec<_>>().join(";")
}

fn as_code<S: Serializer>(verdict: &Option<Verdict>, serializer: S) -> Result<S::Ok, S::Error> {
    verdict.map(Verdict::code).serialize(serializer)
}
