//! The most steps that can still follow, for every frontier of the sweep.
//!
//! The table is for an easier problem, in which the path may come with separate cycles. Then it
//! does not matter how the loose ends pair up, only which corridors are used: one bit each. Every
//! real path also solves the easier problem, so the table never promises too little.
//!
//! It is filled backwards, from the last junction to the first. An entry is one byte: its
//! *shortfall* against the best entry of the same frontier. A shortfall is cut off at 255, which
//! can only raise the bound.

use super::stages::{Choice, Stage};
use crate::support::deadline::{Deadline, Limit};

/// Table entries that count as one unit of cost.
const ENTRIES_PER_COST: usize = 16;

/// The table for one frontier.
pub struct Table {
    best: i64,
    shortfalls: Box<[u8]>,
}

impl Table {
    /// At most this many steps follow a frontier whose used corridors are the bits of `index`.
    pub fn most_steps(&self, index: u32) -> i64 {
        self.best - i64::from(self.shortfalls[index as usize])
    }
}

/// A table before each stage, and one after the last.
pub struct Bound(Vec<Table>);

impl Bound {
    pub fn tabulate(stages: &[Stage], deadline: &mut Deadline) -> Result<Self, Limit> {
        let mut tables = Vec::with_capacity(stages.len() + 1);
        let mut after = Table { best: 0, shortfalls: Box::new([0]) };
        let mut scratch = [Vec::new(), Vec::new()];
        for stage in stages.iter().rev() {
            deadline.spend(4 + after.shortfalls.len() / ENTRIES_PER_COST)?;
            let by_choice = group_by_choice(stage, &after.shortfalls, &mut scratch);
            let before = step_back(stage, after.best, by_choice);
            tables.push(std::mem::replace(&mut after, before));
        }
        tables.push(after);
        tables.reverse();
        Ok(Self(tables))
    }

    /// The table for the frontier that `stages_done` stages leave.
    pub fn after(&self, stages_done: usize) -> &Table {
        &self.0[stages_done]
    }
}

/// The table before `stage`. The entrances are its highest bits, so each set of them owns one
/// stretch, and that stretch is the best of the stretches of the choices that may follow.
fn step_back(stage: &Stage, best_after: i64, by_choice: &[u8]) -> Table {
    let stretch = 1 << stage.passing;
    let after = |choice: Choice| &by_choice[usize::from(choice) * stretch..][..stretch];
    let least = |choice: Choice| after(choice).iter().copied().fold(u8::MAX, u8::min);
    let possible = (0..=stage.entrances.len() as u32).flat_map(|entered| stage.choices(entered));
    let gains = possible.map(|choice| i64::from(stage.steps(choice)) - i64::from(least(choice)));
    let gain = gains.max().unwrap_or(0);

    let mut shortfalls = vec![u8::MAX; stretch << stage.entrances.len()];
    for (entrances, before) in shortfalls.chunks_exact_mut(stretch).enumerate() {
        for choice in stage.choices(entrances.count_ones()) {
            let change = gain - i64::from(stage.steps(choice));
            let [plus, minus] = [change, -change].map(|amount| amount.clamp(0, 255) as u8);
            for (before, &after) in before.iter_mut().zip(after(choice)) {
                *before = (*before).min(after.saturating_add(plus).saturating_sub(minus));
            }
        }
    }
    Table { best: best_after + gain, shortfalls: shortfalls.into() }
}

/// Reorders the table after `stage` so that the exits become its highest bits.
fn group_by_choice<'a>(stage: &Stage, table: &'a [u8], scratch: &'a mut [Vec<u8>; 2]) -> &'a [u8] {
    let [done, next] = scratch;
    let mut moved = false;
    for (index, exit) in stage.exits.iter().enumerate().rev() {
        let group = 2 << (usize::from(stage.passing) + index);
        if group == 2 << exit.bit {
            continue;
        }
        let source = if moved { &done[..table.len()] } else { table };
        next.resize(next.len().max(table.len()), 0);
        for (from, to) in source.chunks_exact(group).zip(next.chunks_exact_mut(group)) {
            // With a constant length, the compiler moves short runs many at a time.
            match 1 << exit.bit {
                1 => deal(from, to, 1),
                2 => deal(from, to, 2),
                4 => deal(from, to, 4),
                8 => deal(from, to, 8),
                run => deal(from, to, run),
            }
        }
        std::mem::swap(done, next);
        moved = true;
    }
    if moved { &done[..table.len()] } else { table }
}

/// Deals runs of `from` to the two halves of `to` in turn.
#[inline(always)]
fn deal(from: &[u8], to: &mut [u8], run: usize) {
    let (unused, used) = to.split_at_mut(from.len() / 2);
    let halves = unused.chunks_exact_mut(run).zip(used.chunks_exact_mut(run));
    for (pair, (unused, used)) in from.chunks_exact(2 * run).zip(halves) {
        unused.copy_from_slice(&pair[..run]);
        used.copy_from_slice(&pair[run..]);
    }
}
