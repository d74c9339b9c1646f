//! Builds and runs mutants, each of which is the source with one edit. These quick builds can rule
//! an edit out, but only a real build can confirm it.

mod batch;
mod outcome;
mod schemata;
mod units;

use std::collections::BTreeSet;

use anyhow::Result;

pub use self::outcome::{Outcome, RunEnd};
use super::edits::Edit;
use crate::check::compile::{Build, Program, Purpose, line_named};
use crate::check::judge::Test;
use crate::check::parallel;
use crate::check::sandbox::Limits;
use crate::check::source::syntax::{Syntax, Tree};

/// Stands for the source as it is, among the indexes of edits.
pub const UNCHANGED: usize = usize::MAX;
/// The most times that the compiler is asked for one quick build.
const MOST_BUILDS: usize = 5;
/// Fewer mutants than this are not worth the start of another driver.
const SMALLEST_BATCH: usize = 32;

pub struct MutantBuild {
    program: Program,
    /// The edit that each number selects. `None` if the program is a single mutant.
    members: Option<Vec<usize>>,
}

/// Whether an edit can share a quick build with others.
pub fn can_share(tree: &Tree, edit: &Edit) -> bool {
    tree.syntax == Syntax::Python || schemata::fits(tree, edit)
}

impl MutantBuild {
    pub fn alone(program: &Program, text: String, purpose: Purpose) -> Result<Option<Self>> {
        let built = program.rebuild(Some(text), purpose)?.built();
        Ok(built.map(|program| Self { program, members: None }))
    }

    /// A quick build of the unchanged source and of those `chosen` edits that the compiler takes.
    pub fn shared(
        program: &Program,
        tree: &Tree,
        edits: &[Edit],
        chosen: &[usize],
    ) -> Result<Option<Self>> {
        let members = [&[UNCHANGED], chosen].concat();
        if tree.syntax == Syntax::Python {
            Self::as_driver(program, tree, edits, members)
        } else {
            Self::as_schema(program, tree, edits, members)
        }
    }

    /// Python needs no compiler, so its driver holds the whole text of each mutant.
    fn as_driver(
        program: &Program,
        tree: &Tree,
        edits: &[Edit],
        members: Vec<usize>,
    ) -> Result<Option<Self>> {
        let text_of = |&index: &usize| match edits.get(index) {
            Some(edit) => edit.apply(&tree.text),
            None => tree.text.clone(),
        };
        let texts: Vec<String> = members.iter().map(text_of).collect();
        let build = Self::alone(program, batch::python_driver(&texts)?, Purpose::Mutants)?;
        Ok(build.map(|build| Self { members: Some(members), ..build }))
    }

    /// Compiles all `members` into one program, and drops those that cause compile errors. The
    /// first member is the unchanged source, and stays first.
    fn as_schema(
        program: &Program,
        tree: &Tree,
        edits: &[Edit],
        mut members: Vec<usize>,
    ) -> Result<Option<Self>> {
        for _ in 0..MOST_BUILDS {
            // Edits at the same place get consecutive numbers.
            members[1..].sort_by_key(|&index| edits[index].splices[0].range.start);
            let numbered =
                members.iter().enumerate().skip(1).map(|(number, &index)| (number, &edits[index]));
            let schema = schemata::combine(tree, numbered);
            let error = match program.rebuild(Some(schema.text), Purpose::Mutants)? {
                Build::Built(program) => {
                    return Ok(Some(Self { program, members: Some(members) }));
                }
                Build::Failed(error) => error,
            };
            let lines = lines_named(&error.messages, &error.source_name);
            let blamed = schema.owners.iter().filter(|owner| owner.has_any_of(&lines));
            let rejected: BTreeSet<usize> = blamed.map(|owner| members[owner.number]).collect();
            if rejected.is_empty() {
                // No edit can be blamed for the errors, so try again with only the likelier half.
                members[1..].sort();
                members.truncate(members.len().div_ceil(2));
            }
            members.retain(|index| !rejected.contains(index));
        }
        Ok(None)
    }

    /// The number that selects `edit` when the program runs.
    fn number_of(&self, edit: usize) -> usize {
        let Some(members) = &self.members else { return 0 };
        members.iter().position(|&member| member == edit).unwrap_or(0)
    }

    pub fn holds(&self, edit: usize) -> bool {
        self.members.as_ref().is_none_or(|members| members.contains(&edit))
    }

    /// Runs each of the `edits` on `test`. All of them must be in this build.
    pub fn run(
        &self,
        edits: &[usize],
        test: &Test,
        limits: Limits,
        threads: usize,
        in_batches: bool,
    ) -> Result<Vec<Outcome>> {
        let numbers: Vec<usize> = edits.iter().map(|&edit| self.number_of(edit)).collect();
        if self.members.is_some() && in_batches {
            let batch_size = numbers.len().div_ceil(threads).max(SMALLEST_BATCH);
            let batches: Vec<&[usize]> = numbers.chunks(batch_size).collect();
            let run = |numbers: &&[usize]| batch::run(&self.program, numbers, test, limits);
            return Ok(parallel::map(&batches, threads, run)?.concat());
        }
        parallel::map(&numbers, threads, |number| {
            let number = number.to_string();
            let variables = [("GRIDJUDGE_EDIT", &number[..]), batch::JAVA_OPTIONS];
            Ok(Outcome::of(self.program.run_with(&test.input, limits, &variables)?))
        })
    }
}

/// The lines of the source that the compiler's errors and their notes mention.
fn lines_named(messages: &str, source_name: &str) -> BTreeSet<usize> {
    let without_warnings = messages.lines().filter(|text| !text.contains(": warning: "));
    without_warnings.filter_map(|text| line_named(text, source_name)).collect()
}
