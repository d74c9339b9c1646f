//! Reads the rows of one case.
//!
//! A row is a run of whole words on one line that adds up to exactly `cols` cells. Runs of
//! ordinary letters are copied in bulk, and all else is looked at one character at a time.

use super::scanner::Scanner;
use crate::input::symbols::{is_line_end, is_space};
use crate::input::{Format, InputError, Size};
use crate::support::grid::Grid;
use crate::support::text::{counted, escape};

/// The most that is set aside on a header's word. Beyond it, memory follows the rows that arrive.
const TRUSTED_CELLS: usize = 1 << 12;
const CHUNK_BYTES: usize = 16;

/// Reads the grid that a header on `header_line` announced.
pub fn read_grid(
    scanner: &mut Scanner,
    format: &Format,
    size: Size,
    header_line: u64,
) -> Result<Grid, InputError> {
    let letters = Vec::with_capacity(TRUSTED_CELLS.min(size.rows * size.cols));
    let mut rows = Rows {
        scanner,
        format,
        size,
        header_line,
        first_line: 0,
        letters,
        seen: 0,
        shares_line: false,
    };
    for row in 1..=size.rows {
        if rows.letters.capacity() < row * size.cols {
            rows.make_room()?;
        }
        if !rows.take_plain_line() {
            rows.read_row(row)?;
        }
    }
    rows.require_unique_letters()?;
    Ok(Grid::new(size.cols, rows.letters))
}

struct Rows<'a, 'input> {
    scanner: &'a mut Scanner<'input>,
    format: &'a Format,
    size: Size,
    header_line: u64,
    /// The line of the first row, if that was read cell by cell.
    first_line: u64,
    letters: Vec<u8>,
    /// A bit for each unique letter that has appeared.
    seen: u32,
    /// Whether the current row began on the line of the row or header before it.
    shares_line: bool,
}

impl Rows<'_, '_> {
    /// A shortcut for the usual long row: a line of its own, with common letters only.
    fn take_plain_line(&mut self) -> bool {
        let cols = self.size.cols;
        let Some([b'\n', line @ .., b'\n']) = self.scanner.buffered().get(..cols + 2) else {
            return false;
        };
        let is_clean = |chunk: &[u8]| are_common(chunk, self.format.common);
        let is_plain = line.last_chunk::<CHUNK_BYTES>().is_some_and(|last| is_clean(last))
            && line.chunks_exact(CHUNK_BYTES).all(is_clean);
        if is_plain {
            self.letters.extend_from_slice(line);
            self.scanner.advance();
            self.scanner.advance_ascii(cols);
        }
        is_plain
    }

    /// Makes room for a further row at least, by doubling up to the size of the case.
    #[cold]
    fn make_room(&mut self) -> Result<(), InputError> {
        let (held, Size { rows, cols }) = (self.letters.len(), self.size);
        self.letters.try_reserve_exact(held.clamp(cols, rows * cols - held)).map_err(|_| {
            let noun = self.format.noun;
            self.letters = Vec::new();
            self.error(format!("there is not enough memory to read a {noun} of {rows}x{cols}"))
        })
    }

    fn read_row(&mut self, row: usize) -> Result<(), InputError> {
        let full = row * self.size.cols;
        let previous_line = self.scanner.line();
        self.scanner.skip(is_space);
        self.shares_line = self.scanner.line() == previous_line;
        if row == 1 {
            self.first_line = self.scanner.line();
        }
        loop {
            let buffered = self.scanner.buffered();
            let room = buffered.len().min(full - self.letters.len());
            let run = common_run(&buffered[..room], self.format.common);
            self.letters.extend_from_slice(&buffered[..run]);
            self.scanner.advance_ascii(run);

            let is_full = self.letters.len() == full;
            match self.scanner.peek() {
                next if is_full && next.is_none_or(is_space) => return Ok(()),
                Some(symbol) if !is_space(symbol) => self.read_cell(symbol, row)?,
                Some(symbol) if !is_line_end(symbol) => self.scanner.advance(),
                _ => return Err(self.short_row(row)),
            }
        }
    }

    fn read_cell(&mut self, symbol: char, row: usize) -> Result<(), InputError> {
        let Some(letter) = self.format.letter(symbol) else {
            return Err(self.not_a_cell(symbol, row));
        };
        if self.letters.len() == row * self.size.cols {
            let cells = counted(self.size.cols, "cell");
            return Err(self.size_error(format!("row {row} is too long: found more than {cells}")));
        }
        if let Some(which) = self.format.unique.iter().position(|&(each, _)| each == letter) {
            if self.seen & 1 << which != 0 {
                let name = self.format.unique[which].1;
                return Err(self.error(format!("found a second {name} `{symbol}`, expected one")));
            }
            self.seen |= 1 << which;
        }
        self.letters.push(letter);
        self.scanner.advance();
        Ok(())
    }

    fn require_unique_letters(&mut self) -> Result<(), InputError> {
        let Some(&(letter, name)) = self.format.unique.get(self.seen.trailing_ones() as usize)
        else {
            return Ok(());
        };
        let (letter, noun, line) = (char::from(letter), self.format.noun, self.header_line);
        Err(self.error(format!(
            "found no {name} `{letter}` in the {noun} that begins on line {line}, expected one"
        )))
    }

    /// The cells that `row` has so far.
    fn filled(&self, row: usize) -> usize {
        self.letters.len() - (row - 1) * self.size.cols
    }

    #[cold]
    fn short_row(&mut self, row: usize) -> InputError {
        if self.filled(row) == 0 {
            return self.missing_row("the end of the input", row);
        }
        let found = counted(self.filled(row), "cell");
        if self.shares_line && row > 1 {
            let message = format!("found {found} left over after row {}", row - 1);
            return self.size_error(message);
        }
        self.size_error(format!("row {row} is too short: found {found}"))
    }

    #[cold]
    fn not_a_cell(&mut self, symbol: char, row: usize) -> InputError {
        let zero_for_o = symbol == '0' && self.format.letter('o').is_some();
        if symbol.is_ascii_digit() && self.filled(row) == 0 && !zero_for_o {
            let mut error = self.missing_row("a number", row);
            if self.shares_line && row == 1 {
                let header = self.format.header();
                error.replace_hint(format!(
                    "there are too many numbers here: a case begins with `{header}`"
                ));
            }
            return error;
        }
        let (found, alphabet) = (escape(&symbol.to_string()), self.format.expected_cell());
        let error = self.error(format!("found `{found}` in row {row}, expected {alphabet}"));
        if zero_for_o { error.hint("this is the digit zero: type the letter `o`") } else { error }
    }

    fn missing_row(&mut self, found: &str, row: usize) -> InputError {
        let (rows, line) = (self.size.rows, self.header_line);
        self.error(format!("found {found}, expected row {row} of {rows}"))
            .hint(format!("a row is missing, or the header on line {line} has the wrong size"))
    }

    fn size_error(&mut self, message: String) -> InputError {
        let (Size { rows, cols }, line) = (self.size, self.header_line);
        let (rows, cells) = (counted(rows, "row"), counted(cols, "cell"));
        let error = self.error(format!("{message}, expected {cols} in a row"));
        let announces = format!("the header on line {line} announces {rows} of {cells}");
        if self.has_swapped_sides() {
            let header = self.format.header();
            return error.hint(format!(
                "{announces}. Its sides may be the wrong way round: the order is `{header}`"
            ));
        }
        error.hint(announces)
    }

    /// Whether the first row has as many cells as there should be rows. This reads on in it.
    fn has_swapped_sides(&mut self) -> bool {
        if self.scanner.line() != self.first_line {
            return false;
        }
        let mut cells = self.letters.len();
        while let Some(symbol) = self.scanner.peek() {
            let is_complete = cells == self.size.rows && is_space(symbol);
            if is_complete || is_line_end(symbol) || cells > self.size.rows {
                break;
            }
            cells += usize::from(!is_space(symbol));
            self.scanner.advance();
        }
        cells == self.size.rows
    }

    fn error(&mut self, message: String) -> InputError {
        self.scanner.error(self.scanner.place(), message)
    }
}

/// How many bytes at the start of `bytes` are among the `common` letters.
#[inline]
fn common_run(bytes: &[u8], common: &[u8]) -> usize {
    let chunks = bytes.chunks_exact(CHUNK_BYTES);
    let bulk = CHUNK_BYTES * chunks.take_while(|chunk| are_common(chunk, common)).count();
    bulk + bytes[bulk..].iter().take_while(|&&byte| are_common(&[byte], common)).count()
}

/// Whether all `bytes` are among the (up to three) `common` letters. With no branch in it, the
/// compiler checks a whole chunk at once.
#[inline]
fn are_common(bytes: &[u8], common: &[u8]) -> bool {
    let [first, middle, last] = [common[0], common[common.len() / 2], common[common.len() - 1]];
    bytes
        .iter()
        .fold(true, |all, &byte| all & ((byte == first) | (byte == middle) | (byte == last)))
}
