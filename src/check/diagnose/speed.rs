//! Compares the solution's time on a file that provokes one kind of slowness and on one that does
//! not. A short run is enough for that, so no run gets the whole time limit.

use std::time::Duration;

use anyhow::Result;

use super::context::{FailureContext, trial_judge};
use crate::check::finding::{Diagnosis, MistakeKind, Note};
use crate::check::judge::{Judge, Pace, Verdict};
use crate::check::spec::Symptom;
use crate::input::Case;

/// A file is slow if it takes three times as long as the file for comparison, plus this much.
const SLOWER_BY: Duration = Duration::from_millis(200);

/// Looks for a known mistake that makes the solution too slow, although its answers are right.
pub fn named_slowness(context: &FailureContext) -> Result<Option<Diagnosis>> {
    let problem = context.judge().problem;
    let cases = &context.smallest.test.cases;
    for mistake in
        problem.mistakes.iter().filter(|_| context.smallest.verdict == Verdict::TimeLimit)
    {
        let Symptom::SlowUnlikeTwin(twin) = mistake.symptom else { continue };
        let eased: Vec<Case> =
            cases.iter().map(|case| twin(case).unwrap_or_else(|| case.clone())).collect();
        if eased != *cases
            && context.judge().solves([eased].into_iter().chain(context.probe_files.clone()))?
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

pub fn slow_habits(judge: &Judge, pace: Pace) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    for habit in judge.problem.slow_habits {
        let [slow, quick] = (habit.files)();
        let control = trial_judge(judge, pace).try_cases(quick)?;
        let Some(control) = control.filter(|trial| trial.has_right_answers()) else {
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
