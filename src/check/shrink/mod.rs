//! Shrinks a failing file while its verdict stays the same.

mod shrinker;
mod simpler_cases;

use std::time::Duration;

use anyhow::Result;

use self::shrinker::Shrinker;
use crate::check::judge::{Failure, Judge, Subject, TestRun};

/// A time-out is not shrunk if the limit is longer than this, since each probe would take too long.
const LONGEST_RERUN: Duration = Duration::from_secs(8);
/// A slow solution is given its heaviest case alone, and then this many copies of it.
const COPIES: usize = 30;

/// A run on a smaller input with the same verdict, if one is found.
pub fn shrink(subject: &Subject, failure: &Failure) -> Result<Option<TestRun>> {
    if failure.verdict().is_time_out() {
        return shrink_time_out(subject, failure);
    }
    let time = subject.timing.shrinking_time + 4 * failure.first.run.usage.time();
    Shrinker::new(Judge::new(subject).with_shorter_limit(time), &failure.first).run()
}

/// A solution that hangs also fails a far shorter limit, and is shrunk under that. One that is only
/// slow would be shrunk until it barely fails, which differs from run to run. So it is tried on
/// just two files instead: its heaviest case alone, and copies of that case.
fn shrink_time_out(subject: &Subject, failure: &Failure) -> Result<Option<TestRun>> {
    let judge = Judge::new(subject);
    if judge.time_limit > LONGEST_RERUN {
        return Ok(None);
    }
    let mut guesses = Vec::new();
    let short_time = subject.timing.hanging_time + 3 * failure.pace.start_up;
    if let Some(hang) = Shrinker::new(judge.with_shorter_limit(short_time), &failure.first).run()? {
        guesses.push(hang.test.cases);
    }
    let cases = &failure.first.test.cases;
    if let Some(heaviest) = cases.iter().max_by_key(|case| (subject.problem.weight)(case)) {
        for copies in [1, COPIES] {
            if copies < cases.len() {
                guesses.push(vec![heaviest.clone(); copies]);
            }
        }
    }

    // A guess must fail with some room to spare, or it might pass when the user runs it.
    let judge = judge.with_time_limit(judge.time_limit.mul_f64(1.1));
    for guess in guesses {
        match judge.probe(guess)? {
            Some(probe) if probe.verdict.is_time_out() => return Ok(Some(probe)),
            _ => {}
        }
    }
    Ok(None)
}
