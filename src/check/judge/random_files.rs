//! The random files of a check.

use std::slice;

use crate::check::spec::ProblemSpec;
use crate::input::{Case, Size};
use crate::support::random::Random;
use crate::tools::generate::{Family, mix};

/// The longest side in each small round, in turn.
const SMALL_SIDES: [usize; 5] = [2, 3, 4, 5, 6];
/// Odd and large, so that no two rounds of nearby seeds share their random numbers.
const SEED_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The file of round `number`, counted from 1. Without a `family`, odd rounds mix small cases of
/// all families. Even rounds alternate between a full-sized mix and a file of one family, since
/// some bugs show only after many cases of one kind.
pub fn round(
    problem: &'static ProblemSpec,
    seed: u64,
    number: u64,
    family: Option<&'static Family>,
) -> Vec<Case> {
    let random = &mut Random::new(seed.wrapping_add(number.wrapping_mul(SEED_STRIDE)));
    let in_turn = |every: u64, choices: usize| ((number - 1) / every % choices as u64) as usize;
    let family = match (family, number % 4) {
        (Some(family), _) => family,
        (None, 0) => &problem.generator().families[in_turn(4, problem.generator().families.len())],
        (None, 2) => return mixed_file(problem, random),
        (None, _) => {
            return small_file(problem, random, SMALL_SIDES[in_turn(2, SMALL_SIDES.len())]);
        }
    };
    file(problem, random, slice::from_ref(family), |_| None)
}

pub fn mixed_file(problem: &'static ProblemSpec, random: &mut Random) -> Vec<Case> {
    file(problem, random, problem.generator().families, |_| None)
}

/// A mix with no side longer than `side`.
pub fn small_file(problem: &'static ProblemSpec, random: &mut Random, side: usize) -> Vec<Case> {
    let sides =
        *problem.format().judge_sides.start()..=side.min(*problem.format().judge_sides.end());
    file(problem, random, problem.generator().families, |random| {
        Some(Size::random(random, sides.clone()))
    })
}

/// A whole file of a [`mix`].
pub fn file(
    problem: &'static ProblemSpec,
    random: &mut Random,
    families: &'static [Family],
    size: impl Fn(&mut Random) -> Option<Size>,
) -> Vec<Case> {
    mix(random, families, size).take(problem.generator().cases_per_file as usize).collect()
}
