//! The temporary folder of one solution, and the one way to run a program for it.
//!
//! ```text
//! build/              what is built. A compiler writes here, and a run only reads
//!     source/         the private copy of a C or C++ source and of its own files
//! ONE-FOR-EACH-RUN/
//!     input           its standard input
//!     run/            where it starts, and all that it may change
//! ```

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::folder::Folder;
use super::launch::Launch;
use super::limits::Limits;
use super::rights::Rights;
use super::run::{Excess, Run};
use super::supervisor::Supervisor;
use super::task::{Access, Task};
use super::{environment, toolchain_folders};

const BUILD: &str = "build";

/// How many bytes a solution and a compiler may write to files.
const RUN_BYTES: u64 = 64 << 20;
const COMPILER_BYTES: u64 = 256 << 20;

/// How the last error line of a C++, Rust or Python program ends when it runs out of memory.
const OUT_OF_MEMORY: [&str; 3] = ["std::bad_alloc", " bytes failed", "MemoryError"];

pub struct Workspace {
    folder: Folder,
    build: PathBuf,
    /// It is dropped after the folder, so that a Ctrl-C which it holds back leaves no file behind.
    pub supervisor: Supervisor,
}

impl Workspace {
    pub fn new(supervisor: &Supervisor) -> Result<Self> {
        let folder = Folder::new()?;
        Ok(Self { supervisor: supervisor.clone(), build: folder.make_folder(BUILD)?, folder })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.build.join(name)
    }

    /// Where a compiler is to put the program.
    pub fn executable(&self) -> PathBuf {
        self.path("solution").with_extension(std::env::consts::EXE_EXTENSION)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        self.folder.write(self.path(name), bytes)
    }

    pub fn make_folder(&self, name: impl AsRef<Path>) -> Result<PathBuf> {
        self.folder.make_folder(self.path(name))
    }

    /// `command_line` must not be empty. Several threads may run programs at once.
    pub fn run(
        &self,
        task: Task,
        command_line: &[OsString],
        access: &Access,
        input: &str,
        limits: Limits,
    ) -> Result<Run> {
        let folders = RunFolders::inside(&self.folder)?;
        let input = folders.input_file(input)?;
        let launch = self.launch(task, command_line, access, limits, &folders);
        let mut run = self.supervisor.run(launch, input)?;

        if task.is_untrusted() {
            run.stdout = toolchain_folders::hidden_in(run.stdout, &access.readable, &self.build);
            run.stderr = toolchain_folders::hidden_in(run.stderr, &access.readable, &self.build);
        }
        if matches!(task, Task::Compiler(_)) {
            // A confined linker cannot change permissions, so it cannot make its output executable.
            self.folder.unlock_all_in(BUILD);
        } else if run.excess.is_none() && says_it_ran_out_of_memory(&run) {
            run.excess = Some(Excess::Memory);
        }
        Ok(run)
    }

    fn launch(
        &self,
        task: Task,
        command_line: &[OsString],
        access: &Access,
        limits: Limits,
        folders: &RunFolders,
    ) -> Launch {
        let is_confined = task.is_untrusted() && self.supervisor.is_confining();
        let mut variables = environment::variables_for(task, &folders.writable, is_confined);
        variables.extend_from_slice(&access.variables);
        let (start_folder, file_bytes) = match task {
            Task::Command | Task::Question => (None, None),
            Task::Compiler(start) => (Some(start.into()), Some(COMPILER_BYTES)),
            Task::Solution => (Some(folders.writable.clone().into()), Some(RUN_BYTES)),
        };
        Launch {
            command_line: command_line.to_vec(),
            variables,
            folder: task.is_untrusted().then(|| folders.writable.clone().into()),
            start_folder,
            limits: Limits { file_bytes, ..limits },
            rights: self.rights(task, Path::new(&command_line[0]), access, folders),
        }
    }

    /// `None` for a task that is never confined.
    fn rights(
        &self,
        task: Task,
        program: &Path,
        access: &Access,
        folders: &RunFolders,
    ) -> Option<Rights> {
        let mut readable: Vec<OsString> = access.readable.iter().map(OsString::from).collect();
        if program.is_absolute() {
            readable.push(program.into());
        }
        readable.push(folders.outer.path().into());
        readable.push(self.build.clone().into());
        match task {
            Task::Command | Task::Question => None,
            Task::Compiler(_) => Some(Rights {
                readable,
                writable: vec![folders.writable.clone().into(), self.build.clone().into()],
                may_start_processes: true,
            }),
            Task::Solution => Some(Rights {
                readable,
                writable: vec![folders.writable.clone().into()],
                may_start_processes: access.may_start_processes,
            }),
        }
    }
}

/// The folders of one run, which go away when this is dropped.
struct RunFolders {
    /// It holds the input file and the writable folder.
    outer: Folder,
    writable: PathBuf,
}

impl RunFolders {
    fn inside(workspace: &Folder) -> Result<Self> {
        let outer = Folder::inside(workspace.path())?;
        let writable = outer.make_folder("run")?;
        Ok(Self { outer, writable })
    }

    /// The input is a file, as on a judge. Writing to a pipe would block if nothing read it.
    fn input_file(&self, input: &str) -> Result<File> {
        let path = self.outer.write("input", input)?;
        File::open(path).context("cannot open a temporary file")
    }
}

fn says_it_ran_out_of_memory(run: &Run) -> bool {
    let says_so = |line: &str| OUT_OF_MEMORY.iter().any(|end| line.ends_with(end));
    !run.status.success() && run.stderr.lines().rev().take(2).any(says_so)
}
