//! What a screening may spend, and what its runs cost.

use std::time::Duration;

use super::mutants::{Outcome, RunEnd};
use crate::check::judge::{Cost, Timing};

/// What the runs of a screening may cost, for each of its edits.
pub const BUDGET_FOR_AN_EDIT: Cost = 25;
/// This is for the edits that need a quick build of their own.
pub const BUDGET_FOR_SINGLE_BUILDS: Cost = 2500;

/// What a mutant's run costs. It is reckoned from the run of the `unchanged` source.
pub fn cost_of_a_run(outcome: &Outcome, unchanged: &Outcome, timing: &Timing) -> Cost {
    // The unchanged source was timed in a runtime that had not warmed up yet.
    let usual = match unchanged.ending {
        RunEnd::Stopped => 0,
        _ => coarse(unchanged.time / timing.cold_start_factor),
    };
    let mut cost = timing.mutant_run_cost + usual;
    if outcome.ending == RunEnd::Stopped {
        cost += timing.mutant_time.as_millis() as Cost + 3 * usual;
    }
    // Only a run that is far slower than that is counted by its time.
    cost.max(coarse(outcome.time) / 2)
}

/// The cost of a measured time, rounded so coarsely that timing noise seldom changes the result.
fn coarse(time: Duration) -> Cost {
    match time.as_millis() as Cost {
        ..8 => 0,
        milliseconds => 4 * Cost::pow(4, (milliseconds / 2).ilog(4)),
    }
}
