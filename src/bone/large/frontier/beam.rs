//! One sweep over all stages, which keeps only the most promising states after each.

use super::bound::{Bound, Table};
use super::junctions::Junction;
use super::layer::{Layer, Origin, State};
use super::stages::{Choice, Stage};
use super::state::{Frontier, Tip};
use crate::bone::large::floor::Direction;
use crate::watch::{Limit, Watch};

/// The spare steps that a state should keep to the end, since the bound promises a bit too much.
const RESERVE: i64 = 8;

pub enum Round {
    /// The corridors of a path.
    Found(Vec<(Junction, Direction)>),
    /// No state was dropped for want of width, so there is no path.
    Refuted,
    TooNarrow,
}

/// Looks for a path of `target` steps with at most `width` states at a time, in `room` bytes.
pub fn sweep(
    stages: &[Stage],
    bound: &Bound,
    target: u32,
    width: usize,
    room: usize,
    watch: &mut Watch,
) -> Result<Round, Limit> {
    let most_steps = bound.after(0).most_steps(0);
    let first_spare = most_steps - i64::from(target);
    let (mut layer, mut next) = (Layer::default(), Layer::default());
    let origin = Origin::new(0, 0);
    layer.states.push(State { frontier: Frontier::EMPTY, steps: 0, index: 0, origin, rank: 0 });
    let mut trail: Vec<Box<[Origin]>> = Vec::new();
    let (mut trail_bytes, mut most_states, mut dropped_any) = (0, 0, false);

    for (done, stage) in stages.iter().enumerate() {
        // If T is far below the longest path, the spare steps are best given up evenly.
        let ahead = (stages.len() - done) as i64;
        let ideal_spare = first_spare * ahead / stages.len() as i64 + RESERVE;
        let expander = Expander::new(stage, bound.after(done + 1), target, ideal_spare);

        let children = layer.states.len() * expander.most_children();
        most_states = most_states.max(children);
        if trail_bytes + 2 * Layer::bytes(most_states) > room {
            return Err(Limit::Memory);
        }
        next.reset(children);
        for (position, state) in layer.states.iter().enumerate() {
            watch.spend(1)?;
            if let Some(origin) = expander.expand(position, state, &mut next) {
                return Ok(Round::Found(corridors(stages, &trail, origin)));
            }
        }
        dropped_any |= next.narrow(width);
        if next.states.is_empty() {
            break;
        }
        trail.push(next.states.iter().map(|state| state.origin).collect());
        trail_bytes += next.states.len() * size_of::<Origin>();
        std::mem::swap(&mut layer, &mut next);
    }
    Ok(if dropped_any { Round::TooNarrow } else { Round::Refuted })
}

/// A choice, with all that follows from it worked out once for the whole layer.
struct Move {
    choice: Choice,
    steps: u32,
    bits: u32,
    tips: [Option<Tip>; 2],
}

/// Carries states across one stage.
struct Expander<'a> {
    stage: &'a Stage,
    table: &'a Table,
    target: u32,
    ideal_spare: i64,
    /// The moves for a path that comes in by 0, 1 or 2 entrances.
    moves: [Vec<Move>; 3],
}

impl<'a> Expander<'a> {
    fn new(stage: &'a Stage, table: &'a Table, target: u32, ideal_spare: i64) -> Self {
        let to_move = |choice: Choice| {
            let mut tips = stage.taken(choice).map(|exit| Tip::at(exit.slot));
            let tips = [tips.next(), tips.next()];
            Move { choice, steps: stage.steps(choice), bits: stage.bits(choice), tips }
        };
        let moves = [0, 1, 2].map(|entered| stage.choices(entered).map(to_move).collect());
        Self { stage, table, target, ideal_spare, moves }
    }

    fn most_children(&self) -> usize {
        self.moves.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Adds the children of `state` to `next`, or returns the move that completes the path.
    fn expand(&self, position: usize, state: &State, next: &mut Layer) -> Option<Origin> {
        let mut passing = state.frontier;
        let (entered, far_tips) = self.enter(&mut passing)?;
        let index = self.stage.index_after(state.index);
        for step in &self.moves[entered] {
            let (steps, index) = (state.steps + step.steps, index | step.bits);
            let spare = i64::from(steps) + self.table.most_steps(index) - i64::from(self.target);
            if spare < 0 || steps > self.target {
                continue;
            }
            let origin = Origin::new(position, step.choice);
            let mut frontier = passing;
            // A junction on the path has two tips in all, and becomes the piece between them.
            let own_tip = self.stage.is_end.then_some(Tip::END);
            let mut tips = [own_tip, far_tips[0], far_tips[1], step.tips[0], step.tips[1]]
                .into_iter()
                .flatten();
            match tips.next().zip(tips.next()) {
                // Start and door are joined: this is the whole path, or it never will be.
                Some((Tip::END, Tip::END)) if index == 0 && steps == self.target => {
                    return Some(origin);
                }
                Some((Tip::END, Tip::END)) => continue,
                Some((one, other)) => frontier.connect(one, other),
                None => {}
            }
            let rank = self.rank(spare, index);
            next.insert(State { frontier, steps, index, origin, rank });
        }
        None
    }

    /// Takes the entrances off `frontier`. Returns how many the path uses and their far tips,
    /// unless there are more than two or they would close a cycle.
    fn enter(&self, frontier: &mut Frontier) -> Option<(usize, [Option<Tip>; 2])> {
        let (mut entered, mut far_tips) = (0, [None; 2]);
        for &slot in &self.stage.entrances {
            if let Some(far) = frontier.take(slot) {
                if entered == 2 || far_tips[0] == Some(Tip::at(slot)) {
                    return None;
                }
                far_tips[entered] = Some(far);
                entered += 1;
            }
        }
        Some((entered, far_tips))
    }

    /// Among equals, fewer loose ends are better: they are easier to join into one path.
    fn rank(&self, spare: i64, index: u32) -> u32 {
        (spare.abs_diff(self.ideal_spare) as u32) << 6 | index.count_ones()
    }
}

/// Follows the trail back from the move that completed the path.
fn corridors(
    stages: &[Stage],
    trail: &[Box<[Origin]>],
    last: Origin,
) -> Vec<(Junction, Direction)> {
    let earlier = trail.iter().rev().scan(last, |origin, layer| {
        *origin = layer[origin.parent()];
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
