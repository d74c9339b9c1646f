//! What each junction of the sweep does to the frontier.
//!
//! A corridor on the frontier has two addresses. Its *slot* in a state never changes. Its *bit*
//! in the index of the bound's table does: the bits are sorted so that the corridors which the
//! sweep reaches next are the highest.

use std::cmp::Reverse;

use super::state::{SLOTS, Slot};
use crate::bone::large::junctions::{Corridor, Junction, Junctions};
use crate::support::deadline::{Deadline, Limit};

/// A corridor that a junction puts on the frontier.
#[derive(Clone, Copy)]
pub struct Exit {
    pub corridor: Corridor,
    pub slot: Slot,
    pub bit: u8,
}

/// Some of a stage's exits: bit `i` is set if the path takes exit `i`.
pub type Choice = u8;

pub struct Stage {
    pub junction: Junction,
    /// The start or the door, where a path has one corridor instead of none or two.
    pub is_end: bool,
    /// The corridors that the junction takes off the frontier.
    pub entrances: Box<[Slot]>,
    /// In the order of their bits, lowest first.
    pub exits: Box<[Exit]>,
    /// How many corridors of the frontier pass by this junction.
    pub passing: u8,
}

impl Stage {
    /// The ways to go on when the path uses `entered` of the entrances.
    pub fn choices(&self, entered: u32) -> impl Iterator<Item = Choice> + use<> {
        let allowed: &[u32] = if self.is_end { &[1] } else { &[0, 2] };
        (0..1 << self.exits.len())
            .filter(move |choice: &Choice| allowed.contains(&(entered + choice.count_ones())))
    }

    pub fn taken(&self, choice: Choice) -> impl Iterator<Item = &Exit> {
        (0..)
            .zip(&self.exits)
            .filter(move |(index, _)| choice >> index & 1 == 1)
            .map(|(_, exit)| exit)
    }

    pub fn steps(&self, choice: Choice) -> u32 {
        self.taken(choice).map(|exit| exit.corridor.steps).sum()
    }

    /// The table index after this stage, if the path takes no exit.
    pub fn index_after(&self, index: u32) -> u32 {
        let passing = u64::from(index) & ((1 << self.passing) - 1);
        // Adding its own upper part to a number shifts that part up and leaves a 0 below it.
        let insert_zero = |bits: u64, exit: &Exit| bits + (bits >> exit.bit << exit.bit);
        self.exits.iter().fold(passing, insert_zero) as u32
    }

    /// The bits that `choice` adds to [`Self::index_after`].
    pub fn bits(&self, choice: Choice) -> u32 {
        self.taken(choice).map(|exit| 1 << exit.bit).sum()
    }
}

/// The stages of a sweep in `order`, whose frontier must fit into a state.
pub fn plan(
    graph: &Junctions,
    order: &[Junction],
    deadline: &mut Deadline,
) -> Result<Vec<Stage>, Limit> {
    let mut turn_of = vec![0; order.len()];
    for (turn, &junction) in order.iter().enumerate() {
        turn_of[junction as usize] = turn;
    }
    let reached_at = |corridor: &Corridor| turn_of[corridor.to as usize];
    let mut free_slots: Vec<Slot> = (0..SLOTS as Slot).rev().collect();
    // For each corridor of the frontier, in bit order: when the sweep reaches it, and its slot.
    let mut frontier: Vec<(usize, Slot)> = Vec::new();

    let mut stages = Vec::with_capacity(order.len());
    for (turn, &junction) in order.iter().enumerate() {
        deadline.spend(4)?;
        let passing = frontier.partition_point(|&(reached, _)| reached > turn);
        let entrances: Box<[Slot]> = frontier.drain(passing..).map(|(_, slot)| slot).collect();
        free_slots.extend(&entrances);

        let mut onward = graph.corridors(junction).to_vec();
        onward.retain(|corridor| reached_at(corridor) > turn);
        onward.sort_by_key(|corridor| Reverse(reached_at(corridor)));
        let exits = onward.iter().map(|&corridor| {
            let slot = free_slots.pop().expect("the order keeps the frontier within the slots");
            let bit = frontier.partition_point(|&(reached, _)| reached >= reached_at(&corridor));
            frontier.insert(bit, (reached_at(&corridor), slot));
            Exit { corridor, slot, bit: bit as u8 }
        });
        let is_end = graph.is_end(junction);
        let exits = exits.collect();
        stages.push(Stage { junction, is_end, entrances, exits, passing: passing as u8 });
    }
    Ok(stages)
}
