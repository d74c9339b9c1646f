//! Searches for up to three edits that together pass: one round for each text that looks promising.

use std::cmp::Reverse;

use anyhow::Result;

use super::Failing;
use super::confirm::{Confirmation, Confirmer};
use super::edits::{self, Clues, Edit, Meaning, Vocabulary};
use super::effort::{BUDGET, Prices};
use super::round::{DRAFT_SIZE, Round};
use super::syntax::Tree;
use crate::tools::check::checkable::Checkable;
use crate::tools::check::judge::TRIAL_SOLVING_TIME;
use crate::tools::check::language::Syntax;
use crate::tools::check::trial::{Test, Trial};

const MOST_EDITS_IN_A_FIX: usize = 3;

/// The best edits of a round that are built on.
const STEPS_PER_ROUND: usize = 2;
/// So many of the best edits of a round are tried in pairs, before any gets a round of its own.
const PAIRED_STEPS: usize = 16;
/// A step that mends one probe gains this much.
const FAIR_GAIN: usize = 100;

/// The source after some edits.
pub struct Version {
    pub text: String,
    /// One for each edit.
    pub meanings: Vec<Meaning>,
    score: usize,
    /// The likeliest edits, which an earlier round has tried.
    tried: Vec<Edit>,
}

impl Version {
    fn unchanged(text: &str, tried: Vec<Edit>, score: usize) -> Self {
        Self { text: text.to_owned(), meanings: Vec::new(), score, tried }
    }

    fn after(&self, edit: &Edit, score: usize) -> Self {
        let meanings = self.meanings.iter().chain([&edit.meaning]).cloned().collect();
        Self { text: edit.apply(&self.text), meanings, score, tried: Vec::new() }
    }
}

/// A version that passes, and the number of cases that it passed.
type Found = Option<(Version, usize)>;

pub struct Searcher<'a, 'built, P> {
    pub failing: &'a Failing<'a, 'built, P>,
    pub confirmer: Confirmer<'a, 'built, P>,
    pub syntax: Syntax,
    pub vocabulary: Vocabulary,
    pub clues: Clues,
    /// The failing files go first.
    pub probes: Vec<Test>,
    /// Gets the number of edits tried, and of those listed so far.
    pub progress: &'a dyn Fn(usize, usize),
    pub tried: usize,
    pub work: i64,
}

impl<P: Checkable> Searcher<'_, '_, P> {
    pub fn search(&mut self, text: &str) -> Result<Found> {
        let mut open = vec![Version::unchanged(text, Vec::new(), 0)];
        while let Some(version) = open.pop().filter(|_| self.work < BUDGET) {
            if let Some(found) = self.build_on(&version, &mut open)? {
                return Ok(Some(found));
            }
            // Short chains go first.
            open.sort_by_key(|version| (Reverse(version.meanings.len().max(1)), version.score));
        }
        Ok(None)
    }

    /// If no edit of `version` passes, the most promising ones are added to those that are `open`.
    fn build_on(&mut self, version: &Version, open: &mut Vec<Version>) -> Result<Found> {
        let Some(tree) = Tree::parse(&version.text, self.syntax) else { return Ok(None) };
        let mut edits = edits::list(&tree, &self.vocabulary, &self.clues);
        edits.retain(|edit| version.tried.iter().all(|it| it.splices != edit.splices));
        edits.truncate(DRAFT_SIZE);
        if edits.is_empty() {
            return Ok(None);
        }
        let mut round = Round::new(self.failing, &tree, edits, &self.probes)?;
        let found = self.play(&mut round, version)?;
        let is_last =
            version.meanings.len() + 1 == MOST_EDITS_IN_A_FIX || !version.tried.is_empty();
        if found.is_some() || is_last || self.work >= BUDGET {
            return Ok(found);
        }

        let steps = round.steps_forward()?;
        self.work += round.work;
        if version.meanings.is_empty() {
            // The less likely edits of the source get their round after the best step, or before
            // it if that gains little.
            let best = steps.first().map_or(0, |&(_, gain)| gain);
            let score = if best < FAIR_GAIN { usize::MAX } else { best - 1 };
            open.push(Version::unchanged(&version.text, round.edits.clone(), score));
        }
        for &(edit, gain) in steps.iter().take(STEPS_PER_ROUND).rev() {
            open.push(version.after(&round.edits[edit], version.score + gain));
        }

        let best = Vec::from_iter(steps.iter().take(PAIRED_STEPS).map(|it| &round.edits[it.0]));
        let mut pairs: Vec<Edit> = Vec::new();
        for (index, edit) in best.iter().enumerate() {
            pairs.extend(best[..index].iter().filter_map(|other| other.and(edit)));
        }
        pairs.sort_by_key(|pair| pair.cost);
        if pairs.is_empty() {
            return Ok(None);
        }
        let found =
            self.play(&mut Round::new(self.failing, &tree, pairs, &self.probes)?, version)?;
        Ok(found.map(|(version, cases)| (Version { meanings: Vec::new(), ..version }, cases)))
    }

    /// Tries to confirm each edit that passes the probes, while the budget lasts.
    fn play(&mut self, round: &mut Round<P>, version: &Version) -> Result<Found> {
        let earlier = self.tried;
        while round.tried < round.edits.len() && self.work < BUDGET {
            let mut survivors = round.turn()?;
            self.tried = earlier + round.tried;
            (self.progress)(self.tried, earlier + round.edits.len());
            while !survivors.is_empty() && self.work < BUDGET {
                let candidate = version.after(&round.edits[survivors.remove(0)], 0);
                match self.confirmer.confirm(&candidate.text)? {
                    Confirmation::Passed(cases) => return Ok(Some((candidate, cases))),
                    Confirmation::Unsound => {}
                    Confirmation::Failed(trial) => {
                        // What rules out one edit may rule out many.
                        let probe = probe_from::<P>(*trial);
                        if self.probes.iter().all(|known| known.input != probe.input) {
                            self.probes.push(probe.clone());
                            round.add_probe(probe)?;
                            survivors = round.sift(survivors)?;
                        }
                    }
                }
                self.work += Prices::of(self.syntax, &version.text).confirmation;
            }
            self.work += std::mem::take(&mut round.work);
        }
        Ok(None)
    }
}

/// The file of a failed trial, up to its first wrong answer.
fn probe_from<P: Checkable>(trial: Trial) -> Test {
    let answers = P::answers_in(&trial.run.stdout).into_iter().zip(trial.right_answers::<P>());
    let mut answers = answers.filter(|_| trial.run.has_ended_well());
    let Some(wrong) = answers.position(|(given, right)| given != right) else { return trial.test };
    Test::new::<P>(trial.test.cases[..=wrong].to_vec(), Some(TRIAL_SOLVING_TIME))
        .unwrap_or(trial.test)
}
