//! The search that a beginner writes, with no prune but parity. It shows how heavy a maze is for
//! a plain solution, and what some mistakes do.

use crate::bone::Bitboard;
use crate::bone::Cells;

/// An order in which to try the four directions, as rotations of the bitboard.
pub type Directions = [u32; 4];

pub const ORDERS: usize = 24;
/// Up, left, right, down, as in the solver.
const USUAL_ORDER: Directions = [56, 63, 1, 8];
/// A maze is light if the search makes at most this many moves.
const LIGHT_MOVES: u64 = 20_000;

/// Whether there is a path, unless it takes more than `most_moves` to find out.
pub fn decide(bitboard: &Bitboard, steps: u64, most_moves: u64) -> Option<bool> {
    decide_without_marking(bitboard, Cells::NONE, steps, most_moves)
}

/// The same for a search that never marks the `unmarked` cells.
pub fn decide_without_marking(
    bitboard: &Bitboard,
    unmarked: Cells,
    steps: u64,
    most_moves: u64,
) -> Option<bool> {
    search(bitboard, unmarked, steps, most_moves, USUAL_ORDER)
}

/// Whether a plain solution is quick on this maze, whichever way it turns first.
pub fn is_light(bitboard: &Bitboard, steps: u64) -> bool {
    match decide(bitboard, steps, LIGHT_MOVES) {
        None => false,
        // Without a path, every order makes the same moves.
        Some(false) => true,
        Some(true) => (0..ORDERS).all(|number| {
            search(bitboard, Cells::NONE, steps, LIGHT_MOVES, order(number)).is_some()
        }),
    }
}

/// The cells that the search stands on without even the parity prune, unless they are more than
/// `most`.
pub fn moves_without_prunes(bitboard: &Bitboard, steps: u64, most: u64) -> Option<u64> {
    let &Bitboard { start, door, free } = bitboard;
    let mut search = Search { door, unmarked: Cells::NONE, order: USUAL_ORDER, moves_left: most };
    search.escape(start, free, steps.max(1)).map(|_| most - search.moves_left)
}

/// One of the [`ORDERS`] orders.
pub fn order(mut number: usize) -> Directions {
    let mut order = USUAL_ORDER;
    for last in 1..4 {
        order.swap(last, number % (last + 1));
        number /= last + 1;
    }
    order
}

/// The cell next to `cell` in a direction of an [`Directions`].
pub fn step(cell: Cells, direction: u32) -> Cells {
    Cells(cell.0.rotate_left(direction))
}

fn search(
    bitboard: &Bitboard,
    unmarked: Cells,
    steps: u64,
    most_moves: u64,
    order: Directions,
) -> Option<bool> {
    let &Bitboard { start, door, free } = bitboard;
    if steps == 0 || steps % 2 != u64::from(start.distance(door)) % 2 {
        return Some(false);
    }
    Search { door, unmarked, order, moves_left: most_moves }.escape(start, free, steps)
}

struct Search {
    door: Cells,
    unmarked: Cells,
    order: Directions,
    moves_left: u64,
}

impl Search {
    fn escape(&mut self, dog: Cells, free: Cells, steps_left: u64) -> Option<bool> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        if steps_left == 1 {
            return Some(dog.touches(self.door));
        }
        for direction in self.order {
            let next = step(dog, direction).within(free);
            let rest = free.without(next).with(self.unmarked);
            if next != Cells::NONE && self.escape(next, rest, steps_left - 1)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
