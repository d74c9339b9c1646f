//! The files that a verdict comes from.

use super::checkable::Checkable;
use super::rounds;
use super::trial::Test;
use crate::input::Case;
use crate::tools::generate::{Family, suite};

#[derive(Clone)]
pub struct NamedTest {
    /// What a sentence calls it.
    pub name: String,
    pub test: Test,
}

#[derive(Clone)]
pub enum Tests {
    /// The files of the suite, which begin with the official sample, and `rounds` random ones.
    Generated {
        seed: u64,
        rounds: u64,
        family: Option<&'static Family>,
        /// The files of a plain check, made once for all solutions. Further rounds are made as
        /// they are run, so that memory does not grow with them.
        kept: Vec<NamedTest>,
    },
    File(NamedTest),
    /// All of these are run, also after a failure.
    Folder(Vec<NamedTest>),
}

impl Tests {
    /// The number of random files, unless the user gives one.
    pub const DEFAULT_ROUNDS: u64 = 10;

    /// The random files are drawn from the `family` of that name, or else from all.
    pub fn generated<P: Checkable>(seed: u64, rounds: u64, family: Option<&str>) -> Self {
        let family = family.and_then(P::family);
        let aimed = (1..).zip(suite::files::<P>(seed)).map(|(number, file)| match number {
            1 => solved::<P>(file.aim.to_owned(), file.cases),
            _ => solved::<P>(format!("aimed file {number}"), file.cases),
        });
        let random =
            (1..=rounds.min(Self::DEFAULT_ROUNDS)).map(|round| random::<P>(seed, round, family));
        let mut kept: Vec<_> = aimed.chain(random).collect();
        // After the sample the small ones come first, where a failure is quick to find and shrink.
        kept[1..].sort_by_key(|file| file.test.cases.iter().map(|case| case.size().cells()).max());
        Self::Generated { seed, rounds, family, kept }
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Generated { rounds, kept, .. } => {
                rounds.saturating_sub(Self::DEFAULT_ROUNDS).saturating_add(kept.len() as u64)
            }
            Self::File(_) => 1,
            Self::Folder(tests) => tests.len() as u64,
        }
    }

    pub fn each<P: Checkable>(&self) -> Box<dyn Iterator<Item = NamedTest> + '_> {
        match self {
            Self::File(test) => Box::new(std::iter::once(test.clone())),
            Self::Folder(tests) => Box::new(tests.iter().cloned()),
            &Self::Generated { seed, rounds, family, ref kept } => {
                let further = (Self::DEFAULT_ROUNDS + 1..=rounds)
                    .map(move |round| random::<P>(seed, round, family));
                Box::new(kept.iter().cloned().chain(further))
            }
        }
    }
}

fn random<P: Checkable>(seed: u64, round: u64, family: Option<&'static Family>) -> NamedTest {
    solved::<P>(format!("random file {round}"), rounds::round::<P>(seed, round, family))
}

fn solved<P: Checkable>(name: String, cases: Vec<Case>) -> NamedTest {
    NamedTest { name, test: Test::new::<P>(cases, None).expect("a legal case is always decided") }
}
