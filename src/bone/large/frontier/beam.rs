//! One sweep over all stages, which keeps only the most promising states after each.

use super::bound::Bound;
use super::expand::Expander;
use super::stages::Stage;
use super::state::Frontier;
use super::state_set::{Goal, Origin, State, StateSet};
use crate::bone::large::floor::Direction;
use crate::bone::large::junctions::Junction;
use crate::support::deadline::{Deadline, Limit};

/// The spare steps that a state should keep to the end, since the bound promises a bit too much.
const RESERVE: i64 = 8;

pub enum SweepResult {
    /// The corridors of a path.
    Found(Vec<(Junction, Direction)>),
    /// No path was found although the beam was wide enough for every state, so there is none.
    Refuted,
    TooNarrow,
}

pub struct Beam<'a> {
    pub stages: &'a [Stage],
    pub bound: &'a Bound,
    pub goal: Goal,
    pub target: u32,
    /// The bytes that the states and their trail may take.
    pub room: usize,
}

impl Beam<'_> {
    /// Looks for a path with at most `width` states at a time.
    pub fn sweep(&self, width: usize, deadline: &mut Deadline) -> Result<SweepResult, Limit> {
        let mut state_set = StateSet::default();
        let mut next = StateSet::default();
        let origin = Origin::new(0, 0);
        state_set.states.push(State {
            frontier: Frontier::EMPTY,
            steps: 0,
            index: 0,
            origin,
            rank: 0,
        });
        let mut trail: Vec<Box<[Origin]>> = Vec::with_capacity(self.stages.len());
        let mut trail_bytes = 0;
        let mut most_states = 0;
        let mut dropped_any = false;

        for (done, stage) in self.stages.iter().enumerate() {
            let table = self.bound.after(done + 1);
            let expander =
                Expander::new(stage, table, self.goal, self.target, self.ideal_spare(done));
            let children = state_set.states.len() * expander.most_children();
            most_states = most_states.max(children);
            if trail_bytes + 2 * StateSet::bytes(most_states) > self.room {
                return Err(Limit::Memory);
            }
            next.reset(children)?;
            for (position, state) in state_set.states.iter().enumerate() {
                deadline.spend(1)?;
                if let Some(origin) = expander.expand(position, state, &mut next) {
                    return Ok(SweepResult::Found(corridors(self.stages, &trail, origin)));
                }
            }
            dropped_any |= next.narrow(width);
            if next.states.is_empty() {
                break;
            }
            trail.push(next.origins()?);
            trail_bytes += next.states.len() * size_of::<Origin>();
            std::mem::swap(&mut state_set, &mut next);
        }
        Ok(if dropped_any { SweepResult::TooNarrow } else { SweepResult::Refuted })
    }

    /// By how many steps the bound of a good state exceeds the target. To end on the target
    /// exactly, the spare steps are best given up evenly along the sweep.
    fn ideal_spare(&self, stages_done: usize) -> i64 {
        let at_first = self.bound.after(0).most_steps(0) - i64::from(self.target);
        let ahead = (self.stages.len() - stages_done) as i64;
        let all = self.stages.len() as i64;
        match self.goal {
            Goal::AtLeast => at_first,
            Goal::Exactly => at_first * ahead / all + RESERVE,
        }
    }
}

/// Follows the trail back from the move that completed the path.
fn corridors(
    stages: &[Stage],
    trail: &[Box<[Origin]>],
    last: Origin,
) -> Vec<(Junction, Direction)> {
    let earlier = trail.iter().rev().scan(last, |origin, state_set| {
        *origin = state_set[origin.parent()];
        Some(*origin)
    });
    let moves = stages[..=trail.len()].iter().rev().zip(std::iter::once(last).chain(earlier));
    moves
        .flat_map(|(stage, origin)| {
            stage
                .taken(origin.choice())
                .map(|exit| (stage.junction, exit.corridor.direction.into()))
        })
        .collect()
}
