//! Reads the rows of one case.
//!
//! A row is a run of whole words on one line that adds up to exactly `cols` cells.

use super::faults::{Fault, Refusal};
use super::scanner::Scanner;
use crate::input::symbols::{is_line_end, is_space};
use crate::input::{Format, Size};
use crate::support::grid::Grid;

/// The most that is set aside on a header's word. Beyond it, memory follows the rows that arrive.
const TRUSTED_CELLS: usize = 1 << 12;

/// Reads a grid whose first row is at the cursor.
pub fn read_grid(scanner: &mut Scanner, format: &Format, size: Size) -> Result<Grid, Refusal> {
    let mut letters = Vec::with_capacity(TRUSTED_CELLS.min(size.cells()));
    let mut row = 0;
    while row < size.rows {
        // One line: its first row, and any more whose line break was lost.
        let (line, rows_before) = (scanner.place().line, row);
        let (mut is_spaced, mut second_row) = (false, None);
        while row < size.rows && scanner.place().line == line {
            if row == rows_before + 1 {
                second_row = Some(scanner.place());
            }
            row += 1;
            if letters.capacity() < row * size.cols && !make_room(&mut letters, size) {
                return Fault::NoMemory.at(scanner.place());
            }
            is_spaced |= read_row(scanner, format, &mut letters, row, size.cols)?;
            if row < size.rows {
                scanner.skip(is_space);
            }
        }
        // Spaced cells do not show where a row ends, so a line holds one row or all of them.
        if let Some(place) = second_row.filter(|_| is_spaced && row - rows_before < size.rows) {
            return Fault::LongRow { row: rows_before + 1 }.at(place);
        }
    }
    match format.unique.iter().find(|(letter, _)| !letters.contains(letter)) {
        Some(&(letter, name)) => Fault::Missing { letter, name }.at(scanner.place()),
        None => Ok(Grid::new(size.cols, letters)),
    }
}

/// Adds one row to `letters`, and says whether its cells were spaced.
#[inline]
fn read_row(
    scanner: &mut Scanner,
    format: &Format,
    letters: &mut Vec<u8>,
    row: usize,
    cols: usize,
) -> Result<bool, Refusal> {
    let (start, mut is_spaced) = (letters.len(), false);
    loop {
        let run = common_run(scanner.unread(), start + cols - letters.len(), format.common);
        letters.extend_from_slice(run);
        scanner.advance_ascii(run.len());

        let (cells, next) = (letters.len() - start, scanner.peek());
        if cells == cols && next.is_none_or(is_space) {
            return Ok(is_spaced);
        }
        let Some(symbol) = next.filter(|&symbol| !is_line_end(symbol)) else {
            return Fault::ShortRow { row, cells }.at(scanner.place());
        };
        match format.letter(symbol) {
            None if is_space(symbol) => is_spaced = true,
            None => return Fault::NoCell { row, cells }.at(scanner.place()),
            Some(_) if cells == cols => return Fault::LongRow { row }.at(scanner.place()),
            Some(letter) => {
                let unique = format.unique.iter().find(|unique| unique.0 == letter);
                if let Some(&(letter, name)) = unique.filter(|_| letters.contains(&letter)) {
                    return Fault::Second { letter, name }.at(scanner.place());
                }
                letters.push(letter);
            }
        }
        scanner.advance();
    }
}

/// Doubles the room, by a row at least and up to the size of the case.
fn make_room(letters: &mut Vec<u8>, size: Size) -> bool {
    let held = letters.len();
    letters.try_reserve_exact(held.clamp(size.cols, size.cells() - held)).is_ok()
}

/// The `common` letters at the start of `bytes`, up to `most`. Nearly all of a file is copied so.
#[inline]
fn common_run<'a>(bytes: &'a [u8], most: usize, common: &[u8]) -> &'a [u8] {
    let bytes = &bytes[..most.min(bytes.len())];
    let [first, middle, last] = [common[0], common[common.len() / 2], common[common.len() - 1]];
    // With no branch in these, the compiler tests a whole chunk at once.
    let is_common = |&byte: &u8| (byte == first) | (byte == middle) | (byte == last);
    let are_common = |chunk: &&[u8]| chunk.iter().fold(true, |all, byte| all & is_common(byte));
    let bulk = 16 * bytes.chunks_exact(16).take_while(are_common).count();
    &bytes[..bulk + bytes[bulk..].iter().take_while(|byte| is_common(byte)).count()]
}
