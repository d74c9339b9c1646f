//! The limits and measurements that a Unix system itself offers for one process.
#![allow(unsafe_code)]

use std::time::Duration;

use rustix::process::{self, Resource, Rlimit};

use crate::check::sandbox::limits::Limits;
use crate::check::sandbox::run::Usage;

/// How many files a program may have open, if what it writes is limited.
const MOST_OPEN_FILES: u64 = 1024;

/// Runs in the child, just before it becomes the program. It makes only plain system calls.
pub fn limit_this_process(limits: &Limits) {
    // The system's own limit on CPU time still holds if the supervisor is paused or killed.
    set_limit(Resource::Cpu, limits.cpu.as_secs() + 3);
    set_limit(Resource::Core, 0);
    if let Some(bytes) = limits.stack_bytes {
        set_limit(Resource::Stack, bytes);
    }
    if let Some(bytes) = limits.file_bytes {
        set_limit(Resource::Fsize, bytes);
        set_limit(Resource::Nofile, MOST_OPEN_FILES);
    }
}

fn set_limit(resource: Resource, wanted: u64) {
    let allowed = process::getrlimit(resource).maximum.unwrap_or(wanted);
    let current = Some(wanted.min(allowed));
    // A program may raise its own stack, as it may on a judge.
    let maximum = match resource {
        Resource::Stack => process::getrlimit(resource).maximum,
        _ => current,
    };
    let _ = process::setrlimit(resource, Rlimit { current, maximum });
}

/// What one running process has used, as far as the system tells without `/proc`.
#[cfg(not(target_vendor = "apple"))]
pub fn used_by(id: u32) -> Option<Usage> {
    let mut clock = 0;
    // SAFETY: the pointer is to a live value.
    if unsafe { libc::clock_getcpuclockid(id as libc::pid_t, &mut clock) } != 0 {
        return None;
    }
    // SAFETY: all zeros is a valid time.
    let mut time: libc::timespec = unsafe { std::mem::zeroed() };
    // SAFETY: the pointer is to a live value.
    if unsafe { libc::clock_gettime(clock, &mut time) } != 0 {
        return None;
    }
    Some(Usage { cpu: Duration::new(time.tv_sec as u64, time.tv_nsec as u32), ..Usage::default() })
}

#[cfg(target_vendor = "apple")]
#[allow(deprecated, reason = "`libc` would have us take the time base from another crate")]
pub fn used_by(id: u32) -> Option<Usage> {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: all zeros is valid for a struct of numbers.
    let mut task: libc::proc_taskinfo = unsafe { std::mem::zeroed() };
    // SAFETY: the pointer is to a live value of that size.
    let filled = unsafe {
        libc::proc_pidinfo(id as i32, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size)
    };
    if filled != size {
        return None;
    }
    let mut base = libc::mach_timebase_info { numer: 0, denom: 0 };
    // SAFETY: the pointer is to a live value.
    if unsafe { libc::mach_timebase_info(&mut base) } != 0 {
        return None;
    }
    let ticks = task.pti_total_user + task.pti_total_system;
    let cpu = Duration::from_nanos(ticks) * base.numer / base.denom;
    Some(Usage { cpu, peak_bytes: Some(task.pti_resident_size), ..Usage::default() })
}
