//! The limits and measurements that a Unix system itself offers for one process.
#![allow(unsafe_code)]

use std::time::Duration;

use rustix::process::{self, Resource, Rlimit};

use super::{Limits, Usage};

/// The most memory that the system grants to one request.
#[cfg(target_os = "linux")]
pub static MOST_GRANTED: std::sync::LazyLock<u64> = std::sync::LazyLock::new(|| {
    let is_granted =
        |bytes| std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok();
    let with_bit =
        |most: usize, bit: u32| if is_granted(most | 1 << bit) { most | 1 << bit } else { most };
    (20..usize::BITS).rev().fold(0, with_bit) as u64
});

/// Runs in the child, just before it becomes the program. It makes only plain system calls.
pub fn limit_this_process(limits: &Limits) {
    let wanted = [
        // The system's own limit on CPU time still holds if the supervisor is paused or killed.
        (Resource::Cpu, Some(limits.cpu.as_secs() + 3)),
        (Resource::Core, Some(0)),
        (Resource::Stack, limits.stack_bytes),
        (Resource::Fsize, limits.file_bytes),
        (Resource::Nofile, limits.file_bytes.map(|_| 1024)),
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
        let _ = process::set_parent_process_death_signal(Some(process::Signal::KILL));
        // With fixed addresses, a program that misuses memory fails the same way each time.
        // SAFETY: the call takes no pointer.
        unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
    }
}

pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// What one running process has used, as far as the system tells without `/proc`.
#[cfg(not(target_vendor = "apple"))]
pub fn used_by(id: u32) -> Option<Usage> {
    // SAFETY: all zeros is a valid clock and time, and the pointers are to live values.
    let time = unsafe {
        let (mut clock, mut time) = std::mem::zeroed();
        let is_known = libc::clock_getcpuclockid(id as libc::pid_t, &mut clock) == 0;
        (is_known && libc::clock_gettime(clock, &mut time) == 0).then_some(time)?
    };
    Some(Usage { cpu: Duration::new(time.tv_sec as u64, time.tv_nsec as u32), ..Usage::default() })
}

#[cfg(target_vendor = "apple")]
#[allow(deprecated, reason = "`libc` would have us take the time base from another crate")]
pub fn used_by(id: u32) -> Option<Usage> {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: all zeros is valid for both, and the pointers are to live values of the right size.
    let (task, base) = unsafe {
        let (mut task, mut base): (libc::proc_taskinfo, _) = std::mem::zeroed();
        let told =
            libc::proc_pidinfo(id as i32, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        (told == size && libc::mach_timebase_info(&mut base) == 0).then_some((task, base))?
    };
    let ticks = task.pti_total_user + task.pti_total_system;
    let cpu = Duration::from_nanos(ticks) * base.numer / base.denom;
    Some(Usage { cpu, peak_bytes: Some(task.pti_resident_size), ..Usage::default() })
}
