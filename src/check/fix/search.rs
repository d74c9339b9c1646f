//! Mends one named mistake at a time, as a tutor does.
//!
//! The edits that the evidence asks for are tried first. If none of them is a whole fix, one that
//! removes the mistake is kept, and the changed source is diagnosed again. When no named mistake is
//! left to remove, the other edits get one pass, and count only as a whole fix.

use std::collections::hash_map::{Entry, HashMap};

use anyhow::Result;

use super::confirm::{Confirmation, Confirmer, Pass};
use super::edits::{self, Edit, EditKind, Reach, Splice, Vocabulary};
use super::screening::Screening;
use super::{Progress, Taken, Version, changes, parse, probes, sizing};
use crate::check::diagnose;
use crate::check::judge::{Subject, Test};
use crate::check::settings::Settings;
use crate::check::shrink;

const MOST_EDITS_IN_A_FIX: usize = 4;
/// The most edits that are screened for one named mistake, and in the last pass. Nearly all fixes of
/// real programs are among so many.
const MOST_EDITS_WITH_EVIDENCE: usize = 150;
const MOST_EDITS_IN_THE_PASS: usize = 570;
/// Once there is a step to show, the pass is shorter. The user's next check makes the whole one.
const MOST_EDITS_AFTER_A_STEP: usize = 200;
/// The most survivors of one screening that get a real build.
const MOST_SURVIVORS: usize = 12;
/// A slow fix is compared with at most this many other edits.
const MOST_RIVALS: usize = 3;
const CELLS_OF_A_SMALL_CASE: usize = 100;

pub struct Searcher<'a> {
    original: &'a Version<'a>,
    pub confirmer: Confirmer<'a>,
    vocabulary: Vocabulary,
    threads: usize,
    progress: &'a dyn Fn(Progress),
    /// The smallest failing input of each version so far, the latest first.
    failing: Vec<Test>,
    /// What became of each text that got a real build.
    confirmed: HashMap<String, Confirmation>,
    /// The edits that lead to the current version, or to the fix.
    pub chain: Vec<Taken>,
    /// So many edits at the start of the chain are a step. With 0 there is no step.
    pub step_length: usize,
    pub tried: usize,
}

impl<'a> Searcher<'a> {
    pub fn new(
        original: &'a Version<'a>,
        settings: &'a Settings,
        progress: &'a dyn Fn(Progress),
    ) -> Self {
        Self {
            original,
            confirmer: Confirmer::new(original, settings),
            vocabulary: Vocabulary::of(settings.problem()),
            threads: settings.threads,
            progress,
            failing: Vec::new(),
            confirmed: HashMap::new(),
            chain: Vec::new(),
            step_length: 0,
            tried: 0,
        }
    }

    /// If it finds a fix, that is the whole `chain`.
    pub fn search(&mut self) -> Result<Option<Pass>> {
        match self.mend(self.original)? {
            Some(pass) => self.without_needless_edits(pass).map(Some),
            None => Ok(None),
        }
    }

    fn mend(&mut self, version: &Version) -> Result<Option<Pass>> {
        self.failing.insert(0, version.failure.smallest().test.clone());
        let probes = probes::first(&self.failing, version.failure);
        let (with_evidence, without_evidence) = self.list_edits(version);

        let mut screening = Screening::new(version, with_evidence, probes.clone(), self.threads)?;
        if let Some(pass) = self.find_a_fix(&mut screening, version)? {
            return Ok(Some(pass));
        }
        let sizes = sizing::edits(version, &self.confirmer.generated_files(), self.threads)?;
        for edit in &sizes {
            self.tried += 1;
            let taken = self.taken(edit, version);
            if let &Confirmation::Passed(pass) = self.confirm(&taken, version)? {
                self.chain.push(taken);
                return Ok(Some(pass));
            }
        }
        if let Some(taken) = self.find_a_removal(sizes, &mut screening, version)? {
            return self.go_on_with(taken, version);
        }
        let mut screening = Screening::new(version, without_evidence, probes, self.threads)?;
        self.find_a_fix(&mut screening, version)
    }

    /// The edits that a named mistake asks for or that lie on its lines, and then all others.
    fn list_edits(&self, version: &Version) -> (Vec<Edit>, Vec<Edit>) {
        let mut edits = edits::list(version.tree, &self.vocabulary, version.findings);
        // A line that the search has written is not edited again: if it needs that, it was wrong.
        let is_ours = |splice: &Splice| {
            let old = &self.original.tree.text;
            splice.reach != Reach::Gap
                && changes::is_on_a_new_line(old, &version.tree.text, splice.range.start)
        };
        edits.retain(|edit| !edit.splices.iter().any(is_ours));

        let mistake = version.findings.mistake();
        let mut with_evidence = Vec::new();
        let mut without_evidence = Vec::new();
        for edit in edits {
            let has_evidence =
                mistake.is_some_and(|mistake| edit.is_suspect || edit.kind.may_mend(mistake));
            if has_evidence && with_evidence.len() < MOST_EDITS_WITH_EVIDENCE {
                with_evidence.push(edit);
            } else {
                without_evidence.push(edit);
            }
        }
        let most =
            if self.step_length > 0 { MOST_EDITS_AFTER_A_STEP } else { MOST_EDITS_IN_THE_PASS };
        without_evidence.truncate(most);
        (with_evidence, without_evidence)
    }

    /// Confirms the edits that survive the screening. A slow fix may merely take away some pruning,
    /// so the screening then goes on to look for a much faster one.
    fn find_a_fix(&mut self, screening: &mut Screening, version: &Version) -> Result<Option<Pass>> {
        let mut best: Option<(Taken, Pass)> = None;
        let mut builds_left = MOST_SURVIVORS;
        let tried_before = self.tried;
        while builds_left > 0 && !screening.is_done() {
            let survivor = screening.next_survivor()?;
            self.tried = tried_before + screening.tried();
            (self.progress)(Progress { edits_tried: self.tried, steps: self.chain.len() });
            let Some(edit) = survivor else { continue };

            builds_left -= 1;
            let taken = self.taken(&edit, version);
            match self.confirm(&taken, version)? {
                &Confirmation::Passed(pass) => {
                    if best.as_ref().is_none_or(|(_, best)| pass.is_much_faster_than(best)) {
                        best = Some((taken, pass));
                    }
                    let is_fast = pass.cpu_time < version.subject.timing.fast_fix_time;
                    builds_left = if is_fast { 0 } else { builds_left.min(MOST_RIVALS) };
                }
                // The input that this edit fails may rule out others too.
                Confirmation::Failed(_, failure) => {
                    screening.add_probe(probes::up_to_the_first_fault(&failure.first))?;
                }
                Confirmation::SanitizerObjects(_) | Confirmation::Rejected => {}
            }
        }
        let Some((taken, pass)) = best else { return Ok(None) };
        self.chain.push(taken);
        Ok(Some(pass))
    }

    /// An edit that is no fix, but with which the failing input no longer shows the named mistake.
    fn find_a_removal(
        &mut self,
        sizes: Vec<Edit>,
        screening: &mut Screening,
        version: &Version,
    ) -> Result<Option<Taken>> {
        let Some(mistake) = version.findings.mistake() else { return Ok(None) };
        if self.chain.len() + 1 == MOST_EDITS_IN_A_FIX {
            return Ok(None);
        }
        // If only a large input makes an index stray, a guard would merely drop some of the data.
        let cases = &version.failure.smallest().test.cases;
        let is_large = cases.iter().any(|case| case.size().cells() > CELLS_OF_A_SMALL_CASE);
        for edit in [sizes, screening.promising(mistake)?].concat() {
            let taken = self.taken(&edit, version);
            let drops_data = is_large && matches!(edit.kind, EditKind::Bounds(_));
            let is_sensible = taken.is_for_its_mistake() && !drops_data;
            if is_sensible && self.confirm(&taken, version)?.removes(mistake, version)? {
                return Ok(Some(taken));
            }
        }
        Ok(None)
    }

    /// Keeps an edit that has removed the mistake of the `earlier` version, and looks for the next.
    fn go_on_with(&mut self, taken: Taken, earlier: &Version) -> Result<Option<Pass>> {
        let confirmation = self.confirmed.remove(&taken.text);
        self.chain.push(taken);
        let (subject, mut failure) = match confirmation {
            Some(Confirmation::Failed(subject, failure)) => (subject, failure),
            // It is a whole fix, and its quick build was only too slow to show that.
            Some(Confirmation::Passed(pass)) => return Ok(Some(pass)),
            Some(Confirmation::SanitizerObjects(subject)) => {
                self.note_a_step(&subject)?;
                return Ok(None);
            }
            _ => return Ok(None),
        };
        failure.pace = earlier.failure.pace;
        failure.shrunk = shrink::shrink(&subject, &failure)?;
        let findings = diagnose::failure(&subject, &failure)?;
        if findings.mistake() != self.original.findings.mistake() {
            self.note_a_step(&subject)?;
        }
        let Ok(tree) = parse(&subject, &findings) else { return Ok(None) };
        self.mend(&Version {
            subject: &subject,
            failure: &failure,
            findings: &findings,
            tree: &tree,
        })
    }

    /// The chain, which led to `edited`, is a step if it removes the first mistake and does no more.
    fn note_a_step(&mut self, edited: &Subject) -> Result<()> {
        let first_mistake = self.original.findings.mistake();
        let does_no_more = self.chain.iter().all(|taken| taken.mistake == first_mistake);
        if does_no_more && self.confirmer.is_a_step(edited)? {
            self.step_length = self.chain.len();
        }
        Ok(())
    }

    /// An edit may only have hidden a fault that a later one mends, so each is taken back in turn.
    fn without_needless_edits(&mut self, mut pass: Pass) -> Result<Pass> {
        let original = &self.original.tree.text;
        for index in (0..self.chain.len() - 1).rev() {
            let last = self.chain.len() - 1;
            let before = if index == 0 { original } else { &self.chain[index - 1].text };
            let after = &self.chain[index].text;
            let Some(text) = changes::undone(original, before, after, &self.chain[last].text)
            else {
                continue;
            };
            let without = Taken { text, ..self.chain[last].clone() };
            let &Confirmation::Passed(shorter) = self.confirm(&without, self.original)? else {
                continue;
            };
            if !pass.is_much_faster_than(&shorter) {
                self.chain[last] = without;
                self.chain.remove(index);
                pass = shorter;
            }
        }
        Ok(pass)
    }

    /// Builds the edited source and puts it to all tests, unless that has been done.
    fn confirm(&mut self, taken: &Taken, version: &Version) -> Result<&Confirmation> {
        Ok(match self.confirmed.entry(taken.text.clone()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(self.confirmer.confirm(taken, version, &self.failing)?)
            }
        })
    }

    fn taken(&self, edit: &Edit, version: &Version) -> Taken {
        let text = edit.apply(&version.tree.text);
        Taken {
            line: changes::first_line(&self.original.tree.text, &version.tree.text, &text),
            kind: edit.kind.clone(),
            reason: edits::reason(version.tree, edit),
            mistake: version.findings.mistake(),
            text,
        }
    }
}
