//! Which files a confined program on Linux may open.
//!
//! Only Landlock's first version is used, and [`seccomp`](super::seccomp) blocks the operations
//! that later versions guard. So every kernel enforces the same rules, and a test on a new kernel
//! is valid for old ones too.
#![allow(unsafe_code)]

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use landlock::{ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus};
use landlock::{make_bitflags, path_beneath_rules};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

use super::rights::{Rights, SOLVERS};

/// Limits this process, and every program that it runs or starts, to the files in `rights`.
pub fn restrict(rights: &Rights) -> Result<()> {
    let writing = make_bitflags!(
        AccessFs::{ReadFile | ReadDir | WriteFile | MakeReg | MakeDir | RemoveFile | RemoveDir}
    );
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V1))?
        .create()?
        .add_rules(path_beneath_rules(
            rights.all_readable().flat_map(without_solvers),
            AccessFs::from_read(ABI::V1),
        ))?
        .add_rules(path_beneath_rules(rights.all_writable(), writing))?
        .restrict_self()?;
    ensure!(
        status.ruleset == RulesetStatus::FullyEnforced,
        "Landlock is missing or switched off. It came with Linux 5.13, but some later kernels are \
         built without it"
    );

    // Landlock does not look at files that are already open, such as those of the user's shell.
    // SAFETY: the call takes no pointer, and closes nothing before `exec`.
    let closed =
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    ensure!(closed == 0, "cannot close inherited files");

    // Root keeps only its power to ignore file permissions, since the source's headers may be in
    // another user's folder.
    let kept = CapabilitySet::DAC_OVERRIDE | CapabilitySet::DAC_READ_SEARCH;
    let kept = capabilities(None)?.effective & kept;
    let inheritable = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: kept, permitted: kept, inheritable })
        .context("cannot give up root's powers")
}

/// Landlock cannot exclude one file from a folder, so a folder that holds one of the [`SOLVERS`] is
/// replaced by its other entries. Links are left out, since a rule would follow them.
fn without_solvers(path: PathBuf) -> Vec<PathBuf> {
    let Ok(real) = path.canonicalize() else { return Vec::new() };
    if !SOLVERS.iter().any(|solver| solver.starts_with(&real)) {
        return vec![real];
    }
    let entries = fs::read_dir(real).into_iter().flatten().flatten();
    let plain = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()));
    plain.flat_map(|entry| without_solvers(entry.path())).collect()
}
