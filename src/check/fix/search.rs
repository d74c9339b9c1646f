//! Mends one fault at a time, as a person does.
//!
//! A *round* tries the edits of one version of the source. If none passes, the one that mends the
//! most is taken as a *step*. Then the next failure is shrunk, its evidence is gathered, and the
//! next round begins. The search ends with the first round that brings no step.

use std::cell::OnceCell;
use std::time::Duration;

use anyhow::Result;

use super::budget::{BUDGET, Prices};
use super::confirm::{Confirmation, Confirmer, Pass};
use super::edits::{self, Edit, Meaning, Vocabulary};
use super::mutants::Outcome;
use super::screening::{MUTANTS_PER_BUILD, Round};
use super::sense::{self, Sanitizers};
use super::{Failing, Progress, changes, probes};
use crate::check::compile::{Program, Purpose};
use crate::check::diagnose::{self, Findings, Sanitizer};
use crate::check::judge::{Judge, Test, Trial, Verdict};
use crate::check::shrink;
use crate::check::source::syntax::Tree;

const MOST_EDITS: usize = 4;
/// This many of a round's best edits get a real build, to see whether one is a step.
const MOST_STEP_CANDIDATES: usize = 3;
/// A fix that takes less CPU time than this is fast enough, so no faster one is looked for. Java
/// and Python are allowed sixteen times as much.
const LITTLE_WORK: Duration = Duration::from_millis(80);
const MUCH_SLOWER: u32 = 3;
/// A slow fix is compared with at most this many other edits.
const MOST_RIVALS: usize = 3;

/// The source after one more edit.
#[derive(Clone)]
pub struct Version {
    pub text: String,
    pub meaning: Meaning,
    pub reason: String,
}

pub struct Searcher<'a, 'built> {
    /// The failure of the unchanged source.
    original: &'a Failing<'a, 'built>,
    findings: &'a Findings,
    confirmer: Confirmer<'a>,
    vocabulary: Vocabulary,
    progress: &'a dyn Fn(Progress),
    /// The smallest failing input of each version so far.
    failures: Vec<Test>,
    /// The versions that lead to the current one, or to the fix.
    pub chain: Vec<Version>,
    /// An edit that mends the first failure and breaks nothing.
    pub first_step: Option<Version>,
    pub tried: usize,
    work: i64,
}

/// One version of the source, with its failure and what is known of that.
struct Situation<'a, 'built> {
    failing: &'a Failing<'a, 'built>,
    findings: &'a Findings,
    tree: &'a Tree,
    /// What it does on the check's own files.
    outcomes: OnceCell<Vec<(Test, Outcome)>>,
}

impl<'a, 'built> Searcher<'a, 'built> {
    pub fn new(
        original: &'a Failing<'a, 'built>,
        findings: &'a Findings,
        progress: &'a dyn Fn(Progress),
    ) -> Self {
        Self {
            original,
            findings,
            confirmer: Confirmer::new(original.tests, original.threads),
            vocabulary: Vocabulary::of(original.judge.problem),
            progress,
            failures: Vec::new(),
            chain: Vec::new(),
            first_step: None,
            tried: 0,
            work: 0,
        }
    }

    /// If it finds a fix, that is the last version of the `chain`.
    pub fn search(&mut self, tree: &Tree) -> Result<Option<Pass>> {
        let (failing, findings) = (self.original, self.findings);
        let pass = self.mend(&Situation { failing, findings, tree, outcomes: OnceCell::new() })?;
        pass.map(|pass| self.without_needless_steps(tree, pass)).transpose()
    }

    fn mend(&mut self, situation: &Situation) -> Result<Option<Pass>> {
        self.failures.push(situation.failing.smallest.test.clone());
        let clues = probes::clues(situation.findings, situation.failing);
        let mut edits = edits::list(situation.tree, &self.vocabulary, &clues);
        // Lines that an earlier step inserted are not edited: if they need it, that step was wrong.
        let inserted = changes::inserted(self.original.sanitizer.text(), &situation.tree.text);
        edits.retain(|edit| !edit.changes_any_of(&inserted, situation.tree));
        // A source that answers exactly like a solver with a known mistake most likely has that
        // mistake, so the far-fetched edits are dropped.
        if situation.findings.fits_a_model {
            edits.truncate(
                edits.partition_point(|it| it.cost <= edits::POSSIBLE_COST).max(MUTANTS_PER_BUILD),
            );
        }
        // The less likely edits of the unchanged source get a round of their own, last of all.
        let rounds = if self.chain.is_empty() { 2 } else { 1 };
        let (mut probes, mut has_stepped) =
            (probes::first(&self.failures, situation.failing), false);
        for edits in edits.chunks(MUTANTS_PER_BUILD).take(rounds) {
            if self.work >= BUDGET {
                break;
            }
            let mut near_misses = Vec::new();
            let mut round = Round::new(
                situation.failing,
                situation.findings,
                situation.tree,
                edits.to_vec(),
                &probes,
            )?;
            if let Some(pass) = self.play(&mut round, situation, &mut probes, &mut near_misses)? {
                return Ok(Some(pass));
            }
            // Once the budget is spent, only a first step is worth finding, since it can be
            // reported.
            let is_last = self.chain.len() + 1 == MOST_EDITS || self.work >= BUDGET;
            if has_stepped || is_last && !self.chain.is_empty() {
                continue;
            }
            near_misses.truncate(MOST_STEP_CANDIDATES - 1);
            let candidates = [near_misses, round.steps_forward()?].concat();
            self.work += round.work;
            drop(round);
            if let Some((version, program)) = self.best_step(candidates, situation)? {
                has_stepped = true;
                self.chain.push(version);
                if let Some(pass) = self.continue_from(&program, situation)? {
                    return Ok(Some(pass));
                }
                self.chain.pop();
            }
        }
        self.failures.pop();
        Ok(None)
    }

    /// Tries to confirm each edit that passes the probes, while the budget lasts. A slow fix may
    /// merely switch off some pruning, so the round then goes on to look for a much faster one.
    /// Edits that pass the probes but fail the real tests are added to `near_misses`.
    fn play(
        &mut self,
        round: &mut Round,
        situation: &Situation,
        probes: &mut Vec<Test>,
        near_misses: &mut Vec<Edit>,
    ) -> Result<Option<Pass>> {
        let (earlier, mut best, mut rivals) = (self.tried, None::<(Version, Pass)>, 0);
        let little_work = LITTLE_WORK * situation.failing.judge.program.limit_factor().pow(4);
        let is_over = |work: i64, best: &Option<(Version, Pass)>, rivals: usize| {
            work >= BUDGET
                || rivals > MOST_RIVALS
                || best.as_ref().is_some_and(|it| it.1.work < little_work)
        };
        while round.tried < round.edits.len() && !is_over(self.work, &best, rivals) {
            let mut survivors = round.turn()?;
            self.tried = earlier + round.tried;
            (self.progress)(Progress { edits_tried: self.tried, steps: self.chain.len() });
            while !survivors.is_empty() && !is_over(self.work, &best, rivals) {
                let edit = round.edits[survivors.remove(0)].clone();
                let version = situation.after(&edit);
                let most_work = best.as_ref().map_or(Duration::MAX, |it| it.1.work / MUCH_SLOWER);
                match self.confirm(&version.text, situation.tree, most_work)? {
                    Some(Confirmation::Passed(pass)) => best = Some((version, pass)),
                    Some(Confirmation::Failed(trial)) => {
                        near_misses.push(edit);
                        // The input that this edit failed may rule out others, so it becomes a
                        // probe.
                        let probe = probes::up_to_the_first_fault(*trial);
                        if probes.iter().all(|known| known.input != probe.input) {
                            probes.push(probe.clone());
                            round.add_probe(probe)?;
                            survivors = round.sift(survivors)?;
                        }
                    }
                    None => {}
                }
                rivals += usize::from(best.is_some());
            }
            self.work += std::mem::take(&mut round.work);
        }
        let (version, pass) = best.unzip();
        self.chain.extend(version);
        Ok(pass)
    }

    /// Tests `text`, which was made from `old`. Returns `None` if it does not build, or if it
    /// passes but takes more than `most_work` or is rejected by the checks in `sense`.
    fn confirm(
        &mut self,
        text: &str,
        old: &Tree,
        most_work: Duration,
    ) -> Result<Option<Confirmation>> {
        let &Failing { judge, sanitizer: before, smallest, threads, .. } = self.original;
        let after = &Sanitizer::new(judge.program, Some(text));
        let Some(program) = self.build(text, old)? else { return Ok(None) };
        let judge = &Judge::new(judge.problem, &program, judge.time_limit);
        let confirmation = self.confirmer.confirm(judge, &self.failures)?;
        if let Confirmation::Passed(pass) = confirmation {
            let files = &self.confirmer.files(&smallest.test);
            let is_rejected = pass.work > most_work
                || std::thread::scope(|scope| {
                    // With a spare core, the sanitizer build is made while the check below runs.
                    scope.spawn(|| threads > 1 && after.build().is_some());
                    sense::has_an_idle_test(judge, old, files)
                })?
                || Sanitizers { before, after, threads }
                    .object(self.findings.named_event, files)?;
            if is_rejected {
                return Ok(None);
            }
        }
        Ok(Some(confirmation))
    }

    /// Builds `text` as the judge would. Returns `None` if the compiler refuses it or warns about a
    /// changed line.
    fn build(&mut self, text: &str, old: &Tree) -> Result<Option<Program<'a>>> {
        self.work += Prices::of(old.syntax, text).confirmation;
        let build = self.original.judge.program.rebuild(Some(text.to_owned()), Purpose::Verdict)?;
        Ok(build.built().filter(|program| !sense::keeps_a_warning(program, &old.text)))
    }

    /// The first of the `candidates` that mends the failing input and breaks nothing. Two faults
    /// may hide each other, so if there is none, one that does more good than harm is taken.
    fn best_step(
        &mut self,
        candidates: Vec<Edit>,
        situation: &Situation,
    ) -> Result<Option<(Version, Program<'a>)>> {
        let &Failing { judge, sanitizer: before, smallest, threads, .. } = situation.failing;
        let mut second_best = None;
        for edit in candidates.iter().take(MOST_STEP_CANDIDATES) {
            let version = situation.after(edit);
            let Some(program) = self.build(&version.text, situation.tree)? else { continue };
            if situation.outcomes.get().is_none() {
                let _ = situation.outcomes.set(self.confirmer.outcomes(situation.failing)?);
            }
            let judge = &Judge::new(judge.problem, &program, judge.time_limit);
            let mut gain =
                self.confirmer.gain(judge, situation.outcomes.get().map_or(&[], |it| &it[..]))?;
            let is_mended = judge.run(smallest.test.clone())?.verdict == Verdict::Accepted;
            gain.mended += usize::from(is_mended || gain.broken == 0);
            let is_step = is_mended && gain.broken == 0;
            let files = &self.confirmer.files(&smallest.test);
            if !is_step && (second_best.is_some() || !gain.is_worth_it())
                || sense::has_an_idle_test(judge, situation.tree, files)?
            {
                continue;
            }
            let named = situation.findings.named_event;
            let after = || Sanitizer::new(&program, None);
            if is_step
                && !(Sanitizers { before, after: &after(), threads }).object(named, &files[..1])?
            {
                // If the program's runs differ by chance, the step may be luck and is not reported.
                if self.chain.is_empty() && !situation.findings.is_unsteady {
                    self.first_step.get_or_insert(version.clone());
                }
                return Ok(Some((version, program)));
            }
            second_best = second_best.or(Some((version, program)));
        }
        Ok(second_best)
    }

    /// Looks at the next failure of `program`, which is the last version of the chain.
    fn continue_from(&mut self, program: &Program, earlier: &Situation) -> Result<Option<Pass>> {
        if self.work >= BUDGET {
            return Ok(None);
        }
        let text = program.source().map_or("", |source| &source.text);
        let judge = earlier.failing.judge;
        let judge = &Judge::new(judge.problem, program, judge.time_limit);
        let first: Trial = match self.confirmer.confirm(judge, &self.failures)? {
            Confirmation::Failed(trial) => *trial,
            // The step is a whole fix: its quick build was only too slow to show that.
            Confirmation::Passed(_) => {
                // The checks in `sense` may yet reject it, so it must not be reported as a step.
                self.first_step.take_if(|step| step.text == text);
                return self.pass_of(text, earlier.tree);
            }
        };
        let Ok(tree) = &Tree::parse(text, earlier.tree.syntax) else { return Ok(None) };
        let (sanitizer, pace) = (&Sanitizer::new(program, None), earlier.failing.pace);
        let shrunk = shrink::shrink(judge, &first, pace)?;
        let (first, smallest) = (&first, shrunk.as_ref().unwrap_or(&first));
        let findings = &diagnose::about_lines(judge, sanitizer, pace, first, smallest)?;
        self.work += Prices::of(tree.syntax, text).confirmation;
        let Failing { tests, threads, .. } = *earlier.failing;
        let failing = &Failing { judge, sanitizer, tests, pace, first, smallest, threads };
        self.mend(&Situation { failing, findings, tree, outcomes: OnceCell::new() })
    }

    fn pass_of(&mut self, text: &str, old: &Tree) -> Result<Option<Pass>> {
        Ok(match self.confirm(text, old, Duration::MAX)? {
            Some(Confirmation::Passed(pass)) => Some(pass),
            _ => None,
        })
    }

    /// A step may only have hidden a fault that a later edit mends, so each is taken back in turn.
    fn without_needless_steps(&mut self, original: &Tree, mut pass: Pass) -> Result<Pass> {
        for step in (0..self.chain.len() - 1).rev() {
            let before = step.checked_sub(1).map_or(&original.text, |it| &self.chain[it].text);
            let (after, last) = (&self.chain[step].text, &self.chain[self.chain.len() - 1].text);
            let Some(text) = changes::undone(&original.text, before, after, last) else { continue };
            let quick_enough = |other: &Pass| other.work <= LITTLE_WORK + MUCH_SLOWER * pass.work;
            if let Some(shorter) = self.pass_of(&text, original)?.filter(quick_enough) {
                self.chain.remove(step);
                self.chain.last_mut().into_iter().for_each(|last| last.text.clone_from(&text));
                pass = shorter;
            }
        }
        Ok(pass)
    }
}

impl Situation<'_, '_> {
    fn after(&self, edit: &Edit) -> Version {
        let (text, reason) = (edit.apply(&self.tree.text), edits::reason(self.tree, edit));
        Version { text, meaning: edit.meaning.clone(), reason }
    }
}
