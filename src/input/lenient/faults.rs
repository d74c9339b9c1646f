//! The ways in which an input breaks the grammar, each told as what was found and what was expected.

use std::io;

use super::scanner::Place;
use crate::input::error::Excerpt;
use crate::input::{Format, Framing, Size};
use crate::support::text::{counted, quoted};

pub const MOST_TITLES: usize = 10;

/// How far the reader has come.
#[derive(Default)]
pub struct Progress {
    pub odd_title: Option<Place>,
    /// The count on the first line, in a format that has one.
    pub announced: Option<u64>,
    pub cases_read: u64,
    /// These are of the latest case.
    pub header_line: u64,
    pub size: Size,
    pub first_row: Place,
}

/// One of the numbers in a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Count,
    Rows,
    Cols,
    Third(&'static str),
}

pub enum Fault {
    Unreadable(io::Error),
    // In the text round the cases.
    NoStart,
    RowAtTheTop,
    TooMuchTitle,
    NoCaseAfterTitle,
    SkippedCase,
    MoreData,
    EndlessWord,
    // In a header.
    NoNumber(Field),
    Zero(Field),
    TooLarge(String),
    // In the rows, of which the current one has so many `cells`.
    NoMemory,
    NoCell { row: usize, cells: usize },
    ShortRow { row: usize, cells: usize },
    LongRow { row: usize },
    Second { letter: u8, name: &'static str },
    Missing { letter: u8, name: &'static str },
}

pub struct Refusal {
    pub fault: Fault,
    pub place: Place,
}

impl Fault {
    pub fn at<T>(self, place: Place) -> Result<T, Refusal> {
        Err(Refusal { fault: self, place })
    }

    pub fn message(&self, excerpt: &Excerpt, format: &Format, progress: &Progress) -> String {
        let (noun, Size { rows, cols }) = (format.noun, progress.size);
        let start = match format.framing {
            Framing::Counted { .. } => Field::Count.name().to_owned(),
            Framing::Terminated => format!("the header `{}`", format.header()),
        };
        let end = "the end of the input".to_owned();
        let word = Some(excerpt.word()).filter(|word| !word.is_empty());
        let word = word.map_or(end.clone(), |word| quoted(&word));
        let symbol = excerpt.after.chars().take(1).collect::<String>();
        let (found, expected) = match *self {
            Self::Unreadable(ref cause) => return format!("cannot read the input: {cause}"),
            Self::NoStart => (end, start),
            Self::RowAtTheTop | Self::TooMuchTitle => (quoted(&excerpt.after), start),
            Self::NoCaseAfterTitle => (format!("a title and no {noun}"), start),
            Self::SkippedCase => (format!("a {noun} in text that would be skipped"), "none".into()),
            Self::MoreData => (quoted(&excerpt.after), end),
            Self::EndlessWord => ("an endless word".into(), end),
            Self::NoNumber(field) => (word, field.name().into()),
            Self::Zero(field) => ("0".into(), format!("{}, at least 1", field.name())),
            Self::TooLarge(ref message) => return message.clone(),
            Self::NoMemory => {
                return format!("there is not enough memory to read a {noun} of {rows}x{cols}");
            }
            Self::NoCell { row, .. } => {
                (format!("{} in row {row}", quoted(&symbol)), format.expected_cell())
            }
            Self::ShortRow { row, cells: 0 } => (end, format!("row {row} of {rows}")),
            Self::ShortRow { row, cells } => {
                (format!("row {row} too short, with {}", counted(cells, "cell")), cols.to_string())
            }
            Self::LongRow { row } => (format!("row {row} too long"), counted(cols, "cell")),
            Self::Second { letter, name } => {
                (format!("a second {name} `{}`", char::from(letter)), "one".into())
            }
            Self::Missing { letter, name } => {
                let (letter, line) = (char::from(letter), progress.header_line);
                (format!("no {name} `{letter}` in the {noun} from line {line}"), "one".into())
            }
        };
        format!("found {found}, expected {expected}")
    }
}

impl Field {
    fn name(self) -> &'static str {
        match self {
            Self::Count => "the number of cases",
            Self::Rows => "the number of rows",
            Self::Cols => "the number of columns",
            Self::Third(name) => name,
        }
    }
}
