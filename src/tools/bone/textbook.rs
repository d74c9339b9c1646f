//! The search that a beginner writes. It shows how heavy a maze is for a plain solution.

use crate::bone::{Bitboard, Cells};

/// An order in which to try the four directions, as rotations of the bitboard.
type Directions = [u32; 4];

const ORDERS: usize = 24;
/// Up, left, right, down, as in the solver.
const USUAL_ORDER: Directions = [56, 63, 1, 8];
/// A maze is light if the search makes at most this many moves.
const LIGHT_MOVES: u64 = 20_000;
/// The moves that the model of a mistake may make on one maze.
#[cfg(feature = "check")]
const MODEL_MOVES: u64 = 200_000;

/// Whether a solution with the parity prune is quick on this maze, whichever way it turns first.
pub fn is_light(bitboard: &Bitboard, steps: u64) -> bool {
    let &Bitboard { start, door, free } = bitboard;
    if steps % 2 != u64::from(start.distance(door)) % 2 {
        return true;
    }
    let decide = |order| {
        CountingSearch { order, ..CountingSearch::new(door, LIGHT_MOVES) }
            .escape(start, free, steps)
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
    search.escape(start, free, steps).map(|_| most - search.moves_left)
}

/// The answer of a search that never marks some cells, if it finds one in good time.
#[cfg(feature = "check")]
pub fn escapes_without_marking(unmarked: Cells, bitboard: &Bitboard, steps: u64) -> Option<bool> {
    let &Bitboard { start, door, free } = bitboard;
    CountingSearch { unmarked, prunes: true, ..CountingSearch::new(door, MODEL_MOVES) }
        .escape(start, free, steps)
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
    fn escape(&mut self, dog: Cells, free: Cells, steps_left: u64) -> Option<bool> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        let spare = || steps_left.checked_sub(dog.distance(self.door).into());
        if steps_left <= 1 || self.prunes && spare().is_none_or(|spare| spare % 2 == 1) {
            return Some(steps_left == 1 && dog.touches(self.door));
        }
        for direction in self.order {
            let next = Cells(dog.0.rotate_left(direction)).within(free);
            let rest = free.without(next).with(self.unmarked);
            if next != Cells::NONE && self.escape(next, rest, steps_left - 1)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
