//! Supervision on Windows. A job object holds the program and all that it starts, counts their CPU
//! time, and ends them when its handle closes, however this process ends.

mod handles;
mod job;
mod status;
mod supervisor;

pub use self::job::Job;
pub use self::status::{describe_failure, too_much_written, was_trapped};
pub use self::supervisor::Supervisor;
