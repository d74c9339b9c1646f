//! Grows a path to exactly T steps by swapping pieces of it for detours.
//!
//! A *pass* walks along the path and takes each detour that brings the length closer to T. When
//! that stalls, passes also take equally good ones at random, look further, and now and then take
//! a worse one to get out of the rut. After a long stall the growing starts afresh. All of this
//! finds paths. It never shows that there is none.

use super::detour::{Detour, Route};
use super::floor::{Floor, Vertex};
use crate::support::deadline::{Deadline, Limit};
use crate::support::memory;
use crate::support::random::Random;

/// The cells that the narrowest search looks at.
const SMALLEST_REACH: usize = 8;
/// A *jolt* is a pass that may take worse detours. These are the numbers of passes without progress
/// between two jolts, and before a fresh start.
const PASSES_PER_JOLT: usize = 16;
const PASSES_PER_START: usize = 100;
/// A jolt takes about this many detours regardless of their length.
const JOLT_DETOURS: usize = 4;
/// The most bytes that a search's queue takes for each cell that it looks at, and that the finished
/// path takes for each step.
const BYTES_PER_REACHED_CELL: usize = 48;
const BYTES_PER_STEP: usize = 16;

/// The detours that a pass takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DetourRule {
    /// Those that bring the length at least this much closer.
    Gaining(u32),
    AlsoEqual,
    /// Also a few of any kind.
    Jolt,
}

/// Counts the passes since the length last came closer to T than before.
struct Stall {
    closest: u32,
    passes: usize,
}

impl Stall {
    const FRESH: Self = Self { closest: u32::MAX, passes: 0 };

    fn count(&mut self, miss: u32) {
        self.passes = if miss < self.closest { 0 } else { self.passes + 1 };
        self.closest = self.closest.min(miss);
    }
}

pub struct Grower<'a> {
    floor: &'a Floor,
    shortest: &'a [Vertex],
    route: Route<'a>,
    target: u32,
    passes: usize,
    random: Random,
}

impl<'a> Grower<'a> {
    pub fn new(floor: &'a Floor, shortest: &'a [Vertex], target: u32) -> Self {
        let route = Route::new(floor, shortest);
        Self { floor, shortest, route, target, passes: 0, random: Random::new(0) }
    }

    /// Goes on from another path, which may also be too long.
    pub fn start_from(&mut self, path: &[Vertex]) {
        self.route.set(path);
    }

    /// Grows until the path is done, or `patience` passes in a row got no closer.
    pub fn grow(
        &mut self,
        patience: usize,
        deadline: &mut Deadline,
    ) -> Result<Option<Vec<Vertex>>, Limit> {
        deadline.enter("growing a path");
        let mut overall = Stall::FRESH;
        let mut since_start = Stall::FRESH;
        while self.miss() > 0 {
            if overall.passes >= patience {
                return Ok(None);
            }
            if since_start.passes == PASSES_PER_START {
                self.start_afresh(deadline)?;
                since_start = Stall::FRESH;
            }
            let rule = match self.passes {
                0 => DetourRule::Gaining(1),
                _ if (since_start.passes + 1) % PASSES_PER_JOLT == 0 => DetourRule::Jolt,
                _ => DetourRule::AlsoEqual,
            };
            self.pass(rule, deadline)?;
            overall.count(self.miss());
            since_start.count(self.miss());
        }
        Ok(Some(self.route.onward_from(self.floor.start).collect()))
    }

    /// Starts again from the shortest path, taking only long detours. They have to come first: once
    /// a path has filled the rooms on its way, a detour into another room would shorten it at
    /// first.
    fn start_afresh(&mut self, deadline: &mut Deadline) -> Result<(), Limit> {
        self.route.set(self.shortest);
        let least_gain = self.random.pick(&[6, 10, 16, 32]);
        let mut stall = Stall::FRESH;
        while self.miss() > 0 && stall.passes < PASSES_PER_START {
            self.pass(DetourRule::Gaining(least_gain), deadline)?;
            stall.count(self.miss());
        }
        Ok(())
    }

    fn miss(&self) -> u32 {
        self.route.length().abs_diff(self.target)
    }

    fn pass(&mut self, rule: DetourRule, deadline: &mut Deadline) -> Result<(), Limit> {
        self.passes += 1;
        // Every second pass looks four times as far, every fourth sixteen times, and so on.
        let reach = SMALLEST_REACH << (2 * self.passes.trailing_zeros().min(10));
        let queue_bytes = BYTES_PER_REACHED_CELL * reach.min(self.floor.vertices() / 2);
        memory::ensure_available(queue_bytes + BYTES_PER_STEP * self.target as usize)?;
        let mut vertex = self.floor.start;
        while vertex != self.floor.door && self.miss() > 0 {
            let miss = self.miss();
            let (detour, cost) = self.choose_detour(vertex, reach, rule);
            deadline.spend(1 + cost)?;
            if let Some(detour) = detour {
                self.route.take(vertex, detour);
            }
            if self.miss() >= miss {
                // The costlier a fruitless search, the more cells are skipped after it.
                let skipped = self.random.below(cost / (2 * SMALLEST_REACH) + 1);
                vertex = self.route.onward_from(vertex).nth(1 + skipped).unwrap_or(self.floor.door);
            }
        }
        Ok(())
    }

    /// A detour from `origin` that suits the rule, and the cost of looking.
    fn choose_detour(
        &mut self,
        origin: Vertex,
        reach: usize,
        rule: DetourRule,
    ) -> (Option<Detour>, usize) {
        let length = self.route.length();
        let target = self.target;
        let miss = self.miss();
        let jolts = rule == DetourRule::Jolt && self.random.below(length as usize) < JOLT_DETOURS;
        if length < target && !jolts && self.route.is_hemmed_in(origin) {
            return (None, 0);
        }
        let (least_gain, takes_equal) = match rule {
            DetourRule::Gaining(least) => (least, false),
            DetourRule::AlsoEqual | DetourRule::Jolt => (1, true),
        };
        let mut better = None;
        let mut other = None;
        let mut others = 0;
        let cost = self.route.search(origin, reach, |detour| {
            let new_miss = detour.length.abs_diff(target);
            if new_miss + least_gain <= miss {
                better = Some(detour);
            } else if jolts || takes_equal && new_miss == miss {
                // Each of the others so far is kept with the same chance.
                others += 1;
                if self.random.below(others) == 0 {
                    other = Some(detour);
                }
            }
            better.is_some()
        });
        // The coin is tossed even if there is a better detour. Skipping it would change the paths.
        let takes_other = other.is_some() && (jolts || self.random.chance(50));
        let detour = if takes_other { better.or(other) } else { better };
        (detour, cost)
    }
}
