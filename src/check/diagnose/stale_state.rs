//! `stale-state`: the cases fail together, and each passes alone.

use anyhow::Result;

use super::probes::{Probes, is_tiny};
use super::sanitizer::StrayIndex;
use crate::check::finding::{Diagnosis, MistakeKind, Wording};
use crate::check::judge::{Failure, Judge, Verdict};
use crate::input::Case;

/// The most cases that are run one by one.
pub const MOST_SINGLE_RUNS: usize = 16;

const STALE: &str = "Each case passes alone, so one leaves something behind for the next.";
const STALE_ADVICE: &str =
    "Reset every array, flag and counter for each case, over its whole size.";
const TWO_POSSIBLE_CAUSES: &str = "Each case passes alone, and an index is out of bounds. Either \
    an array is too small, or something is not reset between the cases.";

/// If there is also a `stray_index`, no mistake is named, since either could cause the other: a
/// counter that is never reset overruns its array, and too small an array spoils the next case.
pub fn find(
    probes: &Probes,
    failure: &Failure,
    stray_index: Option<&StrayIndex>,
) -> Result<Option<Diagnosis>> {
    let judge = probes.judge();
    let smallest = failure.smallest();
    let cases = &smallest.test.cases;
    if !each_passes_alone(&judge, cases)? {
        return Ok(None);
    }
    let is_stale = match smallest.verdict {
        // Too few answers mean that the solution stops early, which is another mistake.
        Verdict::WrongAnswer => smallest.wrong_cases().next().is_some(),
        // A crash on any file with this many cases is another mistake too.
        Verdict::RuntimeError => {
            let sample_case = judge.subject.problem.toolkit.sample().swap_remove(0);
            cases.len() == 2 || judge.solves([vec![sample_case; cases.len()]])?
        }
        // A time-out may just be several slow cases added up, so only two tiny cases count.
        verdict if verdict.is_time_out() => cases.len() == 2 && is_tiny(smallest),
        _ => false,
    };
    if !is_stale {
        return Ok(None);
    }
    Ok(Some(match stray_index {
        Some(stray) => Diagnosis::unnamed(stray.line, TWO_POSSIBLE_CAUSES),
        None => Diagnosis::named(MistakeKind::StaleState, None, Wording::new(STALE, STALE_ADVICE)),
    }))
}

/// Whether there are several `cases`, few enough to run one by one, and each of them passes alone.
pub fn each_passes_alone(judge: &Judge, cases: &[Case]) -> Result<bool> {
    if !(2..=MOST_SINGLE_RUNS).contains(&cases.len()) {
        return Ok(false);
    }
    judge.solves(cases.iter().map(|case| vec![case.clone()]))
}
