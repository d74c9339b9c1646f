//! Private temporary folders, which go away whatever a program has done to them.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::support::text::shown;

pub const FOLDER_PREFIX: &str = "gridjudge-";
pub const FOLDER_HINT: &str = if cfg!(windows) {
    "hint: make room there, or name another folder in TEMP and TMP"
} else {
    "hint: make room there, or name another folder in TMPDIR"
};
/// The disk space that even an empty file or folder takes.
const ENTRY_BYTES: u64 = 4096;

pub struct Folder(TempDir);

impl Folder {
    /// Makes a folder in the user's folder for temporary files.
    pub fn new() -> Result<Self> {
        let parent = std::env::temp_dir();
        if parent.as_os_str().is_empty() {
            return Self::inside(Path::new("/tmp"));
        }
        Self::inside(&parent)
    }

    pub fn inside(parent: &Path) -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(FOLDER_PREFIX);
        #[cfg(unix)]
        builder.permissions(owner_only());
        let made = std::path::absolute(parent).and_then(|absolute| builder.tempdir_in(absolute));
        made.map(Self).map_err(|error| failure("make a temporary folder in", parent, &error))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path().join(name);
        fs::write(&path, bytes).map_err(|error| failure("write", &path, &error))?;
        Ok(path)
    }

    pub fn make_folder(&self, name: impl AsRef<Path>) -> Result<PathBuf> {
        let path = self.path().join(name);
        fs::create_dir_all(&path).map_err(|error| failure("make the folder", &path, &error))?;
        Ok(path)
    }

    /// Lets the owner read, write and run everything in the folder `name`.
    pub fn unlock_all_in(&self, name: &str) {
        for entry in WalkDir::new(self.path().join(name)).into_iter().flatten() {
            if !entry.path_is_symlink() {
                unlock(entry.path());
            }
        }
    }
}

impl Drop for Folder {
    /// Unlocks every subfolder and moves it to the top, so that neither permissions nor deep
    /// nesting can keep `TempDir` from removing it.
    fn drop(&mut self) {
        let mut unread = vec![self.path().to_owned()];
        let mut moved = 0;
        unlock(self.path());
        while let Some(folder) = unread.pop() {
            for path in subfolders(folder) {
                unlock(&path);
                moved += 1;
                let at_top = self.path().join(format!("removed-{moved}"));
                unread.push(if fs::rename(&path, &at_top).is_ok() { at_top } else { path });
            }
        }
    }
}

/// A folder that is too deep to be measured counts as full.
pub fn holds_more_than(top: &Path, most_bytes: u64) -> bool {
    let mut unread = vec![top.to_owned()];
    let mut bytes = 0;
    while let Some(folder) = unread.pop() {
        unlock(&folder);
        let entries = match fs::read_dir(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            Err(_) => return true,
            Ok(entries) => entries,
        };
        for entry in entries.flatten() {
            let Ok(file) = entry.metadata() else { continue };
            if file.is_dir() {
                unread.push(entry.path());
            }
            bytes += file.len().max(ENTRY_BYTES);
            if bytes > most_bytes {
                return true;
            }
        }
    }
    false
}

/// What `folder` holds, as far as it can be read.
pub fn entries(folder: PathBuf) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// A link to a folder is not a subfolder.
fn subfolders(folder: PathBuf) -> Vec<PathBuf> {
    let is_folder = |entry: &fs::DirEntry| entry.file_type().is_ok_and(|kind| kind.is_dir());
    entries(folder).filter(is_folder).map(|entry| entry.path()).collect()
}

#[cfg(unix)]
fn unlock(path: &Path) {
    let _ = fs::set_permissions(path, owner_only());
}

#[cfg(not(unix))]
fn unlock(_path: &Path) {}

#[cfg(unix)]
fn owner_only() -> fs::Permissions {
    std::os::unix::fs::PermissionsExt::from_mode(0o700)
}

fn failure(action: &str, path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("cannot {action} `{}`: {}\n{FOLDER_HINT}", shown(path), error.kind())
}
