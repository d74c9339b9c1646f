//! Tells whether a run still shows a mistake, by the same kind of evidence that named it.

use anyhow::Result;

use super::files;
use super::sanitizer::{EventKind, Sanitizer};
use super::stale_state::{MOST_SINGLE_RUNS, each_passes_alone};
use crate::check::compile::Fault;
use crate::check::finding::MistakeKind;
use crate::check::judge::{Judge, Subject, TestRun, Verdict};

/// Whether a run proves that the `mistake` is gone from its input. Where the evidence is the output,
/// a run that hangs or crashes proves nothing.
pub fn is_gone(mistake: MistakeKind, subject: &Subject, test_run: &TestRun) -> Result<bool> {
    use MistakeKind::{MissingReturn, OutOfBounds, ReadsAFile, StackOverflow};
    let needs_no_output =
        matches!(mistake, ReadsAFile | OutOfBounds | MissingReturn | StackOverflow);
    Ok((needs_no_output || test_run.run.has_ended_well()) && !shows(mistake, subject, test_run)?)
}

/// A run that went past its time shows few mistakes, since its output is incomplete.
pub fn shows(mistake: MistakeKind, subject: &Subject, test_run: &TestRun) -> Result<bool> {
    let has_ended_well = test_run.run.has_ended_well();
    let has_each_answer = test_run.given_answers().len() == test_run.test.cases.len();
    let prints_too_much = test_run.verdict == Verdict::OutputLimit;
    Ok(match mistake {
        MistakeKind::ReadsAFile => {
            test_run.verdict != Verdict::Accepted
                && files::opens_a_file(&subject.program, &test_run.run).is_some()
        }
        MistakeKind::OutOfBounds => has_event(EventKind::OutOfBounds, subject, test_run)?,
        MistakeKind::MissingReturn => has_event(EventKind::MissingReturn, subject, test_run)?,
        MistakeKind::StackOverflow => {
            !has_ended_well && has_event(EventKind::RunawayRecursion, subject, test_run)?
        }
        MistakeKind::OutputFormat => {
            prints_too_much || has_ended_well && !(has_each_answer && test_run.has_the_exact_form())
        }
        MistakeKind::AnswerCount => prints_too_much || has_ended_well && !has_each_answer,
        MistakeKind::StaleState => fails_only_together(subject, test_run)?,
        // These are named only if they explain all wrong answers, so none may be left.
        MistakeKind::OtherProblem
        | MistakeKind::ReadsLineEnds
        | MistakeKind::SwappedSides
        | MistakeKind::OfProblem(_) => {
            !test_run.verdict.is_time_out() && !test_run.has_right_answers()
        }
    })
}

/// Whether the sanitizer, or else the language's runtime, reports this `kind` of error.
fn has_event(kind: EventKind, subject: &Subject, test_run: &TestRun) -> Result<bool> {
    if let Some(trace) = subject.program.read_trace(&test_run.run.stderr) {
        return Ok(match trace.fault {
            Fault::OutOfBounds(_) => kind == EventKind::OutOfBounds,
            Fault::StackOverflow => kind == EventKind::RunawayRecursion,
            Fault::Other => false,
        });
    }
    // After a time-out, the sanitizer watches for as long as that run lasted.
    let sanitizer = if test_run.verdict.is_time_out() {
        Sanitizer::new(subject).stopped_after(test_run.run.usage.time())
    } else {
        Sanitizer::new(subject)
    };
    let errors = sanitizer.errors(&test_run.test)?;
    Ok(errors.iter().any(|error| error.kind == kind))
}

/// Whether a case fails in its file, but passes alone.
fn fails_only_together(subject: &Subject, test_run: &TestRun) -> Result<bool> {
    let judge = Judge::new(subject).with_shorter_limit(subject.timing.probe_time);
    for case in test_run.wrong_cases().take(MOST_SINGLE_RUNS) {
        if judge.solves([vec![case.clone()]])? {
            return Ok(true);
        }
    }
    if test_run.run.has_ended_well() {
        return Ok(false);
    }
    each_passes_alone(&judge, &test_run.test.cases)
}
