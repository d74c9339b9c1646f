//! Finds a small change with which a failing source passes, by trying many.
//!
//! ```text
//! edits, sizing  ->  quick builds, on probes (screening)  ->  the real build (confirm)  ->  sense
//!   ^------------------ an edit that removes a named mistake (search) --------------------'
//! ```

mod budget;
mod changes;
mod confirm;
mod edits;
mod mutants;
mod naming;
mod probes;
mod repair;
mod screening;
mod search;
mod sense;
mod sizing;

use anyhow::Result;

use self::edits::EditKind;
pub use self::repair::{Change, Repair, SearchResult};
use self::search::Searcher;
use crate::check::diagnose::Findings;
use crate::check::finding::MistakeKind;
use crate::check::judge::{Failure, Subject};
use crate::check::settings::Settings;
use crate::check::source::syntax::{Syntax, Tree};

/// No judge of these problems takes a longer source.
const MOST_BYTES: usize = 1 << 16;
const MOST_LINES: usize = 3000;

#[derive(Clone, Copy)]
pub struct Progress {
    pub edits_tried: usize,
    /// How many faults the current version of the source has mended.
    pub steps: usize,
}

/// One version of the source, with what is known of its failure.
struct Version<'a> {
    subject: &'a Subject,
    failure: &'a Failure,
    findings: &'a Findings,
    tree: &'a Tree,
}

/// An edit that the search has taken.
#[derive(Clone)]
struct Taken {
    /// The source after this edit and all before it.
    text: String,
    kind: EditKind,
    reason: String,
    /// The first line of the user's source that it changes.
    line: usize,
    /// The mistake that was named when it was taken.
    mistake: Option<MistakeKind>,
}

impl Taken {
    fn is_for_its_mistake(&self) -> bool {
        self.mistake.is_some_and(|mistake| self.kind.may_mend(mistake))
    }
}

/// Searches for a fix, and updates the `findings` with what it reveals.
pub fn search(
    subject: &Subject,
    failure: &Failure,
    findings: &mut Findings,
    settings: &Settings,
    progress: &dyn Fn(Progress),
) -> Result<SearchResult> {
    let tree = match parse(subject, findings) {
        Ok(tree) => tree,
        Err(reason) => return Ok(SearchResult::NotRun(reason)),
    };
    progress(Progress { edits_tried: 0, steps: 0 });
    let original = Version { subject, failure, findings, tree: &tree };
    let mut searcher = Searcher::new(&original, settings, progress);
    let pass = searcher.search()?;
    let Searcher { mut chain, step_length, tried: edits_tried, confirmer, .. } = searcher;
    if pass.is_none() {
        chain.truncate(step_length);
    }
    let changes = chain.last().map(|last| changes::between(&tree.text, &last.text));
    chain.sort_by_key(|taken| taken.line);
    let mut reasons: Vec<String> = Vec::new();
    for taken in &chain {
        if !reasons.contains(&taken.reason) {
            reasons.push(taken.reason.clone());
        }
    }
    let cases = pass.is_some().then_some(confirmer.cases);
    let repair = changes.map(|changes| Repair { changes, reasons, cases });
    if pass.is_some() {
        let kinds: Vec<_> = chain.into_iter().map(|taken| taken.kind).collect();
        naming::rename_after_the_fix(findings, &kinds, failure.smallest());
    }
    Ok(SearchResult::Done { edits_tried, repair })
}

/// Fails with the reason why there can be no search.
fn parse(subject: &Subject, findings: &Findings) -> Result<Tree, &'static str> {
    let language = subject.program.language().ok_or("a command has no source to change")?;
    let syntax = Syntax::of(language).ok_or("only C, C++, Java and Python can be searched")?;
    if findings.mistake() == Some(MistakeKind::OtherProblem) {
        return Err("no small change makes it a solution of this problem");
    }
    if findings.needs_new_code {
        return Err("a part of the method is missing");
    }
    let text = subject.program.text();
    if text.len() > MOST_BYTES || text.lines().count() > MOST_LINES {
        return Err("the source is too long");
    }
    Tree::parse(text, syntax)
}
