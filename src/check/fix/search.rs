//! Mends one named mistake at a time, as a tutor does.
//!
//! The edits that the evidence asks for are tried first. If none of them is a whole fix, one that
//! removes the mistake is kept, and the changed source is diagnosed again. When no named mistake is
//! left to remove, the other edits get one pass, and count only as a whole fix.

use anyhow::Result;

use super::budget::BUDGET;
use super::confirm::{Confirmation, Confirmer, Pass};
use super::edits::{self, Edit, EditKind, Vocabulary};
use super::screening::Screening;
use super::{Progress, Version, changes, probes, sizing};
use crate::check::diagnose;
use crate::check::finding::MistakeKind;
use crate::check::judge::{Cost, Failure, Judge, Subject, Test, Verdict};
use crate::check::settings::Settings;
use crate::check::shrink;
use crate::check::source::syntax::Tree;

const MOST_EDITS_IN_A_FIX: usize = 4;
/// The most edits that are screened for one named mistake, and in the last pass. Nearly all fixes of
/// real programs are among so many.
const MOST_EDITS_WITH_EVIDENCE: usize = 150;
const MOST_EDITS_IN_THE_PASS: usize = 570;
/// This many edits get a real build, to see whether one removes the mistake.
const MOST_CANDIDATES: usize = 3;
/// A slow fix is compared with at most this many other edits.
const MOST_RIVALS: usize = 3;

/// An edit that the search has taken.
pub struct Taken {
    /// The source after this edit and all before it.
    pub text: String,
    pub kind: EditKind,
    pub reason: String,
    /// The first line of the user's source that it changes.
    pub line: usize,
    /// The mistake that was named when it was taken.
    mistake: Option<MistakeKind>,
}

pub struct Searcher<'a> {
    original: &'a Version<'a>,
    confirmer: Confirmer<'a>,
    vocabulary: Vocabulary,
    threads: usize,
    progress: &'a dyn Fn(Progress),
    /// The smallest failing input of each version so far.
    failing: Vec<Test>,
    spent: Cost,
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
            spent: 0,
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
        self.failing.push(version.failure.smallest().test.clone());
        let (with_evidence, without_evidence) = self.list_edits(version);

        let mut screening = self.screening(version, with_evidence)?;
        if let Some(pass) = self.find_a_fix(&mut screening, version)? {
            return Ok(Some(pass));
        }
        let mut candidates = self.other_sizes(version)?;
        for edit in &candidates {
            self.tried += 1;
            let taken = self.taken(edit, version);
            if let Confirmation::Passed(pass) = self.confirm(&taken.text, version)? {
                self.chain.push(taken);
                return Ok(Some(pass));
            }
        }

        if let Some(mistake) = version.findings.mistake() {
            candidates.extend(screening.promising(|edit| edit.kind.may_mend(mistake))?);
            self.spent += screening.take_cost();
            if let Some(edited) = self.remove(mistake, &candidates, version)? {
                return self.go_on_from(&edited, version);
            }
        }
        let mut screening = self.screening(version, without_evidence)?;
        self.find_a_fix(&mut screening, version)
    }

    /// The edits that a named mistake asks for or that lie on its lines, and then all others.
    fn list_edits(&self, version: &Version) -> (Vec<Edit>, Vec<Edit>) {
        let mut edits =
            edits::list(version.tree, &self.vocabulary, &probes::clues(version.findings));
        // Lines that the search has inserted are not edited: if they need it, they were wrong.
        let inserted = changes::inserted(&self.original.tree.text, &version.tree.text);
        edits.retain(|edit| !edit.changes_any_of(&inserted, version.tree));

        let mistake = version.findings.mistake();
        let mut with_evidence = Vec::new();
        let mut without_evidence = Vec::new();
        for edit in edits {
            let has_evidence =
                mistake.is_some_and(|mistake| edit.is_suspect || edit.kind.may_mend(mistake));
            if has_evidence && with_evidence.len() < MOST_EDITS_WITH_EVIDENCE {
                with_evidence.push(edit);
            } else if without_evidence.len() < MOST_EDITS_IN_THE_PASS {
                without_evidence.push(edit);
            }
        }
        (with_evidence, without_evidence)
    }

    /// Sizes for the arrays, if an index is too high or the program needs too much memory.
    fn other_sizes(&mut self, version: &Version) -> Result<Vec<Edit>> {
        let Some(need) = probes::need_of_arrays(version) else { return Ok(Vec::new()) };
        self.spent += version.subject.timing.confirmation_cost;
        let files = self.confirmer.generated_files();
        sizing::edits(version.subject, version.tree, &files, need, self.threads)
    }

    fn screening<'v>(&self, version: &'v Version, mut edits: Vec<Edit>) -> Result<Screening<'v>> {
        if self.spent >= BUDGET {
            edits.clear();
        }
        Screening::new(version, edits, probes::first(&self.failing, version.failure), self.threads)
    }

    /// Confirms the edits that survive the screening, while the budget lasts. A slow fix may merely
    /// take away some pruning, so the screening then goes on to look for a much faster one.
    fn find_a_fix(&mut self, screening: &mut Screening, version: &Version) -> Result<Option<Pass>> {
        let mut best: Option<(Taken, Pass)> = None;
        let mut rivals = 0;
        let tried_before = self.tried;
        while self.spent < BUDGET && rivals <= MOST_RIVALS && !screening.is_done() {
            let survivor = screening.next_survivor()?;
            self.spent += screening.take_cost();
            self.tried = tried_before + screening.tried();
            (self.progress)(Progress { edits_tried: self.tried, steps: self.chain.len() });
            let Some(edit) = survivor else { continue };

            let taken = self.taken(&edit, version);
            match self.confirm(&taken.text, version)? {
                Confirmation::Passed(pass) => {
                    if best.as_ref().is_none_or(|(_, best)| pass.is_much_faster_than(best)) {
                        best = Some((taken, pass));
                    }
                    if pass.cpu_time < version.subject.timing.fast_fix_time {
                        break;
                    }
                }
                // The input that this edit fails may rule out others too.
                Confirmation::Failed(failure) => {
                    screening.add_probe(probes::up_to_the_first_fault(failure.first))?;
                }
                Confirmation::SanitizerObjects | Confirmation::Rejected => {}
            }
            if best.is_some() {
                rivals += 1;
            }
        }
        let Some((taken, pass)) = best else { return Ok(None) };
        self.chain.push(taken);
        Ok(Some(pass))
    }

    /// Takes the first of the `candidates` with which the failing input no longer shows `mistake`.
    fn remove(
        &mut self,
        mistake: MistakeKind,
        candidates: &[Edit],
        version: &Version,
    ) -> Result<Option<Subject>> {
        if self.chain.len() + 1 == MOST_EDITS_IN_A_FIX {
            return Ok(None);
        }
        for edit in candidates.iter().take(MOST_CANDIDATES) {
            self.spent += version.subject.timing.single_build_cost;
            let taken = self.taken(edit, version);
            let Some(edited) = self.confirmer.build(&taken.text, version)? else { continue };
            let test_run = Judge::new(&edited).run(version.failure.smallest().test.clone())?;
            let is_mended = test_run.verdict == Verdict::Accepted;
            if is_mended || !diagnose::shows(mistake, &edited, &test_run)? {
                self.chain.push(taken);
                return Ok(Some(edited));
            }
        }
        Ok(None)
    }

    /// Looks for the next cause in `subject`, which is `earlier` after the last edit of the chain.
    fn go_on_from(&mut self, subject: &Subject, earlier: &Version) -> Result<Option<Pass>> {
        let text = subject.program.text();
        self.spent += subject.timing.confirmation_cost;
        let first_mistake = self.original.findings.mistake();
        let mut may_be_a_step = self.chain.iter().all(|taken| taken.mistake == first_mistake);
        let length = self.chain.len();
        match self.confirmer.confirm(subject, earlier, &self.failing)? {
            // It is a whole fix, and its quick build was only too slow to show that.
            Confirmation::Passed(pass) => return Ok(Some(pass)),
            Confirmation::Failed(failure) => {
                let Ok(tree) = &Tree::parse(text, earlier.tree.syntax) else { return Ok(None) };
                let failure = &mut Failure { pace: earlier.failure.pace, ..*failure };
                failure.shrunk = shrink::shrink(subject, failure)?;
                let findings = &diagnose::failure(subject, failure)?;
                may_be_a_step &= findings.mistake() != first_mistake;
                if !findings.needs_new_code {
                    if let Some(pass) = self.mend(&Version { subject, failure, findings, tree })? {
                        return Ok(Some(pass));
                    }
                }
            }
            // Its answers are right, but it may have brought a hidden fault to light.
            Confirmation::SanitizerObjects => {}
            Confirmation::Rejected => return Ok(None),
        }
        if may_be_a_step && self.confirmer.is_a_step(subject)? {
            self.step_length = length;
        }
        Ok(None)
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
            let Confirmation::Passed(shorter) = self.confirm(&text, self.original)? else {
                continue;
            };
            if !pass.is_much_faster_than(&shorter) {
                self.chain[last].text = text;
                self.chain.remove(index);
                pass = shorter;
            }
        }
        Ok(pass)
    }

    /// Builds `text`, which was made from `version`, and puts it to all tests.
    fn confirm(&mut self, text: &str, version: &Version) -> Result<Confirmation> {
        let timing = version.subject.timing;
        self.spent += timing.single_build_cost;
        let Some(edited) = self.confirmer.build(text, version)? else {
            return Ok(Confirmation::Rejected);
        };
        let confirmation = self.confirmer.confirm(&edited, version, &self.failing)?;
        // Most edits that fail do so on one of the first files.
        let has_failed = matches!(confirmation, Confirmation::Failed(_));
        self.spent += timing.confirmation_cost / if has_failed { 8 } else { 1 };
        Ok(confirmation)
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
