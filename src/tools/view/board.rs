//! A grid drawn in characters, with numbered rows and columns.

use std::ops::Range;

use anstyle::{AnsiColor, Style};

use super::page::{PAGE_WIDTH, bold, padding, styled, width};
use crate::support::grid::Grid;

/// The role of a cell, which picks its colour. The board can be read without colour too.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Faint,
    /// What the eye should find first.
    Piece,
    /// A path, or a block that lies in a row.
    Along,
    /// A block that lies in a column.
    Across,
}

impl Tone {
    /// `text` in this tone, at the right edge of a field of so many `columns`.
    fn field(self, text: &str, columns: usize) -> String {
        let style = match self {
            Self::Plain => Style::new(),
            Self::Faint => Style::new().dimmed(),
            Self::Piece => AnsiColor::Red.on_default().bold(),
            Self::Along => AnsiColor::Cyan.on_default(),
            Self::Across => AnsiColor::Magenta.on_default(),
        };
        padding(text, columns) + &styled(text, style)
    }
}

/// What one cell shows.
struct Label {
    text: String,
    tone: Tone,
}

pub struct Board {
    title: String,
    /// What the symbols mean.
    pub key: &'static str,
    cols: usize,
    cells: Vec<Label>,
}

impl Board {
    /// A board that shows the letters of `grid`, those among `faint` faintly.
    pub fn new(title: impl Into<String>, key: &'static str, grid: &Grid, faint: &[u8]) -> Self {
        let mut cells = Vec::new();
        for &letter in grid.letters() {
            let tone = if faint.contains(&letter) { Tone::Faint } else { Tone::Plain };
            cells.push(Label { text: char::from(letter).to_string(), tone });
        }
        Self { title: title.into(), key, cols: grid.cols(), cells }
    }

    pub fn set(&mut self, index: usize, text: impl ToString, tone: Tone) {
        self.cells[index] = Label { text: text.to_string(), tone };
    }

    pub fn text(&self, index: usize) -> &str {
        &self.cells[index].text
    }

    /// The cells alone, with no title, numbers or colour.
    #[cfg(feature = "check")]
    pub fn bare_lines(&self) -> Vec<String> {
        let widest = self.widest();
        let mut lines = Vec::new();
        for row in self.cells.chunks(self.cols) {
            let fields: Vec<_> = row.iter().map(|cell| format!("{:>widest$}", cell.text)).collect();
            lines.push(fields.join(" "));
        }
        lines
    }

    fn widest(&self) -> usize {
        self.cells.iter().map(|cell| cell.text.len()).max().unwrap_or(1)
    }

    /// The title, then the grid. One that is wider than the page is cut into bands of columns.
    pub fn lines(&self) -> Vec<String> {
        let rows = self.cells.len() / self.cols;
        let margin = 3 + rows.to_string().len();
        let widest = self.widest();
        let is_cramped = widest == 1 && margin + 2 * self.cols > PAGE_WIDTH;
        // The pitch is the width of one cell on the page.
        let pitch = if is_cramped { 1 } else { widest + 1 };
        let cols_that_fit = (PAGE_WIDTH - margin) / pitch;
        let band = if self.cols > cols_that_fit { cols_that_fit / 10 * 10 } else { cols_that_fit };

        let mut lines = vec![format!("  {}", bold(&self.title))];
        for first in (0..self.cols).step_by(band) {
            let cols = first..self.cols.min(first + band);
            lines.push(self.ruler(cols.clone(), margin, pitch));
            for (number, row) in (1..).zip(self.cells.chunks(self.cols)) {
                let mut line = Tone::Faint.field(&format!("{number} "), margin);
                for cell in &row[cols.clone()] {
                    line += &cell.tone.field(&cell.text, pitch);
                }
                lines.push(line);
            }
        }
        lines
    }

    /// The column numbers: all of them if they fit, else every fifth or tenth.
    fn ruler(&self, cols: Range<usize>, margin: usize, pitch: usize) -> String {
        let digits = self.cols.to_string().len();
        let every = [1, 5].into_iter().find(|every| every * pitch > digits).unwrap_or(10);
        let mut line = String::new();
        for number in (cols.start + 1..=cols.end).filter(|number| number % every == 0) {
            let right_edge = margin + (number - cols.start) * pitch;
            line += &Tone::Faint.field(&number.to_string(), right_edge - width(&[&line]));
        }
        line
    }
}
