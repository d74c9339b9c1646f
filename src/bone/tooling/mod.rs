//! What the tools around the solver know of `bone`. The solver needs none of it.

mod export;
mod families;
mod mistakes;
mod picture;
mod proof;
pub mod prunes;
mod suite;
mod textbook;
