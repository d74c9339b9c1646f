//! How T changes while a failing maze is shrunk. It stays at least 1, as the judge has it.

use crate::input::Case;

/// The maze after a number of rows or columns, `lines`, was cut from it. A path may have crossed
/// each of them once or twice, so T is tried as it is, less `lines`, and less twice `lines`.
pub fn after_cut(case: Case, lines: usize) -> Vec<Case> {
    let steps = case.parameter.unwrap_or(0);
    let less = [1, 2].into_iter().filter_map(|times| steps.checked_sub(times * lines as u64));
    with_steps(&case, std::iter::once(steps).chain(less.filter(|&steps| steps > 0)))
}

/// The maze with a lower T, the lowest first.
pub fn with_fewer_steps(case: &Case) -> Vec<Case> {
    let steps = case.parameter.unwrap_or(0);
    let mut lower = vec![1, 2, 3, steps / 2, steps / 2 + 1];
    lower.extend([4, 2, 1].map(|less| steps.saturating_sub(less)));
    lower.retain(|lower| (1..steps).contains(lower));
    lower.sort_unstable();
    lower.dedup();
    with_steps(case, lower)
}

fn with_steps(case: &Case, steps: impl IntoIterator<Item = u64>) -> Vec<Case> {
    steps.into_iter().map(|steps| Case { parameter: Some(steps), ..case.clone() }).collect()
}
