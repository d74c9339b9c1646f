//! The temporary folder of one solution, and the three ways to run a program for it.
//!
//! ```text
//! build/              the source's copy and its builds. A compiler writes here, a run only reads
//! ONE-FOR-EACH-RUN/
//!     input           its standard input
//!     run/            where it starts, and all that it may change
//! ```

mod headers;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

pub use self::headers::{HEADER_EXTENSIONS, with_headers};
pub use crate::tools::process::FOLDER_HINT;
use crate::tools::process::{Excess, Folder, Launch, Limits, Rights, Run, Supervisor};

const BUILD: &str = "build";

/// What a run and a compiler may write to files.
const RUN_BYTES: u64 = 64 << 20;
const COMPILER_BYTES: u64 = 256 << 20;

/// Through these a Java runtime takes options, whoever starts it. They could change a verdict.
pub const JAVA_OPTIONS: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
/// How the last words of C++, Rust and Python end when memory is refused.
const OUT_OF_MEMORY: [&str; 3] = ["std::bad_alloc", " bytes failed", "MemoryError"];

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
    /// The names of what it left in its folder.
    pub written_files: Vec<OsString>,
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

    /// Where a compiler is to put the program `name`.
    pub fn executable(&self, name: &str) -> PathBuf {
        self.path(&format!("{name}{}", std::env::consts::EXE_SUFFIX))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        self.folder.write(self.path(name), bytes)
    }

    pub fn make_folder(&self, name: &str) -> Result<PathBuf> {
        self.folder.make_folder(self.path(name))
    }

    /// `words` must not be empty.
    pub fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    }

    /// Runs a compiler, confined. It starts where the user is, and may write only here.
    pub fn compile(&self, mut command: Command, access: &Access, limits: Limits) -> Result<Run> {
        let own = Folder::inside(self.folder.path())?;
        let folder = own.make_folder("run")?;
        let search_path = std::env::var_os("PATH").map(|path| ("PATH".into(), path));
        add_variables(&mut command, access.variables.iter().cloned().chain(search_path));
        let mut rights = self.rights(&mut command, access, &folder);
        rights.writable.push(self.build.clone().into());
        rights.may_start_processes = true;
        let limits = Limits { file_bytes: Some(COMPILER_BYTES), ..limits };
        let (input, folder, rights) = (input_file(&own, "")?, Some(folder), Some(rights));
        let run = self.supervisor.run(Launch { command, input, limits, folder, rights })?;
        // A confined linker may not change a mode, not even that of its own output.
        self.folder.unlock_all_in(BUILD);
        Ok(run)
    }

    /// Runs what was built, confined, in a fresh folder. Several threads may do so at once.
    pub fn run(
        &self,
        mut command: Command,
        access: &Access,
        input: &str,
        limits: Limits,
    ) -> Result<Execution> {
        let own = Folder::inside(self.folder.path())?;
        let (folder, input) = (own.make_folder("run")?, input_file(&own, input)?);
        add_variables(command.current_dir(&folder), access.variables.iter().cloned());
        let mut rights = self.rights(&mut command, access, &folder);
        rights.readable.extend([self.build.clone().into(), own.path().into()]);
        let (limits, rights) = (Limits { file_bytes: Some(RUN_BYTES), ..limits }, Some(rights));
        let launch = Launch { command, input, limits, folder: Some(folder.clone()), rights };
        let execution = self.execute(launch)?;
        let left = fs::read_dir(folder).into_iter().flatten().flatten();
        Ok(Execution { written_files: left.map(|entry| entry.file_name()).collect(), ..execution })
    }

    /// Runs the user's own command, or asks one of their tools a question, as their shell would.
    pub fn run_trusted(
        &self,
        mut command: Command,
        input: &str,
        limits: Limits,
    ) -> Result<Execution> {
        let own = Folder::inside(self.folder.path())?;
        add_variables(&mut command, temporary_files_in(own.path()));
        let input = input_file(&own, input)?;
        self.execute(Launch { command, input, limits, folder: None, rights: None })
    }

    /// Gives `command` the fixed environment, and returns the rights of one that owns `folder`.
    fn rights(&self, command: &mut Command, access: &Access, folder: &Path) -> Rights {
        let fixed = [("PYTHONHASHSEED", "0"), ("LANG", "C.UTF-8")];
        add_variables(command, fixed.map(|(name, value)| (name.into(), value.into())));
        add_variables(command, temporary_files_in(folder));
        if self.supervisor.is_confining() {
            let places = [("HOME".into(), folder.into()), ("PATH".into(), "/usr/bin:/bin".into())];
            add_variables(command, places);
        }
        for name in JAVA_OPTIONS {
            if !sets(command, name.as_ref()) {
                command.env_remove(name);
            }
        }
        let program = Some(PathBuf::from(command.get_program())).filter(|path| path.is_absolute());
        Rights {
            readable: access.readable.iter().chain(&program).map(Into::into).collect(),
            writable: vec![folder.into()],
            may_start_processes: access.may_start_processes,
        }
    }

    fn execute(&self, mut launch: Launch) -> Result<Execution> {
        // No judge asks for a backtrace, and making one takes enough memory to hide the crash.
        launch.command.env("RUST_BACKTRACE", "0");
        let mut input = launch.input.try_clone()?;
        let mut run = self.supervisor.run(launch)?;
        let is_refusal = |line: &str| OUT_OF_MEMORY.iter().any(|end| line.ends_with(end));
        if !run.status.success() && run.stderr.lines().rev().take(2).any(is_refusal) {
            run.excess = run.excess.or(Some(Excess::Memory));
        }
        Ok(Execution { run, has_read_input: input.stream_position()? > 0, written_files: vec![] })
    }
}

/// The input comes from a file, as on a judge, so a program that reads nothing blocks nobody.
fn input_file(own: &Folder, input: &str) -> Result<File> {
    File::open(own.write("input", input)?).context("cannot open a temporary file")
}

/// Sets those `variables` that `command` does not set yet.
fn add_variables(command: &mut Command, variables: impl IntoIterator<Item = (OsString, OsString)>) {
    for (name, value) in variables {
        if !sets(command, &name) {
            command.env(name, value);
        }
    }
}

fn sets(command: &Command, variable: &OsStr) -> bool {
    command.get_envs().any(|(name, _)| name == variable)
}

fn temporary_files_in(folder: &Path) -> impl Iterator<Item = (OsString, OsString)> {
    let names: &[&str] = if cfg!(windows) { &["TEMP", "TMP"] } else { &["TMPDIR"] };
    names.iter().map(move |name| (name.into(), folder.into()))
}
