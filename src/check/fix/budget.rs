//! The budget of a search.

use std::time::Duration;

use crate::check::judge::Cost;

pub const BUDGET: Cost = 20_000;

/// The cost of a measured time, rounded so coarsely that timing noise seldom changes the result.
pub fn coarse(time: Duration) -> Cost {
    match time.as_millis() as Cost {
        ..8 => 0,
        milliseconds => 4 * Cost::pow(4, (milliseconds / 2).ilog(4)),
    }
}
