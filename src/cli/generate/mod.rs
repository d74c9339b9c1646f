//! `generate`: writes one input file from a problem's families, or a whole suite.

mod choices;
mod destination;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Arg, Args, Command};

pub use self::choices::{Seed, family_names};
use super::io::Output;
use super::{Outcome, values};
use crate::input::Size;
use crate::problem::Problem;
use crate::support::random::Random;
use crate::support::text::{counted, shown};
use crate::tools::Toolkit;
use crate::tools::generate::{Generator, mix};

/// Without `--cases`, a file of large cases holds about this many cells.
const DEFAULT_CELLS: usize = 1_000_000;

#[derive(Args)]
pub struct Options {
    /// Short for --seed, as stress-testing scripts pass it
    #[arg(value_name = "SEED", value_parser = Seed::parse, conflicts_with = "seed")]
    bare_seed: Option<Seed>,
    /// The same seed gives the same bytes; `random` picks one and tells it [default: 0, and
    /// `random` for a suite]
    #[arg(long, value_name = "N|random", value_parser = Seed::parse)]
    seed: Option<Seed>,
    #[arg(long, value_name = "N", value_parser = values::at_least_one)]
    cases: Option<u64>,
    /// Give every case this size, which may be past the judge's
    #[arg(long, value_name = "ROWSxCOLS", value_parser = values::size)]
    size: Option<Size>,
    /// Draw from one family instead of a mix
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    family: Option<String>,
    /// Write a whole test set for a judge: 1.in, 1.out, 2.in and so on
    #[arg(long, value_name = "FOLDER|FILE.zip", conflicts_with_all = ["cases", "size", "family"])]
    suite: Option<PathBuf>,
}

/// Fills in the problem's own families and defaults.
pub fn describe(generator: &Generator, command: Command) -> Command {
    let list =
        generator.all_families().map(|family| format!("\n  {:13}{}", family.name, family.about));
    let cases = format!(
        "The number of cases [default: {}, fewer if they are large]",
        generator.cases_per_file
    );
    command
        .mut_arg("cases", |arg: Arg| arg.help(cases))
        .mut_arg("family", |arg: Arg| arg.value_parser(family_names(generator)))
        .after_help(format!("Families:{}", list.collect::<String>()))
}

pub fn run(toolkit: &Toolkit, options: &Options) -> Result<Outcome> {
    let seed = options.seed.or(options.bare_seed);
    match &options.suite {
        // From a known seed, students could make the files and their answers for themselves.
        Some(path) => write_suite(toolkit, path, seed.unwrap_or(Seed::Random))?,
        None => write_file(toolkit, options, seed.unwrap_or(Seed::Given(0)))?,
    }
    Ok(Outcome::Done)
}

fn write_suite(toolkit: &Toolkit, path: &Path, seed: Seed) -> Result<()> {
    destination::refuse_if_taken(path)?;
    let files = toolkit.suite(seed.choose());
    let (mut entries, mut listing) = (Vec::new(), String::new());
    for (number, (aim, cases)) in (1..).zip(&files) {
        let output =
            toolkit.problem.judge_output(cases, None).expect("a legal case is always decided");
        entries.push((format!("{number}.in"), toolkit.problem.format.file(cases)));
        entries.push((format!("{number}.out"), output));
        listing += &format!("{number:2}.in  {:>9}  {aim}\n", counted(cases.len(), "case"));
    }
    destination::write(path, &entries)?;
    listing += &format!("Wrote {} pairs of .in and .out to `{}`.\n", files.len(), shown(path));
    Output::plain().print(&listing)
}

fn write_file(toolkit: &Toolkit, options: &Options, seed: Seed) -> Result<()> {
    let Toolkit { problem: Problem { format, .. }, generator, .. } = toolkit;
    let &Options { cases, size, ref family, .. } = options;
    if let Some(Size { rows, cols }) = size {
        if let Some(refusal) = format.refuse_size(rows as u64, cols as u64) {
            bail!("--size is too large: {refusal}");
        }
        let (noun, least) = (format.noun, format.unique.len());
        ensure!(rows * cols >= least, "--size is too small: a {noun} has at least {least} cells");
    }
    let affordable = size.map_or(u64::MAX, |size| (DEFAULT_CELLS / size.cells()).max(1) as u64);
    let count = cases.unwrap_or(generator.cases_per_file.min(affordable));
    let family = family.as_deref().and_then(|name| generator.family(name));
    let families = family.map_or(generator.families, std::slice::from_ref);

    let (mut random, mut out) = (Random::new(seed.choose()), &Output::plain());
    let cases = (0..count).zip(mix(&mut random, families, |_| size)).map(|(_, case)| case);
    format.write(count, cases, &mut out)?;
    Ok(out.flush()?)
}
