//! Supervision on every Unix system: process groups, resource usage and signals.

mod children;
mod job;
mod processes;
pub mod resources;
mod signals;
mod status;
mod supervisor;

pub use self::job::Job;
pub use self::status::{describe_failure, too_much_written, was_trapped};
pub use self::supervisor::Supervisor;
