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

/// The room that a label has in its cell.
struct LabelBox {
    /// How far the text lies right of and below the cell's centre.
    shift: f64,
    width: f64,
    largest_font: f64,
}

impl LabelPosition {
    fn label_box(self) -> LabelBox {
        match self {
            Self::Centre => LabelBox { shift: 0.0, width: 16.0, largest_font: 14.0 },
            Self::TopLeft => LabelBox { shift: -5.9, width: 7.0, largest_font: 5.8 },
            Self::BottomRight => LabelBox { shift: 5.9, width: 7.0, largest_font: 5.8 },
        }
    }
}

/// The size of a bar that lies in a single cell.
#[derive(Clone, Copy)]
pub struct BarSize {
    pub width: usize,
    pub height: usize,
}

/// The name of a layer, with a sample of it one cell in size.
#[derive(Clone, PartialEq)]
pub struct LegendEntry {
    pub name: &'static str,
    pub sample: String,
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
    pub legend: Vec<LegendEntry>,
}

impl Drawing {
    /// Blank cells, as many as `grid` has.
    pub fn new(title: &'static str, grid: &Grid) -> Self {
        let rows = grid.rows();
        let cols = grid.cols();
        let cell_pixels =
            (SIDE_PIXELS / rows.max(cols)).clamp(SMALLEST_CELL_PIXELS, LARGEST_CELL_PIXELS);
        let width = cols * CELL;
        let height = rows * CELL;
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
        let mut outline = String::new();
        for cells in lines {
            let points: Vec<String> = cells.into_iter().map(centre).collect();
            outline += &format!("M{}", points.join(" "));
        }
        self.add(layer, outline, "M5 10H15");
    }

    /// Draws a bar from each first cell to its last.
    pub fn bars(
        &mut self,
        layer: &Layer,
        BarSize { width, height }: BarSize,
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
        let size = self.font_size(place, longest);
        let shift = place.label_box().shift;
        let mut texts = String::new();
        for (cell, text) in labels {
            let across = middle(cell.col) as f64 + shift;
            let baseline = middle(cell.row) as f64 + shift + 0.36 * size;
            texts += &format!("<text x=\"{across}\" y=\"{baseline:.1}\">{text}</text>\n");
        }
        self.layers.push(group(size, &texts));
        self.add_to_legend(layer, group(12.0, "<text x=\"12\" y=\"14.5\">1</text>\n"));
    }

    fn font_size(&self, place: LabelPosition, length: usize) -> f64 {
        let LabelBox { width, largest_font, .. } = place.label_box();
        let fitting_font = width / (DIGIT_WIDTH * length as f64);
        // In a large cell, text as large as the captions is enough.
        let caption_font = 14.0 / self.scale();
        largest_font.min(fitting_font).min(caption_font)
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
            self.legend.push(LegendEntry { name: layer.name, sample });
        }
    }
}

/// A round shape for [`Drawing::stamp`].
pub fn disc(radius: usize) -> String {
    let arc = format!("a{radius} {radius} 0 1 0");
    let across = 2 * radius;
    format!("m-{radius} 0{arc} {across} 0{arc}-{across} 0z")
}

fn middle(line: u32) -> usize {
    line as usize * CELL - CELL / 2
}

fn centre(cell: Cell) -> String {
    format!("{} {}", middle(cell.col), middle(cell.row))
}
