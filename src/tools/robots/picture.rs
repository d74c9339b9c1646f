//! Shows a placement and its cover.

use std::io::{self, Write};

use super::proof::{Stretch, block, stride};
use super::{drawings, steps};
use crate::robots::{Axis, GRASS, Placement, WALL};
use crate::support::grid::Grid;
use crate::support::text::{counted, grouped};
use crate::tools::view::board::{Board, Tone};
use crate::tools::view::drawing::Drawing;
use crate::tools::view::{Part, Proof, json};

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
        if self.robots.is_empty() { None } else { Some(self.robots_board()) }
    }

    fn explanation(&self) -> Vec<Part> {
        let facts = self.facts().into_iter().map(Part::Text);
        let Some(robots) = self.answer_board() else { return facts.collect() };
        let mut parts = steps::explanation(&self.grid);
        parts.extend([
            Part::Boards(vec![robots]),
            Part::Heading("3. The proof"),
            Part::Text("A cover is a set of blocks that together hold all empty cells.".into()),
        ]);
        parts.extend(facts);
        parts.push(Part::Boards(vec![self.cover_board()]));
        parts
    }

    fn write_json(&self, number: u64, out: &mut dyn Write) -> io::Result<()> {
        json::write(number, self, out)
    }

    fn drawings(&self) -> Vec<Drawing> {
        vec![drawings::robots(self), drawings::cover(self)]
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
            let Stretch { from, to } = block(self, robot, robot.covers);
            let is_in_row = robot.covers == Axis::Row;
            let symbol = if is_in_row { '-' } else { '|' };
            let tone = if is_in_row { Tone::Along } else { Tone::Across };
            let indexes = self.grid.index_of(from)..=self.grid.index_of(to);
            for index in indexes.step_by(stride(&self.grid, robot.covers)) {
                match board.text(index) {
                    "-" | "|" => board.set(index, '+', Tone::Plain),
                    _ => board.set(index, symbol, tone),
                }
            }
        }
        board
    }
}
