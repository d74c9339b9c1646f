//! Finds a small change with which a failing source passes, by trying many.
//!
//! ```text
//! syntax  ->  edits  ->  quick builds, on probes (round)  ->  the real build (confirm)  ->  sense
//!   ^------------------ a step that mends one fault of several (search) ---------------'
//! ```

mod budget;
mod changes;
mod confirm;
mod edits;
mod mutants;
mod naming;
mod probes;
mod screening;
mod search;
mod sense;

use anyhow::Result;

use self::search::{Searcher, Version};
use crate::check::diagnose::{Findings, Sanitizer};
use crate::check::finding::MistakeKind;
use crate::check::judge::{Judge, Pace, Tests, Trial};
use crate::check::report::{Repair, SearchResult};
use crate::check::source::syntax::Tree;

/// No judge of these problems takes a longer source.
const MOST_BYTES: usize = 1 << 16;
const MOST_LINES: usize = 3000;

/// What is known of a failure when a round of the search begins.
pub struct Failing<'a, 'built> {
    pub judge: &'a Judge<'a>,
    pub sanitizer: &'a Sanitizer<'built>,
    pub tests: &'a Tests,
    pub pace: Pace,
    pub first: &'a Trial,
    pub smallest: &'a Trial,
    pub threads: usize,
}

#[derive(Clone, Copy)]
pub struct Progress {
    pub edits_tried: usize,
    /// How many faults the current version of the source has mended.
    pub steps: usize,
}

/// Searches for a fix. Also returns the `findings`, updated with what the fix reveals.
pub fn search(
    failing: &Failing,
    findings: &Findings,
    progress: &dyn Fn(Progress),
) -> Result<(SearchResult, Findings)> {
    let tree = match parse(failing, findings) {
        Ok(tree) => tree,
        Err(reason) => return Ok((SearchResult::NotRun(reason), findings.clone())),
    };
    progress(Progress { edits_tried: 0, steps: 0 });
    let mut searcher = Searcher::new(failing, findings, progress);
    let pass = searcher.search(&tree)?;
    let versions =
        if pass.is_some() { &searcher.chain[..] } else { searcher.first_step.as_slice() };
    let repair = versions.last().map(|Version { text, .. }| Repair {
        changes: changes::between(&tree.text, text),
        reasons: versions.iter().map(|version| version.reason.clone()).collect(),
        cases: pass.map(|pass| pass.cases),
    });
    let meanings = Vec::from_iter(searcher.chain.iter().map(|version| version.meaning.clone()));
    let findings = naming::with_fix(findings.clone(), &meanings, failing.smallest);
    Ok((SearchResult::Done { edits_tried: searcher.tried, repair }, findings))
}

/// Fails with the reason why there can be no search.
fn parse(failing: &Failing, findings: &Findings) -> Result<Tree, &'static str> {
    let program = failing.judge.program;
    let source = program.source().ok_or("a command has no source to change")?;
    let syntax = program.language().and_then(|language| language.syntax);
    let syntax = syntax.ok_or("only C, C++, Java and Python can be searched")?;
    if findings.mistake() == Some(MistakeKind::OtherProblem) {
        return Err("no small change makes it a solution of this problem");
    }
    if source.text.len() > MOST_BYTES || source.text.lines().count() > MOST_LINES {
        return Err("the source is too long");
    }
    Tree::parse(&source.text, syntax)
}
