//! The search that a beginner writes. It shows how heavy a maze is for a plain solution.

use crate::bone::{Bitboard, Cells};

/// An order in which to try the four directions, each as a shift from the cell above the dog.
type Directions = [u32; 4];

const ORDERS: usize = 24;
/// Up, left, right, down, as in the solver.
const USUAL_ORDER: Directions = [0, 7, 9, 16];
/// A maze is light if the search makes at most this many moves.
const LIGHT_MOVES: u64 = 20_000;
/// The moves that the model of a mistake may make on one maze.
#[cfg(feature = "check")]
const MODEL_MOVES: u64 = 200_000;

/// Whether a solution with the parity prune is quick on this maze, whichever way it turns first.
pub fn is_light(bitboard: &Bitboard, steps: u64) -> bool {
    let &Bitboard { start, door, free } = bitboard;
    if steps % 2 != start.distance(door) % 2 {
        return true;
    }
    let decide = |order| {
        let mut search = CountingSearch { order, ..CountingSearch::new(door, LIGHT_MOVES) };
        search.escape(start.0, free.0, steps)
    };
    match decide(USUAL_ORDER) {
        None => false,
        // Without a path, every order makes the same moves.
        Some(false) => true,
        Some(true) => (0..ORDERS).all(|number| decide(order(number)).is_some()),
    }
}

/// The number of moves that a search without prunes makes, or `None` if it is more than `most`.
pub fn moves_without_prunes(bitboard: &Bitboard, steps: u64, most: u64) -> Option<u64> {
    let &Bitboard { start, door, free } = bitboard;
    let mut search = CountingSearch::new(door, most);
    search.escape(start.0, free.0, steps)?;
    Some(most - search.moves_left)
}

/// The answer of a search that never marks some cells, if it finds one in good time.
#[cfg(feature = "check")]
pub fn escapes_without_marking(unmarked: Cells, bitboard: &Bitboard, steps: u64) -> Option<bool> {
    let &Bitboard { start, door, free } = bitboard;
    let mut search =
        CountingSearch { unmarked, prunes: true, ..CountingSearch::new(door, MODEL_MOVES) };
    search.escape(start.0, free.0, steps)
}

/// One of the [`ORDERS`] orders.
fn order(mut number: usize) -> Directions {
    let mut order = USUAL_ORDER;
    for last in 1..4 {
        order.swap(last, number % (last + 1));
        number /= last + 1;
    }
    order
}

struct CountingSearch {
    door: Cells,
    order: Directions,
    moves_left: u64,
    unmarked: Cells,
    /// Whether it has the prunes on distance and parity.
    prunes: bool,
}

impl CountingSearch {
    fn new(door: Cells, moves_left: u64) -> Self {
        Self { door, order: USUAL_ORDER, moves_left, unmarked: Cells::NONE, prunes: false }
    }

    /// Whether there is a path, unless the moves run out first.
    ///
    /// Most of the time of making tests goes here. So it works on the bare bits of the sets, and
    /// calls no helper in its loop, which keeps it quick in a build that is not optimised.
    fn escape(&mut self, dog: u64, free: u64, steps_left: u64) -> Option<bool> {
        if self.moves_left == 0 {
            return None;
        }
        self.moves_left -= 1;
        let neighbours = dog >> 8 | dog >> 1 | dog << 1 | dog << 8;
        if steps_left <= 1 || (self.prunes && self.is_pruned(Cells(dog), steps_left)) {
            return Some(steps_left == 1 && neighbours & self.door.0 != 0);
        }
        let mut untried = neighbours & free;
        let mut turn = 0;
        while untried != 0 {
            let above = dog >> 8;
            let next = (above << self.order[turn]) & untried;
            turn += 1;
            if next == 0 {
                continue;
            }
            untried &= !next;
            let still_free = (free & !next) | self.unmarked.0;
            match self.escape(next, still_free, steps_left - 1) {
                Some(false) => {}
                found_or_stopped => return found_or_stopped,
            }
        }
        Some(false)
    }

    fn is_pruned(&self, dog: Cells, steps_left: u64) -> bool {
        let distance = dog.distance(self.door);
        distance > steps_left || distance % 2 != steps_left % 2
    }
}
