//! Makes test cases from a problem's families.

pub mod suite;

use self::suite::Recipe;
use crate::input::{Case, Size};
use crate::problem::Problem;
use crate::support::random::Random;

pub trait Generatable: Problem {
    /// The families of the mix, from the lightest to the heaviest.
    const FAMILIES: &'static [Family];
    /// The legal cases that cost a textbook solution most. A fair mix has none of them.
    const SLOW: &'static Family;
    /// The cases in one generated file.
    const CASES_PER_FILE: u64;
    /// The files of a suite that follow the official sample.
    const SUITE: &'static [Recipe];

    fn all_families() -> impl Iterator<Item = &'static Family> {
        Self::FAMILIES.iter().chain([Self::SLOW])
    }

    fn family(name: &str) -> Option<&'static Family> {
        Self::all_families().find(|family| family.name == name)
    }
}

/// A kind of test case that aims at a kind of bug.
pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Its cards in the deck that the default mix is dealt from.
    pub share: usize,
    /// The size, unless the user gives one.
    pub size: fn(&mut Random) -> Size,
    /// A case of any size with room for the format's unique letters.
    pub case: fn(&mut Random, Size) -> Case,
}

/// Deals families from a shuffled deck, so that even a short file has them in their shares.
pub struct FamilyMix {
    families: &'static [Family],
    deck: Vec<&'static Family>,
}

impl FamilyMix {
    pub fn new(families: &'static [Family]) -> Self {
        Self { families, deck: Vec::new() }
    }

    /// A case of the next family, in that family's own size unless one is given.
    pub fn next_case(&mut self, random: &mut Random, size: Option<Size>) -> Case {
        if self.deck.is_empty() {
            let cards = |family: &'static Family| std::iter::repeat_n(family, family.share);
            self.deck.extend(self.families.iter().flat_map(cards));
            random.shuffle(&mut self.deck);
        }
        let family = self.deck.pop().expect("every family has a share");
        let size = size.unwrap_or_else(|| (family.size)(random));
        (family.case)(random, size)
    }
}
