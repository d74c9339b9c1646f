//! Breadth-first distances, and the cells that they rule out.

use std::collections::VecDeque;

use super::floor::{Floor, Spot};
use crate::watch::{Limit, Watch};

const UNREACHED: u32 = u32::MAX;

pub struct Distances(Vec<u32>);

impl Distances {
    /// The steps from one end of the path to every spot, never passing through the other end.
    pub fn from(end: Spot, floor: &Floor, watch: &mut Watch) -> Result<Self, Limit> {
        let mut steps = vec![UNREACHED; floor.spots()];
        steps[end as usize] = 0;
        let mut queue = VecDeque::from([end]);
        while let Some(spot) = queue.pop_front() {
            watch.spend(1)?;
            for next in floor.neighbours(spot) {
                if steps[next as usize] == UNREACHED {
                    steps[next as usize] = steps[spot as usize] + 1;
                    if !floor.is_end(next) {
                        queue.push_back(next);
                    }
                }
            }
        }
        Ok(Self(steps))
    }

    /// A shortest path from `spot` to the end that the distances were measured from.
    pub fn path_from(&self, spot: Spot, floor: &Floor) -> Option<Vec<Spot>> {
        let steps = |spot: Spot| self.0[spot as usize];
        let closer = |&spot: &Spot| floor.neighbours(spot).find(|&next| steps(next) < steps(spot));
        (steps(spot) != UNREACHED).then(|| std::iter::successors(Some(spot), closer).collect())
    }
}

/// Drops each cell whose two distances add up to more than `steps`: any path through it is longer.
pub fn cut(
    floor: &mut Floor,
    to_door: Distances,
    steps: u32,
    watch: &mut Watch,
) -> Result<(), Limit> {
    let to_start = Distances::from(floor.start, floor, watch)?;
    floor.retain(|spot| to_start.0[spot].saturating_add(to_door.0[spot]) <= steps);
    Ok(())
}
