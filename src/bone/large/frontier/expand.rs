//! Carries states across one junction.

use super::bound::Table;
use super::stages::{Choice, Stage};
use super::state::{Frontier, Tip};
use super::state_set::{Goal, Origin, State, StateSet};

/// A choice, with all that follows from it worked out once for the whole set.
struct Move {
    choice: Choice,
    steps: u32,
    bits: u32,
    tips: [Option<Tip>; 2],
}

pub struct Expander<'a> {
    stage: &'a Stage,
    table: &'a Table,
    goal: Goal,
    target: u32,
    /// The best states could still exceed the target by this many steps.
    ideal_spare: i64,
    /// The moves for a path that comes in by 0, 1 or 2 entrances.
    moves: [Vec<Move>; 3],
}

impl<'a> Expander<'a> {
    pub fn new(
        stage: &'a Stage,
        table: &'a Table,
        goal: Goal,
        target: u32,
        ideal_spare: i64,
    ) -> Self {
        let to_move = |choice: Choice| {
            let mut tips = stage.taken(choice).map(|exit| Tip::at(exit.slot));
            let tips = [tips.next(), tips.next()];
            Move { choice, steps: stage.steps(choice), bits: stage.bits(choice), tips }
        };
        let moves = [0, 1, 2].map(|entered| stage.choices(entered).map(to_move).collect());
        Self { stage, table, goal, target, ideal_spare, moves }
    }

    pub fn most_children(&self) -> usize {
        self.moves.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Adds the children of `state` to `next`, or returns the move that completes the path.
    pub fn expand(&self, position: usize, state: &State, next: &mut StateSet) -> Option<Origin> {
        let mut passing = state.frontier;
        let (entered, far_tips) = self.enter(&mut passing)?;
        let index = self.stage.index_after(state.index);
        for step in &self.moves[entered] {
            let steps = state.steps + step.steps;
            let index = index | step.bits;
            let spare = i64::from(steps) + self.table.most_steps(index) - i64::from(self.target);
            if spare < 0 || self.goal == Goal::Exactly && steps > self.target {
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
                // Start and door are joined, so the path cannot grow. It is a solution only if it
                // is long enough and no other piece is left.
                Some((Tip::END, Tip::END)) if index == 0 && steps >= self.target => {
                    return Some(origin);
                }
                Some((Tip::END, Tip::END)) => continue,
                Some((one, other)) => frontier.connect(one, other),
                None => {}
            }
            let rank = self.rank(spare, index);
            next.insert(State { frontier, steps, index, origin, rank }, self.goal);
        }
        None
    }

    /// Takes the entrances off `frontier`. Returns how many the path uses and their far tips,
    /// unless there are more than two or they would close a cycle.
    fn enter(&self, frontier: &mut Frontier) -> Option<(usize, [Option<Tip>; 2])> {
        let mut entered = 0;
        let mut far_tips = [None; 2];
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
