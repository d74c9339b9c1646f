//! Tries the edits of one version in their order, in quick builds and on a few small probes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use anyhow::Result;

use super::Version;
use super::budget::{BUDGET_FOR_AN_EDIT, BUDGET_FOR_SINGLE_BUILDS, cost_of_a_run};
use super::edits::{Edit, EditKind, LIKELY_RARITY};
use super::mutants::{self, MutantBuild, Outcome, RunEnd, UNCHANGED};
use crate::check::compile::Purpose;
use crate::check::finding::MistakeKind;
use crate::check::judge::{Cost, Judge, Test, Timing};
use crate::check::parallel;
use crate::check::sandbox::Limits;

/// The most edits that are run on every probe, although they fail one.
const MOST_PROMISING: usize = 20;
/// The most of those that get a real build, to see whether one removes the named mistake.
const MOST_CANDIDATES: usize = 3;
const SINGLE_BUILDS_PER_TURN: usize = 4;
/// An edit gets so many times as long once it has passed a probe that the unchanged source fails.
const PATIENCE: u32 = 8;
const SPARE_OUTPUT_BYTES: usize = 4000;
/// The stack for a source that overflows it. Filling a stack of full size would take ten times as
/// long as a usual run.
const SMALL_STACK_BYTES: u64 = 2 << 20;

/// Edits and probes are known by their indexes. [`UNCHANGED`] is the index of making no edit.
pub struct Screening<'a> {
    version: &'a Version<'a>,
    threads: usize,
    timing: Timing,
    edits: Vec<Edit>,
    /// The edits before this one have been tried.
    tried: usize,
    /// The tried edits that pass every probe, and have not been handed out yet.
    survivors: VecDeque<usize>,
    /// What is left to spend on runs.
    budget: Cost,
    /// `false` if the fault does not show in a quick build. Each edit then needs a real build.
    trusts_quick_builds: bool,
    builds: Vec<MutantBuild>,
    /// The quick build of each edit that has one.
    build_of_edit: BTreeMap<usize, usize>,
    probes: Vec<Test>,
    /// The outcome of each run so far, by its edit and its probe.
    outcomes: BTreeMap<(usize, usize), Outcome>,
}

impl<'a> Screening<'a> {
    pub fn new(
        version: &'a Version<'a>,
        edits: Vec<Edit>,
        probes: Vec<Test>,
        threads: usize,
    ) -> Result<Self> {
        let mut screening = Self {
            version,
            threads,
            timing: version.subject.timing,
            budget: BUDGET_FOR_AN_EDIT * edits.len() as Cost,
            edits,
            tried: 0,
            survivors: VecDeque::new(),
            trusts_quick_builds: true,
            builds: Vec::new(),
            build_of_edit: BTreeMap::new(),
            probes,
            outcomes: BTreeMap::new(),
        };
        if !screening.edits.is_empty() {
            screening.prepare()?;
        }
        Ok(screening)
    }

    /// Makes the shared build, and sees whether the unchanged source fails in it as it should.
    fn prepare(&mut self) -> Result<()> {
        self.keep_affordable_edits();
        self.build_shared()?;
        self.run_the_unchanged_source()?;
        if self.timing.runs_in_batches && !self.behaves_the_same_in_batches()? {
            self.timing = self.timing.without_batches();
            self.outcomes.clear();
            self.run_the_unchanged_source()?;
        }
        let passes_all = (0..self.probes.len()).all(|probe| self.passes(UNCHANGED, probe));
        if self.builds.is_empty() || passes_all {
            self.trusts_quick_builds = false;
            self.build_of_edit.retain(|&edit, _| edit == UNCHANGED);
            // A fault that comes and goes with the build is often a variable with no first value.
            self.edits
                .sort_by_key(|edit| Reverse(edit.is_suspect || edit.kind == EditKind::FirstValue));
            self.keep_affordable_edits();
        }
        Ok(())
    }

    pub fn is_done(&self) -> bool {
        let may_go_on = self.tried < self.edits.len() && self.budget > 0;
        !may_go_on && self.survivors.is_empty()
    }

    pub fn tried(&self) -> usize {
        self.tried
    }

    /// An edit that passes every probe. If none is waiting, the next few edits are tried.
    pub fn next_survivor(&mut self) -> Result<Option<Edit>> {
        if self.survivors.is_empty() {
            let edits = self.build_the_next_edits()?;
            self.survivors = self.sift(edits)?.into();
        }
        Ok(self.survivors.pop_front().map(|edit| self.edits[edit].clone()))
    }

    pub fn add_probe(&mut self, probe: Test) -> Result<()> {
        if self.probes.iter().all(|known| known.input != probe.input) {
            self.probes.push(probe);
            self.run_the_unchanged_source()?;
            let waiting = std::mem::take(&mut self.survivors);
            self.survivors = self.sift(waiting.into())?.into();
        }
        Ok(())
    }

    /// A few edits that may mend the `mistake`, change what happens on the failing input, and spoil
    /// no probe. The ones that pass the most probes come first.
    pub fn promising(&mut self, mistake: MistakeKind) -> Result<Vec<Edit>> {
        let order = self.order();
        let mut edits: Vec<usize> = (0..self.tried).collect();
        edits.retain(|&edit| self.edits[edit].kind.may_mend(mistake));
        edits.retain(|&edit| self.has_an_effect(edit, order[0]));
        edits.sort_by_key(|&edit| Reverse(self.passes(edit, order[0])));
        edits.truncate(MOST_PROMISING);
        for &probe in &order {
            self.run(&edits, probe, self.short_limit(probe))?;
            if self.passes(UNCHANGED, probe) {
                edits.retain(|&edit| self.passes(edit, probe));
            }
        }
        let passed = |edit: usize| order.iter().filter(|&&probe| self.passes(edit, probe)).count();
        edits.sort_by_key(|&edit| (Reverse(passed(edit)), edit));
        Ok(edits.iter().take(MOST_CANDIDATES).map(|&edit| self.edits[edit].clone()).collect())
    }

    /// Those of the `edits` that pass every probe.
    fn sift(&mut self, mut edits: Vec<usize>) -> Result<Vec<usize>> {
        let mut patience = 1;
        for probe in self.order() {
            self.run(&edits, probe, patience * self.short_limit(probe))?;
            edits.retain(|&edit| self.passes(edit, probe));
            if !self.passes(UNCHANGED, probe) {
                patience = PATIENCE;
            }
        }
        Ok(edits)
    }

    /// The probes from small to large, except that the smallest one that the source fails comes
    /// first, and those on which it had to be stopped come last.
    fn order(&self) -> Vec<usize> {
        let was_stopped = |probe: usize| self.unchanged(probe).ending == RunEnd::Stopped;
        let mut order: Vec<usize> = (0..self.probes.len()).collect();
        order.sort_by_key(|&probe| self.probes[probe].input.len());
        let fails = |&probe: &usize| !self.passes(UNCHANGED, probe) && !was_stopped(probe);
        let first = order.iter().copied().find(fails);
        order.sort_by_key(|&probe| (Reverse(Some(probe) == first), was_stopped(probe)));
        order
    }

    /// Whether the unchanged source behaves the same in a batch as in a runtime of its own. It does
    /// not if it bypasses the batch driver's streams, or prints while the runtime exits.
    fn behaves_the_same_in_batches(&self) -> Result<bool> {
        let Some(build) = self.builds.first() else { return Ok(true) };
        for probe in self.order() {
            let test = &self.probes[probe];
            let limits = self.limits(test, self.timing.unchanged_time);
            let alone = build.run(&[UNCHANGED], test, limits, 1, false)?.remove(0);
            if alone.ending == RunEnd::Done {
                return Ok(alone.is_like(&self.unchanged(probe)));
            }
        }
        Ok(true)
    }

    fn shares(&self, edit: &Edit) -> bool {
        self.trusts_quick_builds && mutants::can_share(self.version.tree, edit)
    }

    fn keep_affordable_edits(&mut self) {
        let mut cost = 0;
        for edit in std::mem::take(&mut self.edits) {
            if !self.shares(&edit) {
                // Unlikely edits count four times, so only a few of them fit into the budget.
                let is_unlikely = edit.rarity > LIKELY_RARITY && self.trusts_quick_builds;
                cost += self.timing.single_build_cost * if is_unlikely { 4 } else { 1 };
                if cost > BUDGET_FOR_SINGLE_BUILDS {
                    continue;
                }
            }
            self.edits.push(edit);
        }
    }

    /// Builds the unchanged source together with all edits that can share a quick build.
    fn build_shared(&mut self) -> Result<()> {
        let Version { subject, tree, .. } = self.version;
        let mut sharing: Vec<usize> = (0..self.edits.len()).collect();
        sharing.retain(|&edit| self.shares(&self.edits[edit]));
        let build = MutantBuild::shared(&subject.program, tree, &self.edits, &sharing)?;
        sharing.push(UNCHANGED);
        self.register(build, &sharing);
        Ok(())
    }

    /// Takes the edits of the next turn, and builds those that cannot share a build.
    fn build_the_next_edits(&mut self) -> Result<Vec<usize>> {
        let start = self.tried;
        let mut alone = Vec::new();
        while self.tried < self.edits.len().min(start + self.timing.edits_per_turn)
            && alone.len() < SINGLE_BUILDS_PER_TURN
        {
            if !self.shares(&self.edits[self.tried]) {
                alone.push(self.tried);
            }
            self.tried += 1;
        }
        let Version { subject, tree, .. } = self.version;
        let purpose = if self.trusts_quick_builds { Purpose::Mutants } else { Purpose::Verdict };
        let texts: Vec<String> =
            alone.iter().map(|&edit| self.edits[edit].apply(&tree.text)).collect();
        let build = |text: &String| MutantBuild::alone(&subject.program, text.clone(), purpose);
        for (&edit, build) in alone.iter().zip(parallel::map(&texts, self.threads, build)?) {
            self.register(build, &[edit]);
        }
        Ok((start..self.tried).collect())
    }

    fn register(&mut self, build: Option<MutantBuild>, edits: &[usize]) {
        let Some(build) = build else { return };
        for &edit in edits.iter().filter(|&&edit| build.holds(edit)) {
            self.build_of_edit.insert(edit, self.builds.len());
        }
        self.builds.push(build);
    }

    fn run_the_unchanged_source(&mut self) -> Result<()> {
        for probe in 0..self.probes.len() {
            self.run(&[UNCHANGED], probe, self.timing.unchanged_time)?;
        }
        Ok(())
    }

    /// Runs on the probe those of the `edits` that have not been run on it yet.
    fn run(&mut self, edits: &[usize], probe: usize, time: Duration) -> Result<()> {
        let test = &self.probes[probe];
        let limits = self.limits(test, time);
        let unchanged = self.unchanged(probe);
        for (index, build) in self.builds.iter().enumerate() {
            let mut due = edits.to_vec();
            due.retain(|edit| self.build_of_edit.get(edit) == Some(&index));
            due.retain(|&edit| !self.outcomes.contains_key(&(edit, probe)));
            let outcomes =
                build.run(&due, test, limits, self.threads, self.timing.runs_in_batches)?;
            for (edit, outcome) in due.into_iter().zip(outcomes) {
                if edit != UNCHANGED {
                    self.budget -= cost_of_a_run(&outcome, &unchanged, &self.timing);
                }
                self.outcomes.insert((edit, probe), outcome);
            }
        }
        Ok(())
    }

    fn limits(&self, test: &Test, time: Duration) -> Limits {
        let mut limits = Judge::new(self.version.subject).with_shorter_limit(time).limits(test);
        limits.output_bytes = 2 * test.expected.len() + SPARE_OUTPUT_BYTES;
        if self.version.findings.mistake() == Some(MistakeKind::StackOverflow) {
            limits.stack_bytes = Some(SMALL_STACK_BYTES);
        }
        limits
    }

    fn short_limit(&self, probe: usize) -> Duration {
        let unchanged = self.unchanged(probe);
        if !self.trusts_quick_builds {
            self.version.subject.allowance.time
        } else if unchanged.ending == RunEnd::Stopped {
            2 * self.timing.mutant_time
        } else {
            self.timing.mutant_time + 4 * unchanged.time
        }
    }

    fn unchanged(&self, probe: usize) -> Outcome {
        self.outcomes.get(&(UNCHANGED, probe)).cloned().unwrap_or(Outcome::NOT_BUILT)
    }

    fn passes(&self, edit: usize, probe: usize) -> bool {
        self.outcomes.get(&(edit, probe)).is_some_and(|outcome| outcome.passes(&self.probes[probe]))
    }

    fn has_an_effect(&self, edit: usize, probe: usize) -> bool {
        let Some(outcome) = self.outcomes.get(&(edit, probe)) else { return false };
        let unchanged = self.unchanged(probe);
        outcome.ending != unchanged.ending || outcome.output != unchanged.output
    }
}
