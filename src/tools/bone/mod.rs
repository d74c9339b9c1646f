//! What the tools around the solver know of `bone`. The solver needs none of it.

mod edits;
mod families;
mod mistakes;
mod models;
mod picture;
mod proof;
mod steps;
mod suite;
mod textbook;
