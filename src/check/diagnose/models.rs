//! Compares the solution's answers with those of models: solvers that have a known mistake. Equal
//! answers do not prove the same mistake, so a mistake is named only if no other one fits.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;

use super::probes::Probes;
use crate::check::finding::Diagnosis;
use crate::check::judge::{Failure, RandomFiles, TestRun};
use crate::check::spec::{Answer, Mistake, ProblemSpec, Symptom};
use crate::input::Case;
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
pub fn exact_match(probes: &Probes, failure: &Failure) -> Result<Option<Diagnosis>> {
    if failure.smallest().wrong_cases().next().is_none() {
        return Ok(None);
    }
    let runs = probes.runs_with(failure)?;
    let wrong_cases: HashSet<&Case> = runs.iter().flat_map(|run| run.wrong_cases()).collect();
    if wrong_cases.len() < 2 {
        return Ok(None);
    }
    let mut suspects = Vec::new();
    for mistake in probes.subject().problem.mistakes {
        let Symptom::Model { variants, answer: model, .. } = mistake.symptom else { continue };
        for variant in 0..variants {
            let gives = |case: &Case, answer| Some(model(variant, case)? == answer);
            if explains(failure, &runs, gives) {
                suspects.push(Suspect { mistake, model, variant });
            }
        }
    }
    tell_apart_by_answers(&mut suspects, probes)?;
    tell_apart_by_speed(&mut suspects, probes)?;

    let names = names(&suspects);
    Ok(match names.len() {
        0 => None,
        1 => Some(suspects[0].mistake.diagnosis()),
        _ => {
            let names = listed(names.iter().map(|name| format!("`{name}`")), "or");
            let text = format!("It answers like a program with the mistake {names}.");
            Some(Diagnosis::unnamed(None, text))
        }
    })
}

fn names(suspects: &[Suspect]) -> BTreeSet<&'static str> {
    suspects.iter().map(|suspect| suspect.mistake.name).collect()
}

/// Keeps the suspects that agree with the solution on cases where they disagree with each other.
fn tell_apart_by_answers(suspects: &mut Vec<Suspect>, probes: &Probes) -> Result<()> {
    if names(suspects).len() < 2 {
        return Ok(());
    }
    let cases = disputed_cases(probes.subject().problem, suspects);
    let Some(probe) = probes.judge().probe(cases)? else { return Ok(()) };
    for (case, given) in probe.answered() {
        suspects.retain(|suspect| suspect.answer(case).is_none_or(|answer| answer == given));
    }
    Ok(())
}

/// Tries the solution on the files that are too hard for just one of the suspected mistakes.
fn tell_apart_by_speed(suspects: &mut Vec<Suspect>, probes: &Probes) -> Result<()> {
    for mistake in probes.subject().problem.mistakes {
        let Symptom::Model { too_hard: Some(hard_file), .. } = mistake.symptom else { continue };
        let names = names(suspects);
        if names.len() < 2 || !names.contains(mistake.name) {
            continue;
        }
        let Some(probe) = probes.judge().probe(hard_file())? else { continue };
        // A prune may let even this mistake solve the file, so right answers prove nothing.
        if probe.has_right_answers() {
            continue;
        }
        if probe.run.has_ended_well() {
            suspects.retain(|suspect| suspect.mistake.name != mistake.name);
        } else {
            suspects.retain(|suspect| suspect.mistake.name == mistake.name);
        }
    }
    Ok(())
}

/// Finds a mistake that has no exact model, but could give each of the solution's answers.
pub fn possible_match(probes: &Probes, failure: &Failure) -> Result<Option<Diagnosis>> {
    let smallest = failure.smallest();
    if smallest.wrong_cases().next().is_none() || !smallest.has_the_judges_form() {
        return Ok(None);
    }
    for mistake in probes.subject().problem.mistakes {
        let Symptom::CouldGive(could_give) = mistake.symptom else { continue };
        let gives = |case: &Case, answer| Some(could_give(case, answer));
        if explains(failure, &probes.runs_with(failure)?, gives) {
            return Ok(Some(Diagnosis { depends_on_the_fix: true, ..mistake.diagnosis() }));
        }
    }
    Ok(None)
}

/// Whether a mistake explains all of the answers in the `runs`, on enough cases. `gives` tells
/// whether the mistake gives this answer to the case, if that is known.
fn explains(
    failure: &Failure,
    runs: &[&TestRun],
    gives: impl Fn(&Case, Answer) -> Option<bool>,
) -> bool {
    if !failure.smallest().answered().all(|(case, answer)| gives(case, answer) == Some(true)) {
        return false;
    }
    let mut explained = 0;
    for (case, answer) in runs.iter().flat_map(|run| run.answered()) {
        match gives(case, answer) {
            Some(true) => explained += 1,
            Some(false) => return false,
            None => {}
        }
    }
    explained >= LEAST_CASES
}

/// A file of cases on which the `suspects` do not all agree.
fn disputed_cases(problem: &'static ProblemSpec, suspects: &[Suspect]) -> Vec<Case> {
    let mut random = RandomFiles::new(problem, 4);
    let cases = (0..DISPUTE_FILES).flat_map(|_| random.mixed());
    let is_disputed = |case: &Case| {
        let answers: BTreeSet<Answer> =
            suspects.iter().filter_map(|suspect| suspect.answer(case)).collect();
        answers.len() > 1
    };
    cases.filter(is_disputed).take(problem.cases_per_file()).collect()
}
