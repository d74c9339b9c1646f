//! Shows a path, or why there is none.

use std::cmp::Ordering;
use std::io::{self, Write};

use super::proof::Finding;
use super::steps;
use crate::bone::{Answer, FREE, Reason, WALL};
use crate::support::deadline::Limit;
use crate::support::grid::{Cell, Grid};
use crate::support::text::{counted, grouped, listed};
use crate::tools::view::board::{Board, Tone};
use crate::tools::view::drawing::{Drawing, LabelPosition, Layer, SQUARE, WALLS, disc};
use crate::tools::view::page::PAGE_WIDTH;
use crate::tools::view::{Part, Proof, json};

const DOORWAY: &str = "m-7.5-7.5h15v15h-15z";
const ARROWHEADS: [(char, &str); 4] = [
    ('^', "m0-5l5 9h-10z"),
    ('v', "m0 5l5-9h-10z"),
    ('<', "m-5 0l9 5v-10z"),
    ('>', "m5 0l-9 5v-10z"),
];

const BLACK_CELLS: Layer =
    Layer { name: "black cell of the chessboard", paint: r##"fill="#c9ced9""## };
const PATH: Layer = Layer {
    name: "path, numbered by second",
    paint: r##"fill="none" stroke="#ffd978" stroke-width="13" stroke-linecap="round" stroke-linejoin="round""##,
};
const SECONDS: Layer = Layer { name: "", paint: "" };
const THIN_PATH: Layer = Layer {
    name: "path",
    paint: r##"fill="none" stroke="#f0a030" stroke-width="5" stroke-linejoin="round""##,
};
const ARROWS: Layer = Layer { name: "", paint: r##"fill="#7a4100""## };
const START: Layer = Layer { name: "start", paint: r##"fill="#1d5fae""## };
const DOOR: Layer = Layer { name: "door", paint: r##"fill="#c2362b""## };
const LETTERS: Layer = Layer { name: "", paint: r##"fill="#fff""## };

/// A path that is too long for numbers gets an arrowhead after every so many steps.
const STEPS_PER_ARROWHEAD: usize = 3;

impl Proof for Finding {
    fn grid(&self) -> &Grid {
        &self.maze.grid
    }

    fn limit(&self) -> Option<Limit> {
        if let Answer::Unknown(limit) = self.answer { Some(limit) } else { None }
    }

    fn headline(&self) -> String {
        format!("{} for T = {}", self.word(), grouped(self.maze.steps))
    }

    fn facts(&self) -> Vec<String> {
        let mut facts = vec![self.sentence()];
        if let Some(times) = &self.times {
            if times.is_empty() {
                facts.push("No T works in this maze.".to_owned());
            } else {
                facts.push(format!("The answer is YES only for T = {}.", listed(times, "or")));
            }
        }
        facts
    }

    fn answer_board(&self) -> Option<Board> {
        if let Answer::Yes(path) = &self.answer { Some(self.path_board(path)) } else { None }
    }

    fn explanation(&self) -> Vec<Part> {
        let mut parts: Vec<_> = self.facts().into_iter().map(Part::Text).collect();
        let maze = || self.board("Maze", "S start, D door, X wall.");
        let mut boards = vec![self.answer_board().unwrap_or_else(maze)];
        if self.answer == Answer::No(Reason::Parity) {
            boards.push(self.chessboard());
        }
        parts.push(Part::Boards(boards));
        if self.maze.is_small() {
            parts.extend(steps::explanation(&self.maze));
        }
        parts
    }

    fn write_json(&self, number: u64, out: &mut dyn Write) -> io::Result<()> {
        json::write(number, self, out)
    }

    fn drawings(&self) -> Vec<Drawing> {
        let grid = self.grid();
        let mut drawing = Drawing::new("", grid);
        let start = self.start();
        let door = self.door();
        if self.answer == Answer::No(Reason::Parity) {
            let open = grid.cells_with(FREE).chain([start, door]);
            drawing.stamp(&BLACK_CELLS, SQUARE, open.filter(|&cell| is_black(cell)));
        }
        drawing.stamp(&WALLS, SQUARE, grid.cells_with(WALL));
        if let Answer::Yes(path) = &self.answer {
            draw_path(&mut drawing, path);
        }
        drawing.stamp(&START, &disc(8), [start]);
        drawing.stamp(&DOOR, DOORWAY, [door]);
        drawing.label(&LETTERS, LabelPosition::Centre, &[(start, "S".into()), (door, "D".into())]);
        vec![drawing]
    }
}

impl Finding {
    fn start(&self) -> Cell {
        self.grid().cell(self.maze.start)
    }

    fn door(&self) -> Cell {
        self.grid().cell(self.maze.door)
    }

    fn sentence(&self) -> String {
        let start = self.start();
        let door = self.door();
        let steps = self.maze.steps;
        let time = grouped(steps);
        let taken = counted(steps, "step");
        match self.answer {
            Answer::Yes(_) => {
                format!("A path of {taken} leads from {start} to the door at {door}.")
            }
            Answer::No(Reason::Unreachable) => {
                format!("Walls cut the door at {door} off from the start at {start}.")
            }
            Answer::No(Reason::Parity) => self.parity_sentence(),
            Answer::No(Reason::TooFar { shortest }) => {
                let shortest = counted(shortest, "step");
                format!("The shortest path takes {shortest}, more than T = {time}.")
            }
            Answer::No(Reason::TooFewCells) => format!(
                "A path of {taken} crosses {} on its way to the door, but the maze has {}.",
                counted(steps - 1, "free cell"),
                grouped(self.grid().count(FREE)),
            ),
            Answer::No(Reason::Exhausted) => format!(
                "Parity, distance and the {} all allow T = {time}, but a full search finds no \
                 path of that length.",
                counted(self.grid().count(FREE), "free cell"),
            ),
            Answer::Unknown(Limit::Time) => {
                "The time ran out first; --time-limit gives more.".into()
            }
            Answer::Unknown(Limit::Memory | Limit::Allocation) => {
                "Deciding this would take more than 1 GB.".into()
            }
        }
    }

    fn parity_sentence(&self) -> String {
        let start = self.start();
        let door = self.door();
        let from = colour_name(start);
        let to = colour_name(door);
        let time = grouped(self.maze.steps);
        let is_even = self.maze.steps % 2 == 0;
        let given = if is_even { "even" } else { "odd" };
        let needed = if is_even { "odd" } else { "even" };
        format!(
            "Each step changes the chessboard colour, so every path from the {from} start at \
             {start} to the {to} door at {door} takes an {needed} number of steps, but T = {time} \
             is {given}."
        )
    }

    fn board(&self, title: &'static str, key: &'static str) -> Board {
        let mut board = Board::new(title, key, self.grid(), &[WALL]);
        board.set(self.maze.start, 'S', Tone::Piece);
        board.set(self.maze.door, 'D', Tone::Piece);
        board
    }

    /// Shows the path with numbers if the rows then fit on the page, and otherwise with arrows.
    fn path_board(&self, path: &[Cell]) -> Board {
        let number_width = path.len().to_string().len() + 1;
        let numbered = self.grid().cols() * number_width + 6 <= PAGE_WIDTH;
        let key = if numbered {
            "S start, D door, X wall. A number is the second at which the dog is there."
        } else {
            "S start, D door, X wall. An arrow is the dog's next step."
        };
        let mut board = self.board("Path", key);
        for (second, step) in path.windows(2).enumerate().skip(1) {
            let text = if numbered { second.to_string() } else { arrow(step[0], step[1]).into() };
            board.set(self.grid().index_of(step[0]), text, Tone::Along);
        }
        board
    }

    fn chessboard(&self) -> Board {
        let mut board = self.board("Chessboard", "b black, w white.");
        for (index, &letter) in self.grid().letters().iter().enumerate() {
            let black = is_black(self.grid().cell(index));
            let colour = if black { 'b' } else { 'w' };
            let tone = if black { Tone::Across } else { Tone::Along };
            match letter {
                WALL => {}
                FREE => board.set(index, colour, tone),
                end => board.set(index, format!("{}{colour}", char::from(end)), Tone::Piece),
            }
        }
        board
    }
}

/// Draws the path with numbers if they fit into the cells, and otherwise with arrows.
fn draw_path(drawing: &mut Drawing, path: &[Cell]) {
    let inner_cells = &path[1..path.len() - 1];
    let labels: Vec<_> =
        (1_u64..).zip(inner_cells).map(|(second, &cell)| (cell, second.to_string())).collect();
    let numbers_fit = labels
        .last()
        .is_none_or(|(_, longest)| drawing.has_room(LabelPosition::Centre, longest.len()));
    if numbers_fit {
        drawing.trace(&PATH, [path.to_vec()]);
        drawing.label(&SECONDS, LabelPosition::Centre, &labels);
        return;
    }
    drawing.trace(&THIN_PATH, [path.to_vec()]);
    for (way, shape) in ARROWHEADS {
        let steps = path.windows(2).skip(1).step_by(STEPS_PER_ARROWHEAD);
        let that_way = steps.filter(|step| arrow(step[0], step[1]) == way);
        drawing.stamp(&ARROWS, shape, that_way.map(|step| step[0]));
    }
}

fn is_black(cell: Cell) -> bool {
    (cell.row + cell.col) % 2 == 0
}

fn colour_name(cell: Cell) -> &'static str {
    if is_black(cell) { "black" } else { "white" }
}

fn arrow(from: Cell, to: Cell) -> char {
    match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
        (Ordering::Less, _) => '^',
        (Ordering::Greater, _) => 'v',
        (_, Ordering::Less) => '<',
        _ => '>',
    }
}
