//! Shows a placement and its cover.

use crate::deadline::{Deadline, Limit};
use crate::grid::Grid;
use crate::input::Case;
use crate::robots::Robots;
use crate::robots::blocks::Blocks;
use crate::robots::cover::{Axis, Placement, Stretch, empty_cells};
use crate::robots::map::{GRASS, WALL};
use crate::text::{counted, grouped};
use crate::view::Proof;
use crate::view::Provable;
use crate::view::board::{Board, Tone};
use crate::view::drawing::{DISC, Drawing, Layer, SQUARE, WALLS};

impl Provable for Robots {
    type Proof = Placement;

    fn prove(case: Case, deadline: &mut Deadline) -> Result<Placement, Limit> {
        Placement::new(case.grid, deadline)
    }
}

/// The largest side at which the block numbering is shown too.
const NUMBERED_SIDE: usize = 12;

const BLADES: &str = "m-4 4l-2-6m6 6v-8m4 8l2-6";

const TURF: Layer = Layer { name: "", paint: r##"fill="#d5eec9""## };
const LAWN: Layer =
    Layer { name: "grass", paint: r##"fill="none" stroke="#4c9a4f" stroke-linecap="round""## };
const BEAMS: Layer =
    Layer { name: "beam", paint: r##"fill="none" stroke="#c2362b" stroke-dasharray="2.5 1.5""## };
const COVER: Layer = Layer {
    name: "block of the cover",
    paint: r##"fill="#3b82d6" fill-opacity=".16" stroke="#1d5fae""##,
};
const ROBOTS: Layer = Layer { name: "robot", paint: r##"fill="#c2362b""## };

impl Proof for Placement {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn headline(&self) -> String {
        counted(self.robots.len(), "robot")
    }

    fn facts(&self) -> Vec<String> {
        let total = self.robots.len();
        if total == 0 {
            return vec!["The map has no empty cell.".to_owned()];
        }
        let in_rows = self.robots.iter().filter(|robot| robot.covers == Axis::Row).count();
        vec![format!(
            "Every empty cell lies in a cover of {} ({} in rows, {} in columns). A block takes \
             one robot at most, so one more cannot fit.",
            counted(total, "block"),
            grouped(in_rows),
            grouped(total - in_rows),
        )]
    }

    fn boards(&self) -> Vec<Vec<Board>> {
        let mut groups = vec![vec![self.robots_board(), self.cover_board()]];
        if self.grid.rows().max(self.grid.cols()) <= NUMBERED_SIDE && !self.robots.is_empty() {
            groups.insert(0, numbering_boards(&self.grid));
        }
        groups
    }

    fn drawing(&self) -> Drawing {
        let blocks = self
            .robots
            .iter()
            .flat_map(|&robot| [Axis::Row, Axis::Column].map(|axis| self.block(robot, axis)));
        let beams = blocks.filter(|block| block.from != block.to);
        let robots: Vec<_> =
            self.robots.iter().map(|&robot| (self.cell(robot), "R".into())).collect();

        let mut drawing = Drawing::new(&self.grid);
        drawing.stamp(&WALLS, SQUARE, self.grid.cells_with(WALL));
        drawing.stamp(&TURF, SQUARE, self.grid.cells_with(GRASS));
        drawing.stamp(&LAWN, BLADES, self.grid.cells_with(GRASS));
        drawing.frame(&COVER, self.cover().map(|block| (block.from, block.to)));
        drawing.trace(&BEAMS, beams.map(|block| vec![block.from, block.to]));
        drawing.stamp(&ROBOTS, DISC, robots.iter().map(|(cell, _)| *cell));
        drawing.label("#fff", &robots);
        drawing
    }
}

impl Placement {
    fn robots_board(&self) -> Board {
        let key = "R robot, o empty, * grass, # wall.";
        let mut board = Board::new("Robots", key, &self.grid, &[WALL, GRASS]);
        for robot in &self.robots {
            board.set(robot.index as usize, 'R', Tone::Piece);
        }
        board
    }

    fn cover_board(&self) -> Board {
        let key = "The cover: - a row block, | a column block, + both.";
        let mut board = Board::new("Cover", key, &self.grid, &[WALL, GRASS]);
        for &robot in &self.robots {
            let Stretch { from, to } = self.block(robot, robot.covers);
            let (stride, symbol, tone) = match robot.covers {
                Axis::Row => (1, '-', Tone::Along),
                Axis::Column => (self.grid.cols(), '|', Tone::Across),
            };
            for index in (self.grid.index_of(from)..=self.grid.index_of(to)).step_by(stride) {
                match board.text(index) {
                    "-" | "|" => board.set(index, '+', Tone::Plain),
                    _ => board.set(index, symbol, tone),
                }
            }
        }
        board
    }
}

fn numbering_boards(grid: &Grid) -> Vec<Board> {
    let key = "Each empty cell joins its row block to its column block.";
    let mut rows = Board::new("Row blocks", "", grid, &[WALL, GRASS]);
    let mut columns = Board::new("Column blocks", key, grid, &[WALL, GRASS]);
    for (index, row, column) in empty_cells(grid, &Blocks::number(grid)) {
        rows.set(index, row + 1, Tone::Along);
        columns.set(index, column + 1, Tone::Across);
    }
    vec![rows, columns]
}
