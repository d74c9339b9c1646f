//! A whole test set: the official sample, then files that each aim at some mistakes.
//!
//! A file has *traps*, fixed cases on which a mistake must show whatever the seed, among random
//! cases from the families, whose answers nobody can know beforehand.

use crate::input::Case;
use crate::support::grid::Grid;
use crate::support::random::Random;

/// How to make one input file of a suite.
pub struct AimedFile {
    pub aim: &'static str,
    /// Cases within the judge's limits, whose answers are not all the same.
    pub cases: fn(&mut Random) -> Vec<Case>,
}

/// The grid whose rows are the words of `rows`.
pub fn grid(rows: &str) -> Grid {
    let cols = rows.find(' ').unwrap_or(rows.len());
    Grid::new(cols, rows.replace(' ', "").into_bytes())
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
