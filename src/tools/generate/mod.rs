//! Makes test cases from a problem's families.

pub mod suite;

use self::suite::AimedFile;
use crate::input::{Case, Size};
use crate::support::random::Random;

/// The tests of one problem.
pub struct Generator {
    /// The input of the judge's own sample. No edit of a file in `samples/` may change a test set.
    pub official_sample: &'static str,
    /// The families of the mix, from the lightest to the heaviest.
    pub families: &'static [Family],
    /// The legal cases on which a textbook solution is slowest. The default mix leaves them out.
    pub slow: &'static Family,
    /// The number of cases in one generated file.
    pub cases_per_file: u64,
    /// The files of a suite that follow the official sample.
    pub aimed_files: &'static [AimedFile],
    /// The last files of a suite. They need as long a search as is possible while a textbook
    /// solution still takes under half its time limit.
    pub long_files: &'static [AimedFile],
}

impl Generator {
    pub fn all_families(&self) -> impl Iterator<Item = &'static Family> {
        self.families.iter().chain([self.slow])
    }

    pub fn family(&self, name: &str) -> Option<&'static Family> {
        self.all_families().find(|family| family.name == name)
    }

    /// A case of one of the named families, in that family's own size unless one is given.
    pub fn draw(&self, random: &mut Random, names: &[&str], size: Option<Size>) -> Case {
        let family = self.family(random.pick(names));
        family.expect("an aimed file names families that exist").draw(random, size)
    }
}

/// A kind of test case that aims at a kind of bug.
pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Its weight in the default mix: how many cards it has in the deck that `mix` deals from.
    pub share: usize,
    /// The size, unless the user gives one.
    pub size: fn(&mut Random) -> Size,
    /// Makes a case of the given size, which must have room for the format's unique letters.
    pub case: fn(&mut Random, Size) -> Case,
}

/// An endless stream of cases, each in the given `size` or else in its family's own. The families
/// are dealt from a shuffled deck, so that even a short file has them in their shares.
pub fn mix(
    random: &mut Random,
    families: &'static [Family],
    size: impl Fn(&mut Random) -> Option<Size>,
) -> impl Iterator<Item = Case> {
    let mut deck = Vec::new();
    std::iter::from_fn(move || {
        let size = size(random);
        if deck.is_empty() {
            for family in families {
                deck.extend(std::iter::repeat_n(family, family.share));
            }
            random.shuffle(&mut deck);
        }
        Some(deck.pop()?.draw(random, size))
    })
}

impl Family {
    fn draw(&self, random: &mut Random, size: Option<Size>) -> Case {
        let size = size.unwrap_or_else(|| (self.size)(random));
        (self.case)(random, size)
    }
}
