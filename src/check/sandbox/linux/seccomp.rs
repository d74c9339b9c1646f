//! Which system calls a confined program on Linux may make.
//!
//! A call that is not listed fails as if the kernel did not have it. That covers sockets, io_uring,
//! tracing, changes to a file's mode, owner, times and attributes, and all calls yet to come.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::mem::offset_of;
use std::path::Path;

use anyhow::{Result, ensure};
use libc::*;
use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{Eq, Gt, MaskedEq};
use seccompiler::sock_filter as Step;
use seccompiler::{BpfProgram, SeccompAction, SeccompCondition, SeccompFilter, SeccompRule};

use super::memory::MOST_GRANTED;
use crate::check::sandbox::launch::Launch;
use crate::check::sandbox::rights::Rights;

/// These calls affect only the caller, its open files, or paths that Landlock guards.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd,
    SYS_chdir, SYS_fchdir, SYS_umask, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    // Its own pipes. A socket pair is like a pipe, since nothing can bind, connect or address it.
    SYS_pipe2, SYS_socketpair, SYS_recvfrom, SYS_eventfd2, SYS_ppoll, SYS_pselect6,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    // Memory
    SYS_brk, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise, SYS_msync,
    // Threads and processes
    SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_execve,
    SYS_sched_getaffinity, SYS_personality, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
    // Signals and time
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall, SYS_setitimer, SYS_getitimer, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times,
    // Information about the process and the system
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getgroups, SYS_getrusage, SYS_uname, SYS_sysinfo, SYS_getrandom, SYS_getcpu,
];
/// Older forms of those calls, which newer processor architectures do not have.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_ON_THIS_CPU: &[c_long] = &[
    SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_renameat, SYS_link, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait,
    SYS_arch_prctl, SYS_alarm, SYS_pause, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
];
#[cfg(target_arch = "x86_64")]
const FORKS: &[c_long] = &[SYS_fork, SYS_vfork];
/// `renameat`, `getrlimit` and `setrlimit`, which the `libc` crate does not always name on ARM64.
#[cfg(target_arch = "aarch64")]
const HARMLESS_ON_THIS_CPU: &[c_long] = &[38, 163, 164];
#[cfg(target_arch = "aarch64")]
const FORKS: &[c_long] = &[];

/// `PR_SVE_GET_VL`. On ARM64 with SVE, older JDKs die if they may not ask for it.
const GET_VECTOR_LENGTH: c_int = 51;

const ALL_BITS: c_int = !0;

const DENIAL: SeccompAction = SeccompAction::Errno(ENOSYS as u32);

/// The system calls that a filter matches, each with rules of which at least one must hold.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;

/// Puts the filters that `launch` needs on this process. Every program that it runs inherits them.
pub fn restrict_calls(launch: &Launch, rights: &Rights) -> Result<()> {
    ensure!(!is_32_bit(launch.program()), "a 32-bit program runs only with --unconfined");
    let limits = &launch.limits;
    if limits.stops_at_a_denied_call {
        trap_denied_calls()?;
    } else if limits.trace_signal.is_none() {
        // A run that should print a stack trace is not killed for this, or it would print none.
        trap_requests_above(limits.memory_bytes.max(*MOST_GRANTED))?;
    }
    allow_only_harmless_calls(rights.may_start_processes)
}

fn is_32_bit(program: &Path) -> bool {
    let mut start = [0; 5];
    let _ = File::open(program).and_then(|mut file| file.read_exact(&mut start));
    &start == b"\x7fELF\x01"
}

fn allow_only_harmless_calls(may_start_processes: bool) -> Result<()> {
    let calls = harmless_with_some_arguments(may_start_processes)?;
    let mut harmless = [HARMLESS, HARMLESS_ON_THIS_CPU].concat();
    if may_start_processes {
        harmless.extend(FORKS);
    }
    apply(&harmless, calls, SeccompAction::Allow, DENIAL)
}

fn harmless_with_some_arguments(may_start_processes: bool) -> Result<Calls> {
    let own = std::process::id() as c_int;
    let thread = if may_start_processes { 0 } else { CLONE_THREAD | CLONE_FILES };
    let plain_ioctls =
        [TCGETS, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as c_int);
    let calls = [
        (SYS_openat, opening(2)?),
        (SYS_clone, vec![rule([masked(0, thread | CLONE_NEWUSER, thread)?])?]),
        // Anonymous shared memory is denied: it outlives a program's mapping of its pages, so we
        // could not measure it.
        (SYS_mmap, vec![rule([masked(3, MAP_SHARED, 0)?])?, rule([masked(3, MAP_ANONYMOUS, 0)?])?]),
        // On ARM64 this is how a shell asks for its own group.
        (SYS_getpgid, one_of(0, &[0, own])?),
        (SYS_kill, one_of(0, &[own, 0, -own])?),
        (SYS_tgkill, one_of(0, &[own])?),
        (SYS_tkill, one_of(0, &[own])?),
        (SYS_prlimit64, one_of(0, &[0, own])?),
        (SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME, GET_VECTOR_LENGTH])?),
        (SYS_ioctl, one_of(1, &plain_ioctls)?),
        // The other commands of `fcntl` can lock files and send signals.
        (SYS_fcntl, one_of(1, &[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL])?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1)?),
    ];
    Ok(calls.into())
}

/// The ways to open a file, for a call that has its flags in `argument`.
fn opening(argument: u8) -> Result<Vec<SeccompRule>> {
    const ACCESS_MODE: c_int = 0b11;
    Ok(vec![
        // Landlock checks `O_TRUNC` only as part of opening for writing.
        rule([masked(argument, ACCESS_MODE | O_TRUNC, O_RDONLY)?])?,
        rule([masked(argument, ACCESS_MODE, O_WRONLY)?])?,
        rule([masked(argument, ACCESS_MODE, O_RDWR)?])?,
    ])
}

/// Kills this process with `SIGSYS` when it asks for more than `bytes` of memory at once. If the
/// call only failed, we would just see a crash elsewhere. Reserving addresses is still allowed.
fn trap_requests_above(bytes: u64) -> Result<()> {
    let is_huge = |argument: u8| SeccompCondition::new(argument, Qword, Gt, bytes);
    let is_writable = masked(2, PROT_WRITE, PROT_WRITE)?;
    let calls = Calls::from([
        (SYS_mmap, vec![rule([is_huge(1)?, is_writable, masked(3, MAP_NORESERVE, 0)?])?]),
        (SYS_mremap, vec![rule([is_huge(2)?])?]),
    ]);
    apply(&[], calls, SeccompAction::Trap, SeccompAction::Allow)
}

/// Ends this process with `SIGSYS` when it asks for a process, for shared memory or for a file with
/// no name. No library does any of that behind a program's back.
fn trap_denied_calls() -> Result<()> {
    let shared = MAP_SHARED | MAP_ANONYMOUS;
    let mut calls = Calls::from([
        (SYS_clone, vec![rule([masked(0, CLONE_THREAD, 0)?])?]),
        (SYS_mmap, vec![rule([masked(3, shared, shared)?])?]),
        (SYS_openat, vec![rule([masked(2, O_TMPFILE, O_TMPFILE)?])?]),
    ]);
    calls.extend(FORKS.iter().map(|&call| (call, Vec::new())));
    apply(&[], calls, SeccompAction::Trap, SeccompAction::Allow)
}

/// One of these rules holds if an argument is one of `values`.
fn one_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>> {
    values.iter().map(|&value| rule([masked(argument, ALL_BITS, value)?])).collect()
}

/// Holds if the bits of `mask` in an argument are those of `value`.
fn masked(argument: u8, mask: c_int, value: c_int) -> Result<SeccompCondition> {
    let comparison = if mask == ALL_BITS { Eq } else { MaskedEq(u64::from(mask as u32)) };
    Ok(SeccompCondition::new(argument, Dword, comparison, u64::from(value as u32))?)
}

fn rule<const N: usize>(conditions: [SeccompCondition; N]) -> Result<SeccompRule> {
    Ok(SeccompRule::new(conditions.into())?)
}

/// Installs a filter that lets the `allowed` calls pass, and treats any other by whether it matches
/// `calls`.
fn apply(
    allowed: &[c_long],
    calls: Calls,
    on_match: SeccompAction,
    otherwise: SeccompAction,
) -> Result<()> {
    let processor = std::env::consts::ARCH.try_into()?;
    let program = BpfProgram::try_from(SeccompFilter::new(calls, otherwise, on_match, processor)?)?;
    Ok(seccompiler::apply_filter(&adjusted(program, allowed))?)
}

/// The `program` that `seccompiler` made, with the changes that it has no option for.
fn adjusted(program: BpfProgram, allowed: &[c_long]) -> BpfProgram {
    let kill = step(BPF_RET, SECCOMP_RET_KILL_PROCESS, 0);
    let load_number = step(BPF_LD | BPF_W | BPF_ABS, 0, 0);
    // To fill a cache, the kernel first tries the filter on every system call number, which takes
    // longer than most runs. It stops at a step that reads an argument, so we begin with one.
    let mut steps = vec![step(BPF_LD | BPF_W | BPF_ABS, offset_of!(seccomp_data, args) as u32, 0)];
    for original in program {
        if original == kill {
            // `seccompiler` kills a program for a 32-bit call. We make it fail like any other.
            steps.push(step(BPF_RET, DENIAL.into(), 0));
        } else if original == load_number {
            steps.push(original);
            // The kernel compiles the filter for each run, so it should be short. An allowed call
            // takes two steps here, where `seccompiler` would take five.
            for &call in allowed {
                steps.push(step(BPF_JMP | BPF_JEQ, call as u32, 1));
                steps.push(step(BPF_RET, SECCOMP_RET_ALLOW, 0));
            }
        } else {
            steps.push(original);
        }
    }
    steps
}

fn step(code: u32, operand: u32, steps_skipped_if_false: u8) -> Step {
    Step { code: code as u16, k: operand, jt: 0, jf: steps_skipped_if_false }
}
