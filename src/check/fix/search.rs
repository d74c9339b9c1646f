//! Mends one named mistake at a time, as a tutor does.
//!
//! The edits that the evidence asks for are tried first. If none of them is a whole fix, one that
//! removes the mistake is kept, and the changed source is diagnosed again. When no named mistake is
//! left to remove, the other edits get one pass, and count only as a whole fix.

use std::collections::HashMap;

use anyhow::Result;

use super::confirm::{Confirmation, Confirmer, Pass};
use super::edits::{self, Edit, EditKind, Reach, Splice, Vocabulary};
use super::screening::Screening;
use super::{Progress, Version, changes, probes, sizing};
use crate::check::diagnose;
use crate::check::finding::MistakeKind;
use crate::check::judge::{Failure, Test};
use crate::check::settings::Settings;
use crate::check::shrink;
use crate::check::source::syntax::Tree;

const MOST_EDITS_IN_A_FIX: usize = 4;
/// The most edits that are screened for one named mistake, and in the last pass. Nearly all fixes of
/// real programs are among so many.
const MOST_EDITS_WITH_EVIDENCE: usize = 150;
const MOST_EDITS_IN_THE_PASS: usize = 570;
/// Once a mistake is removed, the pass is shorter. The user's next check makes the whole one.
const MOST_EDITS_IN_A_LATER_PASS: usize = 200;
/// The most survivors of one screening that get a real build.
const MOST_SURVIVORS: usize = 12;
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
    /// The smallest failing input of each version so far, the latest first.
    failing: Vec<Test>,
    /// What became of each text that got a real build and was no fix.
    no_fixes: HashMap<String, Confirmation>,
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
            no_fixes: HashMap::new(),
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
        let mut candidates =
            sizing::edits(version, &self.confirmer.generated_files(), self.threads)?;
        self.tried += candidates.len();
        if let Some(mistake) = version.findings.mistake() {
            candidates.extend(screening.promising(mistake)?);
        }

        let mut removal = None;
        for edit in &candidates {
            // Another size may still be a whole fix. The screening has shown that no other edit is.
            if removal.is_some() && !matches!(edit.kind, EditKind::Size(_)) {
                break;
            }
            let taken = self.taken(edit, version);
            match self.confirm(&taken.text, version)? {
                Confirmation::Passed(pass) => {
                    self.chain.push(taken);
                    return Ok(Some(pass));
                }
                no_fix if removal.is_none() && no_fix.removes_the_mistake_of(version)? => {
                    removal = Some((taken, no_fix));
                }
                _ => {}
            }
        }
        if let Some((taken, no_fix)) = removal {
            if self.chain.len() + 1 < MOST_EDITS_IN_A_FIX {
                self.chain.push(taken);
                return self.go_on_from(no_fix, version);
            }
        }
        let mut screening = Screening::new(version, without_evidence, probes, self.threads)?;
        self.find_a_fix(&mut screening, version)
    }

    /// The edits that a named mistake asks for or that lie on its lines, and then all others.
    fn list_edits(&self, version: &Version) -> (Vec<Edit>, Vec<Edit>) {
        let mut edits =
            edits::list(version.tree, &self.vocabulary, &probes::clues(version.findings));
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
        let is_later = !self.chain.is_empty();
        without_evidence.truncate(if is_later {
            MOST_EDITS_IN_A_LATER_PASS
        } else {
            MOST_EDITS_IN_THE_PASS
        });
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
            match self.confirm(&taken.text, version)? {
                Confirmation::Passed(pass) => {
                    if best.as_ref().is_none_or(|(_, best)| pass.is_much_faster_than(best)) {
                        best = Some((taken, pass));
                    }
                    let is_fast = pass.cpu_time < version.subject.timing.fast_fix_time;
                    builds_left = if is_fast { 0 } else { builds_left.min(MOST_RIVALS) };
                }
                no_fix => {
                    // The input that this edit fails may rule out others too.
                    if let Confirmation::Failed(_, failure) = &no_fix {
                        screening.add_probe(probes::up_to_the_first_fault(&failure.first))?;
                    }
                    self.no_fixes.insert(taken.text, no_fix);
                }
            }
        }
        let Some((taken, pass)) = best else { return Ok(None) };
        self.chain.push(taken);
        Ok(Some(pass))
    }

    /// Looks for the next cause, now that the last edit of the chain has removed that of `earlier`.
    fn go_on_from(&mut self, no_fix: Confirmation, earlier: &Version) -> Result<Option<Pass>> {
        let first_mistake = self.original.findings.mistake();
        let mut may_be_a_step = self.chain.iter().all(|taken| taken.mistake == first_mistake);
        let length = self.chain.len();
        let subject = match no_fix {
            Confirmation::Failed(subject, failure) => {
                let text = subject.program.text();
                let Ok(tree) = &Tree::parse(text, earlier.tree.syntax) else { return Ok(None) };
                let failure = &mut Failure { pace: earlier.failure.pace, ..*failure };
                failure.shrunk = shrink::shrink(&subject, failure)?;
                let findings = &diagnose::failure(&subject, failure)?;
                may_be_a_step &= findings.mistake() != first_mistake;
                let next = Version { subject: &subject, failure, findings, tree };
                if !findings.needs_new_code {
                    if let Some(pass) = self.mend(&next)? {
                        return Ok(Some(pass));
                    }
                }
                subject
            }
            Confirmation::SanitizerObjects(subject) => subject,
            Confirmation::Passed(_) | Confirmation::Rejected => return Ok(None),
        };
        if may_be_a_step && self.confirmer.is_a_step(&subject)? {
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
        match self.no_fixes.remove(text) {
            Some(known) => Ok(known),
            None => self.confirmer.confirm(text, version, &self.failing),
        }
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
