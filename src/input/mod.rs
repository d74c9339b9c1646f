//! From bytes to cases, for any problem that a [`Format`] describes.

mod case;
mod error;
mod format;
mod lenient;
pub mod symbols;

pub use case::{Case, Size};
pub use error::InputError;
pub use format::{Format, Framing, Parameter};
pub use lenient::Reader;
