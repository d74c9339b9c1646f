//! The values of `--seed` and `--family`, which `generate` and `check` share.

use std::hash::{BuildHasher, RandomState};
use std::io::{Write, stderr};

use clap::builder::PossibleValuesParser;

use crate::tools::generate::Generator;

#[derive(Clone, Copy)]
pub enum Seed {
    Given(u64),
    Random,
}

impl Seed {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        if text == "random" {
            return Ok(Self::Random);
        }
        let seed = text.parse().map_err(|_| "expected a whole number or `random`")?;
        Ok(Self::Given(seed))
    }

    /// A random seed is told on standard error, so that the run can be repeated.
    pub fn choose(self) -> u64 {
        match self {
            Self::Given(seed) => seed,
            Self::Random => {
                // The standard library takes a hasher's keys from the operating system.
                let seed = RandomState::new().hash_one(());
                let _ = writeln!(stderr(), "seed {seed}");
                seed
            }
        }
    }
}

/// Accepts the name of each of the problem's families.
pub fn family_names(generator: &Generator) -> PossibleValuesParser {
    PossibleValuesParser::new(generator.all_families().map(|family| family.name))
}
