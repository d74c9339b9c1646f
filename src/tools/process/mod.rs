//! Runs somebody's program under limits, and leaves nothing of it behind. Several may run at once.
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
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use self::capture::Capture;
#[cfg(not(unix))]
use self::portable as system;
#[cfg(unix)]
use self::unix as system;
use crate::support::text::escape;
pub use system::{Supervisor, describe_failure};

/// The longest sleep between two looks at a running program.
const LONGEST_SLEEP: Duration = Duration::from_millis(5);
/// How often a running program is measured.
const SAMPLING_INTERVAL: Duration = Duration::from_millis(20);
/// A longer gap between two samples means that we were paused, and is not held against the program.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// The sleeps that a program gets to print its trace.
const SLEEPS_FOR_A_TRACE: usize = 300;
/// What is kept of standard error, part from its start and part from its end.
const STDERR_BYTES: usize = 1 << 18;

/// Wall time is no limit: a busy machine or a pause must not count against a program.
#[derive(Clone, Copy)]
#[cfg_attr(not(unix), allow(dead_code))]
pub struct Limits {
    pub cpu: Duration,
    /// The time in which the program neither runs nor waits for a processor.
    pub idle: Duration,
    pub memory_bytes: u64,
    pub output_bytes: usize,
    /// `None` leaves the stack as this process has it.
    pub stack_bytes: Option<u64>,
    /// The largest file that the program may write.
    pub file_bytes: Option<u64>,
    /// Sent when the time is up, before the program is ended.
    pub trace_signal: Option<TraceSignal>,
}

/// A signal on which some runtimes print where the program is.
#[derive(Clone, Copy)]
pub enum TraceSignal {
    Abort,
    Quit,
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

pub struct Run {
    pub status: ExitStatus,
    pub excess: Option<Excess>,
    pub usage: Usage,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn has_ended_well(&self) -> bool {
        self.excess.is_none() && self.status.success()
    }
}

impl Limits {
    fn excess(&self, usage: Usage, stdout: &Capture) -> Option<Excess> {
        let excesses = [
            (stdout.has_overflowed(), Excess::Output),
            (usage.peak_bytes > Some(self.memory_bytes), Excess::Memory),
            (usage.cpu > self.cpu, Excess::Cpu),
            (usage.idle > self.idle, Excess::Idle),
        ];
        excesses.into_iter().find_map(|(is_past, excess)| is_past.then_some(excess))
    }
}

impl Supervisor {
    /// Fails after Ctrl-C.
    pub fn go_on(&self) -> Result<()> {
        ensure!(!self.is_interrupted(), "interrupted");
        Ok(())
    }

    /// Runs `command` to its end or to a limit. Fails if it cannot start, and on Ctrl-C.
    pub fn run(&self, mut command: Command, stdin: Stdio, limits: Limits) -> Result<Run> {
        self.go_on()?;
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let name = escape(&command.get_program().to_string_lossy());
        let mut job =
            self.start(command, &limits).with_context(|| format!("cannot start `{name}`"))?;
        let stdout = Capture::start(job.child.stdout.take(), limits.output_bytes)?;
        let stderr = Capture::start(job.child.stderr.take(), STDERR_BYTES)?;

        let started = Instant::now();
        let (mut usage, mut sampled) = (Usage::default(), started);
        while !job.has_ended()? && limits.excess(usage, &stdout).is_none() {
            self.go_on()?;
            sleep(LONGEST_SLEEP.min(started.elapsed() / 8));
            if sampled.elapsed() >= SAMPLING_INTERVAL {
                let gap = std::mem::replace(&mut sampled, Instant::now()).elapsed();
                usage = job.sample(usage, gap.min(LONGEST_GAP));
            }
        }
        if let Some(signal) = limits.trace_signal {
            job.send(signal);
            for _ in (0..SLEEPS_FOR_A_TRACE).take_while(|_| job.has_ended().is_ok_and(|is| !is)) {
                sleep(LONGEST_SLEEP);
            }
        }
        let (status, final_usage) = job.finish()?;
        let usage = usage.max(final_usage);
        stdout.wait();
        stderr.wait();
        let excess = limits.excess(usage, &stdout);
        Ok(Run { status, excess, usage, stdout: stdout.text(), stderr: stderr.text() })
    }
}
