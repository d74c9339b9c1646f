//! What the core and the tools both use.

pub mod deadline;
pub mod grid;
pub mod memory;
pub mod random;
pub mod text;
