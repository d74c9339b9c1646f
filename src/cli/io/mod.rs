//! The standard streams and the files that the user names.

pub mod folders;
mod input;
pub mod messages;
mod output;
pub mod progress;
mod terminal;

pub use input::Input;
pub use output::Output;
