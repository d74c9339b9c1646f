//! Which files a confined program on Linux may open.
//!
//! Only Landlock's first version is used, and [`seccomp`](super::seccomp) denies the operations
//! that later versions guard. So every kernel enforces the same rules, and a test on a new kernel
//! is valid for old ones too.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use landlock::{ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus};
use landlock::{make_bitflags, path_beneath_rules};

use crate::check::sandbox::folder;
use crate::check::sandbox::rights::{Rights, SOLVERS};

/// Limits this process, and every program that it runs or starts, to the files in `rights`.
pub fn restrict(rights: &Rights) -> Result<()> {
    let readable = rights.all_readable().into_iter().flat_map(without_solvers);
    let writing = make_bitflags!(
        AccessFs::{ReadFile | ReadDir | WriteFile | MakeReg | MakeDir | RemoveFile | RemoveDir}
    );
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V1))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(ABI::V1)))?
        .add_rules(path_beneath_rules(rights.all_writable(), writing))?
        .restrict_self()?;
    ensure!(
        status.ruleset == RulesetStatus::FullyEnforced,
        "Landlock is missing or switched off. It came with Linux 5.13, but some later kernels are \
         built without it"
    );
    Ok(())
}

/// Landlock cannot exclude one file from a folder, so a folder that holds one of the [`SOLVERS`] is
/// replaced by its other entries. Links are left out, since a rule would follow them.
fn without_solvers(path: PathBuf) -> Vec<PathBuf> {
    let Ok(real) = path.canonicalize() else { return Vec::new() };
    if !SOLVERS.iter().any(|solver| solver.starts_with(&real)) {
        return vec![real];
    }
    let mut paths = Vec::new();
    for entry in folder::entries(real) {
        if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
            paths.extend(without_solvers(entry.path()));
        }
    }
    paths
}
