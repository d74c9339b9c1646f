//! A placement in SVG. The robots and the cover get a drawing each, so that neither hides the map.

use super::proof::{block, cells};
use crate::robots::{Axis, Blocks, GRASS, Placement, WALL};
use crate::tools::view::drawing::{Drawing, LabelPosition, Layer, SQUARE, WALLS, disc};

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
        let robots = placement.robots.iter();
        let blocks = robots
            .flat_map(|&robot| [Axis::Row, Axis::Column].map(|axis| block(placement, robot, axis)));
        let beams = blocks.filter(|block| block.from != block.to);
        drawing.trace(&BEAMS, beams.map(|block| vec![block.from, block.to]));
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
    for (axis, layer, size) in
        [(Axis::Row, ROW_COVER, (16, 4)), (Axis::Column, COLUMN_COVER, (4, 16))]
    {
        let robots = placement.robots.iter().filter(|robot| robot.covers == axis);
        let blocks = robots.map(|&robot| block(placement, robot, axis));
        drawing.bars(&layer, size, blocks.map(|block| (block.from, block.to)));
    }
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

/// Writes the two block numbers of each empty cell into its corners, if they fit.
fn number_blocks(drawing: &mut Drawing, Placement { grid, .. }: &Placement) {
    let blocks = Blocks::number(grid);
    let digits = blocks.row_blocks().max(blocks.column_blocks).to_string().len();
    if drawing.has_room(LabelPosition::TopLeft, digits) {
        let label = |index, block: u32| (grid.cell(index), (block + 1).to_string());
        let (rows, columns): (Vec<_>, Vec<_>) = blocks
            .empty_cells(grid)
            .map(|(index, row, column)| (label(index, row), label(index, column)))
            .unzip();
        drawing.label(&ROW_NUMBERS, LabelPosition::TopLeft, &rows);
        drawing.label(&COLUMN_NUMBERS, LabelPosition::BottomRight, &columns);
    }
}
