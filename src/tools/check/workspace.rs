//! The temporary folder of one solution.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use crate::support::text::shown;
use crate::tools::process::Supervisor;

pub const FOLDER_HINT: &str = "hint: make room there, or name another folder in TMPDIR";

pub struct Workspace<'a> {
    pub supervisor: &'a Supervisor,
    folder: TempDir,
}

impl<'a> Workspace<'a> {
    pub fn new(supervisor: &'a Supervisor) -> Result<Self> {
        let parent = Some(std::env::temp_dir()).filter(|parent| !parent.as_os_str().is_empty());
        let parent = parent.unwrap_or_else(|| "/tmp".into());
        match std::path::absolute(&parent).and_then(|at| TempDir::with_prefix_in("gridjudge-", at))
        {
            Ok(folder) => Ok(Self { supervisor, folder }),
            Err(error) => bail!(
                "cannot make a temporary folder in `{}`: {}\n{FOLDER_HINT}",
                shown(&parent),
                error.kind()
            ),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Where a compiler is to put the program `name`.
    pub fn executable(&self, name: &str) -> PathBuf {
        self.path(&format!("{name}{}", std::env::consts::EXE_SUFFIX))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path(name);
        match fs::write(&path, bytes) {
            Ok(()) => Ok(path),
            Err(error) => bail!("cannot write `{}`: {error}\n{FOLDER_HINT}", shown(&path)),
        }
    }

    pub fn make_folder(&self, name: &str) -> Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(&path)
            .with_context(|| format!("cannot make the temporary folder `{}`", shown(&path)))?;
        Ok(path)
    }

    /// A command whose own temporary files go into this folder.
    pub fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("TMPDIR", self.folder.path());
        command
    }
}
