//! Makes random files: those that give a verdict, and those that later stages use as probes.

use std::slice;

use crate::check::spec::ProblemSpec;
use crate::input::{Case, Size};
use crate::support::random::Random;
use crate::tools::generate::{Family, mix};

/// The longest side in each small file of a test set, in turn.
const SMALL_SIDES: [usize; 5] = [2, 3, 4, 5, 6];
/// Odd and large, so that no two files of nearby seeds share their random numbers.
const SEED_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// A source of random files. The same seed and the same calls give the same files.
pub struct RandomFiles {
    problem: &'static ProblemSpec,
    random: Random,
}

impl RandomFiles {
    pub fn new(problem: &'static ProblemSpec, seed: u64) -> Self {
        Self { problem, random: Random::new(seed) }
    }

    /// The random file of a test set that has this `number`, counted from 1. Without a `family`,
    /// odd files mix small cases of all families. Even files alternate between a full-sized mix and
    /// a file of one family, since some bugs show only after many cases of one kind.
    pub fn numbered(
        problem: &'static ProblemSpec,
        seed: u64,
        number: u64,
        family: Option<&'static Family>,
    ) -> Vec<Case> {
        let mut files = Self::new(problem, seed.wrapping_add(number.wrapping_mul(SEED_STRIDE)));
        let families = problem.generator().families;
        let in_turn = |every: u64, choices: usize| ((number - 1) / every % choices as u64) as usize;
        match (family, number % 4) {
            (Some(family), _) => files.of_family(family),
            (None, 0) => files.of_family(&families[in_turn(4, families.len())]),
            (None, 2) => files.mixed(),
            (None, _) => files.small(SMALL_SIDES[in_turn(2, SMALL_SIDES.len())]),
        }
    }

    /// Cases of all families and sizes.
    pub fn mixed(&mut self) -> Vec<Case> {
        self.file(self.problem.generator().families, |_| None)
    }

    /// Cases of all families, with no side longer than `side`.
    pub fn small(&mut self, side: usize) -> Vec<Case> {
        let legal = &self.problem.format().judge_sides;
        let sides = *legal.start()..=side.min(*legal.end());
        let size = |random: &mut Random| Some(Size::random(random, sides.clone()));
        self.file(self.problem.generator().families, size)
    }

    /// Cases of all families, as large as the judge allows.
    pub fn largest(&mut self) -> Vec<Case> {
        let side = *self.problem.format().judge_sides.end();
        self.file(self.problem.generator().families, |_| Some(Size { rows: side, cols: side }))
    }

    fn of_family(&mut self, family: &'static Family) -> Vec<Case> {
        self.file(slice::from_ref(family), |_| None)
    }

    fn file(
        &mut self,
        families: &'static [Family],
        size: impl Fn(&mut Random) -> Option<Size>,
    ) -> Vec<Case> {
        mix(&mut self.random, families, size).take(self.problem.cases_per_file()).collect()
    }
}
