//! Measures and ends a program together with all processes that it starts.

use std::collections::HashMap;
use std::io;
#[cfg(not(target_os = "linux"))]
use std::process::Child;
use std::process::ExitStatus;
use std::time::Duration;

use rustix::process::{self, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::children::{Children, pid, reap, send};
use super::processes::{self, Process};
use super::resources;
use crate::check::sandbox::launch::Launch;
use crate::check::sandbox::limits::TraceSignal;
#[cfg(target_os = "linux")]
use crate::check::sandbox::linux::{Child, memory};
use crate::check::sandbox::run::Usage;

/// If the system cannot tell whether a program is idle, idle time is wall time divided by this.
const UNKNOWN_IDLE_SHARE: u32 = 5;

/// A running program with all that it starts. Dropping it ends them all.
pub struct Job<'a> {
    pub child: Child,
    is_confined: bool,
    /// The most that one of its files may hold.
    file_bytes: Option<u64>,
    /// The CPU time of each process seen so far, so that it counts even if no parent waits for it.
    ticks: HashMap<u32, u64>,
    children: &'a Children,
    is_finished: bool,
}

impl<'a> Job<'a> {
    pub(super) fn new(child: Child, launch: &Launch, children: &'a Children) -> Self {
        Self {
            child,
            is_confined: launch.rights.is_some(),
            file_bytes: launch.limits.file_bytes,
            ticks: HashMap::new(),
            children,
            is_finished: false,
        }
    }

    /// Whether the first process has ended. It stays unreaped, so that its id is not reused.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(pid(self.child.id())?), options)?.is_some())
    }

    /// What all processes of the job have used so far. `before` was measured `gap` ago.
    pub fn sample(&mut self, before: Usage, gap: Duration) -> Usage {
        let first = self.child.id();
        let members = processes::trees(processes::since(first), |process| process.id == first);
        if members.is_empty() {
            let idle = before.idle + gap / UNKNOWN_IDLE_SHARE;
            return before.max(Usage { idle, ..resources::used_by(first).unwrap_or_default() });
        }
        let cpu = self.cpu_time(&members);
        let mut idle = before.idle;
        if !members.iter().any(Process::is_runnable) {
            let cpu_in_gap = cpu.saturating_sub(before.cpu);
            idle += gap.saturating_sub(cpu_in_gap);
        }
        before.max(Usage { cpu, idle, peak_bytes: Some(self.memory_bytes(&members)) })
    }

    fn cpu_time(&mut self, members: &[Process]) -> Duration {
        let mut ticks_of_the_living = 0;
        for process in members {
            self.ticks.insert(process.id, process.own_ticks);
            ticks_of_the_living += process.own_ticks + process.children_ticks;
        }
        let ticks_of_all_seen: u64 = self.ticks.values().sum();
        let ticks = ticks_of_the_living.max(ticks_of_all_seen);
        Duration::from_secs(ticks) / rustix::param::clock_ticks_per_second() as u32
    }

    fn memory_bytes(&self, members: &[Process]) -> u64 {
        let mut bytes = processes::bytes_together(members);
        if !self.is_confined {
            return bytes;
        }
        if let Some(file_bytes) = self.file_bytes {
            for process in members {
                bytes += process.bytes_in_files_and_pipes(file_bytes);
            }
        }
        bytes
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
        self.children.remove(first);
        if self.is_confined {
            // Nothing confined can leave its group, so there is no need to search.
            while process::waitpgid(group, WaitOptions::empty()).is_ok() {}
        } else {
            self.children.end_leftovers(first);
        }
        ending
    }

    /// Whether it ended because it wanted more memory at once than the system grants.
    #[cfg(target_os = "linux")]
    pub fn has_asked_for_too_much_memory(&self, status: ExitStatus) -> bool {
        memory::has_asked_for_too_much(&self.child.program, self.is_confined, status)
    }

    /// Only Linux lets us tell.
    #[cfg(not(target_os = "linux"))]
    pub fn has_asked_for_too_much_memory(&self, _status: ExitStatus) -> bool {
        false
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        if !self.is_finished {
            let _ = self.finish();
        }
    }
}
