//! Checks that tell a fix which a tutor would give from a change that only happens to pass.

use anyhow::Result;

use super::changes;
use super::edits::{self, Edit, EditKind, Splice};
use super::mutants::{self, MutantBuild, RunEnd};
use crate::check::compile::Program;
use crate::check::diagnose::{self, EventKey, Sanitizer};
use crate::check::judge::{Judge, Subject, Test};
use crate::check::parallel;
use crate::check::source::syntax::{Node, Tree};

const MOST_NEW_CONDITIONS: usize = 6;

/// Whether the compiler warns of a real bug on a line that is new since `old`.
pub fn keeps_a_warning(program: &Program, old: &str) -> bool {
    let numbers = diagnose::lines_with_a_warning(program);
    let mut lines = numbers.into_iter().filter_map(|number| program.source()?.line(number));
    lines.any(|line| is_new(line, old))
}

fn is_new(line: &str, old: &str) -> bool {
    !old.lines().any(|known| known == line)
}

/// Whether a condition that is new since `old` is never true, or never false, on the `files`. The
/// edit then only switches that condition off, and deleting it would be clearer.
///
/// To find out, one mutant crashes when the condition is true, and another when it is false.
pub fn has_an_idle_condition(edited: &Subject, old: &Tree, files: &[&Test]) -> Result<bool> {
    let Ok(tree) = Tree::parse(edited.program.text(), old.syntax) else { return Ok(false) };
    let grammar = tree.grammar;
    let mut traps = Vec::new();
    for condition in new_conditions(old, &tree).into_iter().take(MOST_NEW_CONDITIONS) {
        for operator in [grammar.and, grammar.or] {
            let trap = format!("(({}) {operator} {})", condition.text(), grammar.crash);
            traps.extend(Edit::new(EditKind::Operator, 0, vec![Splice::of(condition, trap)]));
        }
    }
    traps.retain(|trap| mutants::can_share(&tree, trap));
    if traps.is_empty() {
        return Ok(false);
    }
    let mut unsprung = Vec::from_iter(0..traps.len());
    let Some(build) = MutantBuild::shared(&edited.program, &tree, &traps, &unsprung)? else {
        return Ok(false);
    };
    unsprung.retain(|&trap| build.holds(trap));
    for file in files {
        let limits = Judge::new(edited).limits(file);
        let outcomes = build.run(&unsprung, file, limits, 1, false)?;
        // A run that was stopped might have crashed later, so only finished runs count.
        let runs = unsprung.into_iter().zip(outcomes);
        let finished = runs.filter(|(_, outcome)| outcome.ending == RunEnd::Done);
        unsprung = finished.map(|(trap, _)| trap).collect();
    }
    Ok(!unsprung.is_empty())
}

/// The conditions on changed lines that `new` has more often than `old`.
fn new_conditions<'a>(old: &Tree, new: &'a Tree) -> Vec<Node<'a>> {
    let count = |tree: &Tree, code: &str| {
        edits::simple_conditions(tree).iter().filter(|condition| condition.text() == code).count()
    };
    let mut conditions = edits::simple_conditions(new);
    conditions.retain(|condition| {
        let line = new.text.lines().nth(new.line_at(condition.range().start) - 1);
        line.is_none_or(|line| is_new(line, &old.text))
            && count(new, condition.text()) > count(old, condition.text())
    });
    conditions
}

/// Whether, on the `files`, the sanitizer reports an error in the `new` source that it does not
/// report in the `old` one, or still reports the error that was `named` as the cause.
pub fn sanitizer_objects(
    old: &Subject,
    new: &Subject,
    named: Option<EventKey>,
    files: &[&Test],
    threads: usize,
) -> Result<bool> {
    // For each new line, the line that it comes from. Line 0 stands for an unknown one.
    let mut origins = vec![0];
    let replacements = changes::replacements(old.program.text(), new.program.text());
    for (line, new_lines) in (1..).zip(replacements) {
        origins.extend(vec![line; new_lines.len()]);
    }
    let sanitizer = Sanitizer::new(new);
    let mut errors = parallel::map(files, threads, |file| sanitizer.errors(file))?.concat();
    for error in &mut errors {
        error.line = origins.get(error.line).copied().unwrap_or(0);
    }
    if named.is_some_and(|named| errors.contains(&named)) {
        return Ok(true);
    }
    for file in files {
        if errors.is_empty() {
            break;
        }
        for known in Sanitizer::new(old).errors(file)? {
            errors.retain(|error| error.kind != known.kind || error.line != known.line);
        }
    }
    Ok(!errors.is_empty())
}
