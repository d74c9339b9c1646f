//! A stronger parity prune. In a grid of streets on every second row and column, all detours add
//! a multiple of four steps, so half of the T of the right parity are impossible too.
//!
//! A path is a corridor out of the start, a middle, and a corridor into the door. The outer two
//! may be any part of a street, so each pair of them is tried in turn. The middle touches neither
//! the start nor the door, and its length is fixed modulo a *period*:
//!
//! Label each junction with the length of any one path to it from where the middle begins. The
//! *surplus* of a corridor is its length plus the label at its start, minus the label at its end. A
//! path's length is its last label plus its surpluses, so the lengths of all paths to a junction
//! differ by multiples of the greatest common divisor of the surpluses.

use super::junctions::{Corridor, Junction, Junctions};
use crate::support::deadline::{Deadline, Limit};
use crate::support::memory;

/// The most bytes that the lengths and the stack take for each junction.
const BYTES_PER_JUNCTION: usize = 24;

/// Whether the period of the paths' lengths leaves room for one of `steps` steps.
///
/// That does not prove that such a path exists: if every detour adds 8 or 12 steps, the period is
/// 4, but no path is just 4 steps longer than the shortest.
pub fn allows(graph: &Junctions, steps: u32, deadline: &mut Deadline) -> Result<bool, Limit> {
    memory::ensure_available(BYTES_PER_JUNCTION * graph.len())?;
    let [start, door] = graph.ends();
    for first in graph.corridors(start) {
        let Some(left) = steps.checked_sub(first.steps) else { continue };
        let fits = if first.to == door {
            left == 0
        } else {
            let middles = Middles::from(first.to, graph, deadline)?;
            let completes = |last: &Corridor| {
                left.checked_sub(last.steps).is_some_and(|middle| middles.allow(last.to, middle))
            };
            graph.corridors(door).iter().any(completes)
        };
        if fits {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The paths from one junction that touch neither the start nor the door.
struct Middles {
    origin: Junction,
    /// For each junction that they reach, the length of one of them.
    lengths: Vec<Option<u32>>,
    period: u32,
}

impl Middles {
    fn from(origin: Junction, graph: &Junctions, deadline: &mut Deadline) -> Result<Self, Limit> {
        let mut lengths = vec![None; graph.len()];
        lengths[origin as usize] = Some(0);
        let mut stack: Vec<(Junction, u32)> = vec![(origin, 0)];
        let mut period = 0;
        while let Some((junction, length)) = stack.pop() {
            deadline.spend(4)?;
            for corridor in graph.corridors(junction).iter().filter(|way| !graph.is_end(way.to)) {
                let arrival = length + corridor.steps;
                match lengths[corridor.to as usize] {
                    Some(known) => {
                        period = greatest_common_divisor(period, arrival.abs_diff(known))
                    }
                    None => {
                        lengths[corridor.to as usize] = Some(arrival);
                        stack.push((corridor.to, arrival));
                    }
                }
            }
        }
        Ok(Self { origin, lengths, period })
    }

    /// Whether one of them could end at `junction` after `steps` steps.
    fn allow(&self, junction: Junction, steps: u32) -> bool {
        match self.lengths[junction as usize] {
            None => false,
            // A path that left its origin could not come back to it.
            Some(_) if junction == self.origin => steps == 0,
            Some(length) => length.abs_diff(steps) % self.period == 0,
        }
    }
}

fn greatest_common_divisor(mut one: u32, mut other: u32) -> u32 {
    while other != 0 {
        let remainder = one % other;
        one = other;
        other = remainder;
    }
    one
}
