//! Runs somebody's program under limits, and leaves nothing of it behind. Several may run at once.
//!
//! What only an operating system can do is in `unix`, `linux` and `windows`.

mod capture;
mod folder;
#[cfg(target_os = "linux")]
mod landlock;
#[cfg(unix)]
#[cfg_attr(not(target_os = "linux"), path = "sandbox_exec.rs")]
mod launcher;
#[cfg(target_os = "linux")]
mod lifeline;
#[cfg(unix)]
mod linux;
#[cfg(unix)]
mod resources;
mod rights;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod sandbox_profile;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod seccomp;
mod self_test;
mod toolchain_folders;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
mod workspace;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Seek;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use self::capture::Capture;
pub use self::folder::{FOLDER_HINT, Folder};
pub use self::rights::{Rights, is_part_of_the_system};
#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;
pub use self::workspace::{Access, Task, Workspace, folders_in, variable};
use crate::support::text::shown;
pub use system::describe_failure;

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

/// What is to run, and under which terms.
#[derive(Clone, Serialize, Deserialize)]
pub struct Launch {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// Its whole environment. If a name appears twice, the later value is used.
    pub variables: Vec<(OsString, OsString)>,
    /// Its own folder, whose size is watched.
    pub folder: Option<OsString>,
    /// With `None`, it starts in the user's current folder.
    pub start_folder: Option<OsString>,
    pub limits: Limits,
    /// With `None`, it is not confined and has all of the user's rights.
    pub rights: Option<Rights>,
}

impl Launch {
    fn command(&self, input: impl Into<Stdio>) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env_clear().envs(self.variables.iter().cloned());
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.start_folder {
            command.current_dir(folder);
        }
        command
    }
}

/// A signal on which some runtimes print where the program is.
#[derive(Clone, Copy, Serialize, Deserialize)]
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
    pub has_read_input: bool,
    /// Whether it left any files in its folder.
    pub has_written_files: bool,
    /// See [`Limits::stops_at_a_denied_call`].
    pub was_stopped_at_a_denied_call: bool,
}

impl Run {
    pub fn has_ended_well(&self) -> bool {
        self.excess.is_none() && self.status.success()
    }
}

/// Call this while the process is still small and has one thread. On Linux, the size that it has
/// now is the least peak memory that can be measured for any program that it runs.
pub fn prepare() {
    #[cfg(target_os = "linux")]
    launcher::Launcher::start_early();
}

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

    /// A supervisor that limits each program to its [`Rights`]. Fails if a test shows that
    /// confinement does not work on this system.
    pub fn confining() -> Result<Self> {
        let supervisor = Self { is_confining: true, ..Self::unconfined()? };
        self_test::try_confinement(&supervisor)?;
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
    pub fn run(&self, mut launch: Launch, mut input: File) -> Result<Run> {
        self.fail_if_interrupted()?;
        launch.rights = launch.rights.filter(|_| self.is_confining);
        let Launch { limits, ref folder, ref words, .. } = launch;
        let is_folder_full = || match (folder, limits.file_bytes) {
            (Some(folder), Some(most)) => folder::holds_more_than(folder.as_ref(), most),
            _ => false,
        };
        let job = self.system.start(&launch, input.try_clone()?);
        let mut job =
            job.with_context(|| format!("cannot start `{}`", shown(words[0].as_ref())))?;
        let stdout = Capture::start(job.child.stdout.take(), limits.output_bytes)?;
        let stderr = Capture::start(job.child.stderr.take(), STDERR_BYTES)?;

        let started = Instant::now();
        let (mut usage, mut sampled) = (Usage::default(), started);
        while !job.has_ended()? && limits.excess(usage, &stdout).is_none() {
            self.fail_if_interrupted()?;
            sleep(LONGEST_SLEEP.min(started.elapsed() / 8));
            if sampled.elapsed() >= SAMPLING_INTERVAL {
                let gap = std::mem::replace(&mut sampled, Instant::now()).elapsed();
                usage = job.sample(usage, gap.min(LONGEST_GAP));
                if is_folder_full() {
                    break;
                }
            }
        }
        if let Some(signal) = limits.trace_signal.filter(|_| !is_folder_full()) {
            job.send(signal);
            for _ in (0..SLEEPS_FOR_A_TRACE).take_while(|_| job.has_ended().is_ok_and(|is| !is)) {
                sleep(LONGEST_SLEEP);
            }
        }
        let (status, final_usage) = job.finish()?;
        let status = if is_folder_full() { system::too_much_written() } else { status };
        let usage = usage.max(final_usage);
        stdout.wait();
        stderr.wait();
        let excess = limits.excess(usage, &stdout);
        #[cfg(target_os = "linux")]
        let excess = excess.or(job.has_asked_too_much(status).then_some(Excess::Memory));
        let was_stopped_at_a_denied_call =
            limits.stops_at_a_denied_call && system::was_trapped(status);
        let has_read_input = input.stream_position()? > 0;
        let has_written_files = folder.iter().flat_map(fs::read_dir).flatten().next().is_some();
        let (stdout, stderr) = (stdout.text(), stderr.text());
        Ok(Run {
            status,
            excess,
            usage,
            stdout,
            stderr,
            has_read_input,
            has_written_files,
            was_stopped_at_a_denied_call,
        })
    }
}
