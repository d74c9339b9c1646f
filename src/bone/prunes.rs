//! Three further prunes: flood fill, blind alleys and colours.
//!
//! The search finds the same paths without them. But on the worst mazes it then takes thousands of
//! times as long.

use super::cells::Cells;
use super::moves::Setback;
use crate::support::grid::Cell;

/// The `unmarked` cells that a path from the dog to the door can use. Fails if they are too few.
#[inline]
pub fn usable_cells(
    dog: Cell,
    door: Cell,
    unmarked: Cells,
    steps_left: u64,
) -> Result<Cells, Setback> {
    let dog = Cells::only(dog);
    let door = Cells::only(door);
    let usable = passable_cells(dog, door, unmarked);
    if !door.touches(usable) {
        return Err(Setback::DeadEnd);
    }
    if !has_enough_of_each_colour(dog, usable, steps_left) {
        return Err(Setback::Colours);
    }
    Ok(usable)
}

/// Flood fill: a cell that the dog cannot reach is of no use.
/// Blind alleys: nor is one that it could enter but not leave.
pub fn passable_cells(dog: Cells, door: Cells, unmarked: Cells) -> Cells {
    dog.flood(unmarked).without_blind_alleys(dog.with(door))
}

/// Colours: the cells before the door alternate, and the first is not of the dog's colour.
fn has_enough_of_each_colour(dog: Cells, usable: Cells, steps_left: u64) -> bool {
    let same = dog.same_colour();
    usable.without(same).count() >= steps_left / 2
        && usable.within(same).count() >= (steps_left - 1) / 2
}
