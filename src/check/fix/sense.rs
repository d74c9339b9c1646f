//! Checks that tell a fix which a tutor would give from a change that only happens to pass.

use std::collections::BTreeSet;

use anyhow::Result;

use super::changes;
use super::edits::{self, Edit, Meaning, Splice};
use super::mutants::{MutantBuild, RunEnd};
use crate::check::compile::Program;
use crate::check::diagnose::{self, EventKey, EventKind, Sanitizer};
use crate::check::judge::{Judge, Test};
use crate::check::parallel;
use crate::check::source::syntax::{Node, Tree};

const MOST_NEW_TESTS: usize = 6;

/// Whether the compiler warns of a real bug on a line that is new since `old`.
pub fn keeps_a_warning(program: &Program, old: &str) -> bool {
    let is_new = |line: &str| !old.lines().any(|known| known == line);
    let mut lines = diagnose::lines_with_a_warning(program).into_iter();
    lines.any(|line| program.source().and_then(|it| it.line(line)).is_some_and(is_new))
}

/// Whether a condition that is new since `old` is never true, or never false, on the `files`. The
/// edit then only switches that condition off, and deleting it would be clearer.
///
/// To find out, one mutant crashes when the condition is true, and another when it is false.
pub fn has_an_idle_test(judge: &Judge, old: &Tree, files: &[&Test]) -> Result<bool> {
    let text = judge.program.source().map_or("", |source| &source.text);
    let Ok(tree) = Tree::parse(text, old.syntax) else { return Ok(false) };
    let (old_tests, new_tests) = (edits::simple_tests(old), edits::simple_tests(&tree));
    let count =
        |tests: &[Node], it: Node| tests.iter().filter(|each| each.text() == it.text()).count();
    let is_new = |test: &&Node| {
        let line = text.lines().nth(tree.line_at(test.range().start) - 1);
        count(&new_tests, **test) > count(&old_tests, **test)
            && !old.text.lines().any(|it| Some(it) == line)
    };
    let (grammar, mut traps) = (tree.grammar, Vec::new());
    for &test in new_tests.iter().filter(is_new).take(MOST_NEW_TESTS) {
        for operator in [grammar.and, grammar.or] {
            let trap = format!("(({}) {operator} {})", test.text(), grammar.crash);
            traps.extend(Edit::new(Meaning::Operator, 0, vec![Splice::of(test, trap)]));
        }
    }
    traps.retain(|trap| super::mutants::can_share(&tree, trap));
    let mut unsprung = Vec::from_iter(0..traps.len());
    let build =
        (!traps.is_empty()).then(|| MutantBuild::shared(judge.program, &tree, &traps, &unsprung));
    let Some(build) = build.transpose()?.flatten() else { return Ok(false) };
    unsprung.retain(|&trap| build.holds(trap));
    for file in files {
        let mut outcomes = build.run(&unsprung, file, judge.limits(file), 1, false)?.into_iter();
        // A run that was stopped might have crashed later, so only finished runs count.
        unsprung.retain(|_| outcomes.next().is_some_and(|it| it.ending == RunEnd::Done));
    }
    Ok(!unsprung.is_empty())
}

/// The sanitizers of a source before and after a change.
pub struct Sanitizers<'a, 'old, 'new> {
    pub before: &'a Sanitizer<'old>,
    pub after: &'a Sanitizer<'new>,
    pub threads: usize,
}

impl Sanitizers<'_, '_, '_> {
    /// Whether, on the `files`, the sanitizer reports an error in the changed source that it does
    /// not report in the old one, or still reports the error that was `named` as the cause.
    pub fn object(&self, named: Option<EventKey>, files: &[&Test]) -> Result<bool> {
        // For each new line, the line that it comes from. Line 0 stands for an unknown one.
        let mut origins = vec![0];
        for (line, new) in (1..).zip(changes::replacements(self.before.text(), self.after.text())) {
            origins.extend(vec![line; new.len()]);
        }
        let reports = parallel::map(files, self.threads, |file| self.after.reports(file))?;
        let traced =
            |it: EventKey| EventKey { line: origins.get(it.line).copied().unwrap_or(0), ..it };
        let reports = Vec::from_iter(reports.into_iter().flatten().map(traced));
        if named.is_some_and(|named| reports.contains(&named)) {
            return Ok(true);
        }
        let mut new: BTreeSet<(EventKind, usize)> =
            reports.iter().map(|it| (it.kind, it.line)).collect();
        for file in files {
            if !new.is_empty() {
                self.before
                    .reports(file)?
                    .iter()
                    .for_each(|it| _ = new.remove(&(it.kind, it.line)));
            }
        }
        Ok(!new.is_empty())
    }
}
