//! A placement in SVG. The robots and the cover get a drawing each, so that neither hides the map.

use super::proof::{Stretch, block, cells};
use crate::robots::{Axis, Blocks, GRASS, Placement, WALL};
use crate::tools::view::drawing::{BarSize, Drawing, LabelPosition, Layer, SQUARE, WALLS, disc};

/// In smaller cells, beams and letters would hide the map.
const DETAILED_CELL_PIXELS: usize = 28;

const TURF: Layer = Layer { name: "grass", paint: r##"fill="#62b83c" fill-opacity=".35""## };
const ROBOTS: Layer = Layer { name: "robot", paint: r##"fill="#c2362b""## };
const LETTERS: Layer = Layer { name: "", paint: r##"fill="#fff""## };
const BEAMS: Layer =
    Layer { name: "beam", paint: r##"fill="none" stroke="#d9756d" stroke-dasharray="2.5 1.5""## };
const ROW_COVER: Layer = Layer { name: "row block of the cover", paint: r##"fill="#4a90e2""## };
const COLUMN_COVER: Layer =
    Layer { name: "column block of the cover", paint: r##"fill="#f0a030""## };
const ROW_NUMBERS: Layer = Layer { name: "row block's number", paint: r##"fill="#1d5fae""## };
const COLUMN_NUMBERS: Layer = Layer { name: "column block's number", paint: r##"fill="#9a5200""## };

pub fn robots(placement: &Placement) -> Drawing {
    let mut drawing = map("Robots", placement);
    let is_detailed = drawing.cell_pixels >= DETAILED_CELL_PIXELS;
    if is_detailed {
        draw_beams(&mut drawing, placement);
    }
    drawing.stamp(&ROBOTS, &disc(7), cells(placement));
    if is_detailed {
        let letters: Vec<_> = cells(placement).map(|cell| (cell, "R".into())).collect();
        drawing.label(&LETTERS, LabelPosition::Centre, &letters);
    }
    drawing
}

/// Each block of the cover is a bar, with its one robot as a dot.
pub fn cover(placement: &Placement) -> Drawing {
    let mut drawing = map("Cover", placement);
    let bars = |axis: Axis| {
        let robots = placement.robots.iter().filter(move |robot| robot.covers == axis);
        let blocks = robots.map(move |&robot| block(placement, robot, axis));
        blocks.map(|block| (block.from, block.to))
    };
    drawing.bars(&ROW_COVER, BarSize { width: 16, height: 4 }, bars(Axis::Row));
    drawing.bars(&COLUMN_COVER, BarSize { width: 4, height: 16 }, bars(Axis::Column));
    let radius = if drawing.cell_pixels >= DETAILED_CELL_PIXELS { 3 } else { 5 };
    drawing.stamp(&Layer { name: "", ..ROBOTS }, &disc(radius), cells(placement));
    number_blocks(&mut drawing, placement);
    drawing
}

fn map(title: &'static str, placement: &Placement) -> Drawing {
    let mut drawing = Drawing::new(title, &placement.grid);
    drawing.stamp(&WALLS, SQUARE, placement.grid.cells_with(WALL));
    drawing.stamp(&TURF, SQUARE, placement.grid.cells_with(GRASS));
    drawing
}

fn draw_beams(drawing: &mut Drawing, placement: &Placement) {
    let mut beams = Vec::new();
    for &robot in &placement.robots {
        for axis in [Axis::Row, Axis::Column] {
            let Stretch { from, to } = block(placement, robot, axis);
            if from != to {
                beams.push(vec![from, to]);
            }
        }
    }
    drawing.trace(&BEAMS, beams);
}

/// Writes the two block numbers of each empty cell into its corners, if they fit.
fn number_blocks(drawing: &mut Drawing, placement: &Placement) {
    let grid = &placement.grid;
    let blocks = Blocks::number(grid);
    let digits = blocks.row_blocks().max(blocks.column_blocks).to_string().len();
    if !drawing.has_room(LabelPosition::TopLeft, digits) {
        return;
    }
    let mut row_labels = Vec::new();
    let mut column_labels = Vec::new();
    for (index, row, column) in blocks.empty_cells(grid) {
        let cell = grid.cell(index);
        row_labels.push((cell, (row + 1).to_string()));
        column_labels.push((cell, (column + 1).to_string()));
    }
    drawing.label(&ROW_NUMBERS, LabelPosition::TopLeft, &row_labels);
    drawing.label(&COLUMN_NUMBERS, LabelPosition::BottomRight, &column_labels);
}
