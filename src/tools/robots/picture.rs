//! Shows a placement and its cover.

use super::{drawings, steps};
use crate::input::Case;
use crate::robots::Blocks;
use crate::robots::Robots;
use crate::robots::{Axis, Placement, Stretch, empty_cells};
use crate::robots::{GRASS, WALL, is_small};
use crate::support::deadline::{Deadline, Limit};
use crate::support::grid::Grid;
use crate::support::text::{counted, grouped};
use crate::tools::view::board::{Board, Tone};
use crate::tools::view::drawing::Drawing;
use crate::tools::view::{Method, Proof, Provable};

impl Provable for Robots {
    type Proof = Placement;

    fn prove(case: Case, deadline: &mut Deadline) -> Result<Placement, Limit> {
        Placement::new(case.grid, deadline)
    }
}

/// The largest side at which the proof shows the block numbering too.
const NUMBERED_SIDE: usize = 12;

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

    fn answer_board(&self) -> Option<Board> {
        (!self.robots.is_empty()).then(|| self.robots_board())
    }

    fn boards(&self) -> Vec<Vec<Board>> {
        let mut groups = vec![vec![self.robots_board(), self.cover_board()]];
        if has_numbering_boards(&self.grid) && !self.robots.is_empty() {
            groups.insert(0, numbering_boards(&self.grid));
        }
        groups
    }

    fn drawings(&self) -> Vec<Drawing> {
        vec![drawings::robots(self), drawings::cover(self)]
    }

    fn method(&self) -> Option<Method> {
        (is_small(&self.grid) && !self.robots.is_empty()).then(|| steps::method(&self.grid))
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

pub fn has_numbering_boards(grid: &Grid) -> bool {
    grid.rows().max(grid.cols()) <= NUMBERED_SIDE
}

pub fn numbering_boards(grid: &Grid) -> Vec<Board> {
    let key = "Each empty cell joins its row block to its column block.";
    let mut rows = Board::new("Row blocks", "", grid, &[WALL, GRASS]);
    let mut columns = Board::new("Column blocks", key, grid, &[WALL, GRASS]);
    for (index, row, column) in empty_cells(grid, &Blocks::number(grid)) {
        rows.set(index, row + 1, Tone::Along);
        columns.set(index, column + 1, Tone::Across);
    }
    vec![rows, columns]
}
