//! Process groups, resource usage and signals. All of the crate's `unsafe` code is here.
//!
//! On Linux a job's first process adopts the orphans below it, so while it lives, the job is its
//! tree. When it ends, they pass to us. So any child of ours that is not the first process of a
//! job is a leftover, and ending it cannot harm a job that is still running.
#![allow(unsafe_code)]

use std::io;
use std::ops::RangeInclusive;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use libc::c_int;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::linux::{self, Process};
use super::{Limits, TraceSignal, Usage};

/// Where the system does not tell whether a program is idle, one part in so many counts as idle.
const UNKNOWN_IDLE_SHARE: u32 = 5;

/// Holds back Ctrl-C and its kin, so that there is time to clean up. Dropping it lets them act.
pub struct Supervisor {
    signal: Arc<AtomicUsize>,
    /// The first process of each job, and the children that this process had before, as after a
    /// shell's `exec`.
    known_children: Mutex<Vec<u32>>,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for each in [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&each| !is_ignored(each))
        {
            signal_hook::flag::register_usize(each, Arc::clone(&signal), each as usize)?;
        }
        // If this were ignored, children would vanish without telling their usage.
        // SAFETY: the call takes no pointer.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        // Large buffers then go back to the system, and do not count in each child's peak memory.
        // SAFETY: the call takes no pointer.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        unsafe {
            libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10)
        };
        adopt_orphans();
        let children = linux::processes_since(0).into_iter().filter(is_our_child);
        Ok(Self { signal, known_children: Mutex::new(children.map(|child| child.id).collect()) })
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    pub(super) fn start(&self, mut command: Command, limits: &Limits) -> io::Result<Job<'_>> {
        let limits = *limits;
        // SAFETY: `prepare` makes only plain system calls, which are safe between fork and exec.
        unsafe { command.pre_exec(move || prepare(&limits)) };
        let mut known = self.known_children();
        let child = command.process_group(0).spawn()?;
        known.push(child.id());
        let doubtful_bytes = limits.memory_bytes..=linux::own_bytes();
        Ok(Job { child, doubtful_bytes, supervisor: self, is_finished: false })
    }

    fn known_children(&self) -> MutexGuard<'_, Vec<u32>> {
        self.known_children.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends what finished jobs left behind, as far as it began after the process `first`.
    fn end_leftovers(&self, first: u32) {
        let known = self.known_children();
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
        if self.is_interrupted() {
            let signal = self.signal.load(Ordering::Relaxed) as c_int;
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

/// Runs in the child, just before it becomes the program.
fn prepare(limits: &Limits) -> io::Result<()> {
    let wanted = [
        // The system's own limit on CPU time still holds if this process is paused or killed.
        (Resource::Cpu, Some(limits.cpu.as_secs() + 3)),
        (Resource::Core, Some(0)),
        (Resource::Stack, limits.stack_bytes),
        (Resource::Fsize, limits.file_bytes),
    ];
    for (resource, most) in wanted {
        let Some(most) = most else { continue };
        let most = Some(most.min(process::getrlimit(resource).maximum.unwrap_or(most)));
        // A program may raise its own stack, as it may on a judge.
        let maximum = match resource {
            Resource::Stack => process::getrlimit(resource).maximum,
            _ => most,
        };
        let _ = process::setrlimit(resource, Rlimit { current: most, maximum });
    }
    adopt_orphans();
    #[cfg(target_os = "linux")]
    {
        let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
        // With fixed addresses, a program that misuses memory fails the same way each time.
        // SAFETY: the call takes no pointer.
        unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
    }
    Ok(())
}

fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

fn is_our_child(process: &Process) -> bool {
    process.parent == std::process::id()
}

/// A running program with all that it starts. Dropping it ends them all.
pub struct Job<'a> {
    pub child: Child,
    /// A child's peak memory starts from its parent's size. A peak past the limit that may be ours
    /// is not held against it.
    doubtful_bytes: RangeInclusive<u64>,
    supervisor: &'a Supervisor,
    is_finished: bool,
}

impl Job<'_> {
    /// Whether the first process has ended. It stays unreaped, so that its id is not reused.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    /// What all processes of the job have used, `gap` after they had used `before`.
    pub fn sample(&self, before: Usage, gap: Duration) -> Usage {
        let first = self.child.id();
        let processes = linux::trees(linux::processes_since(first), |each| each.id == first);
        if processes.is_empty() {
            return Usage { idle: before.idle + gap / UNKNOWN_IDLE_SHARE, ..before };
        }
        let ticks: u64 = processes.iter().map(|process| process.cpu_ticks).sum();
        let cpu = Duration::from_secs(ticks) / rustix::param::clock_ticks_per_second() as u32;
        let idle = match processes.iter().any(Process::is_runnable) {
            true => before.idle,
            false => before.idle + gap.saturating_sub(cpu.saturating_sub(before.cpu)),
        };
        before.max(Usage { cpu, idle, peak_bytes: Some(linux::bytes_together(&processes)) })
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
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = send(first, Signal::KILL);
        let ending = reap(first);
        self.supervisor.known_children().retain(|&id| id != first);
        self.supervisor.end_leftovers(first);

        let (status, mut usage) = ending?;
        usage.peak_bytes = usage.peak_bytes.filter(|bytes| !self.doubtful_bytes.contains(bytes));
        Ok((status, usage))
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        if !self.is_finished {
            let _ = self.finish();
        }
    }
}

/// How a program failed, to follow "it".
pub fn describe_failure(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("exited with code {}", status.code().unwrap_or(-1));
    };
    let meaning = match signal {
        libc::SIGSEGV | libc::SIGBUS => " (a bad memory access, or too deep a recursion)",
        libc::SIGFPE => " (a division by zero)",
        libc::SIGABRT => " (a failed assertion, or an exception that nothing caught)",
        libc::SIGXFSZ => " (it wrote a huge file)",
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

fn send(id: u32, signal: Signal) -> io::Result<()> {
    let id = Pid::from_raw(id as i32).ok_or(io::ErrorKind::InvalidInput)?;
    Ok(process::kill_process(id, signal)?)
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
