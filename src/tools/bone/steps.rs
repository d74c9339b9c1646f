//! Watches the solver's own search on a small maze, and tells what it did.
//!
//! A *try* is a run of steps forward, the setback that ends it, and the steps back.

use super::textbook;
use crate::bone::{Bitboard, Cells, Maze, Move, Search, Setback, WALL, passable_cells};
use crate::support::text::{counted, grouped, listed};
use crate::tools::view::Part;
use crate::tools::view::board::{Board, Tone};

/// With more tries than this, only the last one and the first with each setback are described.
const MOST_TRIES: usize = 4;
/// A longer run of cells is not listed in full.
const MOST_LISTED: usize = 3;
/// We count the steps of a search without prunes only up to here, which takes about a millisecond.
/// If parity alone settles the maze, we count them all, to show how much that prune saves.
const MOST_COUNTED: u64 = 250_000;

const METHOD: &str = "The dog tries up, left, right and down. It marks a cell on the way in, and \
    unmarks it on the way back.";

struct Try {
    /// The marked cells at its furthest point, the start first.
    trail: Vec<Cells>,
    /// How many cells of the trail it took over from the try before.
    inherited: usize,
    /// How many cells of the trail it unmarked.
    unmarked: usize,
    /// `None` for the try that reaches the door.
    setback: Option<Setback>,
}

impl Try {
    /// The cells that it marked itself.
    fn marked(&self) -> &[Cells] {
        &self.trail[self.inherited..]
    }

    /// Where the dog stands at its furthest point.
    fn dog(&self) -> Cells {
        self.trail[self.trail.len() - 1]
    }
}

struct SearchLog<'a> {
    maze: &'a Maze,
    cells: Bitboard,
    tries: Vec<Try>,
}

/// `maze` must be small.
pub fn explanation(maze: &Maze) -> Vec<Part> {
    let search = SearchLog::run(maze);
    let mut parts = vec![Part::Heading("The search, depth first")];
    parts.extend(search.story());
    parts.push(Part::Heading("What the prunes buy: how many cells the search enters"));
    parts.extend(search.counts());
    parts
}

impl<'a> SearchLog<'a> {
    fn run(maze: &'a Maze) -> Self {
        let cells = Bitboard::new(&maze.grid);
        let mut search = Search::new(&cells);
        search.log = Some(Vec::new());
        let result = search.find_path(maze.steps);

        let mut tries = Vec::<Try>::new();
        let mut trail = vec![cells.start];
        let mut inherited = 1;
        for step in search.log.unwrap_or_default() {
            match step {
                Move::Mark(cell) => trail.push(Cells::only(cell)),
                Move::Unmark(setback) => {
                    match tries.last_mut() {
                        Some(last) if setback == Setback::AllWaysTried => last.unmarked += 1,
                        _ => tries.push(Try {
                            trail: trail.clone(),
                            inherited,
                            unmarked: 1,
                            setback: Some(setback),
                        }),
                    }
                    trail.pop();
                    inherited = trail.len();
                }
            }
        }
        if result != Err(Setback::AllWaysTried) {
            tries.push(Try { trail, inherited, unmarked: 0, setback: result.err() });
        }
        Self { maze, cells, tries }
    }

    /// A few of the tries in words, and the first setback of each kind as a picture.
    fn story(&self) -> Vec<Part> {
        let is_cut = self.tries.len() > MOST_TRIES;
        let mut introduction = METHOD.to_owned();
        if is_cut {
            introduction += &format!(" Some of its {} tries:", grouped(self.tries.len()));
        }
        let mut parts = vec![Part::Text(introduction)];
        let mut boards = Vec::new();
        for (index, attempt) in self.tries.iter().enumerate() {
            let name = format!("Try {}", grouped(index + 1));
            let is_new =
                self.tries[..index].iter().all(|earlier| earlier.setback != attempt.setback);
            let is_last = index + 1 == self.tries.len();
            if !is_cut || is_new || is_last {
                parts.push(Part::Item(format!("{name} {}", self.tell(attempt))));
            }
            if is_new && attempt.unmarked > 0 {
                boards.push(self.board(name, attempt));
            }
        }
        if let Some(board) = boards.last_mut() {
            board.key = "A number is the second at which a cell was marked. The search drops - (the \
                         flood fill cannot reach it) and ~ (a blind alley, with no way out).";
            parts.push(Part::Boards(boards));
        }
        parts
    }

    fn tell(&self, attempt: &Try) -> String {
        let marks = match attempt.marked() {
            [] => "stays at the start".to_owned(),
            cells => format!("marks {}", list(cells.iter())),
        };
        let unmarks = match attempt.unmarked {
            0 => String::new(),
            count => format!(" Unmarks {}.", list(attempt.trail.iter().rev().take(count))),
        };
        format!("{marks}. {}.{unmarks}", self.ending(attempt))
    }

    fn ending(&self, attempt: &Try) -> String {
        let dog = attempt.dog();
        let free = self.still_free(attempt);
        let steps_left = self.maze.steps - (attempt.trail.len() as u64 - 1);
        let left = counted(steps_left, "step");
        let gap = format!("the door is {} away with {left} left", dog.distance(self.cells.door));
        let usable = passable_cells(dog, self.cells.door, free);
        match attempt.setback {
            None => format!("Steps on the door at second {}", self.maze.steps),
            Some(Setback::Parity) => format!("Parity: {gap}, and just one of the two is odd"),
            Some(Setback::Cells) => {
                format!("Cells: {} cannot last for {left}", counted(free.count(), "free cell"))
            }
            Some(Setback::Distance) => format!("Distance: {gap}"),
            Some(Setback::DeadEnd | Setback::AllWaysTried) => {
                format!("Dead end: {left} left, and no free cell leads on to the door")
            }
            Some(Setback::Colours) => format!(
                "Colours: it needs {}, black and white in turn, but has {} black and {} white",
                counted(steps_left - 1, "more cell"),
                usable.within(Cells::BLACK).count(),
                usable.without(Cells::BLACK).count(),
            ),
        }
    }

    /// The cells that are free at the furthest point of a try.
    fn still_free(&self, attempt: &Try) -> Cells {
        attempt.trail.iter().copied().fold(self.cells.free, Cells::without)
    }

    fn board(&self, title: String, attempt: &Try) -> Board {
        let grid = &self.maze.grid;
        let dog = attempt.dog();
        let free = self.still_free(attempt);
        let dropped = free.without(passable_cells(dog, self.cells.door, free));
        let mut board = Board::new(title, "", grid, &[WALL]);
        for cell in dropped.each() {
            let is_reachable = cell.within(dog.flood(free)) == cell;
            let symbol = if is_reachable { '~' } else { '-' };
            board.set(grid.index_of(cell.place()), symbol, Tone::Faint);
        }
        for (second, &cell) in attempt.trail.iter().enumerate().skip(1) {
            let tone = if cell == dog { Tone::Piece } else { Tone::Along };
            board.set(grid.index_of(cell.place()), second, tone);
        }
        board
    }

    fn counts(&self) -> [Part; 3] {
        let first_setback = self.tries[0].setback;
        let fails_on_parity = first_setback == Some(Setback::Parity);

        let most = if fails_on_parity { u64::MAX } else { MOST_COUNTED };
        let with_none = match textbook::moves_without_prunes(&self.cells, self.maze.steps, most) {
            Some(moves) => grouped(moves),
            None => format!("over {}", grouped(most)),
        };
        let with_parity = if fails_on_parity { "0" } else { "as many" };
        let marks: usize = self.tries.iter().map(|attempt| attempt.marked().len()).sum();
        let never_starts = fails_on_parity || first_setback == Some(Setback::Cells);
        let with_all = if never_starts { 0 } else { 1 + marks };

        let row = |name: &str, count: &str| Part::Item(format!("{name:<22}{count:>14}"));
        [
            row("with no prune", &with_none),
            row("with parity alone", with_parity),
            row("with all six prunes", &grouped(with_all)),
        ]
    }
}

/// Lists the cells, or for a long run only their number, the first and the last.
fn list<'a>(cells: impl Iterator<Item = &'a Cells>) -> String {
    let places: Vec<_> = cells.map(|cell| cell.place()).collect();
    let count = places.len();
    if count <= MOST_LISTED {
        return listed(places, "and");
    }
    format!("{count} cells, {} to {}", places[0], places[count - 1])
}
