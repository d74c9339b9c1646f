// Tempter of the Bone (HDU 1010), by depth-first search with parity pruning.
//
// The free cells are one 64-bit word. At each step the search also drops the
// cells that it cannot use, and counts those left of each chessboard colour.

use std::io::{self, BufWriter, Write};

use cells::Cells;

fn main() -> io::Result<()> {
    let mut input = input::Input::from_stdin();
    let mut out = BufWriter::new(io::stdout().lock());
    while let Some(survives) = solve_next(&mut input) {
        writeln!(out, "{}", if survives { "YES" } else { "NO" })?;
    }
    out.flush()
}

/// `None` at `0 0 0`, and at the end of the input.
fn solve_next(input: &mut input::Input) -> Option<bool> {
    let (rows, cols, steps) = (input.number()?, input.number()?, input.number()?);
    if rows == 0 || cols == 0 {
        return None;
    }
    assert!(rows <= 8 && cols <= 7, "the maze does not fit into 64 bits");
    let letters = input.letters(rows * cols)?;
    let holding = |letter: u8| Cells::holding(letter, &letters, cols);
    let (start, door) = (holding(b'S'), holding(b'D'));
    let has_both_ends = start != Cells::NONE && door != Cells::NONE;
    Some(has_both_ends && search::find_path(start, door, holding(b'.'), steps as u32).is_some())
}
