//! A solution that is ready to run.

use std::ffi::OsString;

use anyhow::{Context, Result, bail};

use super::language::{Build, Language, Purpose, Request, Runnable};
use super::source::Source;
use super::tokens::{Token, tokens};
pub use super::workspace::INPUT_FROM_RUN_FOLDER;
use super::workspace::{self, Workspace};
use crate::tools::process::{Excess, Limits, Supervisor};

/// What a runtime may need on top of its own size and twice the limit, for compiling and
/// collecting. It enforces the limit itself, so this only stops what gets around it.
const RUNTIME_SLACK_BYTES: u64 = 128 << 20;

pub struct Program<'a> {
    pub workspace: Workspace<'a>,
    pub runnable: Runnable,
    pub memory_bytes: u64,
    /// `None` for a command, which runs where the user is.
    source: Option<Source>,
    pub origin: Option<((), &'static Language)>,
    purpose: Purpose,
    /// The workspace of the first build, if this is a later one.
    home: Option<&'a Workspace<'a>>,
}

impl<'a> Program<'a> {
    /// `words` must not be empty.
    pub fn from_command(
        words: &[OsString],
        memory_bytes: u64,
        supervisor: &'a Supervisor,
    ) -> Result<Self> {
        Ok(Self {
            workspace: Workspace::new(supervisor)?,
            runnable: Runnable { words: words.to_vec(), ..Runnable::default() },
            memory_bytes,
            source: None,
            origin: None,
            purpose: Purpose::Verdict,
            home: None,
        })
    }

    pub fn from_source(
        source: Source,
        language: &Language,
        memory_bytes: u64,
        supervisor: &'a Supervisor,
    ) -> Result<Build<Self>> {
        Self::from_command(&[], memory_bytes, supervisor)?.built(source, language.build)
    }

    /// The program that another `text` gives, by the recipe of this one. A command has none.
    pub fn rebuild(&self, text: String, purpose: Purpose) -> Result<Build<Program<'_>>> {
        self.by_recipe(self.source().context("a command has no source")?.edited(text), purpose)
    }

    /// The same source with sanitizers, if its language and its compiler have them.
    pub fn sanitized(&self) -> Result<Option<Program<'_>>> {
        let Some(source) = self.source().filter(|_| self.has_sanitizers()) else { return Ok(None) };
        Ok(self.by_recipe(source.clone(), Purpose::Sanitizers)?.built())
    }

    fn by_recipe(&self, source: Source, purpose: Purpose) -> Result<Build<Program<'_>>> {
        let recipe = self.runnable.recipe.clone().context("a command has no recipe")?;
        let blank = Program::from_command(&[], self.memory_bytes, self.workspace.supervisor)?;
        let home = self.home.or(Some(&self.workspace));
        Program { purpose, home, ..blank }.built(source, |request| recipe.follow(request))
    }

    /// This blank program, with what `build` makes of `source` in its workspace.
    fn built(
        self,
        source: Source,
        build: impl FnOnce(&Request) -> Result<Build<Runnable>>,
    ) -> Result<Build<Self>> {
        let Self { ref workspace, purpose, memory_bytes, .. } = self;
        let home = self.home.unwrap_or(workspace);
        Ok(match build(&Request { source: &source, purpose, memory_bytes, workspace, home })? {
            Build::Built(runnable) => Build::Built(Self {
                origin: Language::of(runnable.file_name.as_ref()).map(|it| ((), it)),
                runnable,
                source: Some(source),
                ..self
            }),
            Build::Refused(refusal) => Build::Refused(refusal),
        })
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    /// The one that it was built as, which for a `.c` file may be C++.
    pub fn language(&self) -> Option<&'static Language> {
        Language::of(self.runnable.file_name.as_ref())
    }

    /// How many times the problem's limits its language gets.
    pub fn limit_factor(&self) -> u32 {
        self.language().map_or(1, |language| language.limit_factor)
    }

    pub fn has_sanitizers(&self) -> bool {
        self.language().is_some_and(|language| language.has_sanitizers)
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        let both = self.source().zip(self.language());
        both.map(|(source, it)| tokens(&source.text, it.line_comment)).unwrap_or_default()
    }

    /// The lines of those `frames` that lie in the source.
    pub fn own_lines(&self, frames: &[(String, usize)]) -> Vec<usize> {
        let is_own = |(file, line): &&(String, usize)| {
            *file == self.runnable.file_name
                && self.source().is_some_and(|source| source.line(*line).is_some())
        };
        frames.iter().filter(is_own).map(|&(_, line)| line).collect()
    }

    /// A run with further `variables` in its environment.
    pub fn run_with(
        &self,
        input: &str,
        mut limits: Limits,
        variables: &[(&str, &str)],
    ) -> Result<workspace::Execution> {
        let Runnable { ref words, ref access, runtime_bytes, out_of_memory, .. } = self.runnable;
        let mut command = self.workspace.command(words);
        command.envs(variables.iter().copied());
        if self.source.is_none() {
            return self.workspace.run_trusted(command, input, limits);
        }
        let slack =
            out_of_memory.map_or(0, |_| limits.memory_bytes.saturating_add(RUNTIME_SLACK_BYTES));
        limits.memory_bytes =
            limits.memory_bytes.saturating_add(slack).saturating_add(runtime_bytes);
        let mut execution = match self.workspace.run(command, access, input, limits) {
            Err(error) if error.is::<std::io::Error>() => {
                bail!("{error:#}\nhint: name a folder in TMPDIR in which programs may run")
            }
            execution => execution?,
        };
        let run = &mut execution.run;
        run.usage.peak_bytes = run.usage.peak_bytes.map(|it| it.saturating_sub(runtime_bytes));
        if out_of_memory.is_some_and(|sign| run.stderr.contains(sign)) {
            run.excess = Some(Excess::Memory);
        }
        // The temporary folder means nothing to a reader, and differs from check to check.
        if self.purpose != Purpose::Sanitizers {
            run.stderr = run.stderr.replace(&*self.workspace.path("").to_string_lossy(), "");
        }
        Ok(execution)
    }
}

// What follows goes once its callers have moved to the methods above.

pub struct Execution {
    pub run: crate::tools::process::Run,
    pub has_read_input: bool,
}

impl<'a> Program<'a> {
    pub fn build(
        source: Source,
        language: &Language,
        memory_bytes: u64,
        supervisor: &'a Supervisor,
    ) -> Result<Result<Self, String>> {
        Ok(match Self::from_source(source, language, memory_bytes, supervisor)? {
            Build::Built(program) => Ok(program),
            Build::Refused(refusal) => Err(refusal.first_error),
        })
    }

    pub fn rebuilt(&self, text: String) -> Result<Option<Program<'_>>> {
        Ok(self.rebuild(text, Purpose::Verdict)?.built())
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Execution> {
        let execution = self.run_with(input, limits, &[])?;
        for (name, text) in execution.written_files {
            self.workspace.make_folder("written")?;
            self.workspace.write(&format!("written/{name}"), text)?;
        }
        Ok(Execution { run: execution.run, has_read_input: execution.has_read_input })
    }

    pub fn run_as(
        &self,
        command: std::process::Command,
        input: &str,
        limits: Limits,
    ) -> Result<workspace::Execution> {
        let access =
            workspace::Access { may_start_processes: true, ..self.runnable.access.clone() };
        self.workspace.run(command, &access, input, limits)
    }

    pub fn written_files(&self) -> Vec<std::path::PathBuf> {
        let entries = std::fs::read_dir(self.workspace.path("written")).into_iter().flatten();
        entries.flatten().map(|entry| entry.path()).collect()
    }
}
