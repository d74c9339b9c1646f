//! What became of a program that has run.

use std::process::ExitStatus;
use std::time::Duration;

pub struct Run {
    pub status: ExitStatus,
    pub excess: Option<Excess>,
    pub usage: Usage,
    pub stdout: String,
    pub stderr: String,
    pub has_read_input: bool,
    /// Whether it left any files in its folder.
    pub has_written_files: bool,
    /// See [`stops_at_a_denied_call`](super::Limits::stops_at_a_denied_call).
    pub was_stopped_at_a_denied_call: bool,
}

impl Run {
    pub fn has_ended_well(&self) -> bool {
        self.excess.is_none() && self.status.success()
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub idle: Duration,
    /// `None` where the system does not tell.
    pub peak_bytes: Option<u64>,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            idle: self.idle.max(other.idle),
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }

    /// How long the run takes on a machine that does nothing else.
    pub fn time(self) -> Duration {
        self.cpu + self.idle
    }
}

/// A limit that a program went past.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Excess {
    Output,
    Memory,
    Cpu,
    Idle,
}
