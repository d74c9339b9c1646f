//! The tests that the options ask for: generated ones, or those of a file, a folder or a zip.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::options::Options;
use crate::check::class::{Archive, is_hidden, leads_outside};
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
        return Ok(Some(TestSet::generated(
            problem,
            seed.choose(),
            rounds,
            options.family.as_deref(),
        )));
    };
    let given = [options.seed.is_some(), options.rounds.is_some(), options.family.is_some()];
    for (option, _) in ["--seed", "--rounds", "--family"].iter().zip(given).filter(|it| it.1) {
        messages::warning(&format!("{option} has no effect beside --input"));
    }
    let bytes = &mut 0;
    let mut of_file =
        |path: &Path| solved(problem, Input::open(Some(path), problem.format())?, bytes);
    let tests: Result<Vec<_>> = if path.is_dir() {
        folders::inputs_in(path)?.iter().map(|path| of_file(path)).collect()
    } else if is_zip(path) {
        of_zip(problem, path, options, bytes)
    } else {
        of_file(path).map(|test| vec![test])
    };
    let kept = tests?.into_iter().collect::<Option<_>>();
    Ok(kept.map(|kept| TestSet {
        problem,
        kept,
        long: [].into(),
        random: None,
        has_score: is_folder_or_zip(path),
    }))
}

/// The `.in` files nearest the top, since a zip is often wrapped in a folder.
fn of_zip(
    problem: &'static ProblemSpec,
    path: &Path,
    options: &Options,
    bytes: &mut usize,
) -> Result<Vec<Option<NamedTest>>> {
    let unreadable = || format!("cannot read `{}`", shown(path));
    let archive = Archive::open(path).with_context(unreadable)?;
    let mut inputs = Vec::new();
    for entry in archive.entries(options.name_encoding).with_context(unreadable)? {
        let name = entry.name.text.trim_start_matches("./");
        if !has_extension(name, &["in"]) {
            continue;
        }
        if entry.is_link || leads_outside(name) {
            messages::warning(&format!("skipped `{}`: it leads out of the zip", escape(name)));
        } else if !name.split('/').any(is_hidden) {
            inputs.push((name.matches('/').count(), name.to_owned(), entry.packed));
        }
    }
    let least_depth = inputs.iter().map(|&(depth, ..)| depth).min();
    ensure!(least_depth.is_some(), "`{}` has no `.in` file", shown(path));
    inputs.retain(|&(depth, ..)| Some(depth) == least_depth);
    inputs.sort_by_cached_key(|(_, name, _)| (folders::numeric_order(name), name.clone()));
    let wanted = Vec::from_iter(inputs.iter().map(|&(.., packed)| packed));
    archive.hold_to_limits(&wanted).with_context(unreadable)?;
    let read = |(_, name, packed): (_, String, _)| {
        let name = format!("{}/{}", shown(path), escape(&name));
        let entry = archive.unpack(packed).with_context(|| format!("cannot read `{name}`"))?;
        solved(problem, Input { name, bytes: Box::new(entry), is_terminal: false }, bytes)
    };
    inputs.into_iter().map(read).collect()
}

/// Reads `input` and works out its right answers. `bytes` adds up the memory of all tests so far.
fn solved(
    problem: &'static ProblemSpec,
    input: Input,
    bytes: &mut usize,
) -> Result<Option<NamedTest>> {
    let name = input.name.clone();
    let mut reader = input.cases(problem.format());
    let cases = reader.by_ref().map(|case| {
        let case = case?;
        *bytes += case.size().cells() + CASE_BYTES;
        ensure!(
            *bytes <= MOST_MEGABYTES << 20,
            "{name}: the tests are too large: `check` holds {MOST_MEGABYTES} MB of cases at most"
        );
        Ok(case)
    });
    let cases: Result<Vec<_>> = cases.collect();
    reader.take_warnings().iter().for_each(|warning| messages::warning(warning));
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
