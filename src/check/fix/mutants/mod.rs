//! Builds and runs mutants, each of which is the source with one edit. These quick builds can rule
//! an edit out, but only a real build can confirm it.

mod batch;
mod outcome;
mod schemata;

use std::collections::BTreeSet;

use anyhow::Result;

pub use self::outcome::{Gain, Outcome, RunEnd};
use super::edits::Edit;
use crate::check::compile::{Build, Program, Purpose};
use crate::check::judge::Test;
use crate::check::parallel;
use crate::check::sandbox::Limits;
use crate::check::source::syntax::{Syntax, Tree};

/// Stands for the source as it is, among the indexes of edits.
pub const UNCHANGED: usize = usize::MAX;
/// The most times that the compiler is asked for one quick build.
const MOST_BUILDS: usize = 5;

pub struct MutantBuild {
    program: Program,
    /// The edit that each number selects. `None` if the program is a single mutant.
    members: Option<Vec<usize>>,
    pub builds: usize,
}

/// Whether an edit can share a quick build with others.
pub fn can_share(tree: &Tree, edit: &Edit) -> bool {
    tree.syntax == Syntax::Python || schemata::fits(tree, edit)
}

impl MutantBuild {
    pub fn alone(program: &Program, text: String, purpose: Purpose) -> Result<Option<Self>> {
        let built = program.rebuild(Some(text), purpose)?.built();
        Ok(built.map(|program| Self { program, members: None, builds: 1 }))
    }

    /// A quick build of the unchanged source and of those `chosen` edits that the compiler takes.
    pub fn shared(
        program: &Program,
        tree: &Tree,
        edits: &[Edit],
        chosen: &[usize],
    ) -> Result<Option<Self>> {
        let mut members = [&[UNCHANGED], chosen].concat();
        if tree.syntax == Syntax::Python {
            let text = |&index: &usize| {
                edits.get(index).map_or(tree.text.clone(), |it| it.apply(&tree.text))
            };
            let driver = batch::python_driver(&members.iter().map(text).collect::<Vec<_>>())?;
            let build = Self::alone(program, driver, Purpose::Mutants)?;
            return Ok(build.map(|build| Self { members: Some(members), ..build }));
        }
        for builds in 1..=MOST_BUILDS {
            // Edits at the same place get consecutive numbers.
            members[1..].sort_by_key(|&index| edits[index].splices[0].range.start);
            let numbered =
                members.iter().enumerate().skip(1).map(|(number, &it)| (number, &edits[it]));
            let schema = schemata::combine(tree, numbered);
            let refusal = match program.rebuild(Some(schema.text), Purpose::Mutants)? {
                Build::Built(program) => {
                    return Ok(Some(Self { program, members: Some(members), builds }));
                }
                Build::Failed(refusal) => refusal,
            };
            let name = program.source().map(|it| &*it.name).unwrap_or_default();
            let lines: BTreeSet<usize> = lines_named(&refusal.messages, name).collect();
            let blamed =
                schema.owners.into_iter().filter(|it| lines.range(it.0.clone()).next().is_some());
            let refused: BTreeSet<usize> = blamed.map(|(_, number)| members[number]).collect();
            if refused.is_empty() {
                // No edit can be blamed for the errors, so try again with only the likelier half.
                members[1..].sort();
                members.truncate(members.len().div_ceil(2));
            }
            members.retain(|index| !refused.contains(index));
        }
        Ok(None)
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
        let number = |edit: &usize| self.members.iter().flatten().position(|member| member == edit);
        let numbers: Vec<usize> = edits.iter().map(|edit| number(edit).unwrap_or(0)).collect();
        if self.members.is_some() && in_batches {
            let shares: Vec<&[usize]> =
                numbers.chunks(numbers.len().div_ceil(threads).max(32)).collect();
            let run = |share: &&[usize]| batch::run(&self.program, share, test, limits);
            return Ok(parallel::map(&shares, threads, run)?.concat());
        }
        parallel::map(&numbers, threads, |number| {
            let number = number.to_string();
            let variables = [("GRIDJUDGE_EDIT", &number[..]), batch::JAVA_OPTIONS];
            Ok(Outcome::of(self.program.run_with(&test.input, limits, &variables)?))
        })
    }
}

/// The line numbers of `source` that the compiler's errors and their notes mention.
fn lines_named<'m>(messages: &'m str, source: &'m str) -> impl Iterator<Item = usize> + 'm {
    let places = messages.lines().filter(|line| !line.contains(": warning: "));
    places.filter_map(move |line| line.split_once(source)?.1.split(':').nth(1)?.parse().ok())
}
