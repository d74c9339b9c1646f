//! `generate`: writes one input file from a problem's families.

use std::io::Write;

use anyhow::{Result, bail, ensure};
use clap::builder::PossibleValue;
use clap::{Arg, Args, Command};

use super::io::Output;
use super::{Outcome, values};
use crate::generate::{FamilyMix, Generatable};
use crate::input::Size;
use crate::random::Random;

/// Without `--cases`, a file of large cases holds about this many cells.
const DEFAULT_CELLS: usize = 1_000_000;

#[derive(Args)]
pub struct Options {
    /// The same seed gives the same file
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = values::at_least_one)]
    cases: Option<u64>,
    /// Give every case this size, which may be past the judge's
    #[arg(long, value_name = "ROWSxCOLS", value_parser = values::size)]
    size: Option<Size>,
    /// Draw from one family instead of a mix of all
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    family: Option<String>,
}

/// Fills in the problem's own families and defaults.
pub fn describe<P: Generatable>(command: Command) -> Command {
    let names = P::FAMILIES.iter().map(|family| PossibleValue::new(family.name));
    let list = P::FAMILIES.iter().map(|family| format!("\n  {:13}{}", family.name, family.about));
    let cases =
        format!("The number of cases [default: {}, fewer if they are large]", P::CASES_PER_FILE);
    command
        .mut_arg("cases", |arg: Arg| arg.help(cases))
        .mut_arg("family", |arg: Arg| arg.value_parser(names.collect::<Vec<_>>()))
        .after_help(format!("Families:{}", list.collect::<String>()))
}

pub fn run<P: Generatable>(options: &Options) -> Result<Outcome> {
    let &Options { seed, cases, size, ref family } = options;
    if let Some(Size { rows, cols }) = size {
        if let Some(refusal) = P::FORMAT.refuse_size(rows as u64, cols as u64) {
            bail!("--size is too large: {refusal}");
        }
        let (noun, least) = (P::FORMAT.noun, P::FORMAT.unique.len());
        ensure!(rows * cols >= least, "--size is too small: a {noun} has at least {least} cells");
    }
    let affordable = size.map_or(u64::MAX, |size| (DEFAULT_CELLS / size.cells()).max(1) as u64);
    let count = cases.unwrap_or(P::CASES_PER_FILE.min(affordable));
    let families = match P::FAMILIES.iter().find(|each| Some(each.name) == family.as_deref()) {
        Some(family) => std::slice::from_ref(family),
        None => P::FAMILIES,
    };

    let mut random = Random::new(seed);
    let mut mix = FamilyMix::new(families);
    let mut out = &Output::plain();
    P::FORMAT.write(count, (0..count).map(|_| mix.next_case(&mut random, size)), &mut out)?;
    out.flush()?;
    Ok(Outcome::Done)
}
