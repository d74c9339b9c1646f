//! The few small files on which a screening tries its edits.

use crate::check::judge::{Failure, PROBE_SOLVING_TIME, RandomFiles, Test, TestRun};

/// Edits are tried on about this many small cases, in addition to the failing ones.
const SMALL_CASES: usize = 30;
const SMALL_SIDE: usize = 5;

/// The probes that a screening starts with. `failing` holds the smallest failing inputs of this
/// version and of those before it.
pub fn first(failing: &[Test], failure: &Failure) -> Vec<Test> {
    let whole = &failure.first.test;
    let problem = whole.problem;
    let mut probes = failing.to_vec();
    let mut random = RandomFiles::new(problem, 2);
    for _ in 0..SMALL_CASES.div_ceil(problem.cases_per_file()) {
        let mut cases = random.small(SMALL_SIDE);
        cases.retain(problem.is_quick);
        probes.extend(Test::new(problem, cases, None));
    }
    if whole.input != failure.smallest().test.input {
        probes.push(whole.clone());
    }
    probes
}

/// The file of a failed run, up to its first wrong answer.
pub fn up_to_the_first_fault(failed: &TestRun) -> Test {
    let mut answers = failed.given_answers().into_iter().zip(failed.right_answers());
    let cases = match answers.position(|(given, right)| given != right) {
        Some(wrong) if failed.run.has_ended_well() => failed.test.cases[..=wrong].to_vec(),
        _ => return failed.test.clone(),
    };
    Test::new(failed.test.problem, cases, Some(PROBE_SOLVING_TIME)).unwrap_or(failed.test.clone())
}
