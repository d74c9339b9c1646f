//! A second build of C or C++, with the address and undefined-behaviour sanitizers.
//!
//! This build never decides a verdict. Many right programs read just outside an array, so such a
//! stray index counts as the cause only if it is a write that does not also happen on tiny inputs,
//! or if the program crashes or its answers change with the layout of the memory.

mod reports;

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

use self::reports::Event;
pub use self::reports::{EventKey, EventKind};
use super::trace::{MESSAGE_CHARACTERS, stack_overflow};
use crate::check::compile::{Program, Purpose, stack_bytes};
use crate::check::finding::{Diagnosis, MistakeKind, Note};
use crate::check::judge::{Test, Trial, Verdict, random_files};
use crate::check::sandbox::{Limits, Run, TraceSignal};
use crate::check::spec::ProblemSpec;
use crate::input::Size;
use crate::support::random::Random;
use crate::support::text::clip;

const OPTIONS: &str = "halt_on_error=0:handle_abort=1:detect_leaks=0:alloc_dealloc_mismatch=0:\
    new_delete_type_mismatch=0:print_legend=0:quarantine_size_mb=16";
/// Programs that turn addresses into line numbers. Clang's default one is often not installed.
const SYMBOLIZERS: [&str; 3] = ["/usr/bin/addr2line", "/usr/bin/atos", "/usr/bin/llvm-symbolizer"];
/// The time limit of one run. A sanitizer may hang, as it does on a global named `mmap`, and then
/// we use what it has printed so far.
const RUN_TIME: Duration = Duration::from_millis(1500);

const UNAVAILABLE: &str =
    "No sanitizer works with this compiler and source, so stray indexes go unseen.";
const NO_LINES: &str =
    "The sanitizer gave no line. Clang needs `addr2line` or `llvm-symbolizer` for that.";

pub struct Sanitizer<'a> {
    program: &'a Program<'a>,
    /// A text to build in place of the program's own.
    edited: Option<&'a str>,
    /// `None` if there is nothing to build, or the build failed.
    built: OnceLock<Option<Program<'a>>>,
    /// What is wrong with the sanitizer itself.
    trouble: OnceLock<&'static str>,
}

/// What the sanitizers saw on the failing input.
#[derive(Default)]
pub struct SanitizerFindings {
    pub cause: Option<Diagnosis>,
    /// What the sanitizer said of that cause.
    pub report: Option<EventKey>,
    /// An index outside its array, whether it is the cause or not.
    pub stray_index: Option<StrayIndex>,
    /// Whether that index is unusual, which means that it does not also occur on tiny inputs.
    pub is_unusual: bool,
    /// The lines of the calls in which the program was when its time ran out.
    pub interrupted_at: Vec<usize>,
    /// Whether this build ends well but prints something else, which shows undefined behaviour.
    pub changes_the_output: bool,
}

#[derive(Clone)]
pub struct StrayIndex {
    pub line: Option<usize>,
    /// A sentence on the index and its array.
    pub seen: String,
    pub is_negative: bool,
}

impl StrayIndex {
    fn of(event: &Event) -> Self {
        Self { line: event.line(), seen: event.text.clone(), is_negative: event.is_negative }
    }

    /// A note on this index. `weight` is a sentence that says how much the index matters.
    pub fn note(&self, weight: &str, input: &str) -> Note {
        let text = format!("{} {weight}", self.seen);
        Note::new(MistakeKind::OutOfBounds.name(), text).at(self.line).on(input)
    }
}

impl<'a> Sanitizer<'a> {
    pub fn new(program: &'a Program<'a>, edited: Option<&'a str>) -> Self {
        Self { program, edited, built: OnceLock::new(), trouble: OnceLock::new() }
    }

    /// Builds once. Whoever calls this meanwhile waits for that build.
    pub fn build(&self) -> Option<&Program<'a>> {
        let text = self.edited.map(str::to_owned);
        let rebuild = || self.program.rebuild(text, Purpose::Sanitizers);
        let build = || if self.program.has_sanitizers() { rebuild().ok()?.built() } else { None };
        self.built.get_or_init(build).as_ref()
    }

    pub fn remark(&self) -> Option<String> {
        let is_missed = self.program.has_sanitizers() && self.build().is_none();
        is_missed.then_some(UNAVAILABLE).or(self.trouble.get().copied()).map(str::to_owned)
    }

    /// The source that it builds.
    pub fn text(&self) -> &str {
        self.edited.or(self.program.source().map(|source| &*source.text)).unwrap_or_default()
    }

    pub fn reports(&self, test: &Test) -> Result<Vec<EventKey>> {
        let events = self.events(&test.input)?.into_iter();
        Ok(events
            .filter(|event| event.kind != EventKind::Interruption)
            .map(|event| event.report())
            .collect())
    }

    /// Looks for the cause of `failure`, which was shrunk from `first`. An event that also happens
    /// on the `tiny` file is called usual, and is less likely to be the cause.
    pub fn examine_failure(
        &self,
        failure: &Trial,
        first: &Trial,
        tiny: &str,
    ) -> Result<SanitizerFindings> {
        let Some((run, events)) = self.run(&failure.test.input)? else {
            return Ok(SanitizerFindings::default());
        };
        let first_of = |kind: EventKind| events.iter().find(|event| event.kind == kind);
        // The first failure is examined too, since shrinking may have turned a stray write into a
        // read, or a shift that overflows into one that just fits.
        let is_wrong = failure.verdict == Verdict::WrongAnswer;
        let earlier = if is_wrong { self.events(&first.test.input)? } else { Vec::new() };
        let all = || events.iter().chain(&earlier);
        let may_be_usual =
            all().any(|it| matches!(it.kind, EventKind::OutOfBounds | EventKind::Undefined));
        let usual = if may_be_usual { self.events(tiny)? } else { Vec::new() };
        let is_unusual = |event: &Event, kind: EventKind| {
            event.kind == kind
                && !usual.iter().any(|it| (it.kind, it.line()) == (kind, event.line()))
        };

        // A different output proves nothing if the program's answers vary from run to run anyway.
        let changes_the_output = run.has_ended_well()
            && run.stdout != failure.run.stdout
            && !self.program.history.is_unsteady();
        let has_crashed =
            failure.verdict == Verdict::RuntimeError && failure.run.status.code().is_none();
        let depends_on_memory = has_crashed || changes_the_output;
        let unusual_index = events.iter().find(|event| is_unusual(event, EventKind::OutOfBounds));
        let stray = unusual_index.or(first_of(EventKind::OutOfBounds));
        let has_a_stray_write =
            all().any(|it| it.is_write && is_unusual(it, EventKind::OutOfBounds));
        let is_fatal = has_crashed || failure.verdict == Verdict::MemoryLimit;
        // A recursion without end explains a crash by itself, unless a stray write set it off.
        let runaway = first_of(EventKind::RunawayRecursion).filter(|_| !is_wrong);
        let cause = first_of(EventKind::MissingReturn)
            .or(runaway.filter(|_| !has_a_stray_write))
            .or(unusual_index.filter(|_| depends_on_memory || has_a_stray_write))
            .or(runaway)
            .or(first_of(EventKind::Crash).filter(|_| is_fatal))
            .or(stray.filter(|_| depends_on_memory))
            .or(all().find(|event| is_unusual(event, EventKind::Undefined)))
            .or(first_of(EventKind::Undefined).filter(|_| has_crashed));
        Ok(SanitizerFindings {
            cause: cause.map(|event| diagnosis(event, is_fatal.then_some(&failure.run))),
            is_unusual: unusual_index.is_some(),
            stray_index: stray.map(StrayIndex::of),
            report: cause.map(Event::report),
            interrupted_at: first_of(EventKind::Interruption)
                .map_or(Vec::new(), |it| it.calls.clone()),
            changes_the_output,
        })
    }

    /// Looks for a stray index in an accepted solution, on very small cases and on the largest.
    pub fn examine_extremes(&self, problem: &'static ProblemSpec) -> Result<Option<Note>> {
        let (mut random, side) = (Random::new(3), *problem.format().judge_sides.end());
        let size = Size { rows: side, cols: side };
        let small = random_files::small_file(problem, &mut random, 3);
        let largest =
            random_files::file(problem, &mut random, problem.generator().families, |_| Some(size));
        for (cases, is_small) in [(small, true), (largest, false)] {
            let input = problem.format().file(&cases);
            let Some((run, events)) = self.run(&input)? else { break };
            if let Some(event) = events.iter().find(|event| event.kind == EventKind::OutOfBounds) {
                return Ok(Some(
                    StrayIndex::of(event)
                        .note("That did no harm here, but may on a judge.", &input),
                ));
            }
            if is_small && events.is_empty() && !run.has_ended_well() && run.stdout.is_empty() {
                let _ = self.trouble.set(UNAVAILABLE);
                break;
            }
        }
        Ok(None)
    }

    fn events(&self, input: &str) -> Result<Vec<Event>> {
        Ok(self.run(input)?.map(|(_, events)| events).unwrap_or_default())
    }

    fn run(&self, input: &str) -> Result<Option<(Run, Vec<Event>)>> {
        let Some(sanitized) = self.build() else { return Ok(None) };
        let limits = Limits {
            cpu: RUN_TIME,
            idle: RUN_TIME,
            memory_bytes: 1 << 30,
            stack_bytes: Some(stack_bytes(self.program.memory_bytes)),
            trace_signal: Some(TraceSignal::Abort),
            ..Limits::AMPLE
        };
        let mut variables = vec![("ASAN_OPTIONS", OPTIONS)];
        let symbolizer = SYMBOLIZERS.into_iter().find(|path| Path::new(path).is_file());
        variables.extend(symbolizer.map(|path| ("ASAN_SYMBOLIZER_PATH", path)));
        let Ok(run) = sanitized.run_with(input, limits, &variables) else {
            let _ = self.trouble.set(UNAVAILABLE);
            return self.program.workspace.supervisor.fail_if_interrupted().map(|()| None);
        };
        let events = reports::read(&run, sanitized);
        if events.is_empty() && run.stdout.is_empty() && run.stderr.contains("Sanitizer") {
            let _ = self.trouble.set(UNAVAILABLE);
        } else if events.iter().any(|event| event.calls.is_empty()) {
            let _ = self.trouble.set(NO_LINES);
        }
        Ok(Some((run, events)))
    }
}

/// The diagnosis for `event`, with the last message of the `crash`, such as `std::bad_alloc`.
fn diagnosis(event: &Event, crash: Option<&Run>) -> Diagnosis {
    let said =
        crash.and_then(|run| run.stderr.lines().map(str::trim).rfind(|line| !line.is_empty()));
    let said = said.map(|line| format!(" Its last message: {}", clip(line, MESSAGE_CHARACTERS)));
    let text = format!("{}{}", event.text, said.unwrap_or_default());
    match event.kind {
        EventKind::OutOfBounds => Diagnosis::named(MistakeKind::OutOfBounds, event.line(), text),
        EventKind::MissingReturn => {
            Diagnosis::named(MistakeKind::MissingReturn, event.line(), text)
        }
        EventKind::RunawayRecursion => stack_overflow(&event.calls),
        EventKind::Crash | EventKind::Interruption | EventKind::Undefined => {
            Diagnosis::unnamed(event.line(), text)
        }
    }
}
