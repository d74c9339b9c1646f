//! Properties that must hold for any input bytes. Both the seeded tests here and the targets in
//! `.ci/fuzz` check them. This module is compiled only for tests and fuzzing.

use std::io::{self, Read};

use crate::input::{Case, Format, Framing, InputError};
use crate::support::random::Random;
use crate::tools::validate::violations;

/// The format of `robots`.
pub const ROBOTS: &Format = crate::robots::PROBLEM.format;
/// The format of `bone`.
pub const BONE: &Format = crate::bone::PROBLEM.format;

/// Hands out its bytes a few at a time, and is interrupted now and then while it has some left.
struct Trickle<'a> {
    bytes: &'a [u8],
    random: Random,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.random.pick(&[0, 1, 1, 1, 1, 2, 3, 7]).min(buffer.len());
        if length == 0 && !self.bytes.is_empty() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.bytes.read(&mut buffer[..length])
    }
}

/// All that the reader makes of one input.
struct Reading {
    /// The cases before the first error.
    cases: Vec<Case>,
    error: Option<InputError>,
    warnings: Vec<String>,
}

impl Reading {
    fn of(input: impl Read, format: &Format) -> Self {
        let mut reader = format.read(input, "input");
        let mut cases = Vec::new();
        let mut error = None;
        for result in reader.by_ref() {
            match result {
                Ok(case) => cases.push(case),
                Err(found) => error = Some(found),
            }
        }
        Self { cases, error, warnings: reader.take_warnings() }
    }

    fn error_without_hint(&self) -> Option<String> {
        let message = self.error.as_ref()?.to_string();
        message.split("\nhint:").next().map(str::to_owned)
    }
}

fn assert_printable(message: &str) {
    assert!(message.len() < 2000, "{message}");
    assert!(!message.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{message:?}");
}

/// Checks that the reader's result does not depend on how the bytes are cut into reads, and that
/// its messages are short and safe to print. A hint may differ, since it looks at whatever has
/// arrived so far. Returns whether the bytes were accepted.
pub fn read(format: &Format, bytes: &[u8]) -> bool {
    let whole = Reading::of(bytes, format);
    let trickled = Reading::of(Trickle { bytes, random: Random::new(bytes.len() as u64) }, format);
    let input = bytes.escape_ascii();
    assert_eq!(trickled.cases, whole.cases, "{input}");
    assert_eq!(trickled.error_without_hint(), whole.error_without_hint(), "{input}");
    assert_eq!(trickled.warnings, whole.warnings, "{input}");
    for warning in &whole.warnings {
        assert_printable(warning);
    }
    if let Some(error) = &whole.error {
        assert_printable(&error.to_string());
    }
    whole.error.is_none()
}

/// Checks that the validator passes exactly the legal files that are in the judge's exact format.
pub fn validate(format: &Format, bytes: &[u8]) {
    let violations = violations(bytes, format).expect("memory can always be read");
    assert_eq!(violations.is_empty(), is_judge_file(format, bytes), "{}", bytes.escape_ascii());
    for violation in &violations {
        assert_printable(&violation.message);
    }
}

/// Whether the judge could have this file, decided without the validator.
fn is_judge_file(format: &Format, bytes: &[u8]) -> bool {
    let Ok(cases) = format.parse(bytes) else { return false };
    let is_legal_count = match format.framing {
        Framing::Counted { judge_most } => (1..=judge_most).contains(&(cases.len() as u64)),
        Framing::Terminated => true,
    };
    is_legal_count
        && cases.iter().all(|case| is_legal(format, case))
        && format.file(&cases).as_bytes() == bytes
}

fn is_legal(format: &Format, case: &Case) -> bool {
    let is_legal_parameter = match (&format.parameter, case.parameter) {
        (Some(parameter), Some(value)) => parameter.judge_range.contains(&value),
        _ => true,
    };
    format.judge_sides.contains(&case.grid.rows())
        && format.judge_sides.contains(&case.grid.cols())
        && is_legal_parameter
}

#[cfg(test)]
mod tests;
