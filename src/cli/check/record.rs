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

/// Its fields are the keys of the JSON.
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
    pub notes: Vec<Note>,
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
        let (passed, files) = (report.ok().map(|it| it.tally.passed), settings.tests.count());
        let score = settings.tests.has_score.then_some(Score { passed, files });
        let known = Self { solution, score, repeat, ..Self::default() };
        let report = match report {
            Ok(report) => report,
            Err(error) => return Self { error: Some(format!("{error:#}")), ..known },
        };
        let (diagnosis, tally) = (report.diagnosis(), &report.tally);
        let advice = diagnosis.map(|diagnosis| &*diagnosis.text).or(limit_hint(report.verdict()));
        let failure = report.failure().map(|failure| {
            let (test, run) = (&failure.smallest().test, &failure.smallest().run);
            FailureDetails {
                input: test.input.clone(),
                expected: test.expected.clone(),
                actual: run.stdout.chars().take(OUTPUT_CHARACTERS + test.expected.len()).collect(),
                stderr: report.stderr_tail().join("\n"),
                advice: advice.map(str::to_owned),
            }
        });
        let edits_tried = match &report.search {
            Some(SearchResult::Done { edits_tried, .. }) => Some(*edits_tried),
            _ => None,
        };
        let [fix, step] =
            [true, false].map(|is_fix| report.repair().filter(|it| it.cases.is_some() == is_fix));
        let [fix_line, step_line] = [fix, step].map(|repair| Some(repair?.changes[0].line));
        let [fix, step] =
            [fix, step].map(|repair| Some(repair.filter(|_| !options.hint)?.changes.clone()));
        let mistake =
            diagnosis.and_then(|diagnosis| diagnosis.mistake).map(|mistake| mistake.name());
        Self {
            verdict: Some(report.verdict()),
            compiler_message: match &report.ending {
                Ending::CompileError(refusal) => Some(clip(&refusal.messages, OUTPUT_CHARACTERS)),
                _ => None,
            },
            failure,
            mistake,
            // A step (a partial fix) may mend a different fault than the named mistake, so its line
            // is used only if no mistake is named.
            line: diagnosis
                .and_then(|it| it.line)
                .or(fix_line)
                .or(step_line.filter(|_| mistake.is_none())),
            fix,
            step,
            why: report
                .repair()
                .filter(|_| !options.hint)
                .map(|it| it.reasons.clone())
                .unwrap_or_default(),
            fix_line,
            step_line,
            edits_tried,
            notes: report.findings.notes.clone(),
            cases: tally.cases,
            slowest_seconds: (tally.files > 0).then_some(tally.most.cpu.as_secs_f64()),
            peak_bytes: tally.most.peak_bytes,
            ..known
        }
    }

    /// Leaves only what a table shows, so that many records take little memory.
    pub fn drop_details(&mut self) {
        (self.failure, self.compiler_message, self.fix, self.step) = (None, None, None, None);
        self.notes.iter_mut().for_each(|note| note.input = None);
    }

    pub fn json(&self) -> Result<String> {
        // JSON lets these control characters stand, but a terminal would obey them.
        let spell = |symbol: char| match symbol.is_control() {
            true => format!("\\u{:04x}", u32::from(symbol)),
            false => symbol.to_string(),
        };
        Ok(serde_json::to_string(self)?.chars().map(spell).collect::<String>() + "\n")
    }

    pub fn csv(&self) -> Result<String> {
        let notes: Vec<&str> = self.notes.iter().map(|note| note.kind.name()).collect();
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
