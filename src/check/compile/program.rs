//! A solution that is ready to run.

use std::ffi::OsString;

use anyhow::{Context, Result, bail};

use super::{Build, Language, Purpose, Refusal, Request, Runnable, closed_paths};
use crate::check::judge::History;
use crate::check::sandbox::{Excess, Limits, Run, Supervisor, Task, Workspace, variable};
use crate::check::source::Source;
use crate::check::source::tokens::{Token, tokens};

/// The memory that a runtime may use for compiling and garbage collection, on top of its own size
/// and twice the limit. The runtime enforces the real limit, so ours is only a safety net.
const RUNTIME_SLACK_BYTES: u64 = 128 << 20;

pub struct Program<'a> {
    pub workspace: Workspace<'a>,
    pub runnable: Runnable,
    pub memory_bytes: u64,
    pub history: History,
    /// `None` if the solution is a command, which runs in the user's current folder.
    source: Option<Source>,
    purpose: Purpose,
    /// The paths that this build and all later ones [hide](closed_paths). Mostly there are none.
    hidden_paths: Vec<String>,
    /// The workspace of the first build, if this is a later one.
    home: Option<&'a Workspace<'a>>,
}

impl<'a> Program<'a> {
    /// If `words` is empty, the program is only a placeholder, and must be built before it is run.
    pub fn from_command(
        words: &[OsString],
        memory_bytes: u64,
        supervisor: &'a Supervisor,
    ) -> Result<Self> {
        Ok(Self {
            workspace: Workspace::new(supervisor)?,
            runnable: Runnable { words: words.to_vec(), ..Runnable::default() },
            memory_bytes,
            history: History::default(),
            source: None,
            purpose: Purpose::Verdict,
            hidden_paths: Vec::new(),
            home: None,
        })
    }

    pub fn from_source(
        source: Source,
        language: &Language,
        hidden_paths: Vec<String>,
        memory_bytes: u64,
        supervisor: &'a Supervisor,
    ) -> Result<Build<Self>> {
        let blank = Self::from_command(&[], memory_bytes, supervisor)?;
        Self { hidden_paths, ..blank }.built(source, language, |request| language.build(request))
    }

    /// Builds the source again, or `text` in its place, with the same build settings.
    pub fn rebuild(&self, text: Option<String>, purpose: Purpose) -> Result<Build<Program<'_>>> {
        let source = self.source().context("a command has no source")?;
        let source = text.map_or_else(|| source.clone(), |text| source.edited(text));
        let settings = self.runnable.settings.clone().context("a command has no settings")?;
        let blank = Program::from_command(&[], self.memory_bytes, self.workspace.supervisor)?;
        let home = self.home.or(Some(&self.workspace));
        let language = self.language().context("a command has no language")?;
        let blank = Program { purpose, home, hidden_paths: self.hidden_paths.clone(), ..blank };
        blank.built(source, language, |request| settings.build(request))
    }

    /// Completes this placeholder by building `source` in its workspace.
    fn built(
        self,
        source: Source,
        language: &Language,
        build: impl FnOnce(&Request) -> Result<Build<Runnable>>,
    ) -> Result<Build<Self>> {
        let Self { ref workspace, purpose, memory_bytes, .. } = self;
        let home = self.home.unwrap_or(workspace);
        let hide = || closed_paths::hidden_in(&source, language.spelling, &self.hidden_paths);
        let hidden = (!self.hidden_paths.is_empty()).then(hide);
        let copied = hidden.as_ref().unwrap_or(&source);
        Ok(match build(&Request { source: copied, purpose, memory_bytes, workspace, home })? {
            Build::Built(runnable) => Build::Built(Self { runnable, source: Some(source), ..self }),
            Build::Refused(refusal) => {
                let [messages, first_error] = [&refusal.messages, &refusal.first_error]
                    .map(|text| closed_paths::restored(text, &self.hidden_paths));
                Build::Refused(Refusal { messages, first_error, ..refusal })
            }
        })
    }

    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    /// The language that the source was built as. For a `.c` file, that may be C++.
    pub fn language(&self) -> Option<&'static Language> {
        Language::of(self.runnable.file_name.as_ref())
    }

    /// The factor by which the problem's limits are multiplied for the program's language.
    pub fn limit_factor(&self) -> u32 {
        self.language().map_or(1, |language| language.limit_factor)
    }

    pub fn is_confined(&self) -> bool {
        self.source.is_some() && self.workspace.supervisor.is_confining()
    }

    pub fn has_sanitizers(&self) -> bool {
        self.language().is_some_and(|language| language.has_sanitizers)
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        let both = self.source().zip(self.language());
        both.map(|(source, it)| tokens(&source.text, it.spelling)).unwrap_or_default()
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
    ) -> Result<Run> {
        let Runnable { ref words, runtime_bytes, out_of_memory, .. } = self.runnable;
        let mut access = self.runnable.access.clone();
        access.variables.extend(variables.iter().map(|&(name, value)| variable(name, value)));
        if self.source.is_none() {
            return self.workspace.run(Task::Command, words, &access, input, limits);
        }
        let slack =
            out_of_memory.map_or(0, |_| limits.memory_bytes.saturating_add(RUNTIME_SLACK_BYTES));
        limits.memory_bytes =
            limits.memory_bytes.saturating_add(slack).saturating_add(runtime_bytes);
        let start = |words| self.workspace.run(Task::Solution, words, &access, input, limits);
        let mut run = match start(words) {
            Err(error) if error.is::<std::io::Error>() => {
                bail!("{error:#}\nhint: name a folder in TMPDIR in which programs may run")
            }
            run => run?,
        };
        // To collect garbage under a deep stack, Java 8 takes thirty times the stack's size. So an
        // endless recursion may hit the memory limit before it overflows. A small stack reveals it.
        let was_stopped = run.usage.peak_bytes > Some(limits.memory_bytes);
        if let Some(words) = self.runnable.on_a_small_stack.as_ref().filter(|_| was_stopped) {
            let again = start(words)?;
            if again.stderr.contains("StackOverflowError") {
                run = again;
            }
        }
        if out_of_memory.is_some_and(|sign| run.stderr.contains(sign)) {
            run.excess = Some(Excess::Memory);
        }
        run.usage.peak_bytes = run.usage.peak_bytes.map(|it| it.saturating_sub(runtime_bytes));
        // The temporary folder means nothing to a reader, and differs from check to check.
        if self.purpose != Purpose::Sanitizers {
            run.stderr = run.stderr.replace(&*self.workspace.path("").to_string_lossy(), "");
        }
        run.stderr = closed_paths::restored(&run.stderr, &self.hidden_paths);
        Ok(run)
    }
}
