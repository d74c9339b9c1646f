//! A report as a person reads it.

pub mod command;
mod excerpts;
mod page;

pub use self::excerpts::Lines;
pub use self::page::{Audience, Page, limit_hint, megabytes, style_of, text};
