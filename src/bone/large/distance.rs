//! Breadth-first distances, and the cells that they rule out.

use std::collections::VecDeque;

use super::floor::{Floor, Vertex};
use crate::support::deadline::{Deadline, Limit};

const UNREACHED: u32 = u32::MAX;

pub struct Distances(Vec<u32>);

impl Distances {
    /// The steps from one end of the path to every vertex, never passing through the other end.
    pub fn from(end: Vertex, floor: &Floor, deadline: &mut Deadline) -> Result<Self, Limit> {
        let mut steps = vec![UNREACHED; floor.vertices()];
        steps[end as usize] = 0;
        let mut queue = VecDeque::from([end]);
        while let Some(vertex) = queue.pop_front() {
            deadline.spend(1)?;
            for next in floor.neighbours(vertex) {
                if steps[next as usize] == UNREACHED {
                    steps[next as usize] = steps[vertex as usize] + 1;
                    if !floor.is_end(next) {
                        queue.push_back(next);
                    }
                }
            }
        }
        Ok(Self(steps))
    }

    /// A shortest path from `vertex` to the end that the distances were measured from.
    pub fn path_from(&self, vertex: Vertex, floor: &Floor) -> Option<Vec<Vertex>> {
        let steps = |vertex: Vertex| self.0[vertex as usize];
        let closer =
            |&vertex: &Vertex| floor.neighbours(vertex).find(|&next| steps(next) < steps(vertex));
        (steps(vertex) != UNREACHED).then(|| std::iter::successors(Some(vertex), closer).collect())
    }
}

/// Drops each cell whose two distances add up to more than `steps`: any path through it is longer.
pub fn cut(
    floor: &mut Floor,
    to_door: Distances,
    steps: u32,
    deadline: &mut Deadline,
) -> Result<(), Limit> {
    let to_start = Distances::from(floor.start, floor, deadline)?;
    floor.retain(|vertex| to_start.0[vertex].saturating_add(to_door.0[vertex]) <= steps);
    Ok(())
}
