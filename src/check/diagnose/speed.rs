//! Compares the solution's time on a file that provokes one kind of slowness and on one that does
//! not. A short run is mostly enough for that.

use anyhow::Result;

use super::Findings;
use super::probes::Probes;
use crate::check::compile::Program;
use crate::check::finding::{Diagnosis, Note, NoteKind, Wording};
use crate::check::judge::{Failure, Judge, Subject, TestSet};
use crate::check::spec::{Mistake, Symptom};
use crate::input::Case;

/// Looks for a known mistake that makes the solution too slow, although its answers are right.
pub fn named_slowness(probes: &Probes, failure: &Failure) -> Result<Option<Findings>> {
    if !failure.verdict().is_time_out() {
        return Ok(None);
    }
    let cases = &failure.smallest().test.cases;
    for mistake in probes.subject().problem.mistakes {
        let Symptom::FastOnControlCases(control_case) = mistake.symptom else { continue };
        let control_file: Vec<Case> =
            cases.iter().map(|case| control_case(case).unwrap_or_else(|| case.clone())).collect();
        if control_file == *cases || !probes.judge().solves(probes.files.clone())? {
            continue;
        }
        // Without other prunes, even a control case may take long.
        let is_affected = |case: &Case| control_case(case).is_some();
        if probes.judge().solves([control_file])?
            || solves_all_others(probes.subject(), cases, is_affected)?
        {
            return Ok(Some(located(mistake, &probes.subject().program)));
        }
    }
    Ok(None)
}

/// Whether the `failing` cases and the usual tests pass, once the affected cases are left out.
fn solves_all_others(
    subject: &Subject,
    failing: &[Case],
    is_affected: impl Fn(&Case) -> bool,
) -> Result<bool> {
    let mut files = vec![failing.to_vec()];
    files.extend(TestSet::usual(subject.problem, 0).ordinary().map(|file| file.test.cases));
    for cases in &mut files {
        cases.retain(|case| !is_affected(case));
    }
    files.retain(|cases| !cases.is_empty());
    Judge::new(subject).solves(files)
}

/// The findings for a `mistake`, with what the source shows of it.
fn located(mistake: &Mistake, program: &Program) -> Findings {
    let (Some(locate), Some(language)) = (mistake.locate, program.language()) else {
        return Findings::of(Some(mistake.diagnosis()));
    };
    let location = locate(program.text(), language);
    let diagnosis = Diagnosis { line: location.line, text: location.text, ..mistake.diagnosis() };
    Findings { needs_new_code: location.needs_new_code, ..Findings::of(Some(diagnosis)) }
}

pub fn slow_habits(probes: &Probes) -> Result<Vec<Note>> {
    let judge = &probes.impatient_judge;
    let mut notes = Vec::new();
    for habit in judge.subject.problem.slow_habits {
        let [slow_file, control_file] = (habit.files)();
        let Some(control) = judge.probe(control_file)? else { continue };
        if !control.has_right_answers() {
            continue;
        }
        let time = judge.subject.timing.slower_by + 3 * control.run.usage.time();
        let Some(probe) = judge.with_time_limit(time).probe(slow_file)? else { continue };
        if probe.verdict.is_time_out() {
            let note =
                Note::new(NoteKind::OfProblem(habit.name), Wording::new(habit.seen, habit.advice));
            notes.push(note.on(&probe.test.input));
        }
    }
    Ok(notes)
}
