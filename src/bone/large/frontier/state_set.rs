//! The states after one stage, each of them once.

use super::stages::Choice;
use super::state::Frontier;
use crate::support::deadline::Limit;
use crate::support::memory::denied;

/// How a path's length has to compare with the target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Of the states with the same frontier, only the one with the most steps matters.
    AtLeast,
    Exactly,
}

/// How a state came about: its parent's position in the set before, and the choice made.
#[derive(Clone, Copy)]
pub struct Origin(u32);

impl Origin {
    pub fn new(parent: usize, choice: Choice) -> Self {
        Self((parent as u32) << 4 | u32::from(choice))
    }

    pub fn parent(self) -> usize {
        (self.0 >> 4) as usize
    }

    pub fn choice(self) -> Choice {
        (self.0 & 0xf) as Choice
    }
}

#[derive(Clone, Copy)]
pub struct State {
    pub frontier: Frontier,
    /// The steps of all corridors chosen so far.
    pub steps: u32,
    /// The used corridors, as an index into the bound's table.
    pub index: u32,
    pub origin: Origin,
    /// Lower is more promising.
    pub rank: u32,
}

#[derive(Default)]
pub struct StateSet {
    pub states: Vec<State>,
    /// A hash table with linear probing. It holds positions in `states` plus one, and 0 for none.
    buckets: Vec<u32>,
}

impl StateSet {
    /// Empties the set and makes room for `most` states.
    pub fn reset(&mut self, most: usize) -> Result<(), Limit> {
        let buckets = (most + most / 2 + 1).next_power_of_two();
        self.states.clear();
        self.buckets.clear();
        self.states.try_reserve_exact(most).map_err(denied)?;
        self.buckets.try_reserve_exact(buckets).map_err(denied)?;
        self.buckets.resize(buckets, 0);
        Ok(())
    }

    /// Adds `state`, unless one is there that serves the goal as well.
    pub fn insert(&mut self, state: State, goal: Goal) {
        let key = |state: &State| if goal == Goal::Exactly { state.steps } else { 0 };
        let mask = self.buckets.len() - 1;
        let mut bucket = (state.frontier.hash(key(&state)) >> 32) as usize & mask;
        while let Some(position) = self.buckets[bucket].checked_sub(1) {
            let other = &mut self.states[position as usize];
            if key(other) == key(&state) && other.frontier == state.frontier {
                if state.steps > other.steps {
                    *other = state;
                }
                return;
            }
            bucket = (bucket + 1) & mask;
        }
        self.states.push(state);
        self.buckets[bucket] = self.states.len() as u32;
    }

    /// How each state came about.
    pub fn origins(&self) -> Result<Box<[Origin]>, Limit> {
        let mut origins = Vec::new();
        origins.try_reserve_exact(self.states.len()).map_err(denied)?;
        origins.extend(self.states.iter().map(|state| state.origin));
        Ok(origins.into())
    }

    /// Keeps the `width` states of lowest rank, and says whether any were dropped.
    pub fn narrow(&mut self, width: usize) -> bool {
        let is_too_wide = self.states.len() > width;
        if is_too_wide {
            self.states.select_nth_unstable_by_key(width, |state| state.rank);
            self.states.truncate(width);
        }
        is_too_wide
    }

    /// The most bytes that a set takes after a [`Self::reset`] to `most` states.
    pub fn bytes(most: usize) -> usize {
        most * (size_of::<State>() + 3 * size_of::<u32>())
    }
}
