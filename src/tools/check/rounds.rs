//! The generated files of a check, from small to large.

use std::slice;

use crate::input::{Case, Size};
use crate::tools::check::Checkable;
use crate::tools::generate::Family;
use crate::tools::generate::FamilyMix;
use crate::tools::generate::random::Random;

/// The longest side in the first round, and in the last of the small ones.
const FIRST_SIDE: u64 = 2;
const LAST_SMALL_SIDE: u64 = 6;

/// A quarter of the rounds are small mixes. In the next quarter each family in turn has whole
/// files to itself, since some bugs take many cases of one kind. The rest are full-sized mixes.
pub fn rounds<P: Checkable>(seed: u64, count: u64) -> impl Iterator<Item = Vec<Case>> {
    let mut random = Random::new(seed);
    let quarter = count.div_ceil(4);
    (0..count).map(move |round| {
        if round < quarter {
            let side = FIRST_SIDE + ((LAST_SMALL_SIDE - FIRST_SIDE) * round).div_ceil(quarter);
            small_file::<P>(&mut random, side as usize)
        } else if round < 2 * quarter {
            // Counted from the end, so that even a short check reaches the heaviest family.
            let later =
                (2 * quarter - 1 - round).saturating_mul(P::FAMILIES.len() as u64) / quarter;
            let family = &P::FAMILIES[P::FAMILIES.len() - 1 - later as usize];
            file::<P>(&mut random, slice::from_ref(family), |_| None)
        } else {
            mixed_file::<P>(&mut random)
        }
    })
}

pub fn mixed_file<P: Checkable>(random: &mut Random) -> Vec<Case> {
    file::<P>(random, P::FAMILIES, |_| None)
}

/// A mix with no side longer than `side`.
pub fn small_file<P: Checkable>(random: &mut Random, side: usize) -> Vec<Case> {
    let sides = *P::FORMAT.judge_sides.start()..=side.min(*P::FORMAT.judge_sides.end());
    file::<P>(random, P::FAMILIES, |random| Some(Size::random(random, sides.clone())))
}

/// A mix of cases of one size.
pub fn sized_file<P: Checkable>(random: &mut Random, size: Size) -> Vec<Case> {
    file::<P>(random, P::FAMILIES, |_| Some(size))
}

fn file<P: Checkable>(
    random: &mut Random,
    families: &'static [Family],
    size: impl Fn(&mut Random) -> Option<Size>,
) -> Vec<Case> {
    let mut mix = FamilyMix::new(families);
    let deal = |_| {
        let size = size(random);
        mix.next_case(random, size)
    };
    (0..P::CASES_PER_FILE).map(deal).collect()
}
