//! Reads a file case by case. This file and `rows` are the grammar:
//!
//! ```text
//! file = titles, count, case..., text      if the cases are counted
//!      | titles, case..., 0 0 0, text      if they are terminated
//! case = rows cols [T], row...
//! ```
//!
//! `skipped` passes over the titles and the text. Where the input breaks the grammar, `hints`
//! guesses why.

use std::io::Read;

use super::hints::{self, Fault, Kind};
use super::scanner::{LONGEST_PHRASE, Position, Scanner};
use super::symbols::is_space;
use super::{Case, Format, Framing, InputError, Size, markup, rows, skipped};
use crate::support::text::{counted, quoted};

const ROWS: &str = "the number of rows";
const COLS: &str = "the number of columns";

/// An iterator over the cases of one input. It ends after the first error.
pub struct Reader<'a> {
    scanner: Scanner<'a>,
    format: &'a Format,
    /// The input's name in messages.
    source: String,
    /// On a terminal, this function supplies the text after the last case, so that the reader does
    /// not wait for the user to end the input.
    pub rest_of_paste: Option<fn() -> Vec<u8>>,
    /// The lines above the first numbers.
    titles: Vec<(Position, String)>,
    /// The count on the first line, in a format that has one.
    announced: Option<u64>,
    cases_read: u64,
    finished: bool,
    warnings: Vec<String>,
}

impl Format {
    /// The cases of `input`, which messages call `source`.
    pub fn read<'a>(&'a self, input: impl Read + 'a, source: &str) -> Reader<'a> {
        Reader {
            scanner: Scanner::new(input),
            format: self,
            source: source.to_owned(),
            rest_of_paste: None,
            titles: Vec::new(),
            announced: None,
            cases_read: 0,
            finished: false,
            warnings: Vec::new(),
        }
    }

    /// All cases of an input that is in memory.
    pub fn parse(&self, input: &[u8]) -> Result<Vec<Case>, InputError> {
        self.read(input, "<input>").collect()
    }
}

impl Reader<'_> {
    /// The warnings that came up since this was last called.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn read_case(&mut self) -> Result<Option<Case>, Fault> {
        if self.cases_read == 0 {
            self.read_start()?;
        }
        let Some(size) = self.read_size()? else {
            if self.cases_read == 0 {
                skipped::require_plain(&self.titles, self.format)?;
            }
            self.read_end()?;
            return Ok(None);
        };
        let parameter = match &self.format.parameter {
            Some(parameter) => {
                let (_, number) = self.read_number(parameter.name)?;
                Some(number)
            }
            None => None,
        };
        let grid = rows::read_grid(&mut self.scanner, self.format, size)?;
        Ok(Some(Case { grid, parameter }))
    }

    /// Reads the titles and the count.
    fn read_start(&mut self) -> Result<(), Fault> {
        skipped::skip_titles(&mut self.scanner, self.format, &mut self.titles)?;
        if let Some((place, first)) = self.titles.first() {
            let lines = counted(self.titles.len(), "title line");
            self.warn(*place, &format!("skipped {lines}, from {}", quoted(first)));
        }
        if self.format.framing != Framing::Terminated {
            let (_, count) = self.read_number("the number of cases")?;
            self.announced = Some(count);
        }
        Ok(())
    }

    /// The sides of the next case, or `None` after the last case.
    fn read_size(&mut self) -> Result<Option<Size>, Fault> {
        let is_terminated = self.format.framing == Framing::Terminated;
        if self.announced == Some(self.cases_read)
            || is_terminated && self.scanner.skip_spaces().is_none()
        {
            return Ok(None);
        }
        let (rows_place, rows) = self.read_number(ROWS)?;
        let (cols_place, cols) = self.read_number(COLS)?;
        if is_terminated && (rows, cols) == (0, 0) {
            self.read_last_zero()?;
            return Ok(None);
        }
        if rows == 0 {
            return Kind::Zero.at(rows_place, format!("found 0, expected {ROWS}, at least 1"));
        }
        if cols == 0 {
            return Kind::Zero.at(cols_place, format!("found 0, expected {COLS}, at least 1"));
        }
        match self.format.refuse_size(rows, cols) {
            Some(message) => Kind::Other.at(cols_place, message),
            None => Ok(Some(Size { rows: rows as usize, cols: cols as usize })),
        }
    }

    /// Reads the end of `0 0 0`. Whatever is stuck to it, such as `</pre>`, is text after the cases.
    fn read_last_zero(&mut self) -> Result<(), Fault> {
        self.scanner.skip_spaces();
        let place = self.scanner.place();
        let is_in_number = |symbol: char| symbol.is_ascii_digit() || symbol == '+';
        if self.scanner.peek_while(is_in_number).parse() == Ok(0) {
            self.scanner.read_while(is_in_number);
            return Ok(());
        }
        let found = found(self.scanner.read_while(|symbol| !is_space(symbol)));
        let terminator = self.format.terminator();
        Kind::Zero.at(place, format!("found {found}, expected the last 0 of `{terminator}`"))
    }

    fn read_number(&mut self, what: &str) -> Result<(Position, u64), Fault> {
        self.scanner.skip_spaces();
        let place = self.scanner.place();
        let word = self.scanner.read_while(|symbol| !is_space(symbol));
        let found = match word.parse() {
            Ok(number) if word.len() <= LONGEST_PHRASE => return Ok((place, number)),
            _ => found(word),
        };
        let kind = Kind::Number { begins_header: what == ROWS };
        kind.at(place, format!("found {found}, expected {what}"))
    }

    /// Reads whatever follows the last case.
    fn read_end(&mut self) -> Result<(), Fault> {
        if let Some(rest_of_paste) = self.rest_of_paste {
            self.scanner.end_with(rest_of_paste());
        }
        if let Some(place) = skipped::skip_rest(&mut self.scanner, self.format)? {
            self.warn(place, &format!("skipped the text after the last {}", self.format.noun));
        }
        Ok(())
    }

    fn warn(&mut self, Position { line, column, .. }: Position, message: &str) {
        self.warnings.push(format!("{}:{line}:{column}: {message}", self.source));
    }

    fn error(&mut self, mut fault: Fault) -> InputError {
        if matches!(fault.kind, Kind::Title | Kind::CaseInTitle) {
            fault = markup::marked_numbers(&self.titles, self.format).unwrap_or(fault);
        }
        let hint =
            hints::hint(&fault, &mut self.scanner, self.format, self.cases_read, self.announced);
        let source = self.source.clone();
        let case = self.cases_read + 1;
        let excerpt = self.scanner.excerpt(fault.place);
        InputError { source, case, excerpt: Box::new(excerpt), message: fault.message, hint }
    }
}

/// What a message calls the `word` that was found in place of a number.
fn found(word: &str) -> String {
    if word.is_empty() { "the end of the input".to_owned() } else { quoted(word) }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let mut case = self.read_case();
        if let Some(cause) = self.scanner.take_failure() {
            case = Kind::Other.at(self.scanner.place(), format!("cannot read the input: {cause}"));
        }
        let case = case.map_err(|fault| self.error(fault)).transpose();
        self.finished = !matches!(case, Some(Ok(_)));
        self.cases_read += 1;
        case
    }
}
