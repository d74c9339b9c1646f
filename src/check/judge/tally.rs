//! What is counted and measured while the tests run.

use std::time::Duration;

use crate::check::sandbox::{Run, Usage};

/// Counts the tests that gave the verdict. Later runs, made to explain it, are not counted.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub files: u64,
    pub passed: u64,
    pub cases: usize,
    /// The most time and memory that any run used, not counting the long files.
    pub most: Usage,
}

/// How long a program took on the ordinary files that it finished. Probes get time in proportion.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    /// The quickest run, which is little more than starting the program.
    pub start_up: Duration,
    pub slowest: Duration,
    runs: u32,
    total_cpu: Duration,
    least_cpu: Duration,
}

impl Pace {
    pub fn record(&mut self, run: &Run) {
        if !run.has_ended_well() {
            return;
        }
        if self.runs == 0 {
            self.start_up = run.usage.time();
            self.least_cpu = run.usage.cpu;
        }
        self.start_up = self.start_up.min(run.usage.time());
        self.slowest = self.slowest.max(run.usage.time());
        self.least_cpu = self.least_cpu.min(run.usage.cpu);
        self.total_cpu += run.usage.cpu;
        self.runs = self.runs.saturating_add(1);
    }

    /// The CPU time of all runs together, without that of starting the program.
    pub fn cpu_time(&self) -> Duration {
        self.total_cpu.saturating_sub(self.runs * self.least_cpu)
    }
}
