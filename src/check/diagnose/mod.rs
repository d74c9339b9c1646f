//! Finds the cause of a failure, and what a stricter judge could hold against a success.
//!
//! Most files here are one source of evidence each. This one ranks the sources. A mistake is named
//! only on evidence that rules the others out: a wrong name is worse than none.

mod denied_calls;
mod endless;
mod files;
mod models;
mod output;
mod past_limits;
mod probes;
mod reading;
mod remains;
mod sanitizer;
mod speed;
mod stale_state;
mod trace;
mod warnings;

use anyhow::Result;

pub use self::files::{FOR_OUTPUT, OPENERS};
pub use self::output::other_problem_solved;
use self::probes::Probes;
pub use self::remains::{is_gone, shows};
pub use self::sanitizer::{EventKey, Sanitizer};
use self::sanitizer::{SanitizerFindings, StrayIndex};
use self::warnings::Need;
pub use self::warnings::lines_with_a_warning;
use crate::check::finding::{Diagnosis, MistakeKind, Note};
use crate::check::judge::{Failure, Pace, Subject};

/// How many times the failing input and the sample are run again, to see whether the answers vary.
const RERUNS: usize = 3;
const UNSTEADY: &str = "Two runs on one and the same input gave different results. Most often, a \
    variable is read before anything is stored in it.";

#[derive(Clone, Default)]
pub struct Findings {
    pub diagnosis: Option<Diagnosis>,
    pub notes: Vec<Note>,
    /// Every line at which the named mistake was seen.
    pub places: Vec<usize>,
    /// Whether the mistake is a missing piece of the method, which no small edit can supply.
    pub needs_new_code: bool,
    /// What the sanitizer said of the cause, if the diagnosis rests on that.
    pub named_event: Option<EventKey>,
    pub stray_index: Option<StrayIndex>,
    /// A sentence on what is wrong with the sanitizer itself.
    pub sanitizer_trouble: Option<&'static str>,
}

impl Findings {
    fn of(diagnosis: Option<Diagnosis>) -> Self {
        Self { diagnosis, ..Self::default() }
    }

    pub fn mistake(&self) -> Option<MistakeKind> {
        self.diagnosis.as_ref()?.mistake
    }

    /// Every line that some evidence points to.
    pub fn suspect_lines(&self) -> Vec<usize> {
        let mut lines = self.places.clone();
        lines.extend(self.diagnosis.iter().filter_map(|diagnosis| diagnosis.line));
        lines.extend(self.notes.iter().filter_map(|note| note.line));
        lines
    }
}

/// Asks all sources of evidence about a failure.
pub fn failure(subject: &Subject, failure: &Failure) -> Result<Findings> {
    // This is seen in a single run, and all else may only follow from the failed read.
    if let Some(diagnosis) = files::opens_a_file(&subject.program, &failure.first.run) {
        let found = Findings::of(Some(diagnosis));
        return Ok(with_notes(found, subject, failure, SanitizerFindings::default()));
    }
    let probes = Probes::new(subject, failure.pace);
    if failure.smallest().run.excess.is_none() {
        for _ in 0..RERUNS {
            probes.judge().run(failure.smallest().test.clone())?;
            probes.judge().probe(subject.problem.toolkit.sample())?;
        }
    }
    let sanitizer = Sanitizer::new(subject);
    let sanitized = sanitizer.examine_failure(failure, &probes.tiny_file())?;
    let mut found = from_comparing_runs(&probes, failure, &sanitized)?;
    found.sanitizer_trouble = sanitizer.trouble();
    Ok(with_notes(found, subject, failure, sanitized))
}

/// What the failure shows by itself.
pub fn without_further_runs(failure: &Failure) -> Findings {
    let notes = Vec::from_iter(past_limits::note(&failure.smallest().test));
    Findings { notes, ..Findings::default() }
}

/// Looks for what a stricter judge could hold against an accepted solution.
pub fn success(subject: &Subject, pace: Pace) -> Result<Findings> {
    let probes = Probes::new(subject, pace);
    let fragility = reading::fragility(&probes)?;
    let slow_habits = speed::slow_habits(&probes)?;
    let sanitizer = Sanitizer::new(subject);

    let mut notes = Vec::from_iter(sanitizer.examine_extremes()?);
    notes.extend(fragility);
    notes.extend(slow_habits);
    notes.extend(warnings::notes(&subject.program, Need::Nothing));
    Ok(Findings { notes, sanitizer_trouble: sanitizer.trouble(), ..Findings::default() })
}

/// Most evidence compares runs, and is worthless if the same input gives different results.
fn from_comparing_runs(
    probes: &Probes,
    failure: &Failure,
    sanitized: &SanitizerFindings,
) -> Result<Findings> {
    let history = &probes.subject().history;
    if !history.is_unsteady() {
        let found = best_diagnosis(probes, failure, sanitized)?;
        // Different results may have come out only just now, in the probes.
        if !history.is_unsteady() {
            return Ok(found);
        }
    }
    // What the sanitizer names was seen in a single run, and may be why the results differ.
    let seen = sanitized.cause.clone().filter(|cause| cause.mistake.is_some());
    Ok(Findings::of(Some(seen.unwrap_or(Diagnosis::unnamed(None, UNSTEADY)))))
}

/// Asks the sources in the order of their rank, up to the first that has a diagnosis.
fn best_diagnosis(
    probes: &Probes,
    failure: &Failure,
    sanitized: &SanitizerFindings,
) -> Result<Findings> {
    let subject = probes.subject();
    // These come first, since the algorithm may be right, and a crash only follows from them.
    let diagnosis = first_found(&[
        &|| Ok(denied_calls::from_its_message(&subject.program, &failure.smallest().run)),
        &|| output::other_problem(probes),
        &|| output::wrong_form(probes, failure),
        &|| reading::misread(probes, failure),
    ])?;
    if diagnosis.is_some() {
        return Ok(Findings::of(diagnosis));
    }

    // What explains all answers, or the slowness, outranks a stray index that may be harmless.
    let diagnosis = models::exact_match(probes, failure)?;
    if diagnosis.is_some() {
        return Ok(Findings::of(diagnosis));
    }
    if let Some(found) = speed::named_slowness(probes, failure)? {
        return Ok(found);
    }
    let crash = crash(subject, failure, sanitized);
    let is_memory_sound = crash.is_none() && !sanitized.is_unusual;
    let diagnosis = first_found(&[
        &|| Ok(crash.clone().filter(|crash| crash.mistake == Some(MistakeKind::MissingReturn))),
        &|| stale_state::find(probes, failure, sanitized.unusual_index()),
        &|| Ok(crash.clone().filter(|crash| crash.mistake.is_some())),
        &|| denied_calls::from_a_second_run(probes, failure, crash.as_ref()),
        &|| output::wrong_count(probes, failure),
        &|| if is_memory_sound { models::possible_match(probes, failure) } else { Ok(None) },
        // These name no mistake, but still say where to look.
        &|| Ok(crash.clone()),
        &|| Ok(output::wrong_exit_code(failure.smallest())),
        &|| endless::find(probes, failure, &sanitized.interrupted_at),
    ])?;
    Ok(Findings::of(diagnosis))
}

fn first_found(sources: &[&dyn Fn() -> Result<Option<Diagnosis>>]) -> Result<Option<Diagnosis>> {
    for source in sources {
        if let Some(diagnosis) = source()? {
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}

/// What the sanitizer blames, or else what the runtime said when it crashed.
fn crash(subject: &Subject, failure: &Failure, sanitized: &SanitizerFindings) -> Option<Diagnosis> {
    sanitized.cause.clone().or_else(|| trace::crash(&subject.program, failure.smallest()))
}

/// Completes `findings` that so far hold the diagnosis.
fn with_notes(
    mut findings: Findings,
    subject: &Subject,
    failure: &Failure,
    sanitized: SanitizerFindings,
) -> Findings {
    let is_unsteady = subject.history.is_unsteady();
    // A stray index may itself come from a variable with no first value.
    let may_be_a_symptom = is_unsteady && findings.mistake() != Some(MistakeKind::ReadsAFile);
    let need = if findings.diagnosis.as_ref().is_some_and(Diagnosis::is_final) && !may_be_a_symptom
    {
        Need::Nothing
    } else if sanitized.changes_the_output || is_unsteady {
        Need::UnsteadyFailure
    } else {
        Need::Failure
    };
    let test = &failure.smallest().test;
    let mistake = findings.mistake();
    let mut notes = warnings::notes(&subject.program, need);
    if let Some(stray) = &sanitized.stray_index {
        if mistake != Some(MistakeKind::OutOfBounds) {
            // This note comes before the warnings, unless tiny inputs provoke the index too.
            let place = if sanitized.is_unusual { 0 } else { notes.len() };
            notes.insert(place, stray.note("That may not be why it fails.", &test.input));
        }
    }
    if let Some(note) = past_limits::note(test) {
        notes.insert(0, note);
    }
    findings.places = places(&findings, subject, &sanitized);
    if mistake.is_some() && mistake == sanitized.cause.and_then(|cause| cause.mistake) {
        findings.named_event = sanitized.event;
    }
    Findings { notes, stray_index: sanitized.stray_index, ..findings }
}

/// Every line at which the named mistake was seen, in rising order.
fn places(findings: &Findings, subject: &Subject, sanitized: &SanitizerFindings) -> Vec<usize> {
    let mut lines = match findings.mistake() {
        None => return Vec::new(),
        Some(MistakeKind::ReadsAFile) => files::opening_lines(&subject.program),
        Some(MistakeKind::OutOfBounds) => sanitized.stray_lines.clone(),
        Some(MistakeKind::MissingReturn) => warnings::ends_without_return(&subject.program),
        Some(_) => Vec::new(),
    };
    lines.extend(findings.diagnosis.as_ref().and_then(|diagnosis| diagnosis.line));
    lines.sort_unstable();
    lines.dedup();
    lines
}
