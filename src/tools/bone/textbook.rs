//! The search that a beginner writes. It shows how heavy a maze is for a plain solution.

use crate::bone::{Bitboard, Cells};

/// An order in which to try the four directions, as rotations of the bitboard.
type Directions = [u32; 4];

const ORDERS: usize = 24;
/// Up, left, right, down, as in the solver.
const USUAL_ORDER: Directions = [56, 63, 1, 8];
/// A maze is light if the search makes at most this many moves.
const LIGHT_MOVES: u64 = 20_000;

/// Whether a solution with the parity prune is quick on this maze, whichever way it turns first.
pub fn is_light(bitboard: &Bitboard, steps: u64) -> bool {
    let &Bitboard { start, door, free } = bitboard;
    if steps % 2 != u64::from(start.distance(door)) % 2 {
        return true;
    }
    let decide = |order| Search { door, order, moves_left: LIGHT_MOVES }.escape(start, free, steps);
    match decide(USUAL_ORDER) {
        None => false,
        // Without a path, every order makes the same moves.
        Some(false) => true,
        Some(true) => (0..ORDERS).all(|number| decide(order(number)).is_some()),
    }
}

/// The cells that the search stands on without any prune, unless they are more than `most`.
pub fn moves_without_prunes(bitboard: &Bitboard, steps: u64, most: u64) -> Option<u64> {
    let &Bitboard { start, door, free } = bitboard;
    let mut search = Search { door, order: USUAL_ORDER, moves_left: most };
    search.escape(start, free, steps).map(|_| most - search.moves_left)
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

struct Search {
    door: Cells,
    order: Directions,
    moves_left: u64,
}

impl Search {
    /// Whether there is a path, unless the moves run out first.
    fn escape(&mut self, dog: Cells, free: Cells, steps_left: u64) -> Option<bool> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        if steps_left <= 1 {
            return Some(steps_left == 1 && dog.touches(self.door));
        }
        for direction in self.order {
            let next = Cells(dog.0.rotate_left(direction)).within(free);
            if next != Cells::NONE && self.escape(next, free.without(next), steps_left - 1)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
