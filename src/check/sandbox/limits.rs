//! How much a program may use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// There is no limit on wall time: a busy machine or a pause must not count against a program.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    /// The time in which the program neither runs nor waits for a processor.
    pub idle: Duration,
    pub memory_bytes: u64,
    pub output_bytes: usize,
    /// `None` leaves the stack as this process has it.
    pub stack_bytes: Option<u64>,
    /// The most that the program may write to one file, and to its folder in all.
    pub file_bytes: Option<u64>,
    /// Sent when the time is up, before the program is ended.
    pub trace_signal: Option<TraceSignal>,
    /// A confined program may not start a process, share memory or make a file with no name. If
    /// this is set, Linux kills it when it tries. Otherwise the call fails and the program goes on.
    pub stops_at_a_denied_call: bool,
}

impl Limits {
    /// Far more than a compiler or one of our own helper programs ever needs.
    pub const AMPLE: Self = Self {
        cpu: Duration::from_secs(30),
        idle: Duration::from_secs(30),
        memory_bytes: 2 << 30,
        output_bytes: 1 << 20,
        stack_bytes: None,
        file_bytes: None,
        trace_signal: None,
        stops_at_a_denied_call: false,
    };
}

/// A signal on which some runtimes print where the program is.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum TraceSignal {
    Abort,
    Quit,
}
