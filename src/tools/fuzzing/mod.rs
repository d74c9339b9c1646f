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

/// The cases before the first error, that error, and the warnings.
fn read_all(input: impl Read, format: &Format) -> (Vec<Case>, Option<InputError>, Vec<String>) {
    let mut reader = format.read(input, "input");
    let mut error = None;
    let cases = reader.by_ref().filter_map(|case| case.map_err(|found| error = Some(found)).ok());
    (cases.collect(), error, reader.take_warnings())
}

fn assert_printable(message: &str) {
    assert!(message.len() < 2000, "{message}");
    assert!(!message.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{message:?}");
}

/// Checks that the reader's result does not depend on how the bytes are cut into reads, and that
/// its messages are short and safe to print. A hint may differ, since it looks at whatever has
/// arrived so far. Returns whether the bytes were accepted.
pub fn read(format: &Format, bytes: &[u8]) -> bool {
    let (cases, error, warnings) = read_all(bytes, format);
    let trickled = read_all(Trickle { bytes, random: Random::new(bytes.len() as u64) }, format);
    let unhinted = |error: &Option<InputError>| {
        Some(error.as_ref()?.to_string().split("\nhint:").next()?.to_owned())
    };
    assert_eq!(
        (&trickled.0, unhinted(&trickled.1), &trickled.2),
        (&cases, unhinted(&error), &warnings),
        "{}",
        bytes.escape_ascii()
    );
    warnings.iter().for_each(|warning| assert_printable(warning));
    error.inspect(|error| assert_printable(&error.to_string())).is_none()
}

/// Checks that the validator passes exactly the legal files that are in the judge's own layout.
pub fn validate(format: &Format, bytes: &[u8]) {
    let is_legal = |case: &Case| {
        let mut third = format.parameter.iter().zip(case.parameter);
        [case.grid.rows(), case.grid.cols()].iter().all(|side| format.judge_sides.contains(side))
            && third.all(|(parameter, value)| parameter.judge_range.contains(&value))
    };
    let is_legal_count = |count: usize| match format.framing {
        Framing::Counted { judge_most } => (1..=judge_most).contains(&(count as u64)),
        Framing::Terminated => true,
    };
    let is_exact = format.parse(bytes).is_ok_and(|cases| {
        is_legal_count(cases.len())
            && cases.iter().all(is_legal)
            && format.file(&cases).as_bytes() == bytes
    });
    let violations = violations(bytes, format).expect("memory can always be read");
    assert_eq!(violations.is_empty(), is_exact, "{}", bytes.escape_ascii());
    violations.iter().for_each(|violation| assert_printable(&violation.message));
}

#[cfg(test)]
mod tests;
