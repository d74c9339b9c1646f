//! The files that a verdict comes from.

use super::judge::Test;
use super::{Checkable, rounds};

#[derive(Clone)]
pub struct NamedTest {
    /// What a sentence calls it.
    pub name: String,
    pub test: Test,
}

pub enum Tests {
    /// The official sample, and then so many generated files.
    Generated {
        seed: u64,
        rounds: u64,
    },
    File(NamedTest),
    /// All of these are run, also after a failure.
    Folder(Vec<NamedTest>),
}

impl Tests {
    /// The number of random files, unless the user gives one.
    pub const DEFAULT_ROUNDS: u64 = 40;

    /// The random files are drawn from the `family` of that name, or else from all.
    pub fn generated<P: Checkable>(seed: u64, rounds: u64, _family: Option<&str>) -> Self {
        Self::Generated { seed, rounds }
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Generated { rounds, .. } => rounds.saturating_add(1),
            Self::File(_) => 1,
            Self::Folder(tests) => tests.len() as u64,
        }
    }

    pub fn each<P: Checkable>(&self) -> Box<dyn Iterator<Item = NamedTest> + '_> {
        match self {
            Self::File(test) => Box::new(std::iter::once(test.clone())),
            Self::Folder(tests) => Box::new(tests.iter().cloned()),
            &Self::Generated { seed, rounds } => {
                let files = std::iter::once(P::sample()).chain(rounds::rounds::<P>(seed, rounds));
                Box::new((0u64..).zip(files).map(|(round, cases)| NamedTest {
                    name: match round {
                        0 => "the official sample".to_owned(),
                        _ => format!("generated file {round}"),
                    },
                    test: Test::new::<P>(cases, None).expect("a legal case is always decided"),
                }))
            }
        }
    }
}
