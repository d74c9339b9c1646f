//! The folder that gets a file for each reply.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::valid_names::portable;
use crate::support::text::shown;

pub struct ReplyFolder {
    path: PathBuf,
    /// The names in use, in lower case, since they may be copied to a system that ignores case.
    taken: HashSet<String>,
}

impl ReplyFolder {
    pub fn create(path: &Path) -> Result<Self> {
        let entries = fs::create_dir_all(path).and_then(|()| path.read_dir());
        let name = shown(path);
        let mut entries = entries.with_context(|| format!("--feedback cannot make `{name}`"))?;
        ensure!(entries.next().is_none(), "--feedback needs an empty folder, and `{name}` is not");
        Ok(Self { path: path.to_owned(), taken: HashSet::new() })
    }

    /// Writes a new file that is named after its `owner`.
    pub fn write(&mut self, owner: &str, text: &str) -> Result<()> {
        let stem = portable(owner);
        for number in 1.. {
            let name =
                if number == 1 { format!("{stem}.txt") } else { format!("{stem} ({number}).txt") };
            if !self.taken.insert(name.to_lowercase()) {
                continue;
            }
            let path = self.path.join(name);
            match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                written => {
                    return written.with_context(|| format!("cannot write `{}`", shown(&path)));
                }
            }
        }
        unreachable!("the names never run out")
    }
}
