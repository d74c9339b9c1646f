//! Ways to make one case smaller or plainer. None takes a legal case out of the judge's limits.

use std::cmp::Reverse;
use std::ops::Range;

use crate::check::spec::ProblemSpec;
use crate::input::{Case, Format};
use crate::support::grid::Grid;

/// A stretch of lines to take out of a grid.
struct Cut {
    is_of_columns: bool,
    lines: Range<usize>,
}

/// Pieces of `0..length`: the halves, then the quarters, and so on down to single items.
pub fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    let sizes = std::iter::successors(Some(length.div_ceil(2).max(1)), halve);
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// The case without a stretch of rows or of columns, large stretches first.
pub fn smaller(problem: &'static ProblemSpec, case: &Case) -> impl Iterator<Item = Case> {
    let mut cuts = Vec::new();
    cuts.extend(pieces(case.grid.rows()).map(|lines| Cut { is_of_columns: false, lines }));
    cuts.extend(pieces(case.grid.cols()).map(|lines| Cut { is_of_columns: true, lines }));
    cuts.sort_by_key(|cut| Reverse(cut.lines.len()));

    let transposed = case.grid.transposed();
    cuts.into_iter().flat_map(move |Cut { is_of_columns, lines }| {
        let line_count = lines.len();
        let grid = if is_of_columns {
            without_rows(&transposed, lines, problem.format()).map(|grid| grid.transposed())
        } else {
            without_rows(&case.grid, lines, problem.format())
        };
        match grid {
            Some(grid) => (problem.after_cut)(Case { grid, parameter: case.parameter }, line_count),
            None => Vec::new(),
        }
    })
}

/// `None` if those rows hold a letter that a case needs, or too few rows would be left.
fn without_rows(grid: &Grid, rows: Range<usize>, format: &Format) -> Option<Grid> {
    let mut letters = grid.letters().to_vec();
    let cut = rows.start * grid.cols()..rows.end * grid.cols();
    let is_needed = letters.drain(cut).any(|letter| !format.common.contains(&letter));
    let is_too_few = grid.rows() - rows.len() < *format.judge_sides.start();
    if is_needed || is_too_few {
        return None;
    }
    Some(Grid::new(grid.cols(), letters))
}

/// The case with the letters of `cells` changed to `plain`, if that makes any of them plainer.
/// The later a letter stands among the format's common ones, the plainer it is.
pub fn plainer(case: &Case, cells: Range<usize>, plain: usize, format: &Format) -> Option<Case> {
    let is_fancier = |letter: &u8| format.common[..plain].contains(letter);
    if !case.grid.letters()[cells.clone()].iter().any(is_fancier) {
        return None;
    }
    let mut case = case.clone();
    for letter in &mut case.grid.letters_mut()[cells] {
        if is_fancier(letter) {
            *letter = format.common[plain];
        }
    }
    Some(case)
}
