//! Depth-first search for a path of exactly T steps, with six prunes.
//!
//! The time is exponential at worst, but the prunes leave little to try in a
//! maze of the judge's size.

use super::cells::Cells;

/// A path of `steps` steps from `start` to `door` over `free` cells, door first.
pub fn find_path(start: Cells, door: Cells, free: Cells, steps: u32) -> Option<Vec<Cells>> {
    // Parity: each step changes the dog's chessboard colour, so the steps and
    // the distance are both odd or both even. What holds now holds all the way.
    if steps % 2 != start.distance(door) % 2 {
        return None;
    }
    // Cells: every step but the last uses up a free cell.
    if steps > free.count() + 1 {
        return None;
    }
    escape(start, door, free, steps)
}

fn escape(dog: Cells, door: Cells, free: Cells, steps_left: u32) -> Option<Vec<Cells>> {
    #[cfg(test)]
    super::tests::count_search_step();

    // Distance: a step brings the door at most one closer.
    if dog.distance(door) > steps_left {
        return None;
    }
    if steps_left == 1 {
        return Some(vec![door, dog]);
    }
    let free = usable(dog, door, free);
    if !door.touches(free) || !has_enough_of_each_colour(dog, free, steps_left) {
        return None;
    }
    for next in dog.neighbours().within(free).each() {
        if let Some(mut path) = escape(next, door, free.without(next), steps_left - 1) {
            path.push(dog);
            return Some(path);
        }
    }
    None
}

/// Flood fill: a cell that the dog cannot reach is of no use.
/// Dead ends: nor is one that it could enter but not leave.
pub fn usable(dog: Cells, door: Cells, free: Cells) -> Cells {
    dog.flood(free).without_dead_ends(dog.with(door))
}

/// Colours: the cells before the door alternate, and the first is not of the
/// dog's colour.
pub fn has_enough_of_each_colour(dog: Cells, free: Cells, steps_left: u32) -> bool {
    let same = dog.same_colour();
    free.without(same).count() >= steps_left / 2
        && free.within(same).count() >= (steps_left - 1) / 2
}
