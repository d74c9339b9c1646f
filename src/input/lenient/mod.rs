//! Reads a file case by case: titles, the count, headers, and whatever follows the last case.

mod row;
mod scanner;
mod titles;

use std::io::Read;

use self::row::read_grid;
use self::scanner::{Place, Scanner};
use super::symbols::{begins_with_number, is_line_end, is_number, is_space, words};
use super::{Case, Format, Framing, InputError, Size};
use crate::support::text::{clip, counted, escape};

/// The longest title, and the most that is read of any other phrase.
const LONGEST_PHRASE: usize = 200;

/// What people put between two numbers, as in `4 x 4`.
const SEPARATORS: [&str; 5] = ["x", "×", ",", "、", ";"];

const COUNT: &str = "the number of cases";
const ROWS: &str = "the number of rows";
const COLS: &str = "the number of columns";

/// The numbers that begin a case.
struct Header {
    line: u64,
    size: Size,
    parameter: Option<u64>,
}

/// An iterator over the cases of one input. It ends after the first error.
pub struct Reader<'a> {
    scanner: Scanner<'a>,
    format: &'a Format,
    /// The input's name in messages.
    source: &'a str,
    /// Whether to stop right after the last case, without waiting for the end of the input.
    interactive: bool,
    /// The count on the first line, in a format that has one.
    announced: Option<u64>,
    cases_read: u64,
    finished: bool,
    warnings: Vec<String>,
    /// The latest word or line, and where it began.
    phrase: String,
    phrase_place: Place,
}

impl<'a> Reader<'a> {
    pub fn new(
        input: impl Read + 'a,
        format: &'a Format,
        source: &'a str,
        interactive: bool,
    ) -> Self {
        let scanner = Scanner::new(input, interactive);
        Self {
            phrase_place: scanner.place(),
            scanner,
            format,
            source,
            interactive,
            announced: None,
            cases_read: 0,
            finished: false,
            warnings: Vec::new(),
            phrase: String::new(),
        }
    }

    /// The warnings that came up since this was last called.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn read_case(&mut self) -> Result<Option<Case>, InputError> {
        let header = if self.cases_read == 0 { self.read_start() } else { self.read_header() };
        let Some(Header { line, size, parameter }) = header? else { return Ok(None) };
        let grid = read_grid(&mut self.scanner, self.format, size, line)?;
        Ok(Some(Case { grid, parameter }))
    }

    /// Reads the titles, the count and the first header.
    fn read_start(&mut self) -> Result<Option<Header>, InputError> {
        let mut doubts = Vec::new();
        let start = self.skip_titles(&mut doubts).and_then(|()| {
            if self.format.framing != Framing::Terminated {
                self.announced = Some(self.read_number(COUNT)?);
            }
            self.read_header()
        });
        let Some(error) = doubts.into_iter().find_map(|doubt| doubt.confirmed_by(&start)) else {
            return start;
        };
        self.warnings.clear();
        Err(error)
    }

    /// The next header, or `None` after the last case.
    fn read_header(&mut self) -> Result<Option<Header>, InputError> {
        if self.announced == Some(self.cases_read) {
            return self.finish_counted().map(|()| None);
        }
        if self.scanner.skip(is_space).is_none() {
            return self.finish_early().map(|()| None);
        }
        let line = self.scanner.line();
        let rows = self.read_number(ROWS)?;
        if rows == 0 {
            return self.finish_terminated().map(|()| None);
        }
        let size = self.read_size(rows)?;
        let third = self.format.parameter.as_ref();
        let parameter = third.map(|third| self.read_number(third.name)).transpose()?;
        Ok(Some(Header { line, size, parameter }))
    }

    fn read_size(&mut self, rows: u64) -> Result<Size, InputError> {
        let most_cells = self.format.most_cells;
        if rows > most_cells as u64 {
            let most = counted(most_cells, "cell");
            return Err(self.unexpected(&format!("{ROWS} of a case with at most {most}")));
        }
        let cols = self.read_number(COLS)?;
        if cols == 0 {
            return Err(self.unexpected(&format!("{COLS}, at least 1")));
        }
        match self.format.refuse_size(rows, cols) {
            Some(message) => Err(self.scanner.error(self.phrase_place, message)),
            None => Ok(Size { rows: rows as usize, cols: cols as usize }),
        }
    }

    fn read_number(&mut self, what: &str) -> Result<u64, InputError> {
        self.scanner.skip(is_space);
        self.read_phrase(is_space);
        match self.phrase.parse() {
            Ok(number) if self.phrase.len() <= LONGEST_PHRASE => Ok(number),
            _ => Err(self.not_a_number(what)),
        }
    }

    #[cold]
    fn not_a_number(&mut self, what: &str) -> InputError {
        if self.phrase.is_empty() {
            return self.error_here(format!("found the end of the input, expected {what}"));
        }
        let (error, header) = (self.unexpected(what), self.format.header());
        if self.phrase.bytes().all(|byte| byte.is_ascii_digit()) {
            error.hint("this number is too large")
        } else if is_number(&self.phrase) {
            error.hint("numbers are written in plain digits, and none is negative")
        } else if begins_with_number(&self.phrase) || SEPARATORS.contains(&&*self.phrase) {
            error.hint("write the numbers in plain digits, with nothing but spaces between them")
        } else if !self.format.spells(&self.phrase) {
            error.hint(format!("a case begins with the line `{header}`"))
        } else if what == ROWS && self.cases_read > 0 {
            error.hint("the case before has more rows than its header says, or a header is missing")
        } else if what == COLS && self.cases_read == 0 && self.announced.is_some() {
            error.hint("the count line may be missing: a file begins with the number of cases")
        } else {
            error.hint(format!("a number is missing from the header `{header}`"))
        }
    }

    /// The input ended where a header could begin.
    fn finish_early(&mut self) -> Result<(), InputError> {
        let Some(announced) = self.announced else { return Ok(()) };
        let message =
            format!("found the end of the input, expected the header `{}`", self.format.header());
        let (announced, read) = (counted(announced, "case"), self.cases_read);
        let hint = format!("the count at the top announces {announced}, but the input has {read}");
        Err(self.error_here(message).hint(hint))
    }

    /// A header began with 0, which only the terminator may.
    fn finish_terminated(&mut self) -> Result<(), InputError> {
        let zero_rows = self.unexpected(&format!("{ROWS}, at least 1"));
        if self.format.framing != Framing::Terminated {
            return Err(zero_rows);
        }
        let terminator = self.format.terminator();
        for _ in 1..self.format.header_length() {
            if self.read_number(COLS) != Ok(0) {
                return Err(zero_rows.hint(format!("only `{terminator}` ends the input")));
            }
        }
        if self.read_leftover() {
            self.warn(format!("ignored everything after `{terminator}`"));
        }
        Ok(())
    }

    /// All announced cases were read. Prose may follow, but no more data.
    fn finish_counted(&mut self) -> Result<(), InputError> {
        let last_line = self.scanner.line();
        if !self.read_leftover() {
            return Ok(());
        }
        let (format, noun) = (self.format, self.format.noun);
        let begins_with_cells = words(&self.phrase).take(1).any(|word| format.spells(word));
        let is_cell_or_digit =
            |symbol: char| symbol.is_ascii_digit() || format.letter(symbol).is_some();
        let is_data = |word: &str| word.chars().all(is_cell_or_digit);
        let hint = if begins_with_number(&self.phrase) {
            format!("the count at the top announces only {}", counted(self.cases_read, "case"))
        } else if words(&self.phrase).all(is_data)
            || begins_with_cells && self.scanner.line() == last_line
        {
            format!("the last {noun} has more cells than its header says, or the count is wrong")
        } else {
            self.warn(format!("ignored the text after the last {noun}"));
            return Ok(());
        };
        Err(self.unexpected("the end of the input").hint(hint))
    }

    /// Reads the first line after the last case, if there is one.
    fn read_leftover(&mut self) -> bool {
        let found = !self.interactive && self.scanner.skip(is_space).is_some();
        if found {
            self.read_phrase(is_line_end);
        }
        found
    }

    fn read_phrase(&mut self, ends: impl Fn(char) -> bool) {
        self.phrase_place = self.scanner.place();
        self.scanner.read_phrase(&mut self.phrase, LONGEST_PHRASE, ends);
    }

    fn quoted_phrase(&self) -> String {
        format!("`{}`", escape(&clip(self.phrase.trim_end(), 24)))
    }

    fn unexpected(&mut self, expected: &str) -> InputError {
        let message = format!("found {}, expected {expected}", self.quoted_phrase());
        self.scanner.error(self.phrase_place, message)
    }

    fn error_here(&mut self, message: String) -> InputError {
        self.scanner.error(self.scanner.place(), message)
    }

    fn warn(&mut self, message: String) {
        let (line, column) = (self.scanner.line(), self.phrase_place.column);
        self.warnings.push(format!("{}:{line}:{column}: {message}", self.source));
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let result = self.read_case();
        let result = self.scanner.take_failure().map_or(result, Err);
        self.cases_read += 1;
        self.finished = !matches!(result, Ok(Some(_)));
        result.map_err(|error| error.within(self.source, self.cases_read)).transpose()
    }
}

impl Format {
    /// All cases of an input that is in memory.
    pub fn parse(&self, input: &[u8]) -> Result<Vec<Case>, InputError> {
        Reader::new(input, self, "<input>", false).collect()
    }
}
