//! Holds the solution's answers to what each of the problem's mistakes would answer.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::Result;

use super::inquiry::Inquiry;
use crate::input::Case;
use crate::tools::check::judge::{Judge, Trial};
use crate::tools::check::report::Lead;
use crate::tools::check::{Checkable, Symptom, rounds};
use crate::tools::generate::random::Random;

/// A mistake must explain the answers to at least this many cases.
const LEAST_CASES: usize = 40;
/// The files that are searched for cases which tell two mistakes apart.
const DISPUTE_FILES: usize = 60;

/// Whether a mistake could give this answer to the case, if that is known.
type Fits<'a, A> = &'a dyn Fn(&Case, A) -> Option<bool>;

/// One variant of a mistake.
#[derive(Clone, Copy)]
struct Suspect<A> {
    /// Its position in the problem's list.
    mistake: usize,
    variant: usize,
    model: fn(usize, &Case) -> Option<A>,
}

impl<A: PartialEq> Suspect<A> {
    fn fits(&self, case: &Case, answer: A) -> Option<bool> {
        Some((self.model)(self.variant, case)? == answer)
    }
}

/// The only mistake that gives the very answers of the solution, several wrong ones among them.
pub fn exact<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Option<Lead>> {
    if inquiry.smallest.answers::<P>().is_none() {
        return Ok(None);
    }
    let (mut answers, mut suspects) = (Answers::new(inquiry), Vec::new());
    for (mistake, entry) in P::MISTAKES.iter().enumerate() {
        let Symptom::Model { variants, answer: model, .. } = entry.symptom else { continue };
        for suspect in (0..variants).map(|variant| Suspect { mistake, variant, model }) {
            if answers.all_fit(&|case, answer| suspect.fits(case, answer))? {
                suspects.push(suspect);
            }
        }
    }
    let is_settled = |suspects: &[Suspect<P::Answer>]| {
        suspects.iter().all(|each| each.mistake == suspects[0].mistake)
    };
    let disputed = if is_settled(&suspects) { Vec::new() } else { disputed_cases::<P>(&suspects) };
    if !disputed.is_empty() {
        if let Some(trial) = inquiry.judge().try_cases(disputed)? {
            for (case, answer) in
                trial.test.cases.iter().zip(trial.answers::<P>().unwrap_or_default())
            {
                suspects.retain(|suspect| suspect.fits(case, answer) != Some(false));
            }
        }
    }
    for (mistake, entry) in P::MISTAKES.iter().enumerate() {
        let Symptom::Model { too_hard: Some(file), .. } = entry.symptom else { continue };
        if !is_settled(&suspects) && suspects.iter().any(|suspect| suspect.mistake == mistake) {
            let Some(trial) = inquiry.judge().try_cases(file())? else { continue };
            suspects.retain(|suspect| (suspect.mistake == mistake) != trial.run.has_ended_well());
        }
    }
    Ok(match suspects.first() {
        Some(suspect) if is_settled(&suspects) && answers.wrong_cases()? > 1 => {
            Some(Lead::unnamed(None, P::MISTAKES[suspect.mistake].advice))
                .map(|lead| Lead { mistake: P::MISTAKES[suspect.mistake].name, ..lead })
        }
        _ => None,
    })
}

/// A file of cases on which the `suspects` do not all agree.
fn disputed_cases<P: Checkable>(suspects: &[Suspect<P::Answer>]) -> Vec<Case> {
    let mut random = Random::new(4);
    let cases = (0..DISPUTE_FILES).flat_map(|_| rounds::mixed_file::<P>(&mut random));
    let is_disputed = |case: &Case| {
        let answers = suspects.iter().filter_map(|suspect| (suspect.model)(suspect.variant, case));
        answers.collect::<BTreeSet<_>>().len() > 1
    };
    cases.filter(is_disputed).take(P::CASES_PER_FILE as usize).collect()
}

/// A mistake that could give each of the solution's answers.
pub fn loose<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Option<Lead>> {
    let mut answers = Answers::new(inquiry);
    for mistake in P::MISTAKES {
        let Symptom::CouldGive(could_give) = mistake.symptom else { continue };
        if answers.all_fit(&|case, answer| Some(could_give(case, answer)))? {
            return Ok(Some(Lead {
                mistake: mistake.name,
                line: None,
                text: mistake.advice.to_owned(),
            }));
        }
    }
    Ok(None)
}

/// The solution's answers on the failing files and on the probes.
pub struct Answers<'a, P: Checkable> {
    inquiry: &'a Inquiry<'a, P>,
    judge: Option<Judge<'a, P>>,
    /// The answers to cases that were run again, each in a file of its own.
    alone: HashMap<Case, Option<P::Answer>>,
}

impl<'a, P: Checkable> Answers<'a, P> {
    pub fn new(inquiry: &'a Inquiry<'a, P>) -> Self {
        Self { inquiry, judge: None, alone: HashMap::new() }
    }

    pub fn all_fit(&mut self, fits: Fits<P::Answer>) -> Result<bool> {
        let smallest = self.inquiry.smallest;
        let Some(answers) = smallest.answers::<P>().filter(|_| !smallest.has_right_answers::<P>())
        else {
            return Ok(false);
        };
        if !smallest
            .test
            .cases
            .iter()
            .zip(answers)
            .all(|(case, answer)| fits(case, answer) == Some(true))
        {
            return Ok(false);
        }
        let mut explained = 0;
        for trial in self.trials()? {
            for (case, answer) in
                trial.test.cases.iter().zip(trial.answers::<P>().unwrap_or_default())
            {
                // Stale state may hide the mistake in a file, but not in its cases one by one.
                match fits(case, answer) {
                    Some(false)
                        if self.alone(case)?.and_then(|answer| fits(case, answer))
                            != Some(true) =>
                    {
                        return Ok(false);
                    }
                    Some(_) => explained += 1,
                    None => {}
                }
            }
        }
        Ok(explained >= LEAST_CASES)
    }

    /// The number of different cases with a wrong answer.
    fn wrong_cases(&self) -> Result<usize> {
        let wrong =
            self.trials()?.chain([self.inquiry.smallest]).flat_map(Trial::wrong_answers::<P>);
        Ok(wrong.map(|(case, _)| case).collect::<HashSet<_>>().len())
    }

    fn trials(&self) -> Result<impl Iterator<Item = &'a Trial> + use<'a, P>> {
        Ok(self.inquiry.probes()?.iter().chain([self.inquiry.first]))
    }

    fn alone(&mut self, case: &Case) -> Result<Option<P::Answer>> {
        if !self.alone.contains_key(case) {
            let trial = self
                .judge
                .get_or_insert_with(|| self.inquiry.judge())
                .try_cases(vec![case.clone()])?;
            self.alone.insert(case.clone(), trial.and_then(|trial| trial.answers::<P>()?.pop()));
        }
        Ok(self.alone[case])
    }
}
