//! A grid drawn in SVG, layer by layer. Each layer that is used adds itself to the legend.

use crate::support::grid::{Cell, Grid};

/// The side of a cell, in the units of a [`Drawing`].
pub const CELL: usize = 20;

/// Cells are sized so that the grid's longer side takes this many pixels, within the bounds below.
const SIDE_PIXELS: usize = 700;
const SMALLEST_CELL_PIXELS: usize = 14;
const LARGEST_CELL_PIXELS: usize = 36;
/// Smaller text cannot be read.
const SMALLEST_FONT_PIXELS: f64 = 9.0;
/// A digit's width for each unit of font size.
const DIGIT_WIDTH: f64 = 0.6;

pub const INK: &str = "#1f2430";

/// A shape that fills its cell.
pub const SQUARE: &str = "m-10-10h20v20h-20z";

pub const WALLS: Layer = Layer { name: "wall", paint: r##"fill="#4b5263""## };

pub struct Layer {
    /// Its entry in the legend, or empty for a layer that needs none.
    pub name: &'static str,
    /// SVG presentation attributes.
    pub paint: &'static str,
}

/// The part of a cell that a label is written in.
#[derive(Clone, Copy)]
pub enum LabelPosition {
    Centre,
    TopLeft,
    BottomRight,
}

impl LabelPosition {
    /// How far the text lies right of and below the cell's centre, its greatest width, and its
    /// greatest font size.
    fn room(self) -> (f64, f64, f64) {
        match self {
            Self::Centre => (0.0, 16.0, 14.0),
            Self::TopLeft => (-5.9, 7.0, 5.8),
            Self::BottomRight => (5.9, 7.0, 5.8),
        }
    }
}

pub struct Drawing {
    /// Tells it from the other drawings of its case. Empty if it is the only one.
    pub title: &'static str,
    pub rows: usize,
    pub cols: usize,
    /// The side of a cell on the page.
    pub cell_pixels: usize,
    /// SVG elements, the lowest first.
    pub layers: Vec<String>,
    /// The names of the layers, each with a sample one cell in size.
    pub legend: Vec<(&'static str, String)>,
}

impl Drawing {
    /// Blank cells, as many as `grid` has.
    pub fn new(title: &'static str, grid: &Grid) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let cell_pixels =
            (SIDE_PIXELS / rows.max(cols)).clamp(SMALLEST_CELL_PIXELS, LARGEST_CELL_PIXELS);
        let (width, height) = (cols * CELL, rows * CELL);
        let across = (0..=rows).map(|row| format!("M0 {}h{width}", row * CELL));
        let down = (0..=cols).map(|col| format!("M{} 0v{height}", col * CELL));
        let lines: String = across.chain(down).collect();
        let paper = format!(
            "<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
             <path d=\"{lines}\" stroke=\"#b8bdc9\" stroke-width=\".7\"/>\n"
        );
        Self { title, rows, cols, cell_pixels, layers: vec![paper], legend: Vec::new() }
    }

    /// Pixels for each unit.
    pub fn scale(&self) -> f64 {
        self.cell_pixels as f64 / CELL as f64
    }

    /// Puts `shape`, a path that starts at a cell's centre, on each of `cells`.
    pub fn stamp(&mut self, layer: &Layer, shape: &str, cells: impl IntoIterator<Item = Cell>) {
        let outline = cells.into_iter().map(|cell| format!("M{}{shape}", centre(cell)));
        self.add(layer, outline.collect(), &format!("M10 10{shape}"));
    }

    /// Draws lines through the centres of cells.
    pub fn trace(&mut self, layer: &Layer, lines: impl IntoIterator<Item = Vec<Cell>>) {
        let through =
            |cells: Vec<Cell>| cells.into_iter().map(centre).collect::<Vec<_>>().join(" ");
        let outline = lines.into_iter().map(|cells| format!("M{}", through(cells)));
        self.add(layer, outline.collect(), "M5 10H15");
    }

    /// Draws a bar from each first cell to its last. In a single cell it has the given size.
    pub fn bars(
        &mut self,
        layer: &Layer,
        (width, height): (usize, usize),
        ends: impl IntoIterator<Item = (Cell, Cell)>,
    ) {
        let bar = |(from, to): (Cell, Cell)| {
            let wide = (to.col - from.col) as usize * CELL + width;
            let high = (to.row - from.row) as usize * CELL + height;
            format!("M{}m-{}-{}h{wide}v{high}h-{wide}z", centre(from), width / 2, height / 2)
        };
        let corner = Cell { row: 1, col: 1 };
        self.add(layer, ends.into_iter().map(bar).collect(), &bar((corner, corner)));
    }

    /// Whether a label of `length` characters can be read at `place`.
    pub fn has_room(&self, place: LabelPosition, length: usize) -> bool {
        self.font_size(place, length) * self.scale() >= SMALLEST_FONT_PIXELS
    }

    /// Writes a few digits or letters on each cell, as large as the longest text allows.
    pub fn label(&mut self, layer: &Layer, place: LabelPosition, labels: &[(Cell, String)]) {
        let Some(longest) = labels.iter().map(|(_, text)| text.len()).max() else { return };
        let group = |size: f64, texts: &str| {
            format!(
                "<g {} font-size=\"{size:.1}\" font-weight=\"bold\" text-anchor=\"middle\">\n\
                 {texts}</g>\n",
                layer.paint
            )
        };
        let (size, (shift, ..)) = (self.font_size(place, longest), place.room());
        let text = |(cell, text): &(Cell, String)| {
            let [x, y] = [cell.col, cell.row].map(|line| middle(line) as f64 + shift);
            format!("<text x=\"{x}\" y=\"{:.1}\">{text}</text>\n", y + 0.36 * size)
        };
        self.layers.push(group(size, &labels.iter().map(text).collect::<String>()));
        self.add_to_legend(layer, group(12.0, "<text x=\"12\" y=\"14.5\">1</text>\n"));
    }

    fn font_size(&self, place: LabelPosition, length: usize) -> f64 {
        let (_, width, size) = place.room();
        // In a large cell, text as large as the captions is enough.
        size.min(width / (DIGIT_WIDTH * length as f64)).min(14.0 / self.scale())
    }

    fn add(&mut self, layer: &Layer, outline: String, sample: &str) {
        if !outline.is_empty() {
            let path = |outline: &str| format!("<path d=\"{outline}\" {}/>\n", layer.paint);
            self.layers.push(path(&outline));
            self.add_to_legend(layer, path(sample));
        }
    }

    fn add_to_legend(&mut self, layer: &Layer, sample: String) {
        if !layer.name.is_empty() {
            self.legend.push((layer.name, sample));
        }
    }
}

/// A round shape for [`Drawing::stamp`].
pub fn disc(radius: usize) -> String {
    let (arc, across) = (format!("a{radius} {radius} 0 1 0"), 2 * radius);
    format!("m-{radius} 0{arc} {across} 0{arc}-{across} 0z")
}

fn middle(line: u32) -> usize {
    line as usize * CELL - CELL / 2
}

fn centre(cell: Cell) -> String {
    format!("{} {}", middle(cell.col), middle(cell.row))
}
