//! A stronger parity prune. In a maze drawn on every second row and column, as most are, all
//! detours add a multiple of four steps, so half of the T of the right parity are impossible too.
//!
//! Give each junction the length of any one path to it from the start. Along a corridor, a path
//! runs ahead of these lengths by a fixed surplus. So the lengths of all paths to the door differ
//! by multiples of the greatest common divisor of the surpluses.

use super::junctions::{Junction, Junctions};
use crate::deadline::{Deadline, Limit};

/// Whether the period of the paths' lengths leaves room for one of `steps` steps.
pub fn allows(graph: &Junctions, steps: u32, deadline: &mut Deadline) -> Result<bool, Limit> {
    let [start, door] = graph.ends();
    let mut lengths: Vec<Option<u32>> = vec![None; graph.len()];
    lengths[start as usize] = Some(0);
    let mut stack: Vec<(Junction, u32)> = vec![(start, 0)];
    let mut period = 0;
    while let Some((junction, length)) = stack.pop() {
        deadline.spend(4)?;
        // No path enters the start or leaves the door.
        for corridor in graph.corridors(junction).iter().filter(|corridor| corridor.to != start) {
            let arrival = length + corridor.steps;
            match lengths[corridor.to as usize] {
                Some(known) => period = greatest_common_divisor(period, known.abs_diff(arrival)),
                None => {
                    lengths[corridor.to as usize] = Some(arrival);
                    stack.extend((corridor.to != door).then_some((corridor.to, arrival)));
                }
            }
        }
    }
    let divides = |difference: u32| greatest_common_divisor(period, difference) == period;
    Ok(lengths[door as usize].is_some_and(|length| divides(length.abs_diff(steps))))
}

fn greatest_common_divisor(mut one: u32, mut other: u32) -> u32 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}
