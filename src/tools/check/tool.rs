//! The compilers and other tools that a check runs, and what to say when one is missing or broken.

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::workspace::{FOLDER_HINT, Workspace};
use crate::support::text::{escape, escape_lines, shown};
use crate::tools::process::{Limits, Run};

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

    /// Runs it with `arguments`. It is an error only if the machine is at fault.
    pub fn run(&self, workspace: &Workspace, arguments: &[OsString]) -> Result<Run> {
        let mut command = workspace.command(&self.words);
        // We read its messages, so they must be in English. File names keep the user's encoding.
        command.args(arguments).env("LANGUAGE", "C").env("LC_MESSAGES", "C");
        let run = match workspace.supervisor.run(command, Stdio::null(), TOOL_LIMITS) {
            Err(error) if error.is::<std::io::Error>() => bail!("{error:#}\nhint: {}", self.hint),
            run => run?,
        };
        let signs = ["No space left on device", "Disk quota exceeded", "File size limit exceeded"];
        let is_full = signs.iter().any(|sign| run.stderr.contains(sign));
        ensure!(
            run.status.success() || !is_full,
            "`{}` ran out of disk space in `{}`\n{FOLDER_HINT}",
            self.name(),
            shown(&workspace.path(""))
        );
        Ok(run)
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

/// The words of `text`, which white space parts.
pub fn words(text: &str) -> Words {
    text.split_whitespace().map(OsString::from).collect()
}

/// All that a tool printed, and whether it had to be stopped.
pub fn messages(run: &Run) -> String {
    let stopped = run.excess.map(|_| "(The compiler took too long or too much memory.)\n");
    format!("{}{}{}", run.stdout, run.stderr, stopped.unwrap_or_default())
}
