//! Reads the rows of one case.
//!
//! A row is a run of whole words on one line that adds up to exactly `cols` cells.

use super::hints::{Fault, Kind};
use super::scanner::Scanner;
use crate::input::symbols::{is_line_end, is_space};
use crate::input::{Format, Size};
use crate::support::grid::Grid;
use crate::support::text::{counted, quoted};

/// The most cells to allocate in advance, since a header may claim a size that the file does not
/// have. Beyond this, memory grows as the rows are read.
const TRUSTED_CELLS: usize = 1 << 12;
/// This many letters are compared at once.
const CHUNK: usize = 16;

pub fn read_grid(scanner: &mut Scanner, format: &Format, size: Size) -> Result<Grid, Fault> {
    let mut letters = Vec::with_capacity(TRUSTED_CELLS.min(size.cells()));
    scanner.skip_spaces();
    let first_row = scanner.place();
    let wrong_length = Kind::RowLength { size, first_row };
    // Where the second row on the current line began.
    let mut second_row = None;
    // Whether the current line has spaces between cells.
    let mut is_spaced = false;
    for row in 1..=size.rows {
        if letters.capacity() < row * size.cols {
            let more = letters.len().clamp(size.cols, size.cells() - letters.len());
            if letters.try_reserve_exact(more).is_err() {
                return Kind::Other.at(first_row, "there is not enough memory to read this case");
            }
        }
        let is_inner_line = row < size.rows && second_row.is_none();
        if is_inner_line && take_plain_line(scanner, format, &mut letters, size.cols) {
            continue;
        }
        let line = scanner.place().line;
        is_spaced |= read_row(scanner, format, &mut letters, row, size.cols, wrong_length)?;
        if row < size.rows {
            scanner.skip_spaces();
            if scanner.place().line == line {
                second_row.get_or_insert(scanner.place());
                continue;
            }
        }
        // Spaced cells do not show where a row ends, so a line holds one row or all of them.
        let is_one_line = scanner.place().line == first_row.line;
        if let Some(place) = second_row {
            if is_spaced && !is_one_line {
                let cells = counted(size.cols, "cell");
                return wrong_length.at(place, format!("found a line too long, expected {cells}"));
            }
        }
        second_row = None;
        is_spaced = false;
    }
    if let Some(&(letter, name)) = format.unique.iter().find(|unique| !letters.contains(&unique.0))
    {
        let message = format!("found no {name} `{}`, expected one", char::from(letter));
        return Kind::Other.at(scanner.place(), message);
    }
    Ok(Grid::new(size.cols, letters))
}

/// Adds one row to `letters`, and says whether its cells were spaced.
#[inline]
fn read_row(
    scanner: &mut Scanner,
    format: &Format,
    letters: &mut Vec<u8>,
    row: usize,
    cols: usize,
    wrong_length: Kind,
) -> Result<bool, Fault> {
    let start = letters.len();
    let mut is_spaced = false;
    loop {
        // Common letters are copied in bulk, and all else is looked at one by one.
        let run = common_run(scanner.unread(), start + cols - letters.len(), format);
        letters.extend_from_slice(&scanner.unread()[..run]);
        scanner.advance_ascii(run);

        let cells = letters.len() - start;
        let next = scanner.peek();
        if cells == cols && next.is_none_or(is_space) {
            return Ok(is_spaced);
        }
        let place = scanner.place();
        let Some(symbol) = next.filter(|&symbol| !is_line_end(symbol)) else {
            if cells == 0 {
                return Kind::Cell
                    .at(place, format!("found the end of the input, expected row {row}"));
            }
            let found = format!("row {row} too short, with {}", counted(cells, "cell"));
            return wrong_length.at(place, format!("found {found}, expected {cols}"));
        };
        match format.letter(symbol) {
            None if is_space(symbol) => is_spaced = true,
            None => {
                let found = quoted(&symbol.to_string());
                let cell = format.expected_cell();
                return Kind::Cell
                    .at(place, format!("found {found} in row {row}, expected {cell}"));
            }
            Some(_) if cells == cols => {
                let cells = counted(cols, "cell");
                return wrong_length
                    .at(place, format!("found row {row} too long, expected {cells}"));
            }
            Some(letter) => match format.unique_name(letter) {
                Some(name) if letters.contains(&letter) => {
                    return Kind::Other.at(place, format!("found a second {name}, expected one"));
                }
                _ => letters.push(letter),
            },
        }
        scanner.advance();
    }
}

/// How many of the first `most` bytes are common letters in a row.
fn common_run(bytes: &[u8], most: usize, format: &Format) -> usize {
    let bytes = &bytes[..most.min(bytes.len())];
    let bulk = CHUNK * bytes.chunks_exact(CHUNK).take_while(|all| format.are_common(all)).count();
    bulk + bytes[bulk..].iter().take_while(|&&byte| format.are_common(&[byte])).count()
}

/// A shortcut for the usual long row: a line of common letters, with another line after it.
fn take_plain_line(scanner: &mut Scanner, format: &Format, to: &mut Vec<u8>, cols: usize) -> bool {
    let Some([line @ .., b'\n', b'!'..=b'~']) = scanner.unread().get(..cols + 2) else {
        return false;
    };
    let is_plain = line.last_chunk::<CHUNK>().is_some_and(|last| format.are_common(last))
        && line.chunks_exact(CHUNK).all(|chunk| format.are_common(chunk));
    if is_plain {
        to.extend_from_slice(line);
        scanner.advance_line(cols);
    }
    is_plain
}
