//! What a new process does between `fork` and `exec`. The order matters: the filter on system
//! calls comes last, since it denies calls that the steps before it make.
#![allow(unsafe_code)]

use std::convert::Infallible;
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;

use anyhow::{Context, Result, ensure};
use rustix::process::{self, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

use super::landlock;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use super::seccomp::restrict_calls;
use crate::check::sandbox::launch::Launch;
use crate::check::sandbox::unix::resources;

/// Returns only if something fails.
pub fn become_program(
    channel: &mut UnixStream,
    [stdin, stdout, stderr]: [OwnedFd; 3],
) -> Result<Infallible> {
    channel.write_all(&std::process::id().to_ne_bytes())?;
    let launch: Launch = serde_json::from_str(&io::read_to_string(channel)?)?;
    process::setpgid(None, None)?;
    resources::limit_this_process(&launch.limits);
    adopt_orphans();
    let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
    use_fixed_addresses();
    if let Some(rights) = &launch.rights {
        landlock::restrict(rights)?;
        close_inherited_files()?;
        give_up_capabilities()?;
        restrict_calls(&launch, rights)?;
    }
    Err(launch.command(stdin).stdout(stdout).stderr(stderr).exec().into())
}

/// A descendant of this process whose parent ends then becomes a child of this process.
pub fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// With fixed addresses, a program that misuses memory fails the same way each time.
fn use_fixed_addresses() {
    // SAFETY: the call takes no pointer.
    unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
}

/// Landlock does not look at files that are already open, such as those of the user's shell.
fn close_inherited_files() -> Result<()> {
    // SAFETY: the call takes no pointer, and closes nothing before `exec`.
    let closed =
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    ensure!(closed == 0, "cannot close inherited files");
    Ok(())
}

/// Root keeps only its power to ignore file permissions, since the source's headers may be in
/// another user's folder.
fn give_up_capabilities() -> Result<()> {
    let ignoring_permissions = CapabilitySet::DAC_OVERRIDE | CapabilitySet::DAC_READ_SEARCH;
    let kept = capabilities(None)?.effective & ignoring_permissions;
    let inheritable = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: kept, permitted: kept, inheritable })
        .context("cannot give up root's powers")
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn restrict_calls(_launch: &Launch, _rights: &crate::check::sandbox::rights::Rights) -> Result<()> {
    anyhow::bail!("there is no list of harmless system calls for this processor")
}
