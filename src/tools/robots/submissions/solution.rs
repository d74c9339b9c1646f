// Place the Robots (ZOJ 1654), by block numbering and Kuhn's matching.
//
// A block is a longest run of cells without a wall, in a row or in a column,
// that holds an empty cell. It takes one robot at most. Each empty cell is an
// edge between its row block and its column block, so the answer is a maximum
// matching of that graph.
//
//   map     row blocks   column blocks
//   o * o     1 . 1         1 . 4
//   # o o     # 2 2         # 3 4
//   o # o     3 # 4         2 # 4

use std::io::{self, BufWriter, Read, Write};
use std::str::SplitWhitespace;

/// Blocks are numbered from 1.
const NONE: usize = 0;

/// Numbers the blocks along each of `lines`, which are the rows or the columns. A block gets its
/// number at its first empty cell, and ends at a wall. Returns each cell's block, and the count.
fn number_blocks(map: &[u8], lines: &[Vec<usize>]) -> (Vec<usize>, usize) {
    let mut block_at = vec![NONE; map.len()];
    let mut count = 0;
    for line in lines {
        let mut block = NONE;
        for &cell in line {
            if map[cell] == b'#' {
                block = NONE;
            } else if map[cell] == b'o' {
                if block == NONE {
                    count += 1;
                    block = count;
                }
                block_at[cell] = block;
            }
        }
    }
    (block_at, count)
}

/// Finds the row block a column block: one that is free, or whose partner can move.
fn augment(
    row_block: usize,
    crossing: &[Vec<usize>],
    partner: &mut [usize],
    visited: &mut [bool],
) -> bool {
    for &column_block in &crossing[row_block] {
        // A second try at a column block could only repeat the first.
        if visited[column_block] {
            continue;
        }
        visited[column_block] = true;
        let holder = partner[column_block];
        if holder == NONE || augment(holder, crossing, partner, visited) {
            partner[column_block] = row_block;
            return true;
        }
    }
    false
}

/// Kuhn's algorithm: search once from each row block for an augmenting path.
fn maximum_matching(crossing: &[Vec<usize>], column_blocks: usize) -> usize {
    let mut partner = vec![NONE; column_blocks + 1];
    let mut size = 0;
    for row_block in 1..crossing.len() {
        let mut visited = vec![false; column_blocks + 1];
        if augment(row_block, crossing, &mut partner, &mut visited) {
            size += 1;
        }
    }
    size
}

/// The cell at (row, col) is `map[row * cols + col]`.
fn most_robots(map: &[u8], rows: usize, cols: usize) -> usize {
    let row_cells = |row| (0..cols).map(|col| row * cols + col).collect();
    let column_cells = |col| (0..rows).map(|row| row * cols + col).collect();
    let (row_block_at, row_blocks) =
        number_blocks(map, &(0..rows).map(row_cells).collect::<Vec<_>>());
    let (column_block_at, column_blocks) =
        number_blocks(map, &(0..cols).map(column_cells).collect::<Vec<_>>());

    // The adjacency lists: the column blocks that each row block crosses.
    let mut crossing = vec![Vec::new(); row_blocks + 1];
    for cell in (0..map.len()).filter(|&cell| map[cell] == b'o') {
        crossing[row_block_at[cell]].push(column_block_at[cell]);
    }
    maximum_matching(&crossing, column_blocks)
}

fn next_number(words: &mut SplitWhitespace) -> Option<usize> {
    words.next()?.parse().ok()
}

/// `None` if the input ends too soon.
fn solve_next(words: &mut SplitWhitespace) -> Option<usize> {
    let (rows, cols) = (next_number(words)?, next_number(words)?);
    let mut map = Vec::new();
    while map.len() < rows * cols {
        map.extend(words.next()?.bytes());
    }
    Some(most_robots(&map[..rows * cols], rows, cols))
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut words = input.split_whitespace();
    let mut out = BufWriter::new(io::stdout().lock());
    for case in 1..=next_number(&mut words).unwrap_or(0) {
        match solve_next(&mut words) {
            Some(robots) => writeln!(out, "Case :{}\n{}", case, robots)?,
            None => break,
        }
    }
    out.flush()
}
