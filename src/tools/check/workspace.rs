//! The temporary folder of one solution.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use crate::support::text::shown;
use crate::tools::process::{Limits, Run, Supervisor};

pub const FOLDER_HINT: &str = "hint: make room there, or name another folder in TMPDIR";

/// The file that is a run's standard input, as seen from the folder in which it starts.
pub const INPUT_FROM_RUN_FOLDER: &str = "../input";

/// What a compiler or a solution needs beyond the system's own files and its workspace.
#[derive(Clone, Default)]
pub struct Access {
    /// Files, and folders with all that they hold.
    pub readable: Vec<PathBuf>,
    /// They are added to the fixed environment.
    pub variables: Vec<(OsString, OsString)>,
    /// Whether a run may start processes, as a sanitizer does. A compiler always may.
    pub may_start_processes: bool,
}

/// One run of a program.
pub struct Execution {
    pub run: Run,
    pub has_read_input: bool,
    /// The name and the text of the small files that it left in its folder.
    pub written_files: Vec<(String, String)>,
}

/// The `source` and its headers, for a compiler to read.
pub fn with_headers(source: &Path) -> Vec<PathBuf> {
    vec![source.to_owned()]
}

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

    /// Runs a compiler, confined. It starts where the user is, and may write only here.
    pub fn compile(&self, mut command: Command, access: &Access, limits: Limits) -> Result<Run> {
        command.envs(access.variables.iter().cloned());
        self.supervisor.run(command, Stdio::null(), limits)
    }

    /// Runs what was built, confined, in a fresh folder. Several threads may do so at once.
    pub fn run(
        &self,
        mut command: Command,
        access: &Access,
        input: &str,
        limits: Limits,
    ) -> Result<Execution> {
        let own = TempDir::new_in(self.folder.path())?;
        let folder = own.path().join("run");
        fs::create_dir(&folder)?;
        command.envs(access.variables.iter().cloned()).current_dir(&folder);
        let limits = Limits { file_bytes: Some(64 << 20), ..limits };
        let mut execution = self.run_on(command, &own, input, limits)?;
        for entry in fs::read_dir(folder)?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            execution.written_files.extend(fs::read_to_string(entry.path()).map(|it| (name, it)));
        }
        Ok(execution)
    }

    /// Runs the user's own command, or asks one of their tools a question, as their shell would.
    pub fn run_trusted(&self, command: Command, input: &str, limits: Limits) -> Result<Execution> {
        self.run_on(command, &TempDir::new_in(self.folder.path())?, input, limits)
    }

    fn run_on(
        &self,
        mut command: Command,
        own: &TempDir,
        input: &str,
        limits: Limits,
    ) -> Result<Execution> {
        fs::write(own.path().join("input"), input)?;
        let mut stdin = File::open(own.path().join("input"))?;
        command.env("RUST_BACKTRACE", "0");
        let run = self.supervisor.run(command, stdin.try_clone()?.into(), limits)?;
        Ok(Execution { run, has_read_input: stdin.stream_position()? > 0, written_files: vec![] })
    }
}
