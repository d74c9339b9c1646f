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

use super::{Excess, Folder, Launch, Limits, Rights, Run, Supervisor, toolchain_folders};

const BUILD: &str = "build";

/// How many bytes a solution and a compiler may write to files.
const RUN_BYTES: u64 = 64 << 20;
const COMPILER_BYTES: u64 = 256 << 20;

/// Every Java runtime reads options from these variables, which could change a verdict.
const JAVA_OPTIONS: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
/// We read a tool's messages, so they must be in English. File names keep their encoding.
const ENGLISH: [(&str, &str); 2] = [("LANGUAGE", "C"), ("LC_MESSAGES", "C")];
/// With these a program behaves alike for every user, and each time.
const FIXED_VARIABLES: [(&str, &str); 2] = [("PYTHONHASHSEED", "0"), ("LANG", "C.UTF-8")];
/// How the last error line of a C++, Rust or Python program ends when it runs out of memory.
const OUT_OF_MEMORY: [&str; 3] = ["std::bad_alloc", " bytes failed", "MemoryError"];

/// What a compiler or a solution needs beyond the system's own files and its workspace.
#[derive(Clone, Default)]
pub struct Access {
    /// Files, and folders with all that they hold.
    pub readable: Vec<PathBuf>,
    /// Environment variables that override the usual ones.
    pub variables: Vec<(OsString, OsString)>,
    /// Whether a run may start processes, as a sanitizer does. A compiler always may.
    pub may_start_processes: bool,
}

/// The role in which a program runs, which decides its rights and its environment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task<'a> {
    /// A command that the user gave. It runs as it would in their shell.
    Command,
    /// A compiler or interpreter that is asked about itself. It is not confined, so none of its
    /// arguments may come from a solution.
    Question,
    /// Confined. It starts in this folder of the workspace, and may write only in the workspace.
    Compiler(&'a Path),
    /// What was built: confined, in a fresh folder.
    Solution,
}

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

    /// `words` must not be empty. Several threads may run programs at once.
    pub fn run(
        &self,
        task: Task,
        words: &[OsString],
        access: &Access,
        input: &str,
        limits: Limits,
    ) -> Result<Run> {
        let own = Folder::inside(self.folder.path())?;
        let folder = own.make_folder("run")?;
        // The input is a file, as on a judge. Writing to a pipe would block if nothing read it.
        let input =
            File::open(own.write("input", input)?).context("cannot open a temporary file")?;
        let program = Some(Path::new(&words[0])).filter(|program| program.is_absolute());
        let readable = access.readable.iter().map(PathBuf::as_path).chain(program);
        let readable = readable.chain([own.path(), &self.build]).map(Into::into).collect();
        let confined = |writable: &[&Path], may_start_processes: bool| {
            let writable = writable.iter().map(Into::into).collect();
            Some(Rights { readable, writable, may_start_processes })
        };
        let (rights, file_bytes) = match task {
            Task::Command | Task::Question => (None, None),
            Task::Compiler(_) => (confined(&[&folder, &self.build], true), Some(COMPILER_BYTES)),
            Task::Solution => (confined(&[&folder], access.may_start_processes), Some(RUN_BYTES)),
        };
        let launch = Launch {
            words: words.to_vec(),
            variables: [self.environment(task, &folder), access.variables.clone()].concat(),
            start_folder: match task {
                Task::Command | Task::Question => None,
                Task::Compiler(start) => Some(start.into()),
                Task::Solution => Some(folder.clone().into()),
            },
            folder: rights.is_some().then(|| folder.into()),
            limits: Limits { file_bytes, ..limits },
            rights,
        };
        let mut run = self.supervisor.run(launch, input)?;
        if matches!(task, Task::Compiler(_) | Task::Solution) {
            let hide = |text| toolchain_folders::hidden_in(text, &access.readable, &self.build);
            run = Run { stdout: hide(run.stdout), stderr: hide(run.stderr), ..run };
        }
        let is_out_of_memory = |line: &str| OUT_OF_MEMORY.iter().any(|end| line.ends_with(end));
        if matches!(task, Task::Compiler(_)) {
            // A confined linker cannot change permissions, so it cannot make its output executable.
            self.folder.unlock_all_in(BUILD);
        } else if !run.status.success() && run.stderr.lines().rev().take(2).any(is_out_of_memory) {
            run.excess = run.excess.or(Some(Excess::Memory));
        }
        Ok(run)
    }

    /// The variables of a program that owns `folder`. A later one overrules an earlier one.
    fn environment(&self, task: Task, folder: &Path) -> Vec<(OsString, OsString)> {
        let is_confined =
            matches!(task, Task::Compiler(_) | Task::Solution) && self.supervisor.is_confining();
        let is_inherited = |name: &OsString| match task {
            Task::Command => true,
            _ if is_confined => false,
            _ => !JAVA_OPTIONS.iter().any(|options| name.eq_ignore_ascii_case(options)),
        };
        let mut variables = Vec::new();
        if is_confined {
            variables.extend([variable("HOME", folder), variable("PATH", "/usr/bin:/bin")]);
            variables.extend(["USER", "LOGNAME"].map(|name| variable(name, "judge")));
        }
        variables.extend(std::env::vars_os().filter(|(name, _)| is_inherited(name)));
        if matches!(task, Task::Compiler(_)) {
            variables
                .extend(std::env::join_paths(folders_in("PATH")).map(|it| variable("PATH", it)));
        }
        let fixed = match task {
            Task::Command => Vec::new(),
            Task::Question => ENGLISH.into(),
            Task::Compiler(_) => [ENGLISH, FIXED_VARIABLES].concat(),
            Task::Solution => FIXED_VARIABLES.into(),
        };
        variables.extend(fixed.iter().map(|(name, value)| variable(name, value)));
        let temporary: &[&str] = if cfg!(windows) { &["TEMP", "TMP"] } else { &["TMPDIR"] };
        variables.extend(temporary.iter().map(|name| variable(name, folder)));
        // No judge asks for a backtrace, and making one takes enough memory to hide the crash.
        variables.push(variable("RUST_BACKTRACE", "0"));
        variables
    }
}

/// The folders that the user's `variable` lists. They are made absolute, since a compiler starts in
/// another folder. An empty entry would mean the current folder, and is left out as a likely slip.
pub fn folders_in(variable: &str) -> Vec<PathBuf> {
    let value = std::env::var_os(variable).unwrap_or_default();
    std::env::split_paths(&value).filter_map(|folder| std::path::absolute(folder).ok()).collect()
}

pub fn variable(name: &str, value: impl Into<OsString>) -> (OsString, OsString) {
    (name.into(), value.into())
}
