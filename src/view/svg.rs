//! `--svg`: the selected cases on one card, with captions and a legend.
//!
//! The card is opaque, so it looks the same on a light and on a dark page. All text on it is the
//! program's own.

use std::io::{self, Write};

use super::drawing::{CELL, INK};
use super::{Proof, title};
use crate::text::wrap;

pub const MOST_CASES: usize = 100;
pub const MOST_CELLS: usize = 250_000;

const MARGIN: usize = 24;
/// Figures stand side by side up to this width.
const PAGE_WIDTH: usize = 760;
const NARROWEST_FIGURE: usize = 340;
const LINE_HEIGHT: usize = 18;
/// A generous guess, in pixels, since the viewer picks the font.
const LETTER_WIDTH: usize = 7;

/// Something to place on the card.
struct Figure {
    width: usize,
    height: usize,
    body: String,
}

#[derive(Default)]
pub struct Card {
    figures: Vec<Figure>,
    legend: Vec<(&'static str, String)>,
    titles: Vec<String>,
    cells: usize,
}

impl Card {
    pub fn is_empty(&self) -> bool {
        self.figures.is_empty()
    }

    pub fn has_room_for(&self, cells: usize) -> bool {
        self.figures.len() < MOST_CASES && self.cells + cells <= MOST_CELLS
    }

    pub fn add(&mut self, number: u64, proof: &impl Proof) {
        let drawing = proof.drawing();
        let cell = ((PAGE_WIDTH - 2 * MARGIN) / drawing.cols.max(drawing.rows)).clamp(CELL, 44);
        let title = title(number, proof);
        let width = NARROWEST_FIGURE.max(drawing.cols * cell).max(title.len() * (LETTER_WIDTH + 2));

        let mut body =
            format!("<text y=\"14\" font-size=\"15\" font-weight=\"bold\">{title}</text>\n");
        let mut top = LINE_HEIGHT + 4;
        for fact in proof.facts() {
            for line in wrap(&fact, width.min(PAGE_WIDTH) / LETTER_WIDTH) {
                body += &format!("<text y=\"{}\">{line}</text>\n", top + 13);
                top += LINE_HEIGHT;
            }
        }
        top += 10;
        let scale = cell as f64 / CELL as f64;
        body +=
            &format!("<g transform=\"translate(0 {top}) scale({scale})\">\n{}</g>\n", drawing.body);

        self.figures.push(Figure { width, height: top + drawing.rows * cell, body });
        self.cells += drawing.rows * drawing.cols;
        self.titles.push(title);
        for entry in drawing.legend {
            if !self.legend.contains(&entry) {
                self.legend.push(entry);
            }
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut page = Page::default();
        page.flow(&self.figures, PAGE_WIDTH - MARGIN, MARGIN);
        let legend: Vec<Figure> = self.legend.iter().map(legend_entry).collect();
        page.flow(&legend, page.right, 14);

        let (width, height) = (page.right + MARGIN, page.bottom + MARGIN);
        writeln!(
            out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" fill=\"{INK}\" font-size=\"13\" \
             font-family=\"Helvetica, Arial, sans-serif\">\n\
             <title>{}</title>\n\
             <rect x=\".5\" y=\".5\" width=\"{}\" height=\"{}\" rx=\"10\" fill=\"#f7f7f4\" \
             stroke=\"#9aa0ac\"/>\n{}</svg>",
            self.titles.join("; "),
            width - 1,
            height - 1,
            page.body
        )
    }
}

fn legend_entry((name, sample): &(&'static str, String)) -> Figure {
    let body = format!("{sample}<text x=\"{}\" y=\"14.5\">{name}</text>\n", CELL + 6);
    Figure { width: CELL + 12 + name.len() * LETTER_WIDTH, height: CELL, body }
}

#[derive(Default)]
struct Page {
    body: String,
    right: usize,
    bottom: usize,
}

impl Page {
    /// Places `figures` below all that is there, like words in lines that end at `edge`.
    fn flow(&mut self, figures: &[Figure], edge: usize, gap: usize) {
        let (mut x, mut y) = (MARGIN, self.bottom + MARGIN);
        for figure in figures {
            if x > MARGIN && x + figure.width > edge {
                (x, y) = (MARGIN, self.bottom + gap);
            }
            self.body += &format!("<g transform=\"translate({x} {y})\">\n{}</g>\n", figure.body);
            self.right = self.right.max(x + figure.width);
            self.bottom = self.bottom.max(y + figure.height);
            x += figure.width + gap;
        }
    }
}
