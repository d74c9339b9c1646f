//! `generate`: writes one input file from a problem's families, or a whole suite.

mod choices;
mod destination;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Arg, Args, Command};

pub use self::choices::{Seed, family_names};
use self::destination::Entry;
use super::io::Output;
use super::{Outcome, values};
use crate::input::{Format, Size};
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
    let mut families = String::from("Families:");
    for family in generator.all_families() {
        families += &format!("\n  {:13}{}", family.name, family.about);
    }
    let cases = format!(
        "The number of cases [default: {}, fewer if they are large]",
        generator.cases_per_file
    );
    command
        .mut_arg("cases", |arg: Arg| arg.help(cases))
        .mut_arg("family", |arg: Arg| arg.value_parser(family_names(generator)))
        .after_help(families)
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
    let mut entries = Vec::new();
    let mut listing = String::new();
    for (number, (aim, cases)) in (1..).zip(&files) {
        let input = toolkit.problem.format.file(cases);
        let output =
            toolkit.problem.judge_output(cases, None).expect("a legal case is always decided");
        entries.push(Entry { name: format!("{number}.in"), text: input });
        entries.push(Entry { name: format!("{number}.out"), text: output });
        listing += &format!("{number:2}.in  {:>9}  {aim}\n", counted(cases.len(), "case"));
    }
    destination::write(path, &entries)?;
    listing += &format!("Wrote {} pairs of .in and .out to `{}`.\n", files.len(), shown(path));
    Output::plain().print(&listing)
}

fn write_file(toolkit: &Toolkit, options: &Options, seed: Seed) -> Result<()> {
    let format = toolkit.problem.format;
    let generator = toolkit.generator;
    if let Some(size) = options.size {
        refuse_if_unfit(size, format)?;
    }
    let count = options.cases.unwrap_or_else(|| default_count(generator, options.size));
    let families = match options.family.as_deref().and_then(|name| generator.family(name)) {
        Some(family) => std::slice::from_ref(family),
        None => generator.families,
    };

    let mut random = Random::new(seed.choose());
    let endless_cases = mix(&mut random, families, |_| options.size);
    // `take` would need a `usize`, which may be too narrow for the count.
    let cases = (0..count).zip(endless_cases).map(|(_, case)| case);
    let mut out = &Output::plain();
    format.write(count, cases, &mut out)?;
    Ok(out.flush()?)
}

/// Fails if no case of the `format` can have this size.
fn refuse_if_unfit(size: Size, format: &Format) -> Result<()> {
    if let Some(refusal) = format.refuse_size(size.rows as u64, size.cols as u64) {
        bail!("--size is too large: {refusal}");
    }
    let noun = format.noun;
    let least = format.unique.len();
    ensure!(size.cells() >= least, "--size is too small: a {noun} has at least {least} cells");
    Ok(())
}

/// The number of cases without `--cases`.
fn default_count(generator: &Generator, size: Option<Size>) -> u64 {
    let Some(size) = size else { return generator.cases_per_file };
    let affordable = (DEFAULT_CELLS / size.cells()).max(1);
    generator.cases_per_file.min(affordable as u64)
}
