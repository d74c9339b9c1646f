//! Depth-first search for a path of exactly T steps, with the three prunes of the plain search
//! and three more.
//!
//! The time is exponential at worst, but the prunes leave little to try in a
//! maze of the judge's size.

use super::cells::Cells;

/// Why no path leads on from where the dog stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setback {
    Parity,
    Cells,
    Distance,
    DeadEnd,
    Colours,
    AllWaysTried,
}

/// What the search tells whoever watches it.
pub enum Move {
    Mark(Cells),
    Unmark(Setback),
}

/// A path of `steps` steps from `start` to `door` over `free` cells, door first.
pub fn find_path(
    start: Cells,
    door: Cells,
    free: Cells,
    steps: u64,
    watch: &mut impl FnMut(Move),
) -> Result<Vec<Cells>, Setback> {
    // Parity: each step changes the dog's chessboard colour, so the steps and
    // the distance are both odd or both even. What holds now holds all the way.
    if steps % 2 != u64::from(start.distance(door)) % 2 {
        return Err(Setback::Parity);
    }
    // Cells: every step but the last uses up a free cell.
    if steps > u64::from(free.count()) + 1 {
        return Err(Setback::Cells);
    }
    escape(start, door, free, steps as u32, watch)
}

fn escape(
    dog: Cells,
    door: Cells,
    free: Cells,
    steps_left: u32,
    watch: &mut impl FnMut(Move),
) -> Result<Vec<Cells>, Setback> {
    // Distance: a step brings the door at most one closer.
    if dog.distance(door) > steps_left {
        return Err(Setback::Distance);
    }
    if steps_left == 1 {
        return Ok(vec![door, dog]);
    }
    let free = usable(dog, door, free);
    if !door.touches(free) {
        return Err(Setback::DeadEnd);
    }
    if !has_enough_of_each_colour(dog, free, steps_left) {
        return Err(Setback::Colours);
    }
    // To mark a cell is to go on without it. `free` still has it afterwards, which unmarks it.
    for next in dog.neighbours().within(free).each() {
        watch(Move::Mark(next));
        match escape(next, door, free.without(next), steps_left - 1, watch) {
            Ok(mut path) => {
                path.push(dog);
                return Ok(path);
            }
            Err(setback) => watch(Move::Unmark(setback)),
        }
    }
    Err(Setback::AllWaysTried)
}

/// Flood fill: a cell that the dog cannot reach is of no use.
/// Blind alleys: nor is one that it could enter but not leave.
pub fn usable(dog: Cells, door: Cells, free: Cells) -> Cells {
    dog.flood(free).without_blind_alleys(dog.with(door))
}

/// Colours: the cells before the door alternate, and the first is not of the
/// dog's colour.
fn has_enough_of_each_colour(dog: Cells, free: Cells, steps_left: u32) -> bool {
    let same = dog.same_colour();
    free.without(same).count() >= steps_left / 2
        && free.within(same).count() >= (steps_left - 1) / 2
}
