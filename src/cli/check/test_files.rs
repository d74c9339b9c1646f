//! The tests that the options ask for: generated ones, or those of a file, a folder or a zip.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::archive::Archive;
use super::names::{is_litter, leads_outside};
use super::options::Options;
use crate::cli::generate::Seed;
use crate::cli::io::{Input, folders, messages};
use crate::input::Case;
use crate::problem::Undecided;
use crate::support::deadline::Limit;
use crate::support::text::{escape, shown};
use crate::tools::check::{Checkable, NamedTest, Test, Tests};

/// `None` if a case of the user's own input cannot be decided.
pub fn choose<P: Checkable>(options: &Options) -> Result<Option<Tests>> {
    let Some(path) = &options.input else {
        let seed = options.seed.map_or(0, Seed::choose);
        let rounds = options.rounds.unwrap_or(Tests::DEFAULT_ROUNDS);
        return Ok(Some(Tests::generated::<P>(seed, rounds, options.family.as_deref())));
    };
    let given = [options.seed.is_some(), options.rounds.is_some(), options.family.is_some()];
    for (option, _) in ["--seed", "--rounds", "--family"].iter().zip(given).filter(|it| it.1) {
        messages::warning(&format!("{option} has no effect beside --input"));
    }
    let of_file = |path: &Path| solved::<P>(Input::open(Some(path), P::FORMAT)?);
    let has_score = folders::holds_files(path);
    let tests: Result<Vec<_>> = if path.is_dir() {
        folders::inputs_in(path)?.iter().map(|path| of_file(path)).collect()
    } else if folders::is_zip(path) {
        of_zip::<P>(path, options)
    } else {
        of_file(path).map(|test| vec![test])
    };
    let kept = tests?.into_iter().collect::<Option<_>>();
    Ok(kept.map(|kept| Tests { kept, random: None, has_score }))
}

/// The `.in` files nearest the top, since a zip is often wrapped in a folder.
fn of_zip<P: Checkable>(path: &Path, options: &Options) -> Result<Vec<Option<NamedTest>>> {
    let archive = Archive::open(path, options.name_encoding).and_then(Archive::verified);
    let mut archive = archive.with_context(|| format!("cannot read `{}`", shown(path)))?;
    let mut inputs = Vec::new();
    for (index, entry) in archive.entries.iter().enumerate() {
        let name = entry.name.text.trim_start_matches("./");
        if !folders::has_extension(name, &["in"]) {
            continue;
        }
        if entry.is_link || leads_outside(name) {
            messages::warning(&format!("skipped `{}`: it leads out of the zip", escape(name)));
        } else if !name.split('/').any(is_litter) {
            let depth = name.matches('/').count();
            inputs.push((depth, folders::numeric_order(name), escape(name), index));
        }
    }
    ensure!(!inputs.is_empty(), "`{}` has no `.in` file", shown(path));
    inputs.sort();
    let read = |(_, _, name, index): &(_, _, String, usize)| {
        let (name, mut bytes) = (format!("{}/{name}", shown(path)), Vec::new());
        archive.unpack(*index, &mut bytes)?;
        solved::<P>(Input { name, bytes: Box::new(Cursor::new(bytes)), is_terminal: false })
    };
    inputs.iter().take_while(|(depth, ..)| *depth == inputs[0].0).map(read).collect()
}

fn solved<P: Checkable>(input: Input) -> Result<Option<NamedTest>> {
    let name = input.name.clone();
    let mut reader = input.cases(P::FORMAT);
    let cases: Result<Vec<Case>, _> = reader.by_ref().collect();
    reader.take_warnings().iter().for_each(|warning| messages::warning(warning));
    match Test::new::<P>(cases?, P::SOLVING_TIME) {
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
