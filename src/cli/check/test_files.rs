//! The tests that the options ask for: generated ones, or those of a file, a folder or a zip.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::options::Options;
use crate::check::class::{Archive, Entry, is_hidden, leads_outside};
use crate::check::judge::{NamedTest, Test, TestSet};
use crate::check::spec::ProblemSpec;
use crate::cli::generate::Seed;
use crate::cli::io::{Input, folders, messages};
use crate::support::deadline::Limit;
use crate::support::text::{escape, shown};
use crate::tools::answers::Undecided;
use crate::tools::files::{has_extension, is_folder_or_zip, is_zip};

/// The limit on the size of all tests, of which several copies are held in memory. It is enough for
/// the largest case that can be solved.
const MOST_MEGABYTES: usize = 80;
/// The memory that a case takes in addition to its cells.
const CASE_BYTES: usize = 100;

/// Returns `None` if the user's input has a case whose right answer we cannot work out.
pub fn choose(
    problem: &'static ProblemSpec,
    options: &Options,
    seed: Seed,
) -> Result<Option<TestSet>> {
    let Some(path) = &options.input else {
        let rounds = options.rounds.unwrap_or(TestSet::DEFAULT_RANDOM_FILES);
        let family = options.family.as_deref();
        return Ok(Some(TestSet::generated(problem, seed.choose(), rounds, family)));
    };
    warn_of_idle_options(options);
    let mut reader = TestReader { problem, bytes: 0 };
    // Every file is read even after an undecided one, so that all errors and warnings are told.
    let mut tests = Vec::new();
    if path.is_dir() {
        for file in folders::inputs_in(path)? {
            tests.push(reader.read_file(&file)?);
        }
    } else if is_zip(path) {
        tests = reader.read_zip(path, options)?;
    } else {
        tests.push(reader.read_file(path)?);
    }
    let Some(kept) = tests.into_iter().collect() else { return Ok(None) };
    let has_score = is_folder_or_zip(path);
    Ok(Some(TestSet { problem, kept, long: [].into(), random: None, has_score }))
}

/// Warns of the options that only choose generated tests.
fn warn_of_idle_options(options: &Options) {
    let for_generated_tests = [
        ("--seed", options.seed.is_some()),
        ("--rounds", options.rounds.is_some()),
        ("--family", options.family.is_some()),
    ];
    for (option, is_given) in for_generated_tests {
        if is_given {
            messages::warning(&format!("{option} has no effect beside --input"));
        }
    }
}

/// Reads inputs, and works out their right answers. A test is `None` if a case stays undecided.
struct TestReader {
    problem: &'static ProblemSpec,
    /// The memory of all tests so far.
    bytes: usize,
}

impl TestReader {
    fn read_file(&mut self, path: &Path) -> Result<Option<NamedTest>> {
        self.read(Input::open(Some(path), self.problem.format())?)
    }

    fn read_zip(&mut self, path: &Path, options: &Options) -> Result<Vec<Option<NamedTest>>> {
        let unreadable = || format!("cannot read `{}`", shown(path));
        let archive = Archive::open(path).with_context(unreadable)?;
        let inputs = inputs_among(archive.entries(options.name_encoding).with_context(unreadable)?);
        ensure!(!inputs.is_empty(), "`{}` has no `.in` file", shown(path));
        let wanted = Vec::from_iter(inputs.iter().map(|entry| entry.packed));
        archive.hold_to_limits(&wanted).with_context(unreadable)?;
        let mut tests = Vec::new();
        for entry in &inputs {
            let name = format!("{}/{}", shown(path), escape(name_of(entry)));
            let bytes =
                archive.unpack(entry.packed).with_context(|| format!("cannot read `{name}`"))?;
            tests.push(self.read(Input { name, bytes: Box::new(bytes), is_terminal: false })?);
        }
        Ok(tests)
    }

    fn read(&mut self, input: Input) -> Result<Option<NamedTest>> {
        let problem = self.problem;
        let name = input.name.clone();
        let mut reader = input.cases(problem.format());
        let cases = reader.by_ref().map(|case| {
        let case = case?;
        self.bytes += case.size().cells() + CASE_BYTES;
        ensure!(
            self.bytes <= MOST_MEGABYTES << 20,
            "{name}: the tests are too large: `check` holds {MOST_MEGABYTES} MB of cases at most"
        );
        Ok(case)
    });
        let cases: Result<Vec<_>> = cases.collect();
        for warning in reader.take_warnings() {
            messages::warning(&warning);
        }
        match Test::new(problem, cases?, problem.core().solving_time) {
            Ok(test) => Ok(Some(NamedTest { name: format!("`{name}`"), test })),
            Err(Undecided { case, limit: Limit::Allocation }) => {
                bail!("{name}: case {case} needs more memory than the system grants")
            }
            Err(Undecided { case, .. }) => {
                messages::warning(&format!(
                    "{name}: case {case} is UNKNOWN, so no solution can be judged on it"
                ));
                Ok(None)
            }
        }
    }
}

/// The `.in` files nearest the top, since a zip is often wrapped in a folder. They are sorted.
fn inputs_among(entries: Vec<Entry>) -> Vec<Entry> {
    let mut inputs = Vec::new();
    for entry in entries {
        let name = name_of(&entry);
        if !has_extension(name, &["in"]) {
            continue;
        }
        if entry.is_link || leads_outside(name) {
            messages::warning(&format!("skipped `{}`: it leads out of the zip", escape(name)));
        } else if !name.split('/').any(is_hidden) {
            inputs.push(entry);
        }
    }
    let depth = |entry: &Entry| name_of(entry).matches('/').count();
    let least_depth = inputs.iter().map(depth).min();
    inputs.retain(|entry| Some(depth(entry)) == least_depth);
    inputs.sort_by_cached_key(|entry| {
        let name = name_of(entry);
        (folders::numeric_order(name), name.to_owned())
    });
    inputs
}

fn name_of(entry: &Entry) -> &str {
    entry.name.text.trim_start_matches("./")
}
