//! A whole test set: the official sample, then files that each aim at some mistakes.
//!
//! A file has *traps*, fixed cases on which a mistake must show whatever the seed, among random
//! cases from the families, whose answers nobody can know beforehand.

use super::Generatable;
use crate::input::{Case, Size};
use crate::support::grid::Grid;
use crate::support::random::Random;

/// How to make one input file of a suite.
pub struct AimedFile {
    pub aim: &'static str,
    /// Cases within the judge's limits, whose answers are not all the same.
    pub cases: fn(&mut Random) -> Vec<Case>,
}

/// What each input file aims at, and its cases.
pub fn files<P: Generatable>(seed: u64) -> Vec<(&'static str, Vec<Case>)> {
    let sample = AimedFile { aim: "the official sample", cases: |_| P::sample() };
    let mut random = Random::new(seed);
    let files = [&sample].into_iter().chain(P::SUITE).chain(P::LONG_SUITE);
    files.map(|file| (file.aim, (file.cases)(&mut random))).collect()
}

/// A case of one of the named families, in that family's own size unless one is given.
pub fn draw<P: Generatable>(random: &mut Random, names: &[&str], size: Option<Size>) -> Case {
    P::family(random.pick(names))
        .expect("an aimed file names families that exist")
        .draw(random, size)
}

/// The grid whose rows are the words of `rows`.
pub fn grid(rows: &str) -> Grid {
    Grid::new(rows.find(' ').unwrap_or(rows.len()), rows.replace(' ', "").into_bytes())
}

/// All distinct rotations and reflections of `grid`, eight at most. If `grid` is a trap for one
/// order of directions, or of scanning, then one of these is a trap for each other order.
pub fn orientations(mut grid: Grid) -> Vec<Grid> {
    let mut all = Vec::new();
    for turn in 0..8 {
        if !all.contains(&grid) {
            all.push(grid.clone());
        }
        grid = if turn % 2 == 0 { grid.mirrored() } else { grid.transposed() };
    }
    all
}
