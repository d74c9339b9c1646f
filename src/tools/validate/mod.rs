//! Checks a file against the judge's exact format and limits.
//!
//! After a violation the check goes on from the next header, so one mistake gives one message.

mod answers;
mod lines;
mod test_set;

use std::io::{self, BufRead};
use std::ops::RangeInclusive;

pub use self::answers::answer_violations;
use self::lines::{Line, LineReader, Word};
pub use self::lines::{MOST_VIOLATIONS, Violation};
pub use self::test_set::dropped_files;
use crate::input::symbols::is_number;
use crate::input::{Format, Framing};
use crate::support::text::{clip, counted, escape};

/// The first [`MOST_VIOLATIONS`] violations in `input`.
pub fn violations(input: impl BufRead, format: &Format) -> io::Result<Vec<Violation>> {
    let mut checker = Checker { lines: LineReader::new(input), format };
    match format.framing {
        Framing::Counted { judge_most } => checker.check_counted(judge_most)?,
        Framing::Terminated => checker.check_terminated()?,
    }
    Ok(checker.lines.finish())
}

struct Checker<'a, R> {
    lines: LineReader<R>,
    format: &'a Format,
}

impl<R: BufRead> Checker<'_, R> {
    fn check_counted(&mut self, judge_most: u64) -> io::Result<()> {
        let what = "the number of cases";
        let Some(first) = self.find_numbers(what, |_| true)? else {
            self.lines.report_missing(what);
            return Ok(());
        };
        let mut announced = None;
        if first.words.len() == 1 {
            announced = self.check_number(&first, 0, what, 1..=judge_most);
        } else {
            self.lines.report_unexpected(&first, &format!("{what} alone"));
            if self.is_header(&first) {
                self.lines.put_back = Some(first);
            }
        }
        let mut cases = 0;
        while let Some(header) = self.find_header()? {
            if announced == Some(cases) {
                let expected = format!("the end of the file after {}", counted(cases, "case"));
                self.lines.report_unexpected(&header, &expected);
            }
            self.check_case(&header)?;
            cases += 1;
        }
        if let Some(announced) = announced.filter(|&announced| cases < announced) {
            self.lines.report_missing(&format!("case {} of {announced}", cases + 1));
        }
        Ok(())
    }

    fn check_terminated(&mut self) -> io::Result<()> {
        let terminator = self.format.terminator();
        while let Some(header) = self.find_header()? {
            if header.text() == terminator {
                if let Some(line) = self.lines.next_line()? {
                    let expected = format!("the end of the file after `{terminator}`");
                    self.lines.report_unexpected(&line, &expected);
                }
                return Ok(());
            }
            self.check_case(&header)?;
        }
        self.lines.report_missing(&format!("the line `{terminator}`"));
        Ok(())
    }

    fn find_header(&mut self) -> io::Result<Option<Line>> {
        let expected = format!("a header `{}`", self.format.header());
        let numbers = self.format.header_length();
        self.find_numbers(&expected, |words| words == numbers)
    }

    fn is_header(&self, line: &Line) -> bool {
        line.words.len() == self.format.header_length() && is_numbers(line)
    }

    /// Finds the next line of numbers whose count of words `fits`. The lines that are skipped are
    /// reported, except rows of cells after a reported line, which are taken to belong to it.
    fn find_numbers(
        &mut self,
        expected: &str,
        fits: impl Fn(usize) -> bool,
    ) -> io::Result<Option<Line>> {
        let mut has_skipped = false;
        while let Some(line) = self.lines.next_line()? {
            if is_numbers(&line) && fits(line.words.len()) {
                return Ok(Some(line));
            }
            let is_row_of_skipped_line = has_skipped && self.format.spells(&line.words[0].text);
            if !is_row_of_skipped_line {
                self.lines.report_unexpected(&line, expected);
            }
            has_skipped = true;
        }
        Ok(None)
    }

    fn check_case(&mut self, header: &Line) -> io::Result<()> {
        let sides = &self.format.judge_sides;
        let sides = *sides.start() as u64..=*sides.end() as u64;
        let rows = self.check_number(header, 0, "the number of rows", sides.clone());
        let cols = self.check_number(header, 1, "the number of columns", sides);
        if let Some(parameter) = &self.format.parameter {
            self.check_number(header, 2, parameter.name, parameter.judge_range.clone());
        }
        let (Some(rows), Some(cols)) = (rows, cols) else { return Ok(()) };

        let mut unseen = self.format.unique.to_vec();
        for row in 1..=rows {
            match self.lines.next_line()? {
                Some(line) if !self.is_header(&line) => self.check_row(&line, cols, &mut unseen),
                header_or_end => {
                    self.lines.put_back = header_or_end;
                    self.lines.report_missing(&format!("row {row} of {rows}"));
                    break;
                }
            }
        }
        for (letter, name) in unseen {
            let letter = char::from(letter);
            let noun = self.format.noun;
            let message = format!("found no {name} `{letter}` in this {noun}, expected one");
            self.lines.report(header.number, 1, message);
        }
        Ok(())
    }

    fn check_row(&mut self, line: &Line, cols: u64, unseen: &mut Vec<(u8, &str)>) {
        if let [first, _, ..] = &line.words[..] {
            let column = first.column + first.text.chars().count();
            self.lines.report(line.number, column, "found a space between cells, expected none");
        }
        let mut columns = Vec::new();
        for word in &line.words {
            for (column, symbol) in (word.column..).zip(word.text.chars()) {
                self.check_cell(line, column, symbol, unseen);
                columns.push(column);
            }
        }
        self.check_row_length(line, &columns, cols);
    }

    /// `unseen` holds the unique letters, with their names, that the case has not yet had.
    fn check_cell(
        &mut self,
        line: &Line,
        column: usize,
        symbol: char,
        unseen: &mut Vec<(u8, &str)>,
    ) {
        let letter = self.format.letter(symbol);
        if letter.map(char::from) != Some(symbol) {
            let found = escape(&symbol.to_string());
            let message = format!("found `{found}`, expected {}", self.format.expected_cell());
            self.lines.report(line.number, column, message);
        }
        let Some(letter) = letter else { return };
        let Some(name) = self.format.unique_name(letter) else { return };
        if let Some(position) = unseen.iter().position(|&(missing, _)| missing == letter) {
            unseen.remove(position);
        } else {
            let message = format!("found a second {name} `{symbol}`, expected one");
            self.lines.report(line.number, column, message);
        }
    }

    /// `columns` says where each cell of the row stands in its line.
    fn check_row_length(&mut self, line: &Line, columns: &[usize], cols: u64) {
        let found = columns.len() as u64;
        if found == cols {
            return;
        }
        let column = if found > cols {
            columns[cols as usize]
        } else {
            columns.last().map_or(1, |last| last + 1)
        };
        let message = format!("found a row of {}, expected {cols}", counted(found, "cell"));
        self.lines.report(line.number, column, message);
    }

    /// Checks that a word is a plain number in `range`. Returns its value even if it is outside.
    fn check_number(
        &mut self,
        line: &Line,
        word: usize,
        what: &str,
        range: RangeInclusive<u64>,
    ) -> Option<u64> {
        let Word { column, text } = &line.words[word];
        let value: Option<u64> = text.parse().ok();
        let expected = match value.filter(|value| range.contains(value)) {
            Some(value) if value.to_string() == *text => return Some(value),
            Some(value) => format!("plain `{value}`"),
            None => format!("{what}, from {} to {}", range.start(), range.end()),
        };
        let message = format!("found `{}`, expected {expected}", clip(text, 24));
        self.lines.report(line.number, *column, message);
        value
    }
}

fn is_numbers(line: &Line) -> bool {
    line.words.iter().all(|word| is_number(&word.text))
}
