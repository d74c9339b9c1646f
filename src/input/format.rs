//! What an input file of a problem looks like.

use std::ops::RangeInclusive;

use crate::support::text::{grouped, listed};

/// How a file says where its cases end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// The first line is the number of cases. The judge has at most `judge_most`.
    Counted { judge_most: u64 },
    /// A header of zeros follows the last case.
    Terminated,
}

/// A third number in the header, after the two sides.
pub struct Parameter {
    /// The symbol that stands for it when a message shows the header, such as `T`.
    pub symbol: &'static str,
    /// What messages call it.
    pub name: &'static str,
    pub judge_range: RangeInclusive<u64>,
}

pub struct Format {
    /// The subcommand that reads this format.
    pub name: &'static str,
    /// What one grid is called.
    pub noun: &'static str,
    pub framing: Framing,
    /// The letters that may appear any number of times. There are at most three.
    pub common: &'static [u8],
    /// The letters that appear exactly once in a case, with their names.
    pub unique: &'static [(u8, &'static str)],
    pub judge_sides: RangeInclusive<usize>,
    pub parameter: Option<Parameter>,
    /// Whether a line looks like the problem's output, which means the wrong file was given.
    pub is_output_line: fn(&str) -> bool,
    /// The largest case that this program solves.
    pub most_cells: usize,
}

impl Format {
    pub fn alphabet(&self) -> impl Iterator<Item = u8> {
        self.unique.iter().map(|&(letter, _)| letter).chain(self.common.iter().copied())
    }

    /// Whether all `bytes` are common letters. It has no branches, so that the compiler can compare
    /// many bytes at once.
    #[inline]
    pub fn are_common(&self, bytes: &[u8]) -> bool {
        let count = self.common.len();
        let [first, middle, last] = [0, count / 2, count - 1].map(|index| self.common[index]);
        let is_common = |byte: u8| (byte == first) | (byte == middle) | (byte == last);
        bytes.iter().fold(true, |all, &byte| all & is_common(byte))
    }

    /// The letter that `symbol` stands for, in either case.
    pub fn letter(&self, symbol: char) -> Option<u8> {
        self.alphabet().find(|&letter| symbol.eq_ignore_ascii_case(&char::from(letter)))
    }

    /// What messages call `letter`, if it is one that appears exactly once.
    #[inline]
    pub fn unique_name(&self, letter: u8) -> Option<&'static str> {
        self.unique.iter().find(|&&(unique, _)| unique == letter).map(|&(_, name)| name)
    }

    /// Whether `word` is nothing but cells.
    pub fn spells(&self, word: &str) -> bool {
        !word.is_empty() && word.chars().all(|symbol| self.letter(symbol).is_some())
    }

    /// The alphabet, for a message.
    pub fn expected_cell(&self) -> String {
        listed(self.alphabet().map(|letter| format!("`{}`", char::from(letter))), "or")
    }

    /// The names of a header's numbers.
    pub fn header(&self) -> String {
        match &self.parameter {
            Some(Parameter { symbol, .. }) => format!("rows cols {symbol}"),
            None => "rows cols".to_owned(),
        }
    }

    /// How many numbers a header has.
    pub fn header_length(&self) -> usize {
        2 + usize::from(self.parameter.is_some())
    }

    /// The header that ends a [`Framing::Terminated`] file.
    pub fn terminator(&self) -> String {
        vec!["0"; self.header_length()].join(" ")
    }

    /// What is wrong with a size, if it is past this program's limit.
    pub fn refuse_size(&self, rows: u64, cols: u64) -> Option<String> {
        if rows.saturating_mul(cols) <= self.most_cells as u64 {
            return None;
        }
        let most = grouped(self.most_cells);
        Some(format!("found a {} of {rows}x{cols}, expected at most {most} cells", self.noun))
    }
}
