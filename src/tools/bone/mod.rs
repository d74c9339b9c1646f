//! What the tools around the solver know of `bone`. The solver needs none of it.

mod families;
#[cfg(feature = "check")]
mod mistakes;
#[cfg(feature = "check")]
mod models;
mod picture;
mod proof;
#[cfg(feature = "check")]
mod shrinking;
mod steps;
mod suite;
mod textbook;
