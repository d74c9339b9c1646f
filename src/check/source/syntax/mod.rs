//! Somebody's source as a tree that looks alike in C, C++, Java and Python.

mod disguise;
mod grammar;
mod similar_names;
mod tree;
mod variables;

pub use self::grammar::{MACRO_LOOP, Role, Syntax};
pub use self::similar_names::SimilarNames;
pub use self::tree::{Node, Tree};
pub use self::variables::{Variable, Variables};
