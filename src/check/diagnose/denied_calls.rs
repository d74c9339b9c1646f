//! Recognises a run that failed because confinement refused one of its system calls, as judges do.

use anyhow::Result;

use super::context::FailureContext;
use super::trace::{self, MESSAGE_CHARACTERS};
use crate::check::finding::Diagnosis;
use crate::check::judge::Verdict;
use crate::check::sandbox::Limits;
use crate::support::text::clip;

/// What runtimes say of a call that Linux or macOS has refused.
const SIGNS: [&str; 3] =
    ["Function not implemented", "Permission denied", "Operation not permitted"];

const REFUSED: &str = "It asks for another process, for shared memory or for a file outside its \
    folder. That was refused, as judges refuse it too.";

/// The diagnosis for a run whose stack trace says that a call was refused.
pub fn from_its_message(context: &FailureContext) -> Option<Diagnosis> {
    let (program, trial) = (context.judge().program, context.smallest);
    let trace = trace::read(program, &trial.run.stderr).filter(|_| program.is_confined())?;
    let is_refusal = SIGNS.iter().any(|sign| trace.message.contains(sign));
    let text = format!("{REFUSED} It stops with {}", clip(&trace.message, MESSAGE_CHARACTERS));
    is_refusal.then(|| Diagnosis::unnamed(program.own_lines(&trace.frames).first().copied(), text))
}

/// In C and C++, a refused call only returns a null pointer or an error code. So a run that crashed
/// or printed nothing is repeated, and stopped at the first such call. `crash` is the diagnosis of
/// the crash itself, if there is one.
pub fn from_a_second_run(
    context: &FailureContext,
    crash: Option<&Diagnosis>,
) -> Result<Option<Diagnosis>> {
    let (judge, trial) = (context.judge(), context.smallest);
    let has_no_answer = trial.verdict == Verdict::RuntimeError || trial.run.stdout.is_empty();
    if !has_no_answer || !judge.program.has_sanitizers() || !judge.program.is_confined() {
        return Ok(None);
    }
    let limits = Limits { stops_at_a_refusal: true, ..judge.limits(&trial.test) };
    let run = judge.program.run_with(&trial.test.input, limits, &[])?;
    Ok(run.was_stopped_at_a_refusal.then(|| match crash {
        Some(crash) => {
            Diagnosis::unnamed(crash.line, format!("{} Before that: {REFUSED}", crash.text))
        }
        None => Diagnosis::unnamed(None, REFUSED),
    }))
}
