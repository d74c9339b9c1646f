//! The lines of a file as a judge wants them: LF at the end, and single spaces between words.

use std::io::{self, BufRead, Read};

use crate::input::symbols::is_space;
use crate::support::text::{counted, escape, quoted};

/// Checking stops after this many violations.
pub const MOST_VIOLATIONS: usize = 100;
/// Checking stops at a line of this many bytes, which no judge's file comes near.
const LONGEST_LINE: usize = 1 << 16;

/// One way in which a file differs from the judge's format.
#[derive(Debug, PartialEq, Eq)]
pub struct Violation {
    pub line: u64,
    pub column: usize,
    pub message: String,
}

pub struct Word {
    pub column: usize,
    pub text: String,
}

/// A line that has at least one word.
pub struct Line {
    pub number: u64,
    pub words: Vec<Word>,
}

impl Line {
    /// The words with single spaces between them.
    pub fn text(&self) -> String {
        self.words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

/// Hands out lines as words, and notes every wrong space and line end on the way.
pub struct LineReader<R> {
    input: R,
    lines_read: u64,
    /// A line that was read too early. `next_line` returns it again.
    pub put_back: Option<Line>,
    /// Whether the rest of the file goes unchecked.
    stopped: bool,
    violations: Vec<Violation>,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self { input, lines_read: 0, put_back: None, stopped: false, violations: Vec::new() }
    }

    pub fn report(&mut self, line: u64, column: usize, message: impl Into<String>) {
        if !self.stopped {
            self.violations.push(Violation { line, column, message: message.into() });
            self.stopped = self.violations.len() == MOST_VIOLATIONS;
        }
    }

    pub fn report_unexpected(&mut self, line: &Line, expected: &str) {
        let message = format!("found {}, expected {expected}", quoted(&line.text()));
        self.report(line.number, line.words[0].column, message);
    }

    /// Reports that `expected` is missing where the next line stands, or would stand.
    pub fn report_missing(&mut self, expected: &str) {
        if let Some(header) = &self.put_back {
            self.report(header.number, 1, format!("found a header, expected {expected}"));
        } else {
            let message = format!("found the end of the file, expected {expected}");
            self.report(self.lines_read + 1, 1, message);
        }
    }

    /// The violations, in the order of the file.
    pub fn finish(mut self) -> Vec<Violation> {
        self.violations.sort_by_key(|violation| (violation.line, violation.column));
        self.violations
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.put_back.take() {
            return Ok(Some(line));
        }
        while let Some(text) = self.read_text()? {
            let words = self.split(&text);
            if !words.is_empty() {
                return Ok(Some(Line { number: self.lines_read, words }));
            }
            self.report(self.lines_read, 1, "found a blank line, expected none");
        }
        Ok(None)
    }

    /// The next line without its line end.
    fn read_text(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        let mut bounded = self.input.by_ref().take(LONGEST_LINE as u64);
        if self.stopped || bounded.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        self.lines_read += 1;
        Ok(self.decode(&bytes))
    }

    /// Checks the encoding and the end of the latest line, and returns its text. If one of them is
    /// so wrong that the rest cannot be checked, there is no text.
    fn decode(&mut self, bytes: &[u8]) -> Option<String> {
        let line = self.lines_read;
        if line == 1 && matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            self.stop(1, "found UTF-16, expected ASCII");
            return None;
        }
        let whole = String::from_utf8_lossy(bytes);
        let unmarked = whole.strip_prefix('\u{feff}').unwrap_or(&whole);
        if unmarked.len() < whole.len() {
            self.report(line, 1, "found a byte-order mark, expected plain ASCII");
        }
        let text = unmarked.trim_end_matches(['\r', '\n']);
        if let Some(column) = text.chars().position(|symbol| symbol == '\r') {
            self.stop(column + 1, "found CR as the line end, expected LF");
            return None;
        }
        if bytes.len() == LONGEST_LINE {
            self.stop(1, "found a line far too long for the judge");
            return None;
        }
        let end = text.chars().count() + 1;
        match &unmarked[text.len()..] {
            "\n" => {}
            "" => self.report(line, end, "found the end of the file, expected a final line end"),
            _ => self.report(line, end, "found a CR in the line end, expected LF alone"),
        }
        Some(text.to_owned())
    }

    fn stop(&mut self, column: usize, message: &str) {
        self.report(self.lines_read, column, format!("{message}; the rest is not checked"));
        self.stopped = true;
    }

    fn split(&mut self, text: &str) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::new();
        let mut gap = String::new();
        for (column, symbol) in (1..).zip(text.chars()) {
            if is_space(symbol) {
                gap.push(symbol);
                continue;
            }
            match words.last_mut() {
                Some(word) if gap.is_empty() => word.text.push(symbol),
                _ => {
                    let allowed = if words.is_empty() { "" } else { " " };
                    self.check_gap(&gap, allowed, column);
                    gap.clear();
                    words.push(Word { column, text: symbol.to_string() });
                }
            }
        }
        if !words.is_empty() {
            self.check_gap(&gap, "", text.chars().count() + 1);
        }
        words
    }

    /// Checks that the white space before `end_column` is what is `allowed` there.
    fn check_gap(&mut self, gap: &str, allowed: &str, end_column: usize) {
        if gap == allowed {
            return;
        }
        let found = match gap.chars().find(|&symbol| symbol != ' ') {
            Some(symbol) => format!("`{}`", escape(&symbol.to_string())),
            None => counted(gap.len(), "space"),
        };
        let expected = if allowed.is_empty() { "none at the edge of a line" } else { "one space" };
        let column = end_column - gap.chars().count();
        self.report(self.lines_read, column, format!("found {found}, expected {expected}"));
    }
}
