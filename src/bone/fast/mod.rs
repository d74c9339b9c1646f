//! The search of `search.rs` for mazes of the judge's size, made fast: a set of cells is one 64-bit
//! word, and three further prunes leave little to try.

pub mod bitboard;
pub mod cells;
pub mod search;
#[cfg(test)]
mod tests;
