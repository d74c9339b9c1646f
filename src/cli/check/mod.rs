//! `check`: from the arguments to the checker, and from its reports to the output.

mod class;
mod excerpts;
mod options;
mod record;
mod report_text;
mod single;
mod solutions;
mod table;

use std::path::Path;

use anyhow::{Result, bail, ensure};

pub use self::options::{Options, describe};
use self::solutions::Found;
use super::Outcome;
use super::generate::Seed;
use super::io::{Input, folders, messages};
use crate::input::{Case, Reader};
use crate::problem::Undecided;
use crate::support::deadline::Limit;
use crate::tools::check::{Checkable, NamedTest, Settings, Test, Tests};
use crate::tools::view::Provable;

pub fn run<P: Checkable + Provable>(options: &Options) -> Result<Outcome> {
    let found = solutions::find(options)?;
    if let Some(path) = &options.save {
        ensure!(
            matches!(found, Found::One(_)),
            "--save takes the failing input of one solution only"
        );
        single::look_at_save_file(path)?;
    }
    let Some(tests) = tests::<P>(options)? else { return Ok(Outcome::Undecided) };
    let settings = Settings {
        tests,
        time_limit: options.time_limit,
        megabytes: options.memory_limit,
        is_quick: options.quick,
        is_unconfined: options.unconfined,
    };
    match found {
        Found::One(solution) => single::check::<P>(&solution, &settings, options),
        Found::Many { solutions, skipped } => {
            class::check_all::<P>(&solutions, skipped, &settings, options)
        }
    }
}

/// `None` if a case of the user's own input cannot be decided.
fn tests<P: Checkable>(options: &Options) -> Result<Option<Tests>> {
    let Some(input) = &options.input else {
        let seed = options.seed.map_or(0, Seed::choose);
        let rounds = options.rounds.unwrap_or(Tests::DEFAULT_ROUNDS);
        return Ok(Some(Tests::generated::<P>(seed, rounds, options.family.as_deref())));
    };
    let given = [options.seed.is_some(), options.rounds.is_some(), options.family.is_some()];
    for (option, is_given) in ["--seed", "--rounds", "--family"].into_iter().zip(given) {
        if is_given {
            messages::warning(&format!("{option} has no effect beside --input"));
        }
    }
    if !input.is_dir() {
        return Ok(given_test::<P>(input)?.map(Tests::File));
    }
    let tests: Vec<_> = folders::inputs_in(input)?
        .iter()
        .map(|path| given_test::<P>(path))
        .collect::<Result<_>>()?;
    Ok(tests.into_iter().collect::<Option<_>>().map(Tests::Folder))
}

fn given_test<P: Checkable>(path: &Path) -> Result<Option<NamedTest>> {
    let Input { name, bytes, is_terminal } = Input::open(Some(path), P::FORMAT)?;
    let mut reader = Reader::new(bytes, P::FORMAT, &name, is_terminal);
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
