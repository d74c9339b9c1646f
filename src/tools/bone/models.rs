//! What a solution with each mistake answers, in each of the ways that people write it.

use super::textbook::{self, Directions, ORDERS};
use crate::bone::Bitboard;
use crate::bone::Cells;
use crate::bone::Survives;
use crate::bone::length_range;
use crate::bone::{FREE, JUDGE_STEPS, Maze};
use crate::input::Case;
use crate::tools::check::Symptom;
use crate::tools::generate::suite::grid;

/// The moves that a model may search for one maze.
const MOST_MOVES: u64 = 2_000_000;

/// People leave out the prune on the number of cells, write it tightly, or with a cell to spare:
/// T may then exceed the free cells by this much.
const CELL_PRUNES: [Option<u64>; 3] = [None, Some(1), Some(2)];

/// Without a parity test, and with one.
pub const ARRIVES_EARLY: Symptom<Survives> = Symptom::Model {
    variants: 2 * CELL_PRUNES.len(),
    answer: |variant, case| {
        let period = 1 + (variant / CELL_PRUNES.len()) as u64;
        pruned(variant, case, |maze| {
            Some(spare_steps(maze).is_some_and(|spare| spare % period == 0))
        })
    },
    too_hard: None,
};

/// The start and the door may be entered again too, or not. If both may, the answers are those of
/// arriving early with a parity test. But this search has to walk all T steps: it cannot finish a
/// huge T, or, if it prunes that, the walks within a small room.
pub const REVISITS_CELLS: Symptom<Survives> = Symptom::Model {
    variants: 4 * CELL_PRUNES.len(),
    answer: |variant, case| {
        pruned(variant, case, |maze| {
            let Bitboard { start, door, free } =
                bitboard(maze).filter(|_| maze.steps <= JUDGE_STEPS)?;
            let ends = [start.with(door), start, door, Cells::NONE][variant / CELL_PRUNES.len()];
            let step = |dogs: Cells, _| dogs.neighbours().within(free.with(ends));
            Some((1..maze.steps).fold(start, step).touches(door))
        })
    },
    too_hard: Some(|| {
        vec![case("SD ..", 1_000_000_001), case("S..XD. ...X.. XXXX.. ...... ...... ......", 26)]
    }),
};

/// The start is marked when it is entered again, or never.
pub const START_UNMARKED: Symptom<Survives> = Symptom::Model {
    variants: 2 * CELL_PRUNES.len(),
    answer: |variant, case| {
        let is_never_marked = variant >= CELL_PRUNES.len();
        pruned(variant, case, |maze| {
            let cells = bitboard(maze)?;
            let unmarked = if is_never_marked { cells.start } else { Cells::NONE };
            walk(&Bitboard { free: cells.free.with(cells.start), ..cells }, unmarked, maze.steps)
        })
    },
    too_hard: None,
};

pub const PASSES_DOOR: Symptom<Survives> = Symptom::Model {
    variants: CELL_PRUNES.len(),
    answer: |variant, case| {
        pruned(variant, case, |maze| {
            let cells = bitboard(maze)?;
            walk(&Bitboard { free: cells.free.with(cells.door), ..cells }, cells.door, maze.steps)
        })
    },
    too_hard: None,
};

/// Its YES is always true, so the prunes of parity and cells change nothing. All else does.
pub const NEVER_UNMARKS: Symptom<Survives> = Symptom::Model {
    variants: ORDERS * STOPS.len() * MARKINGS.len(),
    answer: |variant, case| {
        let maze = Maze::new(case.clone());
        let Bitboard { start, door, free } = bitboard(&maze)?;
        let (order, rest) = (textbook::order(variant % ORDERS), variant / ORDERS);
        let (stop, marking) = (STOPS[rest % STOPS.len()], MARKINGS[rest / STOPS.len()]);
        let mut search = NeverUnmarks { door, open: free.with(door), order, stop, marking };
        Some(Survives(search.escape(start, maze.steps.min(99) as i64)))
    },
    too_hard: None,
};

/// The last arrival in one order of the directions is the first in the opposite order.
pub const ONE_ARRIVAL_DECIDES: Symptom<Survives> = Symptom::Model {
    variants: ORDERS * STOPS.len(),
    answer: |variant, case| {
        let maze = Maze::new(case.clone());
        let Bitboard { start, door, free } = bitboard(&maze)?;
        let (order, stop) = (textbook::order(variant % ORDERS), STOPS[variant / ORDERS]);
        let mut search = FirstArrival { door, order, stop, moves_left: MOST_MOVES / 100 };
        let steps_left = search.arrive(start, free.with(door), maze.steps.min(99) as i64);
        (search.moves_left > 0).then_some(Survives(steps_left == Some(0)))
    },
    too_hard: None,
};

/// A maze from its rows, which spaces part.
pub fn case(rows: &str, steps: u64) -> Case {
    Case { grid: grid(rows), parameter: Some(steps) }
}

fn pruned(variant: usize, case: &Case, search: impl Fn(&Maze) -> Option<bool>) -> Option<Survives> {
    let (maze, spare) = (Maze::new(case.clone()), CELL_PRUNES[variant % CELL_PRUNES.len()]);
    let is_pruned = spare.is_some_and(|spare| maze.steps > maze.grid.count(FREE) as u64 + spare);
    if is_pruned { Some(Survives(false)) } else { search(&maze).map(Survives) }
}

/// The steps that the shortest path leaves over.
fn spare_steps(maze: &Maze) -> Option<u64> {
    maze.steps.checked_sub(length_range(maze)?.0)
}

fn bitboard(maze: &Maze) -> Option<Bitboard> {
    maze.is_small().then(|| Bitboard::new(&maze.grid))
}

fn walk(bitboard: &Bitboard, unmarked: Cells, steps: u64) -> Option<bool> {
    let is_legal = steps <= JUDGE_STEPS;
    is_legal.then(|| textbook::decide_without_marking(bitboard, unmarked, steps, MOST_MOVES))?
}

/// When a search turns back.
#[derive(Clone, Copy)]
enum Stop {
    DoorTooFar,
    TimeUp,
    PastTime,
    Never,
}

const STOPS: [Stop; 4] = [Stop::DoorTooFar, Stop::TimeUp, Stop::PastTime, Stop::Never];

impl Stop {
    fn holds(self, distance: u32, steps_left: i64) -> bool {
        match self {
            Self::DoorTooFar => i64::from(distance) > steps_left,
            Self::TimeUp => steps_left <= 0,
            Self::PastTime => steps_left < 0,
            Self::Never => false,
        }
    }
}

/// Which cells get a mark, beside those from which the search goes on.
#[derive(Clone, Copy)]
struct Marking {
    door: bool,
    where_it_turns_back: bool,
}

const MARKINGS: [Marking; 4] = [
    Marking { door: true, where_it_turns_back: true },
    Marking { door: true, where_it_turns_back: false },
    Marking { door: false, where_it_turns_back: true },
    Marking { door: false, where_it_turns_back: false },
];

/// A search that leaves its marks when it backs out of a cell.
struct NeverUnmarks {
    door: Cells,
    open: Cells,
    order: Directions,
    stop: Stop,
    marking: Marking,
}

impl NeverUnmarks {
    fn escape(&mut self, dog: Cells, steps_left: i64) -> bool {
        let turns_back = self.stop.holds(dog.distance(self.door), steps_left);
        let is_marked = match dog == self.door {
            true => self.marking.door,
            false => !turns_back || self.marking.where_it_turns_back,
        };
        if is_marked {
            self.open = self.open.without(dog);
        }
        if dog == self.door || turns_back {
            return dog == self.door && steps_left == 0;
        }
        self.order.into_iter().any(|direction| {
            let next = textbook::step(dog, direction).within(self.open);
            next != Cells::NONE && self.escape(next, steps_left - 1)
        })
    }
}

/// A search that unmarks as it should, but ends at its first arrival.
struct FirstArrival {
    door: Cells,
    order: Directions,
    stop: Stop,
    moves_left: u64,
}

impl FirstArrival {
    /// The steps that are left at that arrival.
    fn arrive(&mut self, dog: Cells, open: Cells, steps_left: i64) -> Option<i64> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        if dog == self.door || self.stop.holds(dog.distance(self.door), steps_left) {
            return (dog == self.door).then_some(steps_left);
        }
        self.order.into_iter().find_map(|direction| {
            let next = Some(textbook::step(dog, direction).within(open))
                .filter(|&next| next != Cells::NONE)?;
            self.arrive(next, open.without(next), steps_left - 1)
        })
    }
}
