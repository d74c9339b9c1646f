//! Tells the children of this process that belong to a running job from those left behind.
//!
//! A job is a program and all processes that it starts. On Linux its first process adopts the
//! orphans below it, so while that process lives, the job is its tree of descendants. When it ends,
//! they become our children. So any child of ours that is not the first process of a job is a
//! leftover, and killing it cannot harm a job that is still running.
#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use rustix::process::{self, Pid, Signal};

use super::processes::{self, Process};
use crate::check::sandbox::run::Usage;

pub struct Children {
    /// The children that are not leftovers: the first process of each job, and any that this
    /// process already had, as it may after a shell's `exec`.
    known: Mutex<Vec<u32>>,
    /// Read-locked until a new child is in `known`, so it is not taken for a leftover.
    starting: RwLock<()>,
}

impl Children {
    /// The children that this process has now, none of which is a leftover.
    pub fn so_far() -> Self {
        let children = processes::since(0).into_iter().filter(is_our_child);
        let known = Mutex::new(children.map(|child| child.id).collect());
        Self { known, starting: RwLock::new(()) }
    }

    /// Hold this from before a child starts until it has been added.
    pub fn lock_for_a_start(&self) -> RwLockReadGuard<'_, ()> {
        self.starting.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, id: u32) {
        self.known().push(id);
    }

    pub fn remove(&self, id: u32) {
        self.known().retain(|&known_id| known_id != id);
    }

    /// Kills the processes that finished jobs left behind, if they began after the process `first`.
    pub fn end_leftovers(&self, first: u32) {
        let _none_starting = self.starting.write();
        let known = self.known();
        let is_leftover = |process: &Process| is_our_child(process) && !known.contains(&process.id);
        loop {
            let leftovers = processes::trees(processes::since(first), is_leftover);
            // Those that are not yet our own children will be so in the next pass.
            if kill_and_reap(&leftovers) == 0 {
                return;
            }
        }
    }

    fn known(&self) -> MutexGuard<'_, Vec<u32>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Kills all before it waits for any. Returns how many it could reap.
fn kill_and_reap(processes: &[Process]) -> usize {
    let mut killed = Vec::new();
    for process in processes {
        if send(process.id, Signal::KILL).is_ok() {
            killed.push(process.id);
        }
    }
    let mut reaped = 0;
    for id in killed {
        if reap(id).is_ok() {
            reaped += 1;
        }
    }
    reaped
}

fn is_our_child(process: &Process) -> bool {
    process.parent == std::process::id()
}

pub fn pid(id: u32) -> io::Result<Pid> {
    Ok(Pid::from_raw(id as i32).ok_or(io::ErrorKind::InvalidInput)?)
}

pub fn send(id: u32, signal: Signal) -> io::Result<()> {
    Ok(process::kill_process(pid(id)?, signal)?)
}

/// Waits for a child to end. Only `wait4` tells what that one child has used.
pub fn reap(id: u32) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values.
    if unsafe { libc::wait4(id as libc::pid_t, &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let bytes_per_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let cpu = duration(usage.ru_utime) + duration(usage.ru_stime);
    let peak_bytes = Some(usage.ru_maxrss as u64 * bytes_per_unit);
    Ok((ExitStatus::from_raw(status), Usage { cpu, peak_bytes, idle: Duration::ZERO }))
}
