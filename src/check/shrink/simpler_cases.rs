//! Ways to make one case smaller or plainer. None takes a legal case out of the judge's limits.

use std::ops::Range;

use crate::check::spec::ProblemSpec;
use crate::input::{Case, Format};
use crate::support::grid::Grid;

/// Pieces of `0..length`: the halves, then the quarters, and so on down to single items.
pub fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    std::iter::successors(Some(length.div_ceil(2).max(1)), halve).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// The case without a stretch of rows or of columns, large stretches first.
pub fn smaller(problem: &'static ProblemSpec, case: &Case) -> impl Iterator<Item = Case> {
    let (grid, turned) = (&case.grid, case.grid.transposed());
    let mut cuts: Vec<(bool, Range<usize>)> =
        pieces(grid.rows()).map(|rows| (false, rows)).collect();
    cuts.extend(pieces(grid.cols()).map(|cols| (true, cols)));
    cuts.sort_by_key(|(_, lines)| std::cmp::Reverse(lines.len()));
    cuts.into_iter().flat_map(move |(is_columns, lines)| {
        let cut = lines.len();
        let grid = match is_columns {
            true => without_rows(&turned, lines, problem.format()).map(|grid| grid.transposed()),
            false => without_rows(grid, lines, problem.format()),
        };
        grid.map(|grid| (problem.after_cut)(Case { grid, parameter: case.parameter }, cut))
            .unwrap_or_default()
    })
}

fn without_rows(grid: &Grid, rows: Range<usize>, format: &Format) -> Option<Grid> {
    let mut letters = grid.letters().to_vec();
    let cut = rows.start * grid.cols()..rows.end * grid.cols();
    let is_needed = letters.drain(cut).any(|letter| !format.common.contains(&letter));
    let is_too_few = grid.rows() - rows.len() < *format.judge_sides.start();
    (!is_needed && !is_too_few).then(|| Grid::new(grid.cols(), letters))
}

/// The case with the letters of `cells` changed to `plain`, if that makes any of them plainer.
/// The later a letter stands among the format's common ones, the plainer it is.
pub fn plainer(case: &Case, cells: Range<usize>, plain: usize, format: &Format) -> Option<Case> {
    let is_fancier = |letter: &u8| format.common[..plain].contains(letter);
    case.grid.letters()[cells.clone()].iter().any(is_fancier).then(|| {
        let mut case = case.clone();
        let letters = case.grid.letters_mut()[cells].iter_mut();
        letters
            .filter(|letter| is_fancier(letter))
            .for_each(|letter| *letter = format.common[plain]);
        case
    })
}
