//! A second build of C or C++, with the address and undefined-behaviour sanitizers.
//!
//! It never gives a verdict. Many right programs read just outside an array, so a stray index
//! counts as the cause only if it is a write that tiny inputs do not provoke, or if the program
//! crashes or its answers change with the layout of the memory.

mod reports;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

use self::reports::{Event, Kind};
use super::OUT_OF_BOUNDS;
use super::inquiry::Inquiry;
use super::stale_state::MOST_SINGLE_RUNS;
use super::trace::{BOUNDS_ADVICE, stack_overflow};
use super::warnings::MISSING_RETURN;
use crate::input::{Case, Size};
use crate::tools::check::judge::{Judge, Test};
use crate::tools::check::program::Program;
use crate::tools::check::report::{Lead, Note};
use crate::tools::check::{Checkable, Verdict, rounds};
use crate::tools::generate::random::Random;
use crate::tools::process::{Excess, Limits, Run, TraceSignal};

const OPTIONS: &str = "halt_on_error=0:handle_abort=1:detect_leaks=0:alloc_dealloc_mismatch=0:\
    new_delete_type_mismatch=0:print_legend=0:quarantine_size_mb=16";
/// A sanitizer may hang, as it does on a global named `mmap`. What it has said by then is used.
const RUN_TIME: Duration = Duration::from_millis(1500);
const MEMORY_BYTES: u64 = 1 << 30;

const UNAVAILABLE: &str =
    "No sanitizer works with this compiler and source, so stray indexes go unseen.";

pub struct Sanitizer<'a> {
    program: &'a Program<'a>,
    /// `None` if there is nothing to build, or the build failed.
    built: OnceLock<Option<PathBuf>>,
    /// Set if it was built but does not run.
    is_broken: OnceLock<()>,
}

/// What the sanitizers saw on the failing input.
#[derive(Default)]
pub struct Misuse {
    pub cause: Option<Lead>,
    /// An index outside its array, whether it is the cause or not.
    pub stray_index: Option<Note>,
    /// Whether there is such an index that tiny inputs do not provoke.
    pub needs_the_size: bool,
    /// The lines of the calls in which the program was when its time ran out.
    pub interrupted_at: Vec<usize>,
    /// Whether this build ends well with another output, as only an undefined program can.
    pub changes_the_output: bool,
}

impl<'a> Sanitizer<'a> {
    pub fn new(program: &'a Program<'a>) -> Self {
        Self { program, built: OnceLock::new(), is_broken: OnceLock::new() }
    }

    /// Builds once. Whoever calls this meanwhile waits for that build.
    pub fn build(&self) -> Option<&PathBuf> {
        let build = || {
            let (compiler, arguments) = self.program.runnable.sanitized_build.as_ref()?;
            let path = self.program.workspace.executable("sanitized");
            let arguments = [&arguments[..], &["-o".into(), path.clone().into()]].concat();
            let run = compiler.run(&self.program.workspace, &arguments).ok()?;
            (run.has_ended_well() && path.is_file()).then_some(path)
        };
        self.built.get_or_init(build).as_ref()
    }

    pub fn remark(&self) -> Option<String> {
        let is_missed = self.build().is_none() || self.is_broken.get().is_some();
        (self.program.runnable.sanitized_build.is_some() && is_missed)
            .then(|| UNAVAILABLE.to_owned())
    }

    /// The kind and the line of each report on these `tests`. There are none without a sanitizer.
    pub fn reports<'t>(
        &self,
        tests: impl IntoIterator<Item = &'t Test>,
    ) -> Result<BTreeSet<(Kind, usize)>> {
        let mut reports = BTreeSet::new();
        for test in tests {
            let Some((run, events)) = self.run_text(&test.input)? else { break };
            let events =
                events.iter().filter(|event| event.kind != Kind::Abort || run.excess.is_none());
            reports.extend(events.map(|event| (event.kind, event.line)));
        }
        Ok(reports)
    }

    pub fn examine_failure<P: Checkable>(&self, inquiry: &Inquiry<P>) -> Result<Misuse> {
        let (judge, failure) = (inquiry.judge(), inquiry.smallest);
        let Some((run, mut events)) = self.run(&judge, failure.test.cases.clone())? else {
            return Ok(Misuse::default());
        };
        let is_interrupted =
            run.excess.is_some() && events.last().is_some_and(|event| event.kind == Kind::Abort);
        let interruption = if is_interrupted { events.pop() } else { None };
        let changes_the_output = run.has_ended_well() && run.stdout != failure.run.stdout;
        let first_of = |kind: Kind| events.iter().find(|event| event.kind == kind);

        let mut usual: Vec<(Kind, usize)> = Vec::new();
        if first_of(Kind::OutOfBounds).or(first_of(Kind::Undefined)).is_some() {
            let on_tiny = self.events(&judge, inquiry.probe_files[0].clone())?;
            usual.extend(on_tiny.iter().map(|event| (event.kind, event.line)));
        }
        let is_unusual = |event: &Event| !usual.contains(&(event.kind, event.line));
        let unusual =
            |kind: Kind| events.iter().find(|event| event.kind == kind && is_unusual(event));
        let has_unusual_write = |events: &[Event]| {
            events
                .iter()
                .any(|event| event.kind == Kind::OutOfBounds && event.is_write && is_unusual(event))
        };
        let has_crashed =
            failure.verdict == Verdict::RuntimeError && failure.run.status.code().is_none();
        let depends_on_memory = has_crashed || changes_the_output;
        let first_unusual = unusual(Kind::OutOfBounds);
        // An array that is too small is also written to, if only on the file before shrinking.
        let is_harmful = first_unusual.is_some()
            && (depends_on_memory
                || has_unusual_write(&events)
                || has_unusual_write(&self.events(&judge, inquiry.first.test.cases.clone())?));
        let stray = first_unusual.or(first_of(Kind::OutOfBounds));
        let cause = first_of(Kind::MissingReturn)
            .or(first_unusual.filter(|_| is_harmful))
            .or(first_of(Kind::RunawayRecursion)
                .filter(|_| failure.verdict != Verdict::WrongAnswer))
            .or(first_of(Kind::Crash).or(first_of(Kind::Abort)).filter(|_| has_crashed))
            .or(stray.filter(|_| depends_on_memory))
            .or(first_of(Kind::Crash))
            .or(unusual(Kind::Undefined));
        Ok(Misuse {
            cause: cause.map(lead),
            needs_the_size: first_unusual.is_some(),
            stray_index: stray.map(|event| note(event, "That may or may not be why it fails.")),
            interrupted_at: interruption.map(|event| event.calls).unwrap_or_default(),
            changes_the_output,
        })
    }

    /// Whether one of the failing cases, run alone, already provokes what happens on `line`.
    pub fn reports_on_a_single_case<P: Checkable>(
        &self,
        inquiry: &Inquiry<P>,
        line: Option<usize>,
    ) -> Result<bool> {
        let cases = &inquiry.smallest.test.cases;
        if !(2..=MOST_SINGLE_RUNS).contains(&cases.len()) {
            return Ok(true);
        }
        for case in cases {
            let events = self.events(&inquiry.judge(), vec![case.clone()])?;
            if events.iter().any(|event| Some(event.line) == line) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A stray index of an accepted solution, on the smallest and on the largest cases.
    pub fn examine_extremes<P: Checkable>(&self, judge: &Judge<P>) -> Result<Option<Note>> {
        let (mut random, side) = (Random::new(3), *P::FORMAT.judge_sides.end());
        let small = rounds::small_file::<P>(&mut random, 3);
        let largest = rounds::sized_file::<P>(&mut random, Size { rows: side, cols: side });
        for (cases, is_small) in [(small, true), (largest, false)] {
            let Some((run, events)) = self.run(judge, cases)? else { break };
            if let Some(event) = events.iter().find(|event| event.kind == Kind::OutOfBounds) {
                return Ok(Some(note(
                    event,
                    "That did no harm here, but may with a judge's compiler.",
                )));
            }
            if is_small && events.is_empty() && !run.has_ended_well() && run.stdout.is_empty() {
                let _ = self.is_broken.set(());
                break;
            }
        }
        Ok(None)
    }

    fn events<P: Checkable>(&self, judge: &Judge<P>, cases: Vec<Case>) -> Result<Vec<Event>> {
        Ok(self.run(judge, cases)?.map(|(_, events)| events).unwrap_or_default())
    }

    fn run<P: Checkable>(
        &self,
        _: &Judge<P>,
        cases: Vec<Case>,
    ) -> Result<Option<(Run, Vec<Event>)>> {
        self.run_text(&P::FORMAT.file(&cases))
    }

    fn run_text(&self, input: &str) -> Result<Option<(Run, Vec<Event>)>> {
        let Some(path) = self.build() else { return Ok(None) };
        let mut command = self.program.workspace.command(&[path.into()]);
        command
            .env("ASAN_OPTIONS", OPTIONS)
            .env("UBSAN_OPTIONS", "halt_on_error=0:print_stacktrace=0");
        let limits = Limits {
            idle: RUN_TIME,
            memory_bytes: MEMORY_BYTES,
            trace_signal: Some(TraceSignal::Abort),
            cpu: RUN_TIME,
            output_bytes: 1 << 20,
            stack_bytes: Some(crate::tools::check::language::stack_bytes(
                self.program.memory_bytes,
            )),
            file_bytes: None,
        };
        let Ok(execution) = self.program.run_as(command, input, limits) else {
            let _ = self.is_broken.set(());
            return self.program.workspace.supervisor.go_on().map(|()| None);
        };
        let run = execution.run;
        let events = reports::read(&run.stderr, self.program);
        if events.is_empty()
            && run.excess != Some(Excess::Output)
            && run.stderr.contains("Sanitizer")
            && run.stdout.is_empty()
        {
            let _ = self.is_broken.set(());
        }
        Ok(Some((run, events)))
    }
}

fn lead(event: &Event) -> Lead {
    let line = Some(event.line);
    match event.kind {
        Kind::OutOfBounds => {
            Lead::named(OUT_OF_BOUNDS, line, format!("{} {BOUNDS_ADVICE}", event.text))
        }
        Kind::MissingReturn => Lead::named("missing-return", line, MISSING_RETURN),
        Kind::RunawayRecursion => stack_overflow(line),
        Kind::Abort | Kind::Crash | Kind::Undefined => Lead::unnamed(line, &event.text),
    }
}

fn note(event: &Event, weight: &str) -> Note {
    Note::new(OUT_OF_BOUNDS, format!("{} {weight}", event.text)).at(Some(event.line))
}
