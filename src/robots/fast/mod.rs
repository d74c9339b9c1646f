//! Shortcuts, and the matchers for large maps. None of them changes an answer, and `solver.rs` is
//! their only caller.

pub mod breadth_first;
pub mod first_fit;
pub mod forced;
pub mod greedy;
pub mod numbering;
pub mod push_relabel;
mod strip;
