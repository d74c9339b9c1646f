//! Checks that tell a fix which a tutor would give from a change that only happens to pass.

use anyhow::Result;

use super::edits::{self, Edit, EditKind, Splice};
use super::mutants::{self, MutantBuild, RunEnd};
use super::{Version, changes};
use crate::check::compile::Program;
use crate::check::diagnose::{self, Sanitizer};
use crate::check::judge::{Judge, RandomFiles, Subject, Test};
use crate::check::parallel;
use crate::check::source::syntax::{Node, Role, Tree};

const MOST_CONDITIONS: usize = 6;
/// The cases that the old source solves are taken from so many small files.
const SMALL_FILES: usize = 6;
/// On fewer cases than this, a condition may well keep its value by chance.
const LEAST_SOLVED_CASES: usize = 20;

/// Whether the compiler warns of a real bug on a line that is new since `old`.
pub fn keeps_a_warning(program: &Program, old: &str) -> bool {
    let numbers = diagnose::lines_with_a_warning(program);
    let mut lines = numbers.into_iter().filter_map(|number| program.source()?.line(number));
    lines.any(|line| changes::is_new(line, old))
}

/// Whether the edit only switches a condition off. Deleting that condition would be clearer, and if
/// it is a prune, the real fault lies elsewhere.
pub fn switches_off_a_condition(old: &Version, edited: &Subject, files: &[&Test]) -> Result<bool> {
    let Ok(tree) = Tree::parse(edited.program.text(), old.tree.syntax) else { return Ok(false) };
    let is_changed =
        |node: Node| changes::is_on_a_new_line(&old.tree.text, &tree.text, node.range().start);
    let before = edits::simple_conditions(old.tree);
    let mut after = edits::simple_conditions(&tree);
    if before.len() != after.len() || old.tree.text.lines().count() != tree.text.lines().count() {
        after.retain(|&new| is_changed(new) && before.iter().all(|old| old.text() != new.text()));
        return Ok(unseen_values(edited, &tree, &after, files)?.contains(&true));
    }

    // Each condition that a changed line feeds is compared with what it was before.
    let is_set =
        |name: &Node| name.is_target() || matches!(name.field_name(), "declarator" | "name");
    let set = tree.root().each(Role::Name).filter(|name| is_set(name) && is_changed(*name));
    let set: Vec<&str> = set.map(Node::text).collect();
    let is_fed = |&(_, node): &(Node, Node)| {
        is_changed(node) || node.each(Role::Name).any(|name| set.contains(&name.text()))
    };
    let (before, after): (Vec<Node>, Vec<Node>) =
        before.into_iter().zip(after).filter(is_fed).unzip();
    if after.is_empty() {
        return Ok(false);
    }
    let loses_a_value = |files: &[&Test]| -> Result<bool> {
        let unseen_now = unseen_values(edited, &tree, &after, files)?;
        if !unseen_now.contains(&true) {
            return Ok(false);
        }
        let unseen_before = unseen_values(old.subject, old.tree, &before, files)?;
        Ok(unseen_now.into_iter().zip(unseen_before).any(|(now, before)| now && !before))
    };
    // A prune that is switched off may still fire at the very start, on a case with no solution.
    let solved = solved_cases(old.subject)?;
    Ok(loses_a_value(files)? || solved.map_or(Ok(false), |solved| loses_a_value(&[&solved]))?)
}

/// Small cases whose answer is not NO or 0, and which the `subject` gets right.
fn solved_cases(subject: &Subject) -> Result<Option<Test>> {
    let judge = Judge::new(subject).with_shorter_limit(subject.timing.probe_time);
    let mut random = RandomFiles::new(subject.problem, 5);
    let mut solved = Vec::new();
    for _ in 0..SMALL_FILES {
        let mut cases = random.small(5);
        cases.retain(subject.problem.is_quick);
        let Some(probe) = judge.probe(cases)? else { continue };
        let with_a_solution = probe.right_cases().filter(|&(_, answer)| answer > 0);
        solved.extend(with_a_solution.map(|(case, _)| case.clone()));
    }
    if solved.len() < LEAST_SOLVED_CASES {
        return Ok(None);
    }
    Ok(Test::new(subject.problem, solved, None).ok())
}

/// For each of the first `conditions`, whether it is never true on the `files`, and then whether it
/// is never false. To find out, one mutant crashes when it is true, and another when it is false.
fn unseen_values(
    subject: &Subject,
    tree: &Tree,
    conditions: &[Node],
    files: &[&Test],
) -> Result<Vec<bool>> {
    let grammar = tree.grammar;
    let mut traps = Vec::new();
    for &condition in conditions.iter().take(MOST_CONDITIONS) {
        for operator in [grammar.and, grammar.or] {
            let trap = format!("(({}) {operator} {})", condition.text(), grammar.crash);
            traps.extend(Edit::new(EditKind::Operator, 0, vec![Splice::of(condition, trap)]));
        }
    }
    let mut unsprung: Vec<usize> = (0..traps.len()).collect();
    unsprung.retain(|&trap| mutants::can_share(tree, &traps[trap]));
    if unsprung.is_empty() {
        return Ok(Vec::new());
    }
    let Some(build) = MutantBuild::shared(&subject.program, tree, &traps, &unsprung)? else {
        return Ok(Vec::new());
    };
    unsprung.retain(|&trap| build.holds(trap));
    for file in files {
        let outcomes = build.run(&unsprung, file, Judge::new(subject).limits(file), 1, false)?;
        // A run that was stopped might have crashed later, so only finished runs count.
        let runs = unsprung.into_iter().zip(outcomes);
        let finished = runs.filter(|(_, outcome)| outcome.ending == RunEnd::Done);
        unsprung = finished.map(|(trap, _)| trap).collect();
    }
    Ok((0..traps.len()).map(|trap| unsprung.contains(&trap)).collect())
}

/// Whether, on the `files`, the sanitizer reports an error in the `new` source that it does not
/// report in the `original`, or still reports the error that was named as the cause.
pub fn sanitizer_objects(
    original: &Version,
    new: &Subject,
    files: &[&Test],
    threads: usize,
) -> Result<bool> {
    let old = original.subject;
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
    if original.findings.named_event.is_some_and(|named| errors.contains(&named)) {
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
