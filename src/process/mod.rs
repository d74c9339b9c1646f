//! Runs somebody's program under limits, and leaves nothing of it behind.
//!
//! What only an operating system can do is in `unix` and `linux`. `portable` stands in elsewhere.

mod capture;
#[cfg(unix)]
mod linux;
#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;

use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use self::capture::Capture;
#[cfg(not(unix))]
use self::portable as system;
#[cfg(unix)]
use self::unix as system;
use crate::text::escape;
pub use system::{Supervisor, describe_failure};

/// The longest sleep between two looks at a running program.
const LONGEST_NAP: Duration = Duration::from_millis(5);
/// How often a running program's use of time and memory is measured.
const MEASURING_INTERVAL: Duration = Duration::from_millis(20);
/// What is kept of standard error, half from its start and half from its end.
const STDERR_BYTES: usize = 1 << 17;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
    pub output_bytes: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// `None` where the system does not tell.
    pub peak_bytes: Option<u64>,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), peak_bytes: self.peak_bytes.max(other.peak_bytes) }
    }
}

/// A limit that a program went past.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Excess {
    Output,
    Memory,
    Cpu,
    Wall,
}

pub struct Run {
    pub status: ExitStatus,
    pub excess: Option<Excess>,
    pub usage: Usage,
    pub wall: Duration,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn has_ended_well(&self) -> bool {
        self.excess.is_none() && self.status.success()
    }
}

impl Limits {
    fn excess(&self, usage: Usage, wall: Duration, stdout: &Capture) -> Option<Excess> {
        let excesses = [
            (stdout.has_overflowed(), Excess::Output),
            (usage.peak_bytes > Some(self.memory_bytes), Excess::Memory),
            (usage.cpu > self.cpu, Excess::Cpu),
            (wall > self.wall, Excess::Wall),
        ];
        excesses.into_iter().find_map(|(is_past, excess)| is_past.then_some(excess))
    }
}

impl Supervisor {
    /// Runs `command` to its end or to a limit. Fails if it cannot start, and on Ctrl-C.
    pub fn run(&self, mut command: Command, stdin: Stdio, limits: Limits) -> Result<Run> {
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let name = escape(&command.get_program().to_string_lossy());
        let mut job =
            self.start(command, &limits).with_context(|| format!("cannot start `{name}`"))?;
        let stdout = Capture::start(job.child.stdout.take(), limits.output_bytes)?;
        let stderr = Capture::start(job.child.stderr.take(), STDERR_BYTES)?;

        let started = Instant::now();
        let (mut usage, mut measured) = (Usage::default(), started);
        while !job.has_ended()? && limits.excess(usage, started.elapsed(), &stdout).is_none() {
            if self.is_interrupted() {
                bail!("interrupted");
            }
            std::thread::sleep(LONGEST_NAP.min(started.elapsed() / 8));
            if measured.elapsed() >= MEASURING_INTERVAL {
                (usage, measured) = (usage.max(job.usage()), Instant::now());
            }
        }
        let wall = started.elapsed();
        let (status, final_usage) = job.finish()?;
        let usage = usage.max(final_usage);
        stdout.wait();
        stderr.wait();
        let excess = limits.excess(usage, wall, &stdout);
        Ok(Run { status, excess, usage, wall, stdout: stdout.text(), stderr: stderr.text() })
    }
}
