//! Shortcuts, and the matchers for large maps.

pub mod breadth_first;
pub mod first_fit;
pub mod forced;
pub mod push_relabel;
pub mod strip;
