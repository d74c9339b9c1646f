//! What a check found, as data and as JSON.

use std::time::Duration;

use serde::Serialize;

use super::diagnose::Diagnosis;
use super::judge::{Trial, Verdict};
use crate::process::Usage;

/// How much of the solution's output the JSON holds.
const JSON_OUTPUT_CHARACTERS: usize = 1 << 16;
/// How much of the end of its standard error a report holds.
const STDERR_LINES: usize = 10;

pub struct Report {
    pub tally: Tally,
    pub time_limit: Duration,
    pub megabytes: u64,
    pub failure: Option<Failure>,
    pub repeat: String,
}

/// The runs up to the first failure, that one included.
#[derive(Default)]
pub struct Tally {
    pub files: u64,
    pub cases: usize,
    pub most: Usage,
}

pub struct Failure {
    /// The file on which the solution first failed, for a sentence.
    pub found_in: String,
    pub trial: Trial,
    pub diagnosis: Option<Diagnosis>,
}

impl Failure {
    pub fn stderr_tail(&self) -> Vec<&str> {
        let lines: Vec<&str> =
            self.trial.run.stderr.trim_end().trim_start_matches('\n').lines().collect();
        lines[lines.len().saturating_sub(STDERR_LINES)..].to_vec()
    }
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: Verdict,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
    mistake: Option<&'static str>,
    cases: usize,
    slowest_seconds: f64,
    peak_bytes: Option<u64>,
    repeat: &'a str,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    input: &'a str,
    expected: &'a str,
    actual: String,
    stderr: String,
    advice: Option<String>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.trial.verdict)
    }

    /// The option that raises the limit which the solution went past.
    pub fn limit_hint(&self) -> Option<&'static str> {
        match self.verdict() {
            Verdict::TimeLimit => Some("--time-limit SECONDS raises the limit."),
            Verdict::MemoryLimit => Some("--memory-limit MB raises the limit."),
            _ => None,
        }
    }

    pub fn json(&self) -> serde_json::Result<String> {
        let diagnosis = self.failure.as_ref().and_then(|failure| failure.diagnosis);
        let advice = diagnosis.map(|diagnosis| diagnosis.advice).or(self.limit_hint());
        let failure = self.failure.as_ref().map(|failure| {
            let Trial { test, run, .. } = &failure.trial;
            JsonFailure {
                input: &test.input,
                expected: &test.expected,
                actual: run
                    .stdout
                    .chars()
                    .take(JSON_OUTPUT_CHARACTERS + test.expected.len())
                    .collect(),
                stderr: failure.stderr_tail().join("\n"),
                advice: advice.map(str::to_owned),
            }
        });
        let json = serde_json::to_string(&Json {
            verdict: self.verdict(),
            failure,
            mistake: diagnosis.map(|diagnosis| diagnosis.name),
            cases: self.tally.cases,
            slowest_seconds: self.tally.most.cpu.as_secs_f64(),
            peak_bytes: self.tally.most.peak_bytes,
            repeat: &self.repeat,
        })?;
        // JSON lets these control characters stand, but a terminal would obey them.
        let spell = |symbol: char| match symbol.is_control() {
            true => format!("\\u{:04x}", u32::from(symbol)),
            false => symbol.to_string(),
        };
        Ok(json.chars().map(spell).collect::<String>() + "\n")
    }
}
