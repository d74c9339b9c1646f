//! Grows a path to exactly T steps by swapping pieces of it for detours.
//!
//! ```text
//!   a > > > b          a . . . b
//!   . . X . .    ->    v . X . ^        4 steps become 8
//!   . . . . .          > > > > ^
//! ```
//!
//! A *pass* walks along the path. From each cell, a small breadth-first search through unused
//! cells looks for a way back to the path a little further on. When no detour brings the length
//! closer to T, passes also take equally good ones at random, look further, and in the end take a
//! worse one to get out of the rut. This finds paths. It never shows that there is none.

use super::floor::{Floor, Spot};
use crate::random::Random;
use crate::watch::{Limit, Watch};

/// The successor of a spot that is not on the path. Spot 0 is a wall of the border.
const UNUSED: Spot = 0;
/// The cells that the narrowest search looks at.
const SMALLEST_REACH: usize = 8;
/// The passes without progress between two jolts.
const PASSES_PER_JOLT: usize = 16;

/// The detours that a pass takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    OnlyBetter,
    AlsoEqual,
    /// A few detours of any kind.
    Jolt,
}

/// A spot that the breadth-first search has reached.
#[derive(Clone, Copy)]
struct Visit {
    spot: Spot,
    steps: u32,
    /// The position in the queue of the visit before.
    previous: u32,
}

/// A way from a visit back to the path.
#[derive(Clone, Copy)]
struct Detour {
    last: Visit,
    rejoin: Spot,
    /// The length of the path with this detour in it.
    length: u32,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The search that set this mark.
    search: u32,
    /// For a spot on the path, how many steps it lies ahead.
    ahead: u32,
}

pub struct Grower<'a> {
    floor: &'a Floor,
    /// The path as a linked list. The door is its own successor.
    successor: Vec<Spot>,
    length: u32,
    target: u32,
    /// The least that the length has differed from the target.
    closest: u32,
    passes: usize,
    random: Random,
    search: u32,
    marks: Vec<Mark>,
    queue: Vec<Visit>,
}

impl<'a> Grower<'a> {
    /// Starts from `path`, which leads from the start to the door.
    pub fn new(floor: &'a Floor, path: &[Spot], target: u32) -> Self {
        let mut successor = vec![UNUSED; floor.spots()];
        for step in path.windows(2) {
            successor[step[0] as usize] = step[1];
        }
        successor[floor.door as usize] = floor.door;
        Self {
            floor,
            successor,
            length: path.len() as u32 - 1,
            target,
            closest: u32::MAX,
            passes: 0,
            random: Random::new(0),
            search: 0,
            marks: vec![Mark::default(); floor.spots()],
            queue: Vec::new(),
        }
    }

    /// Goes on growing until the path is done, or `patience` passes in a row got no closer.
    pub fn grow(&mut self, patience: usize, watch: &mut Watch) -> Result<Option<Vec<Spot>>, Limit> {
        watch.enter("growing a path");
        let mut idle = 0;
        while self.length != self.target {
            if idle >= patience {
                return Ok(None);
            }
            self.passes += 1;
            let mood = match self.passes {
                1 => Mood::OnlyBetter,
                _ if (idle + 1) % PASSES_PER_JOLT == 0 => Mood::Jolt,
                _ => Mood::AlsoEqual,
            };
            self.pass(mood, watch)?;
            let miss = self.length.abs_diff(self.target);
            idle = if miss < self.closest { 0 } else { idle + 1 };
            self.closest = self.closest.min(miss);
        }
        Ok(Some(self.path_from(self.floor.start).collect()))
    }

    fn path_from(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(spot), |&spot| {
            (spot != self.floor.door).then(|| self.successor[spot as usize])
        })
    }

    fn pass(&mut self, mood: Mood, watch: &mut Watch) -> Result<(), Limit> {
        // Every second pass looks four times as far, every fourth sixteen times, and so on.
        let widening = 2 * self.passes.trailing_zeros().min(10);
        let reach = SMALLEST_REACH << widening;
        let mut spot = self.floor.start;
        while spot != self.floor.door && self.length != self.target {
            let miss = self.length.abs_diff(self.target);
            let (detour, work) = self.find_detour(spot, reach, mood);
            watch.spend(1 + work)?;
            if let Some(detour) = detour {
                self.take(spot, detour);
            }
            if self.length.abs_diff(self.target) >= miss {
                // The costlier a fruitless search, the more cells are skipped after it.
                let skipped = self.random.below(work / (2 * SMALLEST_REACH) + 1);
                spot = self.path_from(spot).nth(1 + skipped).unwrap_or(self.floor.door);
            }
        }
        Ok(())
    }

    /// Searches about `reach` cells for a detour from `origin`, and says how much work that was.
    fn find_detour(&mut self, origin: Spot, reach: usize, mood: Mood) -> (Option<Detour>, usize) {
        let jolts = mood == Mood::Jolt && self.random.below(self.length as usize) < 4;
        if !jolts && self.floor.neighbours(origin).all(|next| self.is_on_path(next)) {
            return (None, 0);
        }
        let marked = self.mark_path_ahead(origin, reach);
        let miss = self.length.abs_diff(self.target);
        let (mut fallback, mut fallbacks) = (None, 0);
        self.queue.clear();
        self.queue.push(Visit { spot: origin, steps: 0, previous: 0 });
        for position in 0..reach {
            let Some(&last) = self.queue.get(position) else { break };
            for next in self.floor.neighbours(last.spot) {
                let mark = self.marks[next as usize];
                if !self.is_on_path(next) && mark.search != self.search {
                    self.marks[next as usize].search = self.search;
                    let (steps, previous) = (last.steps + 1, position as u32);
                    self.queue.push(Visit { spot: next, steps, previous });
                } else if self.is_on_path(next) && mark.search == self.search {
                    let length = self.length + last.steps + 1 - mark.ahead;
                    let detour = Some(Detour { last, rejoin: next, length });
                    let new_miss = length.abs_diff(self.target);
                    if new_miss < miss {
                        return (detour, marked + position);
                    }
                    let is_new = position > 0 || mark.ahead > 1;
                    if is_new && (jolts || new_miss == miss && mood != Mood::OnlyBetter) {
                        fallbacks += 1;
                        fallback =
                            if self.random.below(fallbacks) == 0 { detour } else { fallback };
                    }
                }
            }
        }
        (fallback.filter(|_| jolts || self.random.chance(50)), marked + self.queue.len())
    }

    fn is_on_path(&self, spot: Spot) -> bool {
        self.successor[spot as usize] != UNUSED
    }

    /// Begins a search by marking up to `reach` spots after `origin`, and counts them.
    fn mark_path_ahead(&mut self, origin: Spot, reach: usize) -> usize {
        if self.search == u32::MAX {
            self.marks.fill(Mark::default());
            self.search = 0;
        }
        self.search += 1;
        let (mut spot, mut ahead) = (origin, 0);
        while spot != self.floor.door && ahead < reach {
            (spot, ahead) = (self.successor[spot as usize], ahead + 1);
            self.marks[spot as usize] = Mark { search: self.search, ahead: ahead as u32 };
        }
        ahead
    }

    fn take(&mut self, origin: Spot, detour: Detour) {
        let mut spot = origin;
        while spot != detour.rejoin {
            spot = std::mem::replace(&mut self.successor[spot as usize], UNUSED);
        }
        let mut visit = detour.last;
        while spot != origin {
            self.successor[visit.spot as usize] = spot;
            (spot, visit) = (visit.spot, self.queue[visit.previous as usize]);
        }
        self.length = detour.length;
    }
}
