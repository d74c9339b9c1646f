//! The limits that a Unix system itself enforces on a process.
#![allow(unsafe_code)]

use rustix::process::{self, Resource, Rlimit};

use super::Limits;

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
