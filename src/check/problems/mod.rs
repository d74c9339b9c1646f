//! What the checker knows of each problem.

mod bone;
mod robots;

use crate::check::spec::ProblemSpec;
use crate::tools::Toolkit;

pub const PROBLEMS: &[&ProblemSpec] = &[&robots::SPEC, &bone::SPEC];

/// What the checker knows of the problem of `toolkit`, if anything.
pub fn spec_of(toolkit: &Toolkit) -> Option<&'static ProblemSpec> {
    PROBLEMS.iter().copied().find(|spec| spec.format().name == toolkit.problem.format.name)
}
