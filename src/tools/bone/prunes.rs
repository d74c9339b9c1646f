//! What each prune is worth: the search of `search.rs`, with its prunes switched on one by one.
//!
//! A *search step* is one cell that the dog stands on, the start included.

use crate::bone::Bitboard;
use crate::bone::Cells;
use crate::bone::Maze;
use crate::bone::{has_enough_of_each_colour, usable};
use crate::support::text::grouped;
use crate::tools::view::Method;

/// A count is broken off after this many search steps.
const MOST_SEARCH_STEPS: u32 = 10_000;

/// The last prune that is on. All before it are on too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prunes {
    None,
    Parity,
    Distance,
    Cells,
    FloodFill,
}

const NAMES: [(Prunes, &str); 5] = [
    (Prunes::None, "no prune"),
    (Prunes::Parity, "+ parity"),
    (Prunes::Distance, "+ distance"),
    (Prunes::Cells, "+ cells"),
    (Prunes::FloodFill, "+ flood fill, dead ends, colours"),
];

/// `maze` must be small.
pub fn method(maze: &Maze) -> Method {
    let bitboard = Bitboard::new(&maze.grid);
    let line = |(prunes, name): (Prunes, &str)| {
        let count = search_steps(&bitboard, maze.steps, prunes)
            .map_or_else(|| format!("over {}", grouped(MOST_SEARCH_STEPS)), grouped);
        format!("{name:<33}{count:>12}")
    };
    Method {
        title: "Search steps (cells that the dog tries), each prune added to those above",
        boards: Vec::new(),
        lines: NAMES.map(line).into(),
    }
}

/// The search steps until a path is found or ruled out, unless they are too many.
pub fn search_steps(bitboard: &Bitboard, steps: u64, prunes: Prunes) -> Option<u32> {
    let &Bitboard { start, door, free } = bitboard;
    if prunes >= Prunes::Parity && steps % 2 != u64::from(start.distance(door)) % 2 {
        return Some(0);
    }
    if prunes >= Prunes::Cells && steps > u64::from(free.count()) + 1 {
        return Some(0);
    }
    let mut search = Search { door, prunes, search_steps: 0 };
    search.escape(start, free, steps).map(|_| search.search_steps)
}

struct Search {
    door: Cells,
    prunes: Prunes,
    search_steps: u32,
}

impl Search {
    /// Whether there is a path, or `None` if the count is broken off.
    fn escape(&mut self, dog: Cells, mut free: Cells, steps_left: u64) -> Option<bool> {
        self.search_steps += 1;
        if self.search_steps > MOST_SEARCH_STEPS {
            return None;
        }
        if self.prunes >= Prunes::Distance && u64::from(dog.distance(self.door)) > steps_left {
            return Some(false);
        }
        if steps_left <= 1 {
            return Some(steps_left == 1 && dog.touches(self.door));
        }
        if self.prunes >= Prunes::FloodFill {
            free = usable(dog, self.door, free);
            // The cells prune has let no large T through.
            if !self.door.touches(free) || !has_enough_of_each_colour(dog, free, steps_left as u32)
            {
                return Some(false);
            }
        }
        for next in dog.neighbours().within(free).each() {
            if self.escape(next, free.without(next), steps_left - 1)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
