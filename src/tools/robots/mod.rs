//! What the tools around the solver know of `robots`. The solver needs none of it.

mod drawings;
mod families;
mod long;
#[cfg(feature = "check")]
mod mistakes;
mod picture;
mod proof;
mod steps;
mod suite;
