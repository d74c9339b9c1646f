//! A grid drawn in SVG, layer by layer. Each layer that is used adds itself to the legend.

use crate::grid::{Cell, Grid};

/// The side of a cell, in the units of a [`Drawing`].
pub const CELL: usize = 20;

pub const INK: &str = "#1f2430";

/// A shape that fills its cell.
pub const SQUARE: &str = "m-10-10h20v20h-20z";
pub const DISC: &str = "m-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0z";

pub const WALLS: Layer = Layer { name: "wall", paint: r##"fill="#4b5263""## };

pub struct Layer {
    /// Its entry in the legend, or empty for a layer that only tints another.
    pub name: &'static str,
    /// SVG presentation attributes.
    pub paint: &'static str,
}

pub struct Drawing {
    pub rows: usize,
    pub cols: usize,
    pub body: String,
    /// The names of the layers, each with a sample one cell in size.
    pub legend: Vec<(&'static str, String)>,
}

impl Drawing {
    /// Blank cells, as many as `grid` has.
    pub fn new(grid: &Grid) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let (width, height) = (cols * CELL, rows * CELL);
        let across = (0..=rows).map(|row| format!("M0 {}h{width}", row * CELL));
        let down = (0..=cols).map(|col| format!("M{} 0v{height}", col * CELL));
        let lines: String = across.chain(down).collect();
        let body = format!(
            "<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
             <path d=\"{lines}\" stroke=\"#b8bdc9\" stroke-width=\".5\"/>\n"
        );
        Self { rows, cols, body, legend: Vec::new() }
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

    /// Draws a frame around each rectangle of cells, given by its first and last.
    pub fn frame(&mut self, layer: &Layer, rectangles: impl IntoIterator<Item = (Cell, Cell)>) {
        let rounded = |(from, to): (Cell, Cell)| {
            let [wide, high] =
                [to.col - from.col, to.row - from.row].map(|n| n as usize * CELL + 9);
            let [right, down, left, up] =
                ["4 4", "-4 4", "-4-4", "4-4"].map(|end| format!("a4 4 0 0 1 {end}"));
            format!(
                "M{}m-4.5-8.5h{wide}{right}v{high}{down}h-{wide}{left}v-{high}{up}z",
                centre(from)
            )
        };
        let corner = Cell { row: 1, col: 1 };
        self.add(layer, rectangles.into_iter().map(rounded).collect(), &rounded((corner, corner)));
    }

    /// Writes a few digits or letters on each cell, as large as the longest text allows.
    pub fn label(&mut self, colour: &str, labels: &[(Cell, String)]) {
        let longest = labels.iter().map(|(_, text)| text.len()).max().unwrap_or(1);
        let size = (24.0 / longest as f64).min(8.5);
        self.body += &format!(
            "<g fill=\"{colour}\" font-size=\"{size:.1}\" font-weight=\"bold\" text-anchor=\"middle\">\n"
        );
        for (cell, text) in labels {
            let (x, y) = (middle(cell.col), middle(cell.row) as f64 + 0.36 * size);
            self.body += &format!("<text x=\"{x}\" y=\"{y:.1}\">{text}</text>\n");
        }
        self.body += "</g>\n";
    }

    fn add(&mut self, layer: &Layer, outline: String, sample: &str) {
        if !outline.is_empty() {
            let path = |outline: &str| format!("<path d=\"{outline}\" {}/>\n", layer.paint);
            self.body += &path(&outline);
            if !layer.name.is_empty() {
                self.legend.push((layer.name, path(sample)));
            }
        }
    }
}

fn middle(line: u32) -> usize {
    line as usize * CELL - CELL / 2
}

fn centre(cell: Cell) -> String {
    format!("{} {}", middle(cell.col), middle(cell.row))
}
