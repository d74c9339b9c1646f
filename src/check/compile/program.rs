//! A solution that is ready to run.

use std::ffi::OsString;
use std::sync::Arc;

use anyhow::{Result, bail};

use super::build::{Build, Compiled, Purpose, Request};
use super::closed_paths;
use super::error::CompileError;
use super::place::Frame;
use super::toolchain::CommandLine;
use super::trace::Trace;
use crate::check::sandbox::{Access, Excess, Limits, Run, Supervisor, Task, Workspace, variable};
use crate::check::source::tokens::{Token, tokens};
use crate::check::source::{Language, Source};

/// The memory that a runtime may use for compiling and garbage collection, on top of its own size
/// and twice the limit. The runtime enforces the real limit, so ours is only a safety net.
const RUNTIME_SLACK_BYTES: u64 = 128 << 20;

pub struct Program {
    pub memory_bytes: u64,
    workspace: Arc<Workspace>,
    origin: Origin,
}

enum Origin {
    /// The user gave this command. It runs in their current folder.
    Command(CommandLine),
    Source(Box<Recipe>, Box<Compiled>),
}

/// What a program is built from.
struct Recipe {
    source: Source,
    purpose: Purpose,
    /// The paths that this build and all later ones [hide](closed_paths). Mostly there are none.
    hidden_paths: Vec<String>,
    /// The workspace of the first build, which all later ones share.
    shared_workspace: Arc<Workspace>,
}

impl Program {
    /// `command_line` must not be empty.
    pub fn from_command(
        command_line: &[OsString],
        memory_bytes: u64,
        supervisor: &Supervisor,
    ) -> Result<Self> {
        let workspace = Arc::new(Workspace::new(supervisor)?);
        Ok(Self { memory_bytes, workspace, origin: Origin::Command(command_line.to_vec()) })
    }

    pub fn from_source(
        source: Source,
        language: Language,
        hidden_paths: Vec<String>,
        memory_bytes: u64,
        supervisor: &Supervisor,
    ) -> Result<Build<Self>> {
        let workspace = Arc::new(Workspace::new(supervisor)?);
        let shared_workspace = Arc::clone(&workspace);
        let recipe = Recipe { source, purpose: Purpose::Verdict, hidden_paths, shared_workspace };
        let compile = |request: &Request| super::first_build(language, request);
        Self::build(recipe, language, memory_bytes, workspace, compile)
    }

    /// Builds the source again, or `text` in its place, with the same build settings.
    pub fn rebuild(&self, text: Option<String>, purpose: Purpose) -> Result<Build<Self>> {
        let Origin::Source(old_recipe, compiled) = &self.origin else {
            bail!("a command has no source");
        };
        let recipe = Recipe {
            source: match text {
                Some(text) => old_recipe.source.edited(text),
                None => old_recipe.source.clone(),
            },
            purpose,
            hidden_paths: old_recipe.hidden_paths.clone(),
            shared_workspace: Arc::clone(&old_recipe.shared_workspace),
        };
        let workspace = Arc::new(Workspace::new(self.supervisor())?);
        let compile = |request: &Request| Arc::clone(&compiled.settings).build(request);
        Self::build(recipe, compiled.language, self.memory_bytes, workspace, compile)
    }

    fn build(
        recipe: Recipe,
        language: Language,
        memory_bytes: u64,
        workspace: Arc<Workspace>,
        compile: impl FnOnce(&Request) -> Result<Build<Compiled>>,
    ) -> Result<Build<Self>> {
        let hidden_paths = &recipe.hidden_paths;
        let copy = if hidden_paths.is_empty() {
            &recipe.source
        } else {
            &closed_paths::hidden_in(&recipe.source, language.spelling(), hidden_paths)
        };
        let request = Request {
            source: copy,
            purpose: recipe.purpose,
            memory_bytes,
            workspace: &workspace,
            shared_workspace: &recipe.shared_workspace,
        };
        Ok(match compile(&request)? {
            Build::Built(compiled) => {
                let origin = Origin::Source(Box::new(recipe), Box::new(compiled));
                Build::Built(Self { memory_bytes, workspace, origin })
            }
            Build::Failed(error) => Build::Failed(CompileError {
                messages: closed_paths::restored(&error.messages, hidden_paths),
                first_error: closed_paths::restored(&error.first_error, hidden_paths),
                ..error
            }),
        })
    }

    pub fn supervisor(&self) -> &Supervisor {
        &self.workspace.supervisor
    }

    /// `None` for a command.
    pub fn source(&self) -> Option<&Source> {
        match &self.origin {
            Origin::Command(_) => None,
            Origin::Source(recipe, _) => Some(&recipe.source),
        }
    }

    /// The text of the source. It is empty for a command.
    pub fn text(&self) -> &str {
        self.source().map_or("", |source| &source.text)
    }

    /// What the build gave. `None` for a command.
    pub fn compiled(&self) -> Option<&Compiled> {
        match &self.origin {
            Origin::Command(_) => None,
            Origin::Source(_, compiled) => Some(compiled),
        }
    }

    pub fn command_line(&self) -> &[OsString] {
        match &self.origin {
            Origin::Command(command_line) => command_line,
            Origin::Source(_, compiled) => &compiled.command_line,
        }
    }

    /// The language that the source was built as. For a `.c` file, that may be C++.
    pub fn language(&self) -> Option<Language> {
        self.compiled().map(|compiled| compiled.language)
    }

    pub fn is_c_or_cpp(&self) -> bool {
        self.language().is_some_and(Language::is_c_or_cpp)
    }

    pub fn is_confined(&self) -> bool {
        self.source().is_some() && self.supervisor().is_confining()
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        match self.language() {
            Some(language) => tokens(self.text(), language.spelling()),
            None => Vec::new(),
        }
    }

    /// Reads the stack trace in `stderr`. The language of a command is unknown, so all are tried.
    pub fn read_trace(&self, stderr: &str) -> Option<Trace> {
        match self.language() {
            Some(language) => super::read_trace(language, stderr),
            None => Language::ALL.iter().find_map(|&language| super::read_trace(language, stderr)),
        }
    }

    /// The lines of those `frames` that lie in the source.
    pub fn own_lines(&self, frames: &[Frame]) -> Vec<usize> {
        let Origin::Source(recipe, compiled) = &self.origin else { return Vec::new() };
        let mut lines = Vec::new();
        for Frame { file_name, line } in frames {
            if *file_name == compiled.file_name && recipe.source.line(*line).is_some() {
                lines.push(*line);
            }
        }
        lines
    }

    /// Runs the program, with further `variables` in its environment.
    pub fn run_with(&self, input: &str, limits: Limits, variables: &[(&str, &str)]) -> Result<Run> {
        let mut access = match self.compiled() {
            Some(compiled) => compiled.access.clone(),
            None => Access::default(),
        };
        access.variables.extend(variables.iter().map(|&(name, value)| variable(name, value)));
        match &self.origin {
            Origin::Command(command_line) => {
                self.workspace.run(Task::Command, command_line, &access, input, limits)
            }
            Origin::Source(recipe, compiled) => {
                let mut run = self.run_compiled(compiled, &access, input, limits)?;
                // The temporary folder means nothing to a reader, and differs from check to check.
                if recipe.purpose != Purpose::Sanitizers {
                    let folder = self.workspace.path("");
                    run.stderr = run.stderr.replace(&*folder.to_string_lossy(), "");
                }
                run.stderr = closed_paths::restored(&run.stderr, &recipe.hidden_paths);
                Ok(run)
            }
        }
    }

    /// Runs what was built. The memory that its runtime needs does not count against it.
    fn run_compiled(
        &self,
        compiled: &Compiled,
        access: &Access,
        input: &str,
        mut limits: Limits,
    ) -> Result<Run> {
        if compiled.out_of_memory.is_some() {
            let twice_the_limit = limits.memory_bytes.saturating_mul(2);
            limits.memory_bytes = twice_the_limit.saturating_add(RUNTIME_SLACK_BYTES);
        }
        limits.memory_bytes = limits.memory_bytes.saturating_add(compiled.runtime_bytes);
        let start = |command_line: &[OsString]| {
            self.workspace.run(Task::Solution, command_line, access, input, limits)
        };
        let mut run = match start(&compiled.command_line) {
            Err(error) if error.is::<std::io::Error>() => {
                bail!("{error:#}\nhint: name a folder in TMPDIR in which programs may run")
            }
            run => run?,
        };
        // To collect garbage under a deep stack, Java 8 takes thirty times the stack's size. So an
        // endless recursion may hit the memory limit before it overflows. A small stack reveals it.
        if run.usage.peak_bytes > Some(limits.memory_bytes) {
            if let Some(command_line) = &compiled.on_a_small_stack {
                let second_run = start(command_line)?;
                if second_run.stderr.contains("StackOverflowError") {
                    run = second_run;
                }
            }
        }
        if compiled.out_of_memory.is_some_and(|message| run.stderr.contains(message)) {
            run.excess = Some(Excess::Memory);
        }
        if let Some(peak_bytes) = &mut run.usage.peak_bytes {
            *peak_bytes = peak_bytes.saturating_sub(compiled.runtime_bytes);
        }
        Ok(run)
    }
}
