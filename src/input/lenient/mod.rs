//! Reads a file case by case. This file and `rows` are the grammar:
//!
//! ```text
//! file = titles, count, case..., text      if the cases are counted
//!      | titles, case..., 0 0 0, text      if they are terminated
//! case = rows cols [T], row...
//! ```
//!
//! `skipped` passes over the titles and the text. Where the input breaks the grammar, `faults`
//! says how, and `hints` guesses why.

mod faults;
mod hints;
mod rows;
mod scanner;
mod skipped;

use std::io::Read;

use self::faults::{Fault, Field, Progress, Refusal};
use self::scanner::{Place, Scanner};
use super::symbols::is_space;
use super::{Case, Format, Framing, InputError, Size};
use crate::support::text::{counted, quoted};

/// An iterator over the cases of one input. It ends after the first error.
pub struct Reader<'a> {
    scanner: Scanner<'a>,
    format: &'a Format,
    /// The input's name in messages.
    source: String,
    /// On a terminal, this gives all that follows the last case, so that nothing is waited for.
    pub rest_of_paste: Option<fn() -> Vec<u8>>,
    progress: Progress,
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
            progress: Progress::default(),
            finished: false,
            warnings: Vec::new(),
        }
    }

    /// All cases of an input that is in memory.
    pub fn parse(&self, input: &[u8]) -> Result<Vec<Case>, InputError> {
        self.read(input, "<input>").collect()
    }
}

impl<'a> Reader<'a> {
    pub fn new(input: impl Read + 'a, format: &'a Format, source: &str, _: bool) -> Self {
        format.read(input, source)
    }
}

impl Reader<'_> {
    /// The warnings that came up since this was last called.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn read_case(&mut self) -> Result<Option<Case>, Refusal> {
        if self.progress.cases_read == 0 {
            self.read_start()?;
        }
        let Some(size) = self.read_size()? else {
            self.read_end()?;
            return Ok(None);
        };
        let third = self.format.parameter.as_ref();
        let parameter =
            third.map(|third| self.read_number(Field::Third(third.name))).transpose()?;

        self.scanner.skip(is_space);
        (self.progress.size, self.progress.first_row) = (size, self.scanner.place());
        let grid = rows::read_grid(&mut self.scanner, self.format, size)?;
        Ok(Some(Case { grid, parameter: parameter.map(|(number, _)| number) }))
    }

    /// Reads the titles and the count.
    fn read_start(&mut self) -> Result<(), Refusal> {
        let titles = skipped::skip_titles(&mut self.scanner, self.format)?;
        if let Some((place, first)) = titles.first() {
            let lines = counted(titles.len(), "title line");
            self.warn(*place, &format!("skipped {lines}, from {}", quoted(first)));
        }
        let odd_title = titles.iter().find(|(_, title)| skipped::is_odd(title, self.format));
        self.progress.odd_title = odd_title.map(|&(place, _)| place);
        if self.format.framing != Framing::Terminated {
            self.progress.announced = Some(self.read_number(Field::Count)?.0);
        }
        Ok(())
    }

    /// The sides of the next case, or `None` after the last case.
    fn read_size(&mut self) -> Result<Option<Size>, Refusal> {
        let is_terminated = self.format.framing == Framing::Terminated;
        if self.progress.announced == Some(self.progress.cases_read)
            || is_terminated && self.scanner.skip(is_space).is_none()
        {
            return Ok(None);
        }
        let (rows, place) = self.read_number(Field::Rows)?;
        self.progress.header_line = place.line;
        if rows == 0 {
            let mut others =
                (1..self.format.header_length()).map(|_| self.read_number(Field::Cols));
            let is_end = is_terminated && others.all(|number| matches!(number, Ok((0, _))));
            return if is_end { Ok(None) } else { Fault::Zero(Field::Rows).at(place) };
        }
        let (cols, place) = self.read_number(Field::Cols)?;
        if cols == 0 {
            return Fault::Zero(Field::Cols).at(place);
        }
        if let Some(message) = self.format.refuse_size(rows, cols) {
            return Fault::TooLarge(message).at(place);
        }
        Ok(Some(Size { rows: rows as usize, cols: cols as usize }))
    }

    fn read_number(&mut self, field: Field) -> Result<(u64, Place), Refusal> {
        self.scanner.skip(is_space);
        let place = self.scanner.place();
        let word = self.scanner.read_while(|symbol| !is_space(symbol));
        match word.parse() {
            Ok(number) if word.len() <= scanner::LONGEST_PHRASE => Ok((number, place)),
            _ => Fault::NoNumber(field).at(place),
        }
    }

    /// Reads whatever follows the last case.
    fn read_end(&mut self) -> Result<(), Refusal> {
        if let (0, Some(place)) = (self.progress.cases_read, self.progress.odd_title) {
            return Fault::NoCaseAfterTitle.at(place);
        }
        if let Some(rest_of_paste) = self.rest_of_paste {
            self.scanner.end_with(rest_of_paste());
        }
        if let Some(place) = skipped::skip_rest(&mut self.scanner, self.format)? {
            self.warn(place, &format!("skipped the text after the last {}", self.format.noun));
        }
        Ok(())
    }

    fn warn(&mut self, Place { line, column, .. }: Place, message: &str) {
        self.warnings.push(format!("{}:{line}:{column}: {message}", self.source));
    }

    #[cold]
    fn error(&mut self, Refusal { fault, place }: Refusal) -> InputError {
        let excerpt = self.scanner.excerpt(place);
        let message = fault.message(&excerpt, self.format, &self.progress);
        let hint = hints::hint(&fault, &excerpt, self.format, &self.progress, &mut self.scanner);
        InputError::new(&self.source, self.progress.cases_read + 1, excerpt, message, hint)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let mut case = self.read_case();
        if let Some(cause) = self.scanner.take_failure() {
            case = Fault::Unreadable(cause).at(self.scanner.place());
        }
        let case = case.map_err(|refusal| self.error(refusal)).transpose();
        self.finished = !matches!(case, Some(Ok(_)));
        self.progress.cases_read += 1;
        case
    }
}
