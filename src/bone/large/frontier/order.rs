//! Looks for an order of the junctions that keeps the frontier narrow.
//!
//! One corridor less on the frontier halves the bound's table, so the order matters more than
//! anything else. Each attempt follows a guide, such as "top to bottom", but takes a junction out
//! of turn whenever that does not widen the frontier. Attempts go on while they are cheap beside
//! the best sweep found so far.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::state::SLOTS;
use crate::bone::large::junctions::{Junction, Junctions};
use crate::support::deadline::{Deadline, Limit};
use crate::support::memory;
use crate::support::random::Random;

/// Ordering one junction costs about as much as this many entries of the table.
const ENTRIES_PER_ORDERED_JUNCTION: usize = 200;
/// All attempts together order at most about this many junctions. If no affordable order is found
/// by then, the maze counts as too wide.
const MOST_ORDERED_JUNCTIONS: usize = 1 << 20;
/// The attempts that follow the plain guides and are always made.
const PLAIN_ATTEMPTS: usize = 3;
/// Roughly the bytes that an attempt and the best order so far take for each junction.
const BYTES_PER_JUNCTION: usize = 48;
/// One row or column, in the unit of a guide's ranks.
const LINE: i64 = 1 << 24;

pub struct Order {
    pub junctions: Vec<Junction>,
    /// The entries of the bound's table: the sum of 2 to the power of each frontier's width.
    pub cost: usize,
    /// The corridors on the widest frontier.
    widest: i8,
}

impl Order {
    /// The bytes of the bound's table, and of the two copies of a part that filling it takes.
    pub fn table_bytes(&self) -> usize {
        self.cost + (2 << self.widest)
    }
}

/// A good order, if one is found that costs at most `budget`.
pub fn narrow(
    graph: &Junctions,
    budget: usize,
    deadline: &mut Deadline,
) -> Result<Option<Order>, Limit> {
    memory::ensure_available(BYTES_PER_JUNCTION * graph.len())?;
    let mut random = Random::new(0);
    let mut best: Option<Order> = None;
    for attempt in 0.. {
        let to_beat = best.as_ref().map_or(budget, |order| order.cost);
        let worthwhile = MOST_ORDERED_JUNCTIONS.min(to_beat / ENTRIES_PER_ORDERED_JUNCTION);
        if attempt >= PLAIN_ATTEMPTS && attempt * graph.len() > worthwhile {
            break;
        }
        let (ranks, pull) = match attempt {
            0 => (straight(graph, LINE, 1), 0),
            1 => (straight(graph, 1, LINE), 0),
            2 => (spreading(graph, 0), 0),
            _ => (random_guide(graph, &mut random), LINE * random.below(12) as i64 / 2),
        };
        deadline.spend(graph.len())?;
        best = follow(graph, &ranks, pull, to_beat, deadline)?.or(best);
    }
    Ok(best)
}

/// Ranks the junctions along a straight line.
fn straight(graph: &Junctions, per_row: i64, per_col: i64) -> Vec<i64> {
    let cells = (0..graph.len() as Junction).map(|junction| graph.cell(junction));
    cells.map(|cell| per_row * i64::from(cell.row) + per_col * i64::from(cell.col)).collect()
}

/// Ranks the junctions breadth-first, which follows a winding maze wherever it leads.
fn spreading(graph: &Junctions, first: Junction) -> Vec<i64> {
    let mut ranks = vec![0; graph.len()];
    ranks[first as usize] = LINE;
    let mut queue = VecDeque::from([first]);
    while let Some(junction) = queue.pop_front() {
        for corridor in graph.corridors(junction) {
            if ranks[corridor.to as usize] == 0 {
                ranks[corridor.to as usize] = ranks[junction as usize] + LINE;
                queue.push_back(corridor.to);
            }
        }
    }
    ranks
}

fn random_guide(graph: &Junctions, random: &mut Random) -> Vec<i64> {
    let along = random.pick(&[LINE, -LINE]);
    let across = LINE / 64 * (random.below(129) as i64 - 64);
    match random.below(5) {
        0 => spreading(graph, random.below(graph.len()) as Junction),
        1 | 2 => straight(graph, along, across),
        _ => straight(graph, across, along),
    }
}

/// Takes the junctions by rank, where each corridor on the frontier draws its junction forward by
/// `pull`. Gives up as soon as the order cannot cost less than `to_beat`.
fn follow(
    graph: &Junctions,
    ranks: &[i64],
    pull: i64,
    to_beat: usize,
    deadline: &mut Deadline,
) -> Result<Option<Order>, Limit> {
    // For each junction, by how much it would widen the frontier. `None` once it is taken.
    let all = 0..graph.len() as Junction;
    let mut widening: Vec<Option<i8>> =
        all.clone().map(|junction| Some(graph.corridors(junction).len() as i8)).collect();
    let priority = |junction: Junction, widening: i8| {
        let rank = ranks[junction as usize] + pull * i64::from(widening) / 2;
        Reverse((widening.min(1), rank, junction))
    };
    let first = all.min_by_key(|&junction| ranks[junction as usize]);
    let mut candidates: BinaryHeap<_> = first.map(|first| priority(first, 1)).into_iter().collect();

    let mut junctions = Vec::with_capacity(graph.len());
    let mut width = 0;
    let mut cost = 1u64;
    let mut widest = 0;
    while let Some(Reverse((_, _, junction))) = candidates.pop() {
        let Some(change) = widening[junction as usize].take() else { continue };
        deadline.spend(4)?;
        width += change;
        widest = widest.max(width);
        cost += 1 << width;
        if width as usize > SLOTS || cost >= to_beat as u64 {
            return Ok(None);
        }
        junctions.push(junction);
        for corridor in graph.corridors(junction) {
            if let Some(widening) = &mut widening[corridor.to as usize] {
                *widening -= 2;
                candidates.push(priority(corridor.to, *widening));
            }
        }
    }
    Ok(Some(Order { junctions, cost: cost as usize, widest }))
}
