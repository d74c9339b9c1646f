//! Recognises a run that failed because the sandbox denied one of its system calls, as judges do.

use anyhow::Result;

use super::probes::Probes;
use super::trace::MESSAGE_CHARACTERS;
use crate::check::compile::Program;
use crate::check::finding::Diagnosis;
use crate::check::judge::{Failure, Verdict};
use crate::check::sandbox::{Limits, Run};
use crate::support::text::clip;

/// What runtimes say of a call that Linux or macOS has denied.
const SIGNS: [&str; 3] =
    ["Function not implemented", "Permission denied", "Operation not permitted"];

const DENIED: &str = "It asks for another process, for shared memory or for a file outside its \
    folder. That was refused, as judges refuse it too.";

/// The diagnosis for a run whose stack trace says that a call was denied.
pub fn from_its_message(program: &Program, run: &Run) -> Option<Diagnosis> {
    let trace = program.read_trace(&run.stderr)?;
    if !program.is_confined() || !SIGNS.iter().any(|sign| trace.message.contains(sign)) {
        return None;
    }
    let text = format!("{DENIED} It stops with {}", clip(&trace.message, MESSAGE_CHARACTERS));
    Some(Diagnosis::unnamed(program.own_lines(&trace.frames).first().copied(), text))
}

/// In C and C++, a denied call only returns a null pointer or an error code. So a run that crashed
/// or printed nothing is repeated, and stopped at the first such call. `crash` is the diagnosis of
/// the crash itself, if there is one.
pub fn from_a_second_run(
    probes: &Probes,
    failure: &Failure,
    crash: Option<&Diagnosis>,
) -> Result<Option<Diagnosis>> {
    let program = &probes.subject().program;
    let smallest = failure.smallest();
    let has_no_answer = smallest.verdict == Verdict::RuntimeError || smallest.run.stdout.is_empty();
    if !has_no_answer || !program.is_c_or_cpp() || !program.is_confined() {
        return Ok(None);
    }
    let limits = Limits { stops_at_a_denied_call: true, ..probes.judge().limits(&smallest.test) };
    if !program.run_with(&smallest.test.input, limits, &[])?.was_stopped_at_a_denied_call {
        return Ok(None);
    }
    Ok(Some(match crash {
        Some(crash) => Diagnosis::unnamed(
            crash.line,
            crash.text.followed_by(&format!("Before that: {DENIED}")),
        ),
        None => Diagnosis::unnamed(None, DENIED),
    }))
}
