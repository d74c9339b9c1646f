//! Mends one fault at a time, as a person does.
//!
//! A *screening* tries the edits of one version of the source. If none passes, the one that mends the
//! most is taken as a *step*. Then the next failure is shrunk, its evidence is gathered, and the
//! next screening begins. The search ends with the first screening that brings no step.

use std::cell::OnceCell;
use std::time::Duration;

use anyhow::Result;

use super::budget::BUDGET;
use super::confirm::{Confirmation, Confirmer, Pass};
use super::edits::{self, Edit, EditKind, Vocabulary};
use super::mutants::Outcome;
use super::screening::{MUTANTS_PER_BUILD, Screening};
use super::{Progress, changes, probes, sense};
use crate::check::diagnose::{self, Findings};
use crate::check::judge::{Cost, Failure, Judge, Subject, Test, Verdict};
use crate::check::settings::Settings;
use crate::check::shrink;
use crate::check::source::syntax::Tree;

const MOST_EDITS: usize = 4;
/// This many of a screening's best edits get a real build, to see whether one is a step.
const MOST_STEP_CANDIDATES: usize = 3;
/// A difference in CPU time below this does not make a fix slower than another.
const LITTLE_TIME: Duration = Duration::from_millis(80);
const MUCH_SLOWER: u32 = 3;
/// A slow fix is compared with at most this many other edits.
const MOST_RIVALS: usize = 3;

/// The source after one more edit.
#[derive(Clone)]
pub struct Version {
    pub text: String,
    pub kind: EditKind,
    pub reason: String,
}

pub struct Searcher<'a> {
    /// The unchanged source, with its failure and the findings on that.
    original: &'a Subject,
    failure: &'a Failure,
    findings: &'a Findings,
    threads: usize,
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
    cost: Cost,
}

/// One version of the source, with its failure and what is known of that.
struct Situation<'a> {
    subject: &'a Subject,
    failure: &'a Failure,
    findings: &'a Findings,
    tree: &'a Tree,
    /// What it does on the check's own files.
    outcomes: OnceCell<Vec<(Test, Outcome)>>,
}

impl<'a> Searcher<'a> {
    pub fn new(
        original: &'a Subject,
        failure: &'a Failure,
        findings: &'a Findings,
        settings: &'a Settings,
        progress: &'a dyn Fn(Progress),
    ) -> Self {
        Self {
            original,
            failure,
            threads: settings.threads,
            findings,
            confirmer: Confirmer::new(&settings.tests, settings.threads),
            vocabulary: Vocabulary::of(original.problem),
            progress,
            failures: Vec::new(),
            chain: Vec::new(),
            first_step: None,
            tried: 0,
            cost: 0,
        }
    }

    /// If it finds a fix, that is the last version of the `chain`.
    pub fn search(&mut self, tree: &Tree) -> Result<Option<Pass>> {
        let Self { original: subject, failure, findings, .. } = *self;
        let pass =
            self.mend(&Situation { subject, failure, findings, tree, outcomes: OnceCell::new() })?;
        pass.map(|pass| self.without_needless_steps(tree, pass)).transpose()
    }

    fn mend(&mut self, situation: &Situation) -> Result<Option<Pass>> {
        self.failures.push(situation.failure.smallest().test.clone());
        let clues = probes::clues(situation.subject, situation.failure, situation.findings);
        let mut edits = edits::list(situation.tree, &self.vocabulary, &clues);
        // Lines that an earlier step inserted are not edited: if they need it, that step was wrong.
        let inserted = changes::inserted(self.original.program.text(), &situation.tree.text);
        edits.retain(|edit| !edit.changes_any_of(&inserted, situation.tree));
        // A source that answers exactly like a solver with a known mistake most likely has that
        // mistake, so the far-fetched edits are dropped.
        if situation.findings.fits_a_model {
            edits.truncate(
                edits
                    .partition_point(|it| it.rarity <= edits::POSSIBLE_RARITY)
                    .max(MUTANTS_PER_BUILD),
            );
        }
        // The less likely edits of the unchanged source get a screening of their own, last of all.
        let screenings = if self.chain.is_empty() { 2 } else { 1 };
        let (mut probes, mut has_stepped) =
            (probes::first(&self.failures, situation.failure), false);
        for edits in edits.chunks(MUTANTS_PER_BUILD).take(screenings) {
            if self.cost >= BUDGET {
                break;
            }
            let mut near_misses = Vec::new();
            let mut screening = Screening::new(
                situation.subject,
                self.threads,
                situation.findings,
                situation.tree,
                edits.to_vec(),
                &probes,
            )?;
            if let Some(pass) =
                self.play(&mut screening, situation, &mut probes, &mut near_misses)?
            {
                return Ok(Some(pass));
            }
            // Once the budget is spent, only a first step is worth finding, since it can be
            // reported.
            let is_last = self.chain.len() + 1 == MOST_EDITS || self.cost >= BUDGET;
            if has_stepped || is_last && !self.chain.is_empty() {
                continue;
            }
            near_misses.truncate(MOST_STEP_CANDIDATES - 1);
            let candidates = [near_misses, screening.steps_forward()?].concat();
            self.cost += screening.cost;
            drop(screening);
            if let Some((version, edited)) = self.best_step(candidates, situation)? {
                has_stepped = true;
                self.chain.push(version);
                if let Some(pass) = self.continue_from(&edited, situation)? {
                    return Ok(Some(pass));
                }
                self.chain.pop();
            }
        }
        self.failures.pop();
        Ok(None)
    }

    /// Tries to confirm each edit that passes the probes, while the budget lasts. A slow fix may
    /// merely switch off some pruning, so the screening then goes on to look for a much faster one.
    /// Edits that pass the probes but fail the real tests are added to `near_misses`.
    fn play(
        &mut self,
        screening: &mut Screening,
        situation: &Situation,
        probes: &mut Vec<Test>,
        near_misses: &mut Vec<Edit>,
    ) -> Result<Option<Pass>> {
        let (earlier, mut best, mut rivals) = (self.tried, None::<(Version, Pass)>, 0);
        let fast_enough = situation.subject.timing.fast_fix_time;
        let is_over = |cost: Cost, best: &Option<(Version, Pass)>, rivals: usize| {
            cost >= BUDGET
                || rivals > MOST_RIVALS
                || best.as_ref().is_some_and(|it| it.1.cpu_time < fast_enough)
        };
        while screening.tried < screening.edits.len() && !is_over(self.cost, &best, rivals) {
            let mut survivors = screening.turn()?;
            self.tried = earlier + screening.tried;
            (self.progress)(Progress { edits_tried: self.tried, steps: self.chain.len() });
            while !survivors.is_empty() && !is_over(self.cost, &best, rivals) {
                let edit = screening.edits[survivors.remove(0)].clone();
                let version = situation.after(&edit);
                let most_time =
                    best.as_ref().map_or(Duration::MAX, |it| it.1.cpu_time / MUCH_SLOWER);
                match self.confirm(&version.text, situation.tree, most_time)? {
                    Some(Confirmation::Passed(pass)) => best = Some((version, pass)),
                    Some(Confirmation::Failed(failure)) => {
                        near_misses.push(edit);
                        // The input that this edit failed may rule out others, so it becomes a
                        // probe.
                        let probe = probes::up_to_the_first_fault(failure.first);
                        if probes.iter().all(|known| known.input != probe.input) {
                            probes.push(probe.clone());
                            screening.add_probe(probe)?;
                            survivors = screening.sift(survivors)?;
                        }
                    }
                    None => {}
                }
                rivals += usize::from(best.is_some());
            }
            self.cost += std::mem::take(&mut screening.cost);
        }
        let (version, pass) = best.unzip();
        self.chain.extend(version);
        Ok(pass)
    }

    /// Tests `text`, which was made from `old`. Returns `None` if it does not build, or if it
    /// passes but takes more than `most_time` or is rejected by the checks in `sense`.
    fn confirm(
        &mut self,
        text: &str,
        old: &Tree,
        most_time: Duration,
    ) -> Result<Option<Confirmation>> {
        let Some(edited) = &self.build(text, old)? else { return Ok(None) };
        let threads = self.threads;
        let confirmation = self.confirmer.confirm(edited, &self.failures)?;
        if let Confirmation::Passed(pass) = confirmation {
            let files = &self.confirmer.files(&self.failure.smallest().test);
            let is_rejected = pass.cpu_time > most_time
                || std::thread::scope(|scope| {
                    // With a spare core, the sanitizer build is made while the check below runs.
                    if threads > 1 {
                        scope.spawn(|| edited.sanitized());
                    }
                    sense::has_an_idle_condition(edited, old, files)
                })?
                || sense::sanitizer_objects(
                    self.original,
                    edited,
                    self.findings.named_event,
                    files,
                    threads,
                )?;
            if is_rejected {
                return Ok(None);
            }
        }
        Ok(Some(confirmation))
    }

    /// Builds `text` as the judge would. Returns `None` if the compiler fails or warns about a
    /// changed line.
    fn build(&mut self, text: &str, old: &Tree) -> Result<Option<Subject>> {
        self.cost += self.original.timing.confirmation_cost;
        let edited = self.original.edited(text)?;
        Ok(edited.filter(|edited| !sense::keeps_a_warning(&edited.program, &old.text)))
    }

    /// The first of the `candidates` that mends the failing input and breaks nothing. Two faults
    /// may hide each other, so if there is none, one that does more good than harm is taken.
    fn best_step(
        &mut self,
        candidates: Vec<Edit>,
        situation: &Situation,
    ) -> Result<Option<(Version, Subject)>> {
        let smallest = situation.failure.smallest();
        let mut second_best = None;
        for edit in candidates.iter().take(MOST_STEP_CANDIDATES) {
            let version = situation.after(edit);
            let Some(edited) = self.build(&version.text, situation.tree)? else { continue };
            if situation.outcomes.get().is_none() {
                let _ = situation
                    .outcomes
                    .set(self.confirmer.outcomes(situation.subject, situation.failure)?);
            }
            let judge = &Judge::new(&edited);
            let mut gain =
                self.confirmer.gain(judge, situation.outcomes.get().map_or(&[], |it| &it[..]))?;
            let is_mended = judge.run(smallest.test.clone())?.verdict == Verdict::Accepted;
            gain.mended += usize::from(is_mended || gain.broken == 0);
            let is_step = is_mended && gain.broken == 0;
            let files = &self.confirmer.files(&smallest.test);
            if !is_step && (second_best.is_some() || !gain.is_worth_it())
                || sense::has_an_idle_condition(&edited, situation.tree, files)?
            {
                continue;
            }
            let named = situation.findings.named_event;
            if is_step
                && !sense::sanitizer_objects(
                    situation.subject,
                    &edited,
                    named,
                    &files[..1],
                    self.threads,
                )?
            {
                // If the program's runs differ by chance, the step may be luck and is not reported.
                if self.chain.is_empty() && !situation.findings.is_unsteady {
                    self.first_step.get_or_insert(version.clone());
                }
                return Ok(Some((version, edited)));
            }
            second_best = second_best.or(Some((version, edited)));
        }
        Ok(second_best)
    }

    /// Looks at the next failure of `subject`, which is the last version of the chain.
    fn continue_from(&mut self, subject: &Subject, earlier: &Situation) -> Result<Option<Pass>> {
        if self.cost >= BUDGET {
            return Ok(None);
        }
        let text = subject.program.text();
        let mut failure = match self.confirmer.confirm(subject, &self.failures)? {
            Confirmation::Failed(failure) => Failure { pace: earlier.failure.pace, ..*failure },
            // The step is a whole fix: its quick build was only too slow to show that.
            Confirmation::Passed(_) => {
                // The checks in `sense` may yet reject it, so it must not be reported as a step.
                self.first_step.take_if(|step| step.text == text);
                return self.pass_of(text, earlier.tree);
            }
        };
        let Ok(tree) = &Tree::parse(text, earlier.tree.syntax) else { return Ok(None) };
        failure.shrunk = shrink::shrink(subject, &failure)?;
        let failure = &failure;
        let findings = &diagnose::lines_of_failure(subject, failure)?;
        self.cost += subject.timing.confirmation_cost;
        self.mend(&Situation { subject, failure, findings, tree, outcomes: OnceCell::new() })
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
            let quick_enough =
                |other: &Pass| other.cpu_time <= LITTLE_TIME + MUCH_SLOWER * pass.cpu_time;
            if let Some(shorter) = self.pass_of(&text, original)?.filter(quick_enough) {
                self.chain.remove(step);
                self.chain.last_mut().into_iter().for_each(|last| last.text.clone_from(&text));
                pass = shorter;
            }
        }
        Ok(pass)
    }
}

impl Situation<'_> {
    fn after(&self, edit: &Edit) -> Version {
        let (text, reason) = (edit.apply(&self.tree.text), edits::reason(self.tree, edit));
        Version { text, kind: edit.kind.clone(), reason }
    }
}
