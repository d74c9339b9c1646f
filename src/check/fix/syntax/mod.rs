//! Somebody's source as a tree that looks alike in C, C++, Java and Python.

mod grammar;
mod tree;
mod twins;
mod variables;

pub use self::grammar::{MACRO_LOOP, Role};
pub use self::tree::{Node, Tree};
pub use self::twins::Twins;
pub use self::variables::{Variable, Variables};
