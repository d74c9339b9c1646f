//! Runs Kuhn's algorithm one row block at a time, and says what each search did.

use super::picture::{has_numbering_boards, numbering_boards};
use crate::robots::augment;
use crate::robots::empty_cells;
use crate::robots::{Block, Blocks};
use crate::robots::{Matching, NO_PARTNER};
use crate::support::grid::Grid;
use crate::support::text::{counted, grouped, listed};
use crate::tools::view::Method;

/// With more row blocks than this, a summary stands for their lines.
const MOST_LINES: usize = 30;

const TITLE: &str = "Kuhn's algorithm, from an empty matching";

/// What the search from one row block did: each row block of its augmenting path, itself first,
/// with the column block that it took. It is empty if there was no path.
type Path = Vec<(Block, Block)>;

/// `grid` must be small.
pub fn method(grid: &Grid) -> Method {
    let blocks = Blocks::number(grid);
    let paths = search_from_each_row_block(&blocks);
    if paths.len() > MOST_LINES {
        return Method { title: TITLE, boards: Vec::new(), lines: summary(grid, &blocks, &paths) };
    }
    let boards = if has_numbering_boards(grid) { Vec::new() } else { numbering_boards(grid) };
    let lines = (0..).zip(&paths).map(|(row, path)| line(row, path)).collect();
    Method { title: TITLE, boards, lines }
}

fn search_from_each_row_block(blocks: &Blocks) -> Vec<Path> {
    let mut partner = Matching::empty(blocks).partner;
    let search = |first: Block| {
        let before = partner.clone();
        augment(blocks, first, &mut partner, &mut vec![false; blocks.column_blocks]);
        // Whoever lost a column block is the next on the path.
        let (mut path, mut row) = (Path::new(), first);
        while row != NO_PARTNER {
            let taken =
                blocks.crossing(row).iter().find(|&&column| partner[column as usize] == row);
            let Some(&column) = taken else { break };
            path.push((row, column));
            row = before[column as usize];
        }
        path
    };
    (0..blocks.row_blocks() as Block).map(search).collect()
}

/// The pictures count blocks from 1.
fn line(row: Block, path: &Path) -> String {
    let Some(((_, column), moved)) = path.split_first() else {
        return format!("Row block {} finds none left: no robot in its way can move.", row + 1);
    };
    let taken = format!("Row block {} takes column block {}", row + 1, column + 1);
    if moved.is_empty() {
        return format!("{taken}.");
    }
    let moves = moved.iter().enumerate().map(|(position, (row, column))| match position {
        0 => format!("row block {} moves to column block {}", row + 1, column + 1),
        _ => format!("row block {} to {}", row + 1, column + 1),
    });
    format!("{taken}: {}.", listed(moves, "and"))
}

/// The counts, and the longest path by its cells, which need no picture of the block numbers.
fn summary(grid: &Grid, blocks: &Blocks, paths: &[Path]) -> Vec<String> {
    let with_length = |length: usize| paths.iter().filter(|path| path.len() == length).count();
    let (none, free) = (with_length(0), with_length(1));
    let count = |what: &str, number: usize| format!("{what:<47}{:>6}", grouped(number));
    let mut lines = vec![
        count("row blocks", paths.len()),
        count("  that take a free column block at once", free),
        count("  that take one after other robots move aside", paths.len() - free - none),
        count("  that find none left", none),
    ];
    let longest = paths.iter().max_by_key(|path| path.len());
    let Some(longest) = longest.filter(|path| path.len() > 1) else { return lines };

    let cells: Vec<_> = empty_cells(grid, blocks).collect();
    let cell = |edge: (Block, Block)| {
        let found = cells.iter().find(|&&(_, row, column)| (row, column) == edge);
        grid.cell(found.expect("a path keeps to the edges").0)
    };
    let moves = longest.windows(2).map(|pair| {
        let ((_, from), (row, to)) = (pair[0], pair[1]);
        format!("{}->{}", cell((row, from)), cell((row, to)))
    });
    lines.push(format!(
        "The longest augmenting path puts a robot on {} and moves {} aside: {}.",
        cell(longest[0]),
        counted(longest.len() - 1, "robot"),
        listed(moves, "and"),
    ));
    lines
}
