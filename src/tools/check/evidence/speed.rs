//! Compares the solution's time on a file that provokes one kind of slowness and on one that does
//! not. A short run tells, so none waits for the whole limit.

use std::time::Duration;

use anyhow::Result;

use super::inquiry::{Inquiry, trial_judge};
use crate::input::Case;
use crate::tools::check::checkable::{Checkable, Symptom};
use crate::tools::check::diagnosis::{Diagnosis, MistakeKind, Note};
use crate::tools::check::judge::{Judge, Pace};
use crate::tools::check::verdict::Verdict;

/// A file is slow if it takes this much longer than three times its quick twin.
const SLOWER_BY: Duration = Duration::from_millis(200);

/// A mistake that makes the solution too slow, and not wrong.
pub fn named_slowness<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Option<Diagnosis>> {
    let cases = &inquiry.smallest.test.cases;
    for mistake in P::MISTAKES.iter().filter(|_| inquiry.smallest.verdict == Verdict::TimeLimit) {
        let Symptom::SlowUnlikeTwin(twin) = mistake.symptom else { continue };
        let eased: Vec<Case> =
            cases.iter().map(|case| twin(case).unwrap_or_else(|| case.clone())).collect();
        if eased != *cases
            && inquiry.judge().solves([eased].into_iter().chain(inquiry.probe_files.clone()))?
        {
            return Ok(Some(Diagnosis::named(
                MistakeKind::OfProblem(mistake.name),
                None,
                mistake.advice,
            )));
        }
    }
    Ok(None)
}

pub fn slow_habits<P: Checkable>(judge: &Judge<P>, pace: Pace) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    for habit in P::SLOW_HABITS {
        let [slow, quick] = (habit.files)();
        let control = trial_judge(judge, pace).try_cases(quick)?;
        let Some(control) = control.filter(|trial| trial.has_right_answers::<P>()) else {
            continue;
        };
        let time = judge.program.limit_factor() * SLOWER_BY + 3 * control.run.usage.time();
        let trial = judge.with_time_limit(time).try_cases(slow)?;
        if let Some(trial) = trial.filter(|trial| trial.verdict == Verdict::TimeLimit) {
            notes.push(Note::new(habit.name, habit.advice).on(&trial.test.input));
        }
    }
    Ok(notes)
}
