//! The temporary folder of one solution, and the one way to run a program for it.
//!
//! ```text
//! build/              the source's copy and its builds. A compiler writes here, a run only reads
//! ONE-FOR-EACH-RUN/
//!     input           its standard input
//!     run/            where it starts, and all that it may change
//! ```

mod headers;

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use self::headers::{HEADER_EXTENSIONS, with_headers};

use crate::tools::process::{Excess, Folder, Launch, Limits, Rights, Run, Supervisor};

const BUILD: &str = "build";

/// What a run and a compiler may write to files.
const RUN_BYTES: u64 = 64 << 20;
const COMPILER_BYTES: u64 = 256 << 20;

/// Through these a Java runtime takes options, whoever starts it. They could change a verdict.
const JAVA_OPTIONS: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
/// We read a tool's messages, so they must be in English. File names keep their encoding.
const ENGLISH: [(&str, &str); 2] = [("LANGUAGE", "C"), ("LC_MESSAGES", "C")];
/// With these a program behaves alike for every user, and each time.
const STEADY: [(&str, &str); 2] = [("PYTHONHASHSEED", "0"), ("LANG", "C.UTF-8")];
/// How the last words of C++, Rust and Python end when memory is refused.
const OUT_OF_MEMORY: [&str; 3] = ["std::bad_alloc", " bytes failed", "MemoryError"];

/// What a compiler or a solution needs beyond the system's own files and its workspace.
#[derive(Clone, Default)]
pub struct Access {
    /// Files, and folders with all that they hold.
    pub readable: Vec<PathBuf>,
    /// They overrule the environment that it would have.
    pub variables: Vec<(OsString, OsString)>,
    /// Whether a run may start processes, as a sanitizer does. A compiler always may.
    pub may_start_processes: bool,
}

/// What a program is run as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    /// The user's own, as their shell would run it.
    Command,
    /// One of the user's tools, unconfined, so none of its words may come from a solution.
    Question,
    /// Confined. It starts where the user is, and may write only in the workspace.
    Compiler,
    /// What was built: confined, in a fresh folder.
    Solution,
}

pub struct Workspace<'a> {
    pub supervisor: &'a Supervisor,
    folder: Folder,
    build: PathBuf,
}

impl<'a> Workspace<'a> {
    pub fn new(supervisor: &'a Supervisor) -> Result<Self> {
        let folder = Folder::new()?;
        Ok(Self { supervisor, build: folder.make_folder(BUILD)?, folder })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.build.join(name)
    }

    /// Where a compiler is to put the program.
    pub fn executable(&self) -> PathBuf {
        self.path("solution").with_extension(std::env::consts::EXE_EXTENSION)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        self.folder.write(self.path(name), bytes)
    }

    pub fn make_folder(&self, name: &str) -> Result<PathBuf> {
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
        // The input comes from a file, as on a judge, so a program that reads nothing blocks nobody.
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
            Task::Compiler => (confined(&[&folder, &self.build], true), Some(COMPILER_BYTES)),
            Task::Solution => (confined(&[&folder], access.may_start_processes), Some(RUN_BYTES)),
        };
        let launch = Launch {
            words: words.to_vec(),
            variables: [self.environment(task, &folder), access.variables.clone()].concat(),
            folder: rights.is_some().then(|| folder.into()),
            starts_in_its_folder: task == Task::Solution,
            limits: Limits { file_bytes, ..limits },
            rights,
        };
        let mut run = self.supervisor.run(launch, input)?;
        let is_refusal = |line: &str| OUT_OF_MEMORY.iter().any(|end| line.ends_with(end));
        if task == Task::Compiler {
            // A confined linker may not change a mode, not even that of its own output.
            self.folder.unlock_all_in(BUILD);
        } else if !run.status.success() && run.stderr.lines().rev().take(2).any(is_refusal) {
            run.excess = run.excess.or(Some(Excess::Memory));
        }
        Ok(run)
    }

    /// The variables of a program that owns `folder`. A later one overrules an earlier one.
    fn environment(&self, task: Task, folder: &Path) -> Vec<(OsString, OsString)> {
        let is_confined =
            matches!(task, Task::Compiler | Task::Solution) && self.supervisor.is_confining();
        let is_inherited = |name: &OsString| match task {
            Task::Command => true,
            _ if is_confined => task == Task::Compiler && name == "PATH",
            _ => !JAVA_OPTIONS.iter().any(|options| name.eq_ignore_ascii_case(options)),
        };
        let mut variables = Vec::new();
        if is_confined {
            variables.extend([variable("HOME", folder), variable("PATH", "/usr/bin:/bin")]);
        }
        variables.extend(std::env::vars_os().filter(|(name, _)| is_inherited(name)));
        let fixed = match task {
            Task::Command => Vec::new(),
            Task::Question => ENGLISH.into(),
            Task::Compiler => [ENGLISH, STEADY].concat(),
            Task::Solution => STEADY.into(),
        };
        variables.extend(fixed.iter().map(|(name, value)| variable(name, value)));
        let temporary: &[&str] = if cfg!(windows) { &["TEMP", "TMP"] } else { &["TMPDIR"] };
        variables.extend(temporary.iter().map(|name| variable(name, folder)));
        // No judge asks for a backtrace, and making one takes enough memory to hide the crash.
        variables.push(variable("RUST_BACKTRACE", "0"));
        variables
    }
}

pub fn variable(name: &str, value: impl Into<OsString>) -> (OsString, OsString) {
    (name.into(), value.into())
}
