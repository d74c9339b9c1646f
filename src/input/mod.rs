//! From bytes to cases, for any problem that a [`Format`] describes.
//!
//! ```text
//! bytes -> scanner -> lenient -> cases        forgiving: for solving
//! bytes -> lines -> strict -> violations     exact: for `validate`
//! ```

mod case;
mod error;
mod format;
mod lenient;
pub mod strict;
mod symbols;

pub use case::{Case, Size};
pub use error::InputError;
pub use format::{Format, Framing, Parameter};
pub use lenient::Reader;
