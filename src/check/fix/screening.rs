//! Tries the edits of one text in their order, on a few small files called probes.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;

use super::budget::coarse;
use super::edits::{Edit, EditKind, LIKELY_RARITY};
use super::mutants::{self, Gain, MutantBuild, Outcome, RunEnd, UNCHANGED};
use crate::check::compile::Purpose;
use crate::check::diagnose::Findings;
use crate::check::finding::MistakeKind;
use crate::check::judge::{Cost, Judge, Subject, Test, Timing};
use crate::check::parallel;
use crate::check::sandbox::Limits;
use crate::check::source::syntax::Tree;

/// The most mutants that are compiled together in one quick build.
pub const MUTANTS_PER_BUILD: usize = 500;
/// What a screening may spend on edits that need a quick build of their own.
const COST_ALONE: Cost = 5000;

/// Only this many of the best edits are scored on the large probes.
const FINALISTS: usize = 12;
const SPARE_OUTPUT_BYTES: usize = 4000;
/// The stack for a source that overflows it. Filling a stack of full size would take ten times as
/// long as a usual run.
const SMALL_STACK_BYTES: u64 = 2 << 20;

pub struct Screening<'a> {
    judge: Judge<'a>,
    threads: usize,
    timing: Timing,
    tree: &'a Tree,
    pub edits: Vec<Edit>,
    /// The edits before this one have been tried.
    pub tried: usize,
    /// The cost since the searcher last moved this amount into its own total.
    pub cost: Cost,
    /// `false` if the fault does not show in a quick build. Each edit then needs a real build.
    trusts_quick_builds: bool,
    /// Whether the source has a recursion without end.
    overflows: bool,
    builds: Vec<MutantBuild>,
    /// For each edit that has been built, the index of its quick build, if the compiler took it.
    build_of_edit: BTreeMap<usize, Option<usize>>,
    probes: Vec<Test>,
    /// The outcome of each run so far, keyed by the indexes of the edit and the probe.
    outcomes: BTreeMap<(usize, usize), Outcome>,
}

impl<'a> Screening<'a> {
    pub fn new(
        subject: &'a Subject,
        threads: usize,
        findings: &Findings,
        tree: &'a Tree,
        edits: Vec<Edit>,
        probes: &[Test],
    ) -> Result<Self> {
        let mut screening = Self {
            judge: Judge::new(subject),
            threads,
            timing: subject.timing,
            tree,
            edits,
            tried: 0,
            cost: 0,
            trusts_quick_builds: true,
            overflows: findings.mistake() == Some(MistakeKind::StackOverflow),
            builds: Vec::new(),
            build_of_edit: BTreeMap::new(),
            probes: Vec::new(),
            outcomes: BTreeMap::new(),
        };
        screening.keep_affordable_edits();
        screening.build_shared(0)?;
        probes.iter().try_for_each(|probe| screening.add_probe(probe.clone()))?;
        if screening.timing.runs_in_batches && !screening.is_true_in_batches()? {
            screening.timing = screening.timing.without_batches();
            screening.probes.clear();
            screening.outcomes.clear();
            probes.iter().try_for_each(|probe| screening.add_probe(probe.clone()))?;
        }
        if screening.builds.is_empty()
            || (0..probes.len()).all(|probe| screening.passes(UNCHANGED, probe))
        {
            screening.trusts_quick_builds = false;
            screening.build_of_edit.retain(|&edit, _| edit == UNCHANGED);
            // A fault that comes and goes with the build is often a variable with no first value.
            screening
                .edits
                .sort_by_key(|edit| !edit.is_suspect && edit.kind != EditKind::FirstValue);
            screening.keep_affordable_edits();
        }
        Ok(screening)
    }

    /// Whether the unchanged source behaves the same in a batch as in a runtime of its own. It does
    /// not if it bypasses the batch driver's streams, or prints while the runtime exits.
    fn is_true_in_batches(&self) -> Result<bool> {
        let Some(build) = self.builds.first() else { return Ok(true) };
        for probe in self.order() {
            let test = &self.probes[probe];
            let limits = self.limits(test, self.first_limit());
            let alone = build.run(&[UNCHANGED], test, limits, 1, false)?.remove(0);
            if alone.ending == RunEnd::Done {
                return Ok(alone.is_like(&self.unchanged(probe)));
            }
        }
        Ok(true)
    }

    fn shares(&self, edit: &Edit) -> bool {
        self.trusts_quick_builds && mutants::can_share(self.tree, edit)
    }

    fn keep_affordable_edits(&mut self) {
        let (mut edits, mut cost) = (std::mem::take(&mut self.edits), 0);
        edits.retain(|edit| {
            // Unlikely edits count four times, so only a few of them fit into the budget.
            let weight =
                if edit.rarity > LIKELY_RARITY && self.trusts_quick_builds { 4 } else { 1 };
            cost += if self.shares(edit) { 0 } else { weight * self.timing.single_build_cost };
            self.shares(edit) || cost <= COST_ALONE
        });
        self.edits = edits;
    }

    pub fn add_probe(&mut self, probe: Test) -> Result<()> {
        self.probes.push(probe);
        self.run(&[UNCHANGED], self.probes.len() - 1, self.first_limit())
    }

    /// Tries the next few edits, and returns those that pass every probe.
    pub fn turn(&mut self) -> Result<Vec<usize>> {
        let (start, mut size) = (self.tried, 0);
        while self.tried < self.edits.len() && size < self.timing.edits_per_turn {
            size += if self.shares(&self.edits[self.tried]) {
                1
            } else {
                self.timing.edits_per_turn / 4
            };
            self.tried += 1;
        }
        let (shared, alone): (Vec<usize>, Vec<usize>) =
            (start..self.tried).partition(|&edit| self.shares(&self.edits[edit]));
        if let Some(&first) = shared.iter().find(|edit| !self.build_of_edit.contains_key(edit)) {
            self.build_shared(first)?;
        }
        let purpose = if self.trusts_quick_builds { Purpose::Mutants } else { Purpose::Verdict };
        let (program, text, edits) = (&self.judge.subject.program, &self.tree.text, &self.edits);
        let build = |&edit: &usize| MutantBuild::alone(program, edits[edit].apply(text), purpose);
        for (&edit, build) in alone.iter().zip(parallel::map(&alone, self.threads, build)?) {
            self.cost += self.timing.single_build_cost;
            self.keep(build, &[edit]);
        }
        self.sift((start..self.tried).collect())
    }

    /// Those of the `edits` that pass every probe.
    pub fn sift(&mut self, mut edits: Vec<usize>) -> Result<Vec<usize>> {
        let mut are_few = false;
        for probe in self.order() {
            // The time limit is short while there are hundreds of edits. It is longer for the few
            // that have passed a probe which the unchanged source fails.
            let limit = self.short_limit(probe) * if are_few { 8 } else { 1 };
            self.run(&edits, probe, limit)?;
            edits.retain(|&edit| self.passes(edit, probe));
            are_few |= !self.passes(UNCHANGED, probe);
        }
        Ok(edits)
    }

    /// The edits that mend a part of the fault, the best first. They are looked for among those that
    /// do better on the smallest failing input. Two faults may both spoil that input, so the very
    /// likeliest edits get their chance on the other probes too.
    pub fn steps_forward(&mut self) -> Result<Vec<Edit>> {
        let order = self.order();
        let is_promising = |&edit: &usize| {
            let outcome = self.outcomes.get(&(edit, order[0]));
            outcome.is_some_and(|it| it.ending != RunEnd::Stopped)
                && (self.edits[edit].rarity <= LIKELY_RARITY
                    || self.gain(edit, order[0]).is_worth_it())
        };
        let mut gains = Vec::from_iter((0..self.tried).filter(is_promising).map(|edit| (edit, 0)));
        for (turn, &probe) in order.iter().enumerate() {
            if turn > 0 && !self.is_light(probe) {
                gains.truncate(FINALISTS);
            }
            let edits: Vec<usize> = gains.iter().map(|&(edit, _)| edit).collect();
            self.run(&edits, probe, self.short_limit(probe))?;
            gains.iter_mut().for_each(|(edit, gain)| *gain += self.gain(*edit, probe).balance());
            gains.retain(|&(_, gain)| gain >= 0);
            gains.sort_by_key(|&(edit, gain)| (std::cmp::Reverse(gain), edit));
        }
        gains.retain(|&(_, gain)| gain > 0);
        // Of those that gain about as much as the best, the likeliest goes first.
        let best = gains.first().map_or(0, |&(_, gain)| gain);
        gains.sort_by_key(|&(edit, gain)| if 10 * gain >= 9 * best { edit } else { usize::MAX });
        Ok(gains.into_iter().map(|(edit, _)| self.edits[edit].clone()).collect())
    }

    /// The probes from small to large, except that the smallest one that the source fails comes
    /// first, and those on which it had to be stopped come last.
    fn order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.probes.len());
        order.sort_by_key(|&probe| (self.probes[probe].input.len(), probe));
        let first = order.iter().copied().find(|&it| {
            !self.passes(UNCHANGED, it) && self.unchanged(it).ending != RunEnd::Stopped
        });
        order.sort_by_key(|&probe| {
            (Some(probe) != first, self.unchanged(probe).ending == RunEnd::Stopped)
        });
        order
    }

    fn unchanged(&self, probe: usize) -> Outcome {
        self.outcomes.get(&(UNCHANGED, probe)).cloned().unwrap_or(Outcome::NOT_BUILT)
    }

    fn is_light(&self, probe: usize) -> bool {
        self.probes[probe].input.len() < 3000 && self.unchanged(probe).ending != RunEnd::Stopped
    }

    /// The time that the unchanged source gets.
    fn first_limit(&self) -> Duration {
        self.timing.unchanged_time
    }

    fn limits(&self, test: &Test, time: Duration) -> Limits {
        let output_bytes = 2 * test.expected.len() + SPARE_OUTPUT_BYTES;
        let limits = self.judge.with_shorter_limit(time).limits(test);
        let stack_bytes = if self.overflows { Some(SMALL_STACK_BYTES) } else { limits.stack_bytes };
        Limits { output_bytes, stack_bytes, ..limits }
    }

    fn short_limit(&self, probe: usize) -> Duration {
        match self.unchanged(probe) {
            _ if !self.trusts_quick_builds => self.judge.time_limit,
            Outcome { ending: RunEnd::Stopped, .. } => 2 * self.timing.mutant_time,
            Outcome { time, .. } => self.timing.mutant_time + 4 * time,
        }
    }

    fn passes(&self, edit: usize, probe: usize) -> bool {
        self.outcomes.get(&(edit, probe)).is_some_and(|it| it.passes(&self.probes[probe]))
    }

    fn gain(&self, edit: usize, probe: usize) -> Gain {
        let (mut gain, after) = (Gain::default(), self.outcomes.get(&(edit, probe)));
        gain.add(&self.unchanged(probe), after.unwrap_or(&Outcome::NOT_BUILT), &self.probes[probe]);
        gain
    }

    /// Builds the edits from `first` on that can share a quick build, as many as one takes.
    fn build_shared(&mut self, first: usize) -> Result<()> {
        let sharing = (first..self.edits.len()).filter(|&edit| self.shares(&self.edits[edit]));
        let mut chosen: Vec<usize> = sharing.take(MUTANTS_PER_BUILD).collect();
        let build =
            MutantBuild::shared(&self.judge.subject.program, self.tree, &self.edits, &chosen)?;
        self.cost +=
            self.timing.shared_build_cost * build.as_ref().map_or(4, |it| it.builds as i64);
        chosen.extend((first == 0).then_some(UNCHANGED));
        self.keep(build, &chosen);
        Ok(())
    }

    fn keep(&mut self, build: Option<MutantBuild>, edits: &[usize]) {
        for &edit in edits {
            let is_held = build.as_ref().is_some_and(|build| build.holds(edit));
            self.build_of_edit.insert(edit, is_held.then_some(self.builds.len()));
        }
        self.builds.extend(build);
    }

    /// Runs on the probe those of the `edits` that have not been run on it yet.
    fn run(&mut self, edits: &[usize], probe: usize, time: Duration) -> Result<()> {
        let test = &self.probes[probe];
        let limits = self.limits(test, time);
        let usual = self.unchanged(probe);
        // The unchanged source was timed in a runtime that had not warmed up yet, so the mutants
        // are expected to be faster.
        let warm_time = usual.time / self.timing.cold_start_factor;
        let usual = if usual.ending == RunEnd::Stopped { 0 } else { coarse(warm_time) };
        for (index, build) in self.builds.iter().enumerate() {
            let is_due = |edit: &usize| {
                self.build_of_edit.get(edit) == Some(&Some(index))
                    && !self.outcomes.contains_key(&(*edit, probe))
            };
            let due: Vec<usize> = edits.iter().copied().filter(is_due).collect();
            let outcomes =
                build.run(&due, test, limits, self.threads, self.timing.runs_in_batches)?;
            for (edit, outcome) in due.iter().zip(outcomes) {
                let is_stopped = outcome.ending == RunEnd::Stopped;
                let waited = self.timing.mutant_time.as_millis() as i64 + 3 * usual;
                let price =
                    self.timing.mutant_run_cost + usual + if is_stopped { waited } else { 0 };
                // Only a run that is far slower than its price says is counted by its time.
                self.cost += price.max(coarse(outcome.time) / 2);
                self.outcomes.insert((*edit, probe), outcome);
            }
        }
        Ok(())
    }
}
