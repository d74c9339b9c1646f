//! From bytes to cases, for any problem that a [`Format`] describes.
//!
//! Start at `reader.rs`, which has the grammar.

mod case;
mod error;
mod format;
mod hints;
mod markup;
mod reader;
mod rows;
mod scanner;
mod skipped;
pub mod symbols;

pub use case::{Case, Size};
pub use error::InputError;
pub use format::{Format, Framing, Parameter};
pub use reader::Reader;
