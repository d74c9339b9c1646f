//! A solution that is ready to run.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Seek;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::language::{Built, Language, Request, Runnable};
use super::source::Source;
use super::tokens::{Token, tokens};
use super::workspace::Workspace;
use crate::tools::process::{Excess, Limits, Run, Supervisor};

/// A built source runs in this folder of its workspace.
const RUN_FOLDER: &str = "run";
/// The file that is a run's standard input, as seen from that folder.
pub const INPUT_FROM_RUN_FOLDER: &str = "../input";
/// The largest file that a built source may write.
const FILE_BYTES: u64 = 64 << 20;
/// What a runtime may need on top of its own size and twice the limit, for compiling and
/// collecting. It enforces the limit itself, so this only stops what gets around it.
const RUNTIME_SLACK_BYTES: u64 = 128 << 20;

pub struct Program<'a> {
    pub workspace: Workspace<'a>,
    pub runnable: Runnable,
    /// `None` for a command, which runs where the user is.
    pub origin: Option<(Source, &'static Language)>,
    pub memory_bytes: u64,
}

/// One run of a program.
pub struct Execution {
    pub run: Run,
    pub has_read_input: bool,
}

impl<'a> Program<'a> {
    /// `words` must not be empty.
    pub fn from_command(
        words: &[OsString],
        memory_bytes: u64,
        supervisor: &'a Supervisor,
    ) -> Result<Self> {
        let runnable = Runnable { words: words.to_vec(), ..Runnable::default() };
        Ok(Self { workspace: Workspace::new(supervisor)?, runnable, origin: None, memory_bytes })
    }

    /// The program, or the compiler's messages.
    pub fn build(
        source: Source,
        language: &'static Language,
        memory_bytes: u64,
        supervisor: &'a Supervisor,
    ) -> Result<Result<Self, String>> {
        let workspace = Workspace::new(supervisor)?;
        Ok(
            match (language.build)(&Request {
                source: &source,
                workspace: &workspace,
                memory_bytes,
            })? {
                Built::Runnable(runnable) => Ok(Self {
                    workspace,
                    runnable: *runnable,
                    origin: Some((source, language)),
                    memory_bytes,
                }),
                Built::CompileError(messages) => Err(messages),
            },
        )
    }

    /// The program that another `text` gives, if it builds.
    pub fn rebuilt(&self, text: String) -> Result<Option<Self>> {
        let Some((source, language)) = &self.origin else { return Ok(None) };
        Ok(Self::build(
            source.edited(text),
            language,
            self.memory_bytes,
            self.workspace.supervisor,
        )?
        .ok())
    }

    /// How many times the problem's limits its language gets.
    pub fn limit_factor(&self) -> u32 {
        self.origin.as_ref().map_or(1, |(_, language)| language.limit_factor)
    }

    pub fn source(&self) -> Option<&Source> {
        self.origin.as_ref().map(|(source, _)| source)
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        let of_source = self
            .origin
            .as_ref()
            .map(|(source, language)| tokens(&source.text, language.line_comment));
        of_source.unwrap_or_default()
    }

    /// The lines of those `frames` that lie in the source.
    pub fn own_lines(&self, frames: &[(String, usize)]) -> Vec<usize> {
        let is_own = |(file, line): &&(String, usize)| {
            *file == self.runnable.file_name
                && self.source().is_some_and(|source| source.line(*line).is_some())
        };
        frames.iter().filter(is_own).map(|&(_, line)| line).collect()
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Execution> {
        let command = self.workspace.command(&self.runnable.words);
        let Some(runtime) = &self.runnable.runtime else {
            return self.run_as(command, input, limits);
        };
        let memory_bytes = limits
            .memory_bytes
            .saturating_mul(2)
            .saturating_add(runtime.own_bytes + RUNTIME_SLACK_BYTES);
        let mut execution = self.run_as(command, input, Limits { memory_bytes, ..limits })?;
        let Run { usage, excess, stderr, .. } = &mut execution.run;
        usage.peak_bytes = usage.peak_bytes.map(|bytes| bytes.saturating_sub(runtime.own_bytes));
        if stderr.contains(runtime.out_of_memory) {
            *excess = Some(Excess::Memory);
        }
        Ok(execution)
    }

    /// Runs `command` as this program is run. The input comes from a file, as on a judge, so a
    /// program that reads nothing blocks nobody.
    pub fn run_as(
        &self,
        mut command: Command,
        input: &str,
        mut limits: Limits,
    ) -> Result<Execution> {
        let folder = self.workspace.make_folder(RUN_FOLDER)?;
        let mut stdin = File::open(self.workspace.write("input", input)?)
            .context("cannot open a temporary file")?;
        // No judge asks for a backtrace, and making one takes enough memory to hide the crash.
        command.env("RUST_BACKTRACE", "0");
        if self.origin.is_some() {
            command.current_dir(folder);
            limits.file_bytes = Some(FILE_BYTES);
        }
        match self.workspace.supervisor.run(command, stdin.try_clone()?.into(), limits) {
            Ok(run) => Ok(Execution { run, has_read_input: stdin.stream_position()? > 0 }),
            Err(error) if self.origin.is_some() && error.is::<std::io::Error>() => {
                bail!("{error:#}\nhint: name a folder in TMPDIR in which programs may run")
            }
            Err(error) => Err(error),
        }
    }

    /// The files that its runs have left in their folder.
    pub fn written_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.workspace.path(RUN_FOLDER)).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
    }
}
