//! Process groups, resource usage and signals. All of the crate's `unsafe` code is here.
#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use libc::{c_int, pid_t};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::{Limits, Usage, linux};

/// Below this size, what a child inherits from this process does not distort its peak memory.
const HARMLESS_PARENT_BYTES: u64 = 16 << 20;

/// Holds back Ctrl-C and its kin, so that there is time to clean up. Dropping it lets them act.
pub struct Supervisor {
    signal: Arc<AtomicUsize>,
    /// Children that this process had before, as after a shell's `exec`. They are not ours to end.
    spared: Vec<pid_t>,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for each in [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&each| !is_ignored(each))
        {
            signal_hook::flag::register_usize(each, Arc::clone(&signal), each as usize)?;
        }
        // SAFETY: neither call takes a pointer.
        unsafe {
            // If this were ignored, children would vanish without telling their usage.
            libc::signal(libc::SIGCHLD, libc::SIG_DFL);
            // Orphans then become our children, also those that left their process group.
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        }
        let spared = linux::descendants(&[]).iter().map(|process| process.id).collect();
        Ok(Self { signal, spared })
    }

    pub fn is_interrupted(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    pub(super) fn start(&self, mut command: Command, limits: &Limits) -> io::Result<Job<'_>> {
        // The system's own limit on CPU time still holds if this process is killed outright.
        let seconds = limits.cpu.as_secs() + 2;
        let limit = |most: u64| libc::rlimit { rlim_cur: most as _, rlim_max: most as _ };
        let prepare = move || {
            // SAFETY: each pointer is to a live value.
            unsafe {
                libc::setrlimit(libc::RLIMIT_CPU, &limit(seconds));
                libc::setrlimit(libc::RLIMIT_CORE, &limit(0));
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            }
            Ok(())
        };
        // SAFETY: `prepare` makes only plain system calls, which are safe between fork and exec.
        unsafe { command.pre_exec(prepare) };
        let inherited_bytes = linux::own_bytes();
        let child = command.process_group(0).spawn()?;
        Ok(Job { child, inherited_bytes, spared: &self.spared, is_finished: false })
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        if self.is_interrupted() {
            let signal = self.signal.load(Ordering::Relaxed) as c_int;
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

/// A running program with all that it starts. Dropping it ends them all.
pub struct Job<'a> {
    pub child: Child,
    /// A child's peak memory starts from its parent's size.
    inherited_bytes: u64,
    spared: &'a [pid_t],
    is_finished: bool,
}

impl Job<'_> {
    /// Whether the first process has ended. It stays unreaped, so that its id is not reused.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        peek(libc::P_PID, self.child.id())
    }

    /// What all processes of the job use at this moment.
    pub fn usage(&self) -> Usage {
        // SAFETY: the call takes no pointer.
        let ticks_per_second = unsafe { libc::sysconf(libc::_SC_CLK_TCK) }.max(1);
        let processes = linux::descendants(self.spared);
        let ticks: u64 = processes.iter().map(|process| process.cpu_ticks).sum();
        let cpu = Duration::from_secs(ticks) / ticks_per_second as u32;
        Usage { cpu, peak_bytes: Some(linux::bytes_together(&processes)) }
    }

    /// Ends every process of the job, and says how the first one ended.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.is_finished = true;
        let first = self.child.id() as pid_t;
        kill(-first);
        kill(first);
        let (status, mut usage) = reap(first)?;
        while peek(libc::P_ALL, 0).is_ok() {
            let left = linux::descendants(self.spared);
            if left.is_empty() {
                break;
            }
            left.iter().for_each(|process| kill(process.id));
            // Those that are not yet our own children will be in the next round.
            for (_, more) in left.iter().filter_map(|process| reap(process.id).ok()) {
                usage = Usage { cpu: usage.cpu + more.cpu, ..usage.max(more) };
            }
        }
        let may_be_inherited = |&bytes: &u64| bytes <= self.inherited_bytes;
        if self.inherited_bytes > HARMLESS_PARENT_BYTES {
            usage.peak_bytes = usage.peak_bytes.filter(|bytes| !may_be_inherited(bytes));
        }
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

/// A negative `id` means a process group.
fn kill(id: pid_t) {
    // SAFETY: the call takes no pointer.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

/// Whether one of the chosen children has ended. Fails if there is no such child.
fn peek(kind: libc::idtype_t, id: u32) -> io::Result<bool> {
    let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: all zeros is a valid `siginfo_t`, and it outlives the call.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        match libc::waitid(kind, id as _, &mut info, options) {
            0 => Ok(info.si_pid() != 0),
            _ => Err(io::Error::last_os_error()),
        }
    }
}

/// Waits for a child to end.
fn reap(id: pid_t) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values.
    if unsafe { libc::wait4(id, &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let cpu = time(usage.ru_utime) + time(usage.ru_stime);
    Ok((
        ExitStatus::from_raw(status),
        Usage { cpu, peak_bytes: Some(usage.ru_maxrss as u64 * unit) },
    ))
}
