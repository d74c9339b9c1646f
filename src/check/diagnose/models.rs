//! Compares the solution's answers with those of models: solvers that have a known mistake. Equal
//! answers do not prove the same mistake, so a mistake is named only if no other one fits.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;

use super::context::FailureContext;
use crate::check::finding::{Diagnosis, MistakeKind};
use crate::check::judge::{Trial, random_files};
use crate::check::spec::{Answer, Mistake, ProblemSpec, Symptom};
use crate::input::Case;
use crate::support::random::Random;
use crate::support::text::listed;

/// A mistake must explain the answers to at least this many cases.
const LEAST_CASES: usize = 40;
/// The number of random files that are searched for cases which tell two mistakes apart.
const DISPUTE_FILES: usize = 60;

/// One variant of a mistake.
struct Suspect {
    mistake: &'static Mistake,
    model: fn(usize, &Case) -> Option<Answer>,
    variant: usize,
}

impl Suspect {
    fn answer(&self, case: &Case) -> Option<Answer> {
        (self.model)(self.variant, case)
    }
}

/// Finds the mistakes whose models give exactly the solution's answers, at least two of them wrong.
pub fn exact_match(context: &FailureContext) -> Result<Option<Diagnosis>> {
    let problem = context.judge().problem;
    if context.smallest.wrong_cases().next().is_none() {
        return Ok(None);
    }
    let wrong = context.trials()?.flat_map(Trial::wrong_cases);
    if wrong.collect::<HashSet<_>>().len() < 2 {
        return Ok(None);
    }
    let mut suspects = Vec::new();
    for mistake in problem.mistakes {
        let Symptom::Model { variants, answer: model, .. } = mistake.symptom else { continue };
        for variant in 0..variants {
            if explains(context, |case, answer| Some(model(variant, case)? == answer))? {
                suspects.push(Suspect { mistake, model, variant });
            }
        }
    }
    let names =
        |suspects: &[Suspect]| BTreeSet::from_iter(suspects.iter().map(|it| it.mistake.name));
    if names(&suspects).len() > 1 {
        if let Some(trial) = context.judge().try_cases(disputed_cases(problem, &suspects))? {
            for (case, given) in trial.answered() {
                suspects
                    .retain(|suspect| suspect.answer(case).is_none_or(|answer| answer == given));
            }
        }
    }
    for mistake in problem.mistakes {
        let Symptom::Model { too_hard: Some(file), .. } = mistake.symptom else { continue };
        if names(&suspects).len() > 1 && names(&suspects).contains(mistake.name) {
            // A prune may let even this mistake solve the file, so right answers prove nothing.
            let trial = context.judge().try_cases(file())?;
            if let Some(trial) = trial.filter(|trial| !trial.has_right_answers()) {
                suspects
                    .retain(|it| (it.mistake.name == mistake.name) != trial.run.has_ended_well());
            }
        }
    }
    let names = names(&suspects);
    Ok(suspects.first().map(|Suspect { mistake, .. }| match names.len() {
        1 => Diagnosis::named(MistakeKind::OfProblem(mistake.name), None, mistake.advice),
        _ => {
            let names = listed(names.iter().map(|name| format!("`{name}`")), "or");
            Diagnosis::unnamed(None, format!("It answers like a program with the mistake {names}."))
        }
    }))
}

/// Finds a mistake that has no exact model, but could give each of the solution's answers.
pub fn possible_match(context: &FailureContext) -> Result<Option<Diagnosis>> {
    let problem = context.judge().problem;
    let smallest = context.smallest;
    if smallest.wrong_cases().next().is_none() || !smallest.has_the_judges_form() {
        return Ok(None);
    }
    for mistake in problem.mistakes {
        let Symptom::CouldGive(could_give) = mistake.symptom else { continue };
        if explains(context, |case, answer| Some(could_give(case, answer)))? {
            let diagnosis =
                Diagnosis::named(MistakeKind::OfProblem(mistake.name), None, mistake.advice);
            return Ok(Some(Diagnosis { depends_on_the_fix: true, ..diagnosis }));
        }
    }
    Ok(None)
}

/// Whether a mistake explains all of the solution's answers, on enough cases. `fits` tells whether
/// the mistake gives this answer to the case, if that is known.
fn explains(
    context: &FailureContext,
    fits: impl Fn(&Case, Answer) -> Option<bool>,
) -> Result<bool> {
    if !context.smallest.answered().all(|(case, answer)| fits(case, answer) == Some(true)) {
        return Ok(false);
    }
    let answered = context.trials()?.flat_map(Trial::answered);
    let mut known = answered.filter_map(|(case, answer)| fits(case, answer));
    Ok(known.try_fold(0, |count, fits| fits.then_some(count + 1)) >= Some(LEAST_CASES))
}

/// A file of cases on which the `suspects` do not all agree.
fn disputed_cases(problem: &'static ProblemSpec, suspects: &[Suspect]) -> Vec<Case> {
    let mut random = Random::new(4);
    let cases = (0..DISPUTE_FILES).flat_map(|_| random_files::mixed_file(problem, &mut random));
    let is_disputed = |case: &Case| {
        BTreeSet::from_iter(suspects.iter().filter_map(|suspect| suspect.answer(case))).len() > 1
    };
    cases.filter(is_disputed).take(problem.generator().cases_per_file as usize).collect()
}
