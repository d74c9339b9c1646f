//! Explains the method on one map: its blocks, and what Kuhn's algorithm does with each row block.

use crate::robots::{Block, Blocks, GRASS, NO_PARTNER, WALL, augment, is_small};
use crate::support::grid::Grid;
use crate::support::text::{counted, grouped, listed};
use crate::tools::view::Part;
use crate::tools::view::board::{Board, Tone};

/// With more row blocks than this, a summary replaces the line for each block.
const MOST_LINES: usize = 30;
/// Up to this side the block numbers are shown, even if no line refers to them.
const NUMBERED_SIDE: usize = 12;

const BLOCKS: &str = "A block is a run of cells in a row or a column, from wall to wall, that holds \
    an empty cell. Two robots in one block would hit each other.";
const MATCHING: &str = "A robot uses up a row block and a column block. So each row block in turn \
    takes a column block that it crosses: a free one, or one whose robot can move aside.";

/// A row block, and the column block that it took.
#[derive(Clone, Copy)]
struct Edge {
    row: Block,
    column: Block,
}

/// What the search from one row block did: its augmenting path, with its own edge first. It is
/// empty if there was no path.
type Path = Vec<Edge>;

/// Kuhn's algorithm is run only on a map of the judge's size.
pub fn explanation(grid: &Grid) -> Vec<Part> {
    let blocks = Blocks::number(grid);
    let has_lines = is_small(grid) && blocks.row_blocks() <= MOST_LINES;
    let rows = counted(blocks.row_blocks(), "row block");
    let columns = counted(blocks.column_blocks, "column block");
    let mut parts = vec![
        Part::Heading("1. The blocks"),
        Part::Text(format!("{BLOCKS} This map has {rows} and {columns}.")),
    ];
    if has_lines || grid.rows().max(grid.cols()) <= NUMBERED_SIDE {
        parts.push(Part::Boards(numbering_boards(grid, &blocks)));
    }
    parts.extend([Part::Heading("2. The matching"), Part::Text(MATCHING.into())]);
    if is_small(grid) {
        let paths = search_from_each_row_block(&blocks);
        let lines = if has_lines {
            (0..).zip(&paths).map(|(row, path)| line(row, path)).collect()
        } else {
            summary(grid, &blocks, &paths)
        };
        parts.push(Part::Heading("Kuhn's algorithm, step by step"));
        parts.extend(lines.into_iter().map(Part::Item));
    }
    parts
}

fn numbering_boards(grid: &Grid, blocks: &Blocks) -> Vec<Board> {
    let key = "Each empty cell joins its row block to its column block. * grass, # wall.";
    let mut rows = Board::new("Row blocks", "", grid, &[WALL, GRASS]);
    let mut columns = Board::new("Column blocks", key, grid, &[WALL, GRASS]);
    for (index, row, column) in blocks.empty_cells(grid) {
        rows.set(index, row + 1, Tone::Along);
        columns.set(index, column + 1, Tone::Across);
    }
    vec![rows, columns]
}

fn search_from_each_row_block(blocks: &Blocks) -> Vec<Path> {
    let mut partner = vec![NO_PARTNER; blocks.column_blocks];
    let mut paths = Vec::new();
    for first in 0..blocks.row_blocks() as Block {
        let before = partner.clone();
        let mut visited = vec![false; blocks.column_blocks];
        augment(blocks, first, &mut partner, &mut visited);
        paths.push(path_from(first, blocks, &before, &partner));
    }
    paths
}

/// Reads the path of one search from the column blocks' partners `before` and `after` it.
fn path_from(first: Block, blocks: &Blocks, before: &[Block], after: &[Block]) -> Path {
    let mut path = Path::new();
    let mut row = first;
    while row != NO_PARTNER {
        let taken = blocks.crossing(row).iter().find(|&&column| after[column as usize] == row);
        let Some(&column) = taken else { break };
        path.push(Edge { row, column });
        // The row block that lost this column block is the next one on the path.
        row = before[column as usize];
    }
    path
}

/// Describes the search from one row block. Blocks are counted from 1, as in the pictures.
fn line(row: Block, path: &Path) -> String {
    let Some((own, moved)) = path.split_first() else {
        return format!("Row block {} finds none left: no robot in its way can move.", row + 1);
    };
    let taken = format!("Row block {} takes column block {}", row + 1, own.column + 1);
    if moved.is_empty() {
        return format!("{taken}.");
    }
    let mut moves = Vec::new();
    for Edge { row, column } in moved {
        let verb = if moves.is_empty() { "moves to column block" } else { "to" };
        moves.push(format!("row block {} {verb} {}", row + 1, column + 1));
    }
    format!("{taken}: {}.", listed(moves, "and"))
}

/// Counts the outcomes of the searches, and describes the longest path.
fn summary(grid: &Grid, blocks: &Blocks, paths: &[Path]) -> Vec<String> {
    let with_length = |length: usize| paths.iter().filter(|path| path.len() == length).count();
    let none = with_length(0);
    let free = with_length(1);
    let count = |what: &str, number: usize| format!("{what:<47}{:>6}", grouped(number));
    let mut lines = vec![
        count("row blocks", paths.len()),
        count("  that take a free column block at once", free),
        count("  that take one after other robots move aside", paths.len() - free - none),
        count("  that find none left", none),
    ];
    let longest = paths.iter().filter(|path| path.len() > 1).max_by_key(|path| path.len());
    if let Some(longest) = longest {
        lines.push(describe_longest(grid, blocks, longest));
    }
    lines
}

/// It names cells and not block numbers, since those may not be shown.
fn describe_longest(grid: &Grid, blocks: &Blocks, path: &Path) -> String {
    let cells: Vec<_> = blocks.empty_cells(grid).collect();
    let crossing = |row_block: Block, column_block: Block| {
        let found =
            cells.iter().find(|&&(_, row, column)| row == row_block && column == column_block);
        let &(index, ..) = found.expect("a path keeps to the edges");
        grid.cell(index)
    };
    let mut moves = Vec::new();
    for (previous, edge) in path.iter().zip(&path[1..]) {
        let from = crossing(edge.row, previous.column);
        let to = crossing(edge.row, edge.column);
        moves.push(format!("{from}->{to}"));
    }
    format!(
        "The longest augmenting path puts a robot on {} and moves {} aside: {}.",
        crossing(path[0].row, path[0].column),
        counted(moves.len(), "robot"),
        listed(moves, "and"),
    )
}
