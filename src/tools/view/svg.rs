//! `--svg`: the selected cases on one card, with captions and a legend.
//!
//! The card is opaque, so it looks the same on a light and on a dark page. None of its text comes
//! from the input, so nothing needs escaping. Lengths are in pixels.

use std::io::{self, Write};

use super::drawing::{CELL, Drawing, INK, LegendEntry};
use super::{Proof, title};
use crate::support::text::wrap;

pub const MOST_CASES: usize = 100;
pub const MOST_CELLS: usize = 250_000;

const MARGIN: usize = 24;
/// Figures stand side by side up to this width.
const PAGE_WIDTH: usize = 780;
const NARROWEST_CASE: usize = 340;
const LINE_HEIGHT: usize = 18;
/// The width of a letter. It is a generous guess, since the viewer picks the font.
const LETTER_WIDTH: usize = 7;

/// Something to place on the card.
#[derive(Default)]
struct Figure {
    width: usize,
    height: usize,
    /// The SVG in pieces, which can be many megabytes long and so are moved, never copied.
    pieces: Vec<String>,
}

impl Figure {
    /// Places `figures` a `gap` apart, like words in lines that end at `edge`.
    fn flow(figures: impl IntoIterator<Item = Figure>, edge: usize, gap: usize) -> Figure {
        let mut whole = Figure::default();
        let mut left = 0;
        let mut top = 0;
        for figure in figures {
            if left > 0 && left + figure.width > edge {
                left = 0;
                top = whole.height + gap;
            }
            whole.pieces.push(format!("<g transform=\"translate({left} {top})\">\n"));
            whole.pieces.extend(figure.pieces);
            whole.pieces.push("</g>\n".into());
            whole.width = whole.width.max(left + figure.width);
            whole.height = whole.height.max(top + figure.height);
            left += figure.width + gap;
        }
        whole
    }

    fn above(self, other: Figure, gap: usize) -> Figure {
        Figure::flow([self, other], 0, gap)
    }
}

#[derive(Default)]
pub struct Card {
    cases: Vec<Figure>,
    legend: Vec<LegendEntry>,
    titles: Vec<String>,
    cells: usize,
}

impl Card {
    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    pub fn has_room_for(&self, cells: usize) -> bool {
        self.cases.len() < MOST_CASES && self.cells + cells <= MOST_CELLS
    }

    pub fn add(&mut self, number: u64, proof: &dyn Proof) {
        let title = title(number, proof);
        let drawings = proof.drawings();
        for entry in drawings.iter().flat_map(|drawing| &drawing.legend) {
            if !self.legend.contains(entry) {
                self.legend.push(entry.clone());
            }
        }
        let panels = Figure::flow(drawings.into_iter().map(panel), PAGE_WIDTH, 16);
        let width = panels.width.clamp(NARROWEST_CASE, PAGE_WIDTH);
        self.cases.push(caption(&title, &proof.facts(), width).above(panels, 8));
        self.cells += proof.grid().letters().len();
        self.titles.push(title);
    }

    pub fn write(self, out: &mut impl Write) -> io::Result<()> {
        let cases = Figure::flow(self.cases, PAGE_WIDTH, MARGIN);
        let legend = Figure::flow(self.legend.iter().map(legend_entry), cases.width, 8);
        let page = cases.above(legend, MARGIN);

        let width = page.width + 2 * MARGIN;
        let height = page.height + 2 * MARGIN;
        writeln!(
            out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" fill=\"{INK}\" font-size=\"13\" \
             font-family=\"Helvetica, Arial, sans-serif\">\n\
             <title>{}</title>\n\
             <rect x=\".5\" y=\".5\" width=\"{}\" height=\"{}\" rx=\"10\" fill=\"#f7f7f4\" \
             stroke=\"#9aa0ac\"/>\n\
             <g transform=\"translate({MARGIN} {MARGIN})\">",
            self.titles.join("; "),
            width - 1,
            height - 1,
        )?;
        for piece in &page.pieces {
            out.write_all(piece.as_bytes())?;
        }
        writeln!(out, "</g>\n</svg>")
    }
}

fn caption(title: &str, facts: &[String], width: usize) -> Figure {
    let width = width.max(title.len() * (LETTER_WIDTH + 2));
    let mut body = format!("<text y=\"14\" font-size=\"15\" font-weight=\"bold\">{title}</text>\n");
    let mut height = LINE_HEIGHT + 4;
    for line in facts.iter().flat_map(|fact| wrap(fact, width / LETTER_WIDTH)) {
        body += &format!("<text y=\"{}\">{line}</text>\n", height + 13);
        height += LINE_HEIGHT;
    }
    Figure { width, height, pieces: vec![body] }
}

/// A drawing with its title, and the numbers of its rows and columns.
fn panel(drawing: Drawing) -> Figure {
    let Drawing { title, rows, cols, cell_pixels: cell, .. } = drawing;
    let left = number_width(rows) + 4;
    let mut top = 14;
    let mut body = String::new();
    if !title.is_empty() {
        body += &format!("<text x=\"{left}\" y=\"13\" font-weight=\"bold\">{title}</text>\n");
        top += LINE_HEIGHT;
    }
    body += &rulers(&drawing, left, top);
    body += &format!("<g transform=\"translate({left} {top}) scale({})\">\n", drawing.scale());

    let mut pieces = vec![body];
    pieces.extend(drawing.layers);
    pieces.push("</g>\n".into());
    let width = left + (cols * cell).max(title.len() * (LETTER_WIDTH + 1));
    Figure { width, height: top + rows * cell, pieces }
}

/// The numbers of the columns and the rows of a drawing whose corner is at `left` and `top`.
fn rulers(drawing: &Drawing, left: usize, top: usize) -> String {
    let cell = drawing.cell_pixels;
    let mut body = String::from("<g font-size=\"10\" fill=\"#5d6472\" text-anchor=\"middle\">\n");
    let every = if number_width(drawing.cols) + 4 <= cell { 1 } else { 5 };
    for col in 1..=drawing.cols {
        if col == 1 || col % every == 0 {
            let middle = left + col * cell - cell / 2;
            body += &format!("<text x=\"{middle}\" y=\"{}\">{col}</text>\n", top - 4);
        }
    }
    for row in 1..=drawing.rows {
        let baseline = top + row * cell - cell / 2 + 4;
        body += &format!("<text x=\"{}\" y=\"{baseline}\">{row}</text>\n", left / 2 - 2);
    }
    body + "</g>\n"
}

fn number_width(number: usize) -> usize {
    number.to_string().len() * LETTER_WIDTH
}

fn legend_entry(LegendEntry { name, sample }: &LegendEntry) -> Figure {
    let body = format!("{sample}<text x=\"{}\" y=\"14.5\">{name}</text>\n", CELL + 6);
    Figure { width: CELL + 12 + name.len() * LETTER_WIDTH, height: CELL, pieces: vec![body] }
}
