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
        let announced = if first.words.len() == 1 {
            self.check_number(&first, 0, what, 1..=judge_most)
        } else {
            self.lines.report_unexpected(&first, &format!("{what} alone"));
            if first.words.len() == self.format.header_length() {
                self.lines.put_back = Some(first);
            }
            None
        };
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
        let (header, numbers) = (self.format.header(), self.format.header_length());
        self.find_numbers(&format!("a header `{header}`"), |words| words == numbers)
    }

    /// Finds the next line of numbers whose count of words `fits`. The lines that are skipped are
    /// reported, except rows of cells after a reported line, which are taken to belong to it.
    fn find_numbers(
        &mut self,
        expected: &str,
        fits: impl Fn(usize) -> bool,
    ) -> io::Result<Option<Line>> {
        let mut lost = false;
        while let Some(line) = self.lines.next_line()? {
            if is_numbers(&line) && fits(line.words.len()) {
                return Ok(Some(line));
            }
            if !lost || !self.format.spells(&line.words[0].text) {
                self.lines.report_unexpected(&line, expected);
            }
            lost = true;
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
            let line = self.lines.next_line()?;
            let is_header =
                |it: &Line| it.words.len() == self.format.header_length() && is_numbers(it);
            let Some(line) = line.as_ref().filter(|line| !is_header(line)) else {
                self.lines.put_back = line;
                self.lines.report_missing(&format!("row {row} of {rows}"));
                break;
            };
            self.check_row(line, cols, &mut unseen);
        }
        for (letter, name) in unseen {
            let (letter, noun) = (char::from(letter), self.format.noun);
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
        let cells = || line.words.iter().flat_map(|word| (word.column..).zip(word.text.chars()));
        for (column, symbol) in cells() {
            let letter = self.format.letter(symbol);
            if letter.map(char::from) != Some(symbol) {
                let (found, expected) = (escape(&symbol.to_string()), self.format.expected_cell());
                let message = format!("found `{found}`, expected {expected}");
                self.lines.report(line.number, column, message);
            }
            let Some(unique) = self.format.unique.iter().find(|each| Some(each.0) == letter) else {
                continue;
            };
            if !unseen.contains(unique) {
                let message = format!("found a second {} `{symbol}`, expected one", unique.1);
                self.lines.report(line.number, column, message);
            }
            unseen.retain(|each| each != unique);
        }
        let found = cells().count() as u64;
        if found != cols {
            let end = cells().last().map_or(1, |(column, _)| column + 1);
            let surplus = usize::try_from(cols).ok().and_then(|cols| cells().nth(cols));
            let message = format!("found a row of {}, expected {cols}", counted(found, "cell"));
            self.lines.report(line.number, surplus.map_or(end, |(column, _)| column), message);
        }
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
