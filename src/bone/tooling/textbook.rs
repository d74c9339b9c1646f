//! The search that a beginner writes, with no prune but parity. It shows how heavy a maze is for
//! a plain solution, and what some mistakes do.

use crate::bone::bitboard::Bitboard;
use crate::bone::cells::Cells;

/// An order in which to try the four directions, as rotations of the bitboard.
type Order = [u32; 4];

/// Up, down, left, right.
const USUAL_ORDER: Order = [56, 8, 63, 1];
/// A maze is light if the search makes at most this many moves.
const LIGHT_MOVES: u64 = 20_000;

/// Whether there is a path, unless it takes more than `most_moves` to find out.
pub fn decide(bitboard: &Bitboard, steps: u64, most_moves: u64) -> Option<bool> {
    decide_in_order(bitboard, steps, most_moves, USUAL_ORDER)
}

/// Whether a plain solution is quick on this maze, whichever way it turns first.
pub fn is_light(bitboard: &Bitboard, steps: u64) -> bool {
    match decide(bitboard, steps, LIGHT_MOVES) {
        None => false,
        // Without a path, every order makes the same moves.
        Some(false) => true,
        Some(true) => {
            orders().all(|order| decide_in_order(bitboard, steps, LIGHT_MOVES, order).is_some())
        }
    }
}

fn orders() -> impl Iterator<Item = Order> {
    (0..24).map(|mut code| {
        let mut order = USUAL_ORDER;
        for last in 1..4 {
            order.swap(last, code % (last + 1));
            code /= last + 1;
        }
        order
    })
}

fn decide_in_order(bitboard: &Bitboard, steps: u64, most_moves: u64, order: Order) -> Option<bool> {
    if steps == 0 || steps % 2 != u64::from(bitboard.start.distance(bitboard.door)) % 2 {
        return Some(false);
    }
    Search { door: bitboard.door, order, moves_left: most_moves }.escape(
        bitboard.start,
        bitboard.free,
        steps,
    )
}

struct Search {
    door: Cells,
    order: Order,
    moves_left: u64,
}

impl Search {
    fn escape(&mut self, dog: Cells, free: Cells, steps_left: u64) -> Option<bool> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        if steps_left == 1 {
            return Some(dog.touches(self.door));
        }
        for rotation in self.order {
            let next = Cells(dog.0.rotate_left(rotation)).within(free);
            if next != Cells::NONE && self.escape(next, free.without(next), steps_left - 1)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
