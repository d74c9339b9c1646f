//! Process groups, resource usage and signals.
//!
//! A job is a program and all processes that it starts. On Linux its first process adopts the
//! orphans below it, so while that process lives, the job is its tree of descendants. When it ends,
//! they become our children. So any child of ours that is not the first process of a job is a
//! leftover, and killing it cannot harm a job that is still running.
#![allow(unsafe_code)]

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::launcher::{Child, Launcher};
use super::linux::{self, Process};
use super::{Launch, TraceSignal, Usage, resources};

/// If the system cannot tell whether a program is idle, idle time is wall time divided by this.
const UNKNOWN_IDLE_SHARE: u32 = 5;

/// The signal that is being held back, or zero.
static HELD_SIGNAL: AtomicI32 = AtomicI32::new(0);

extern "C" fn hold(signal: c_int) {
    HELD_SIGNAL.store(signal, Ordering::Relaxed);
}

pub struct Supervisor {
    launcher: Launcher,
    /// The children that are not leftovers: the first process of each job, and any that this
    /// process already had, as it may after a shell's `exec`.
    known_children: Mutex<Vec<u32>>,
    /// Read-locked until a new child is in `known_children`, so it is not taken for a leftover.
    starting: RwLock<()>,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        // If `SIGCHLD` were ignored, children would vanish before we could read their usage.
        // SAFETY: the call takes no pointer.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        let launcher = Launcher::new()?;
        handle_interruptions(hold as extern "C" fn(c_int) as libc::sighandler_t);
        resources::adopt_orphans();
        let children = linux::processes_since(0).into_iter().filter(is_our_child);
        let known_children = Mutex::new(children.map(|child| child.id).collect());
        Ok(Self { launcher, known_children, starting: RwLock::new(()) })
    }

    pub(super) fn is_interrupted(&self) -> bool {
        HELD_SIGNAL.load(Ordering::Relaxed) != 0
    }

    pub(super) fn start(&self, launch: &Launch, input: File) -> io::Result<Job<'_>> {
        let is_confined = launch.rights.is_some();
        let _starting = self.starting.read();
        let child = self.launcher.spawn(launch, input)?;
        self.known_children().push(child.id());
        Ok(Job {
            child,
            is_confined,
            file_bytes: launch.limits.file_bytes,
            ticks: HashMap::new(),
            supervisor: self,
            is_finished: false,
        })
    }

    fn known_children(&self) -> MutexGuard<'_, Vec<u32>> {
        self.known_children.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Kills the processes that finished jobs left behind, if they began after the process `first`.
    fn end_leftovers(&self, first: u32) {
        let (_none_starting, known) = (self.starting.write(), self.known_children());
        let is_leftover = |process: &Process| is_our_child(process) && !known.contains(&process.id);
        loop {
            let left = linux::trees(linux::processes_since(first), is_leftover);
            let is_killed = |process: &&Process| send(process.id, Signal::KILL).is_ok();
            let killed: Vec<&Process> = left.iter().filter(is_killed).collect();
            // Those that are not yet our own children will be in the next round.
            if killed.iter().filter(|process| reap(process.id).is_ok()).count() == 0 {
                return;
            }
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.end_leftovers(0);
        #[cfg(target_os = "linux")]
        self.launcher.stop();
        handle_interruptions(libc::SIG_DFL);
        if self.is_interrupted() {
            let signal = HELD_SIGNAL.load(Ordering::Relaxed);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

/// Signals that the user's shell had us ignore stay ignored.
fn handle_interruptions(handler: libc::sighandler_t) {
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&each| !is_ignored(each)) {
        // SAFETY: the handler is the default one, or only stores a number.
        unsafe { libc::signal(signal, handler) };
    }
}

fn is_our_child(process: &Process) -> bool {
    process.parent == std::process::id()
}

/// A running program with all that it starts. Dropping it ends them all.
pub struct Job<'a> {
    pub child: Child,
    is_confined: bool,
    /// The most that one of its files may hold.
    file_bytes: Option<u64>,
    /// The CPU time of each process seen so far, so that it counts even if no parent waits for it.
    ticks: HashMap<u32, u64>,
    supervisor: &'a Supervisor,
    is_finished: bool,
}

impl Job<'_> {
    /// Whether the first process has ended. It stays unreaped, so that its id is not reused.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(pid(self.child.id())?), options)?.is_some())
    }

    /// What all processes of the job have used so far. `before` was measured `gap` ago.
    pub fn sample(&mut self, before: Usage, gap: Duration) -> Usage {
        let first = self.child.id();
        let processes = linux::trees(linux::processes_since(first), |each| each.id == first);
        if processes.is_empty() {
            let idle = before.idle + gap / UNKNOWN_IDLE_SHARE;
            return before.max(Usage { idle, ..resources::used_by(first).unwrap_or_default() });
        }
        self.ticks.extend(processes.iter().map(|process| (process.id, process.own_ticks)));
        let living = processes.iter().map(|process| process.own_ticks + process.children_ticks);
        let ticks = living.sum::<u64>().max(self.ticks.values().sum());
        let cpu = Duration::from_secs(ticks) / rustix::param::clock_ticks_per_second() as u32;
        let idle = match processes.iter().any(Process::is_runnable) {
            true => before.idle,
            false => before.idle + gap.saturating_sub(cpu.saturating_sub(before.cpu)),
        };
        let mut bytes = linux::bytes_together(&processes);
        if let Some(file_bytes) = self.file_bytes.filter(|_| self.is_confined) {
            bytes +=
                processes.iter().map(|it| it.bytes_in_files_and_pipes(file_bytes)).sum::<u64>();
        }
        before.max(Usage { cpu, idle, peak_bytes: Some(bytes) })
    }

    pub fn send(&self, signal: TraceSignal) {
        let signal = match signal {
            TraceSignal::Abort => Signal::ABORT,
            TraceSignal::Quit => Signal::QUIT,
        };
        let _ = send(self.child.id(), signal);
    }

    /// Ends every process of the job, and says how the first one ended.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.is_finished = true;
        let first = self.child.id();
        let group = pid(first)?;
        let _ = process::kill_process_group(group, Signal::KILL);
        let _ = send(first, Signal::KILL);
        let ending = reap(first);
        self.supervisor.known_children().retain(|&id| id != first);
        if self.is_confined {
            // Nothing confined can leave its group, so there is no need to search.
            while process::waitpgid(group, WaitOptions::empty()).is_ok() {}
        } else {
            self.supervisor.end_leftovers(first);
        }
        ending
    }

    /// Whether it ended because it wanted more memory at once than the system grants.
    #[cfg(target_os = "linux")]
    pub fn has_asked_too_much(&self, status: ExitStatus) -> bool {
        match status.signal() {
            Some(libc::SIGSYS) => self.is_confined,
            Some(libc::SIGSEGV) => {
                linux::largest_segment(&self.child.program) > Some(*resources::MOST_GRANTED)
            }
            _ => false,
        }
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        if !self.is_finished {
            let _ = self.finish();
        }
    }
}

/// The status for a program that has filled its folder. The kernel gives the same to one that
/// writes too much to a single file.
pub fn too_much_written() -> ExitStatus {
    ExitStatus::from_raw(libc::SIGXFSZ)
}

/// Whether a filter on system calls ended the program.
pub fn was_trapped(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGSYS)
}

/// Says how a program failed, in words that complete a sentence beginning with "it".
pub fn describe_failure(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("exited with code {}", status.code().unwrap_or(-1));
    };
    let meaning = match signal {
        libc::SIGSEGV | libc::SIGBUS => " (a bad memory access, or too deep a recursion)",
        libc::SIGFPE => " (a division by zero)",
        libc::SIGABRT => " (a failed assertion, or an exception that nothing caught)",
        libc::SIGXFSZ => " (it wrote too much to files)",
        _ => "",
    };
    match signal_hook::low_level::signal_name(signal) {
        Some(name) => format!("was killed by {name}{meaning}"),
        None => format!("was killed by signal {signal}"),
    }
}

fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and a null pointer leaves the handler as it is.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

fn pid(id: u32) -> io::Result<Pid> {
    Ok(Pid::from_raw(id as i32).ok_or(io::ErrorKind::InvalidInput)?)
}

fn send(id: u32, signal: Signal) -> io::Result<()> {
    Ok(process::kill_process(pid(id)?, signal)?)
}

/// Waits for a child to end. Only `wait4` tells what that one child has used.
fn reap(id: u32) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values.
    if unsafe { libc::wait4(id as libc::pid_t, &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let cpu = time(usage.ru_utime) + time(usage.ru_stime);
    let peak_bytes = Some(usage.ru_maxrss as u64 * unit);
    Ok((ExitStatus::from_raw(status), Usage { cpu, peak_bytes, idle: Duration::ZERO }))
}
