//! Starts a program, watches it until it ends or passes a limit, and says what became of it.

use std::fs::File;
use std::io::Seek;
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::capture::Capture;
use super::launch::Launch;
use super::limits::{Limits, TraceSignal};
use super::run::{Excess, Run, Usage};
#[cfg(unix)]
use super::unix as system;
#[cfg(windows)]
use super::windows as system;
use super::{folder, self_test};
use crate::support::text::shown;

/// The longest sleep between two checks of whether a program has ended.
const LONGEST_SLEEP: Duration = Duration::from_millis(5);
/// How often a running program is measured.
const SAMPLING_INTERVAL: Duration = Duration::from_millis(20);
/// A longer gap between two samples means that we were paused, so only this much of it counts.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// How many times we sleep while waiting for a program to print its stack trace.
const SLEEPS_FOR_A_TRACE: usize = 300;
/// How much of standard error is kept. Of a longer text, the start and the end are kept.
const STDERR_BYTES: usize = 1 << 18;

/// Runs programs. It delays Ctrl-C and similar signals until its last clone is dropped, so that
/// there is time to clean up.
#[derive(Clone)]
pub struct Supervisor {
    system: Arc<system::Supervisor>,
    is_confining: bool,
}

impl Supervisor {
    /// A supervisor that gives every program the user's own rights.
    pub fn unconfined() -> Result<Self> {
        let system = system::Supervisor::new().context("cannot prepare to run programs")?;
        Ok(Self { system: Arc::new(system), is_confining: false })
    }

    /// A supervisor that limits each program to its rights. Fails if the self-test shows that
    /// confinement does not work on this system.
    pub fn confining() -> Result<Self> {
        let supervisor = Self { is_confining: true, ..Self::unconfined()? };
        self_test::check_confinement(|launch, input| supervisor.run(launch, input))?;
        Ok(supervisor)
    }

    pub fn is_confining(&self) -> bool {
        self.is_confining
    }

    /// Fails after Ctrl-C.
    pub fn fail_if_interrupted(&self) -> Result<()> {
        ensure!(!self.system.is_interrupted(), "interrupted");
        Ok(())
    }

    /// Runs a program to its end or to a limit. Fails if it cannot start, and on Ctrl-C.
    pub(super) fn run(&self, mut launch: Launch, mut input: File) -> Result<Run> {
        self.fail_if_interrupted()?;
        if !self.is_confining {
            launch.rights = None;
        }
        let mut job = self
            .system
            .start(&launch, input.try_clone()?)
            .with_context(|| format!("cannot start `{}`", shown(launch.program())))?;
        let output = Output {
            stdout: Capture::start(job.child.stdout.take(), launch.limits.output_bytes)?,
            stderr: Capture::start(job.child.stderr.take(), STDERR_BYTES)?,
        };

        let sampled_usage = self.watch(&mut job, &launch, &output)?;
        if let Some(signal) = launch.limits.trace_signal {
            if !is_folder_full(&launch) {
                ask_for_a_trace(&mut job, signal);
            }
        }
        finish(&mut job, &launch, sampled_usage, output, &mut input)
    }

    /// Waits until the program ends, passes a limit or fills its folder. Returns what it has used.
    fn watch(&self, job: &mut system::Job, launch: &Launch, output: &Output) -> Result<Usage> {
        let started = Instant::now();
        let mut last_sampled = started;
        let mut usage = Usage::default();
        while !job.has_ended()? && first_excess(&launch.limits, usage, output).is_none() {
            self.fail_if_interrupted()?;
            sleep(LONGEST_SLEEP.min(started.elapsed() / 8));
            if last_sampled.elapsed() >= SAMPLING_INTERVAL {
                let now = Instant::now();
                let gap = last_sampled.elapsed().min(LONGEST_GAP);
                last_sampled = now;
                usage = job.sample(usage, gap);
                if is_folder_full(launch) {
                    break;
                }
            }
        }
        Ok(usage)
    }
}

/// What a running program prints.
struct Output {
    stdout: Capture,
    stderr: Capture,
}

/// Sends `signal`, and gives the program a moment to print where it is.
fn ask_for_a_trace(job: &mut system::Job, signal: TraceSignal) {
    job.send(signal);
    for _ in 0..SLEEPS_FOR_A_TRACE {
        match job.has_ended() {
            Ok(false) => sleep(LONGEST_SLEEP),
            Ok(true) | Err(_) => return,
        }
    }
}

/// Ends all that is left of the job, and gathers what it did.
fn finish(
    job: &mut system::Job,
    launch: &Launch,
    sampled_usage: Usage,
    output: Output,
    input: &mut File,
) -> Result<Run> {
    let (mut status, final_usage) = job.finish()?;
    if is_folder_full(launch) {
        status = system::too_much_written();
    }
    let usage = sampled_usage.max(final_usage);
    output.stdout.wait();
    output.stderr.wait();

    let mut excess = first_excess(&launch.limits, usage, &output);
    if job.has_asked_for_too_much_memory(status) && excess.is_none() {
        excess = Some(Excess::Memory);
    }
    Ok(Run {
        status,
        excess,
        usage,
        was_stopped_at_a_denied_call: launch.limits.stops_at_a_denied_call
            && system::was_trapped(status),
        has_read_input: input.stream_position()? > 0,
        has_written_files: has_written_files(launch),
        stdout: output.stdout.text(),
        stderr: output.stderr.text(),
    })
}

fn first_excess(limits: &Limits, usage: Usage, output: &Output) -> Option<Excess> {
    if output.stdout.has_overflowed() {
        Some(Excess::Output)
    } else if usage.peak_bytes.is_some_and(|bytes| bytes > limits.memory_bytes) {
        Some(Excess::Memory)
    } else if usage.cpu > limits.cpu {
        Some(Excess::Cpu)
    } else if usage.idle > limits.idle {
        Some(Excess::Idle)
    } else {
        None
    }
}

fn is_folder_full(launch: &Launch) -> bool {
    match (&launch.folder, launch.limits.file_bytes) {
        (Some(own_folder), Some(most)) => folder::holds_more_than(own_folder.as_ref(), most),
        _ => false,
    }
}

fn has_written_files(launch: &Launch) -> bool {
    let Some(own_folder) = &launch.folder else { return false };
    std::fs::read_dir(own_folder).is_ok_and(|mut entries| entries.next().is_some())
}
