//! The temporary folder of one solution, and the compilers that work in it.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::process::{Limits, Run, Supervisor};
use crate::text::{escape, escape_lines, shown};

const FOLDER_HINT: &str = "hint: make room there, or name another folder in TMPDIR";

const TOOL_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    idle: Duration::from_secs(30),
    memory_bytes: 2 << 30,
    output_bytes: 1 << 20,
    stack_bytes: None,
    file_bytes: None,
    trace_signal: None,
};

/// A program with its arguments.
pub type Words = Vec<OsString>;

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

    /// Runs `tool` with `arguments`. It is an error only if the machine is at fault.
    pub fn run_tool(&self, tool: &Tool, arguments: &[OsString]) -> Result<Run> {
        let mut command = self.command(&tool.words);
        // We read its messages, so they must be in English. File names keep the user's encoding.
        command.args(arguments).env("LANGUAGE", "C").env("LC_MESSAGES", "C");
        let run = match self.supervisor.run(command, Stdio::null(), TOOL_LIMITS) {
            Err(error) if error.is::<std::io::Error>() => bail!("{error:#}\nhint: {}", tool.hint),
            run => run?,
        };
        let signs = ["No space left on device", "Disk quota exceeded", "File size limit exceeded"];
        let is_full = signs.iter().any(|sign| run.stderr.contains(sign));
        ensure!(
            run.status.success() || !is_full,
            "`{}` ran out of disk space in `{}`\n{FOLDER_HINT}",
            tool.name(),
            shown(self.folder.path())
        );
        Ok(run)
    }
}

/// A compiler or an interpreter.
#[derive(Clone)]
pub struct Tool {
    pub words: Words,
    /// What to do if it is missing or broken.
    pub hint: String,
}

impl Tool {
    pub fn named(name: &str, hint: &str) -> Self {
        Self { words: vec![name.into()], hint: hint.to_owned() }
    }

    /// The command in `variable`, which may have arguments as it may for `make`, or else `default`.
    pub fn from_variable(variable: &str, default: &str) -> Result<Self> {
        let words = match std::env::var_os(variable) {
            Some(value) if Path::new(&value).is_file() => vec![value],
            _ => words_in(variable)?,
        };
        let words = if words.is_empty() { vec![default.into()] } else { words };
        Ok(Self { words, hint: format!("install `{default}`, or name a compiler in {variable}") })
    }

    pub fn name(&self) -> String {
        escape(&self.words[0].to_string_lossy())
    }

    /// The error for a tool that fails, in `run`, at work that nothing is wrong with.
    pub fn broken(&self, run: &Run) -> anyhow::Error {
        let said = escape_lines(messages(run).trim_end());
        let said = if said.is_empty() { said } else { format!(". It says:\n{said}") };
        let (name, hint) = (self.name(), &self.hint);
        anyhow::anyhow!("`{name}` does not work: it fails on an empty program{said}\nhint: {hint}")
    }
}

/// The words of an environment variable, as a shell would split them.
pub fn words_in(variable: &str) -> Result<Words> {
    let value = std::env::var_os(variable).unwrap_or_default();
    // On Windows a backslash parts folders, and escapes nothing.
    let value = value.to_string_lossy().replace('\\', if cfg!(windows) { "/" } else { "\\" });
    let words = shlex::split(&value).with_context(|| format!("a quote in {variable} is open"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// The words of `text`, which are parted by single spaces.
pub fn words(text: &str) -> Words {
    text.split_whitespace().map(OsString::from).collect()
}

/// All that a tool printed, and whether it had to be stopped.
pub fn messages(run: &Run) -> String {
    let stopped = run.excess.map(|_| "(The compiler took too long or too much memory.)\n");
    format!("{}{}{}", run.stdout, run.stderr, stopped.unwrap_or_default())
}
