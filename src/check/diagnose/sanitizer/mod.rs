//! Runs a second build of C or C++, with the address and undefined-behaviour sanitizers. This build
//! never decides a verdict.

mod cause;
mod events;

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;

use self::cause::Evidence;
use self::events::Event;
pub use self::events::{EventKey, EventKind};
use crate::check::compile::stack_bytes;
use crate::check::finding::{Diagnosis, Note, NoteKind};
use crate::check::judge::{Failure, RandomFiles, Subject, Test, Verdict};
use crate::check::sandbox::{Limits, Run, TraceSignal};

const OPTIONS: &str = "halt_on_error=0:handle_abort=1:detect_leaks=0:alloc_dealloc_mismatch=0:\
    new_delete_type_mismatch=0:print_legend=0:quarantine_size_mb=16";
/// Programs that turn addresses into line numbers. Clang's default one is often not installed.
const SYMBOLIZERS: [&str; 3] = ["/usr/bin/addr2line", "/usr/bin/atos", "/usr/bin/llvm-symbolizer"];
/// The usual time limit of one run. A sanitizer may hang, as it does on a global named `mmap`, and then
/// we use what it has printed so far.
const RUN_TIME: Duration = Duration::from_millis(1500);

const UNAVAILABLE: &str =
    "No sanitizer works with this compiler and source, so stray indexes go unseen.";
const NO_LINES: &str =
    "The sanitizer gave no line. Clang needs `addr2line` or `llvm-symbolizer` for that.";

pub struct Sanitizer<'a> {
    subject: &'a Subject,
    /// The time limit of one run, and the signal that then makes it say where it was.
    time: Duration,
    trace_signal: Option<TraceSignal>,
    /// The first thing that went wrong with the sanitizer itself.
    trouble: OnceLock<&'static str>,
}

/// What the sanitizers saw on the failing input.
#[derive(Default)]
pub struct SanitizerFindings {
    pub cause: Option<Diagnosis>,
    /// The event behind that cause.
    pub event: Option<EventKey>,
    /// An index outside its array, whether it is the cause or not.
    pub stray_index: Option<StrayIndex>,
    /// The lines of all stray indexes, on the smallest and on the first failing input.
    pub stray_lines: Vec<usize>,
    /// Whether `stray_index` is unusual, which means that it does not also occur on tiny inputs.
    pub is_unusual: bool,
    /// The lines of the calls in which the program was when its time ran out.
    pub interrupted_at: Vec<usize>,
    /// Whether this build ends well but prints something else, which shows undefined behaviour.
    pub changes_the_output: bool,
}

impl SanitizerFindings {
    pub fn unusual_index(&self) -> Option<&StrayIndex> {
        if self.is_unusual { self.stray_index.as_ref() } else { None }
    }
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
        Self { line: event.line(), seen: event.text.seen.clone(), is_negative: event.is_negative }
    }

    /// A note on this index. `weight` is a sentence that says how much the index matters.
    pub fn note(&self, weight: &str, input: &str) -> Note {
        let text = format!("{} {weight}", self.seen);
        Note::new(NoteKind::OutOfBounds, text).at(self.line).on(input)
    }
}

impl<'a> Sanitizer<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        let trace_signal = Some(TraceSignal::Abort);
        Self { subject, time: RUN_TIME, trace_signal, trouble: OnceLock::new() }
    }

    /// A sanitizer that stops a run after this `time` at the latest, without asking where it was.
    pub fn stopped_after(self, time: Duration) -> Self {
        Self { time: time.min(RUN_TIME), trace_signal: None, ..self }
    }

    /// A sentence on what is wrong with the sanitizer itself.
    pub fn trouble(&self) -> Option<&'static str> {
        if self.subject.program.is_c_or_cpp() && self.subject.sanitized().is_none() {
            return Some(UNAVAILABLE);
        }
        self.trouble.get().copied()
    }

    /// The errors that the sanitizers report on `test`.
    pub fn errors(&self, test: &Test) -> Result<Vec<EventKey>> {
        let mut events = self.events(&test.input)?;
        events.retain(|event| event.kind != EventKind::Interruption);
        Ok(events.iter().map(Event::key).collect())
    }

    /// Looks for the cause of a `failure`. An event that also happens on the `tiny_file` is called
    /// usual, and is less likely to be the cause.
    pub fn examine_failure(&self, failure: &Failure, tiny_file: &str) -> Result<SanitizerFindings> {
        let failing_run = failure.smallest();
        let Some((run, events)) = self.run(&failing_run.test.input)? else {
            return Ok(SanitizerFindings::default());
        };
        // A different output proves nothing if the program's answers vary from run to run anyway.
        let changes_the_output = run.has_ended_well()
            && run.stdout != failing_run.run.stdout
            && !self.subject.history.is_unsteady();
        let mut evidence = Evidence {
            failing_run,
            events,
            earlier: Vec::new(),
            usual: Vec::new(),
            changes_the_output,
        };
        if failure.verdict() == Verdict::WrongAnswer {
            evidence.earlier = self.events(&failure.first.test.input)?;
        }
        let may_be_usual =
            |event: &Event| matches!(event.kind, EventKind::OutOfBounds | EventKind::Undefined);
        if evidence.all().any(may_be_usual) {
            evidence.usual = self.events(tiny_file)?;
        }

        let cause = evidence.cause();
        let interruption = evidence.first(EventKind::Interruption);
        Ok(SanitizerFindings {
            cause: cause.map(|event| evidence.diagnosis(event)),
            event: cause.map(Event::key),
            stray_index: evidence.stray_index().map(StrayIndex::of),
            stray_lines: self.stray_lines(&evidence, failure)?,
            is_unusual: evidence.unusual_index().is_some(),
            interrupted_at: interruption.map(|event| event.calls.clone()).unwrap_or_default(),
            changes_the_output,
        })
    }

    /// The `evidence` has the events on the first failing input only after a wrong answer.
    /// Otherwise that input is run now, if a stray index is the cause.
    fn stray_lines(&self, evidence: &Evidence, failure: &Failure) -> Result<Vec<usize>> {
        let is_stray = |event: &Event| event.kind == EventKind::OutOfBounds;
        let first_input = &failure.first.test.input;
        let is_examined = failure.verdict() == Verdict::WrongAnswer
            || *first_input == evidence.failing_run.test.input;
        let mut further = Vec::new();
        if !is_examined && evidence.cause().is_some_and(is_stray) {
            further = self.events(first_input)?;
        }
        let strays = evidence.all().chain(&further).filter(|event| is_stray(event));
        Ok(strays.filter_map(Event::line).collect())
    }

    /// Looks for a stray index in an accepted solution, on very small cases and on the largest.
    pub fn examine_extremes(&self) -> Result<Option<Note>> {
        let problem = self.subject.problem;
        let mut random = RandomFiles::new(problem, 3);
        for (cases, is_small) in [(random.small(3), true), (random.largest(), false)] {
            let input = problem.format().file(&cases);
            let Some((run, events)) = self.run(&input)? else { break };
            if let Some(event) = events.iter().find(|event| event.kind == EventKind::OutOfBounds) {
                let weight = "That did no harm here, but may on a judge.";
                return Ok(Some(StrayIndex::of(event).note(weight, &input)));
            }
            if is_small && events.is_empty() && !run.has_ended_well() && run.stdout.is_empty() {
                self.note_trouble(UNAVAILABLE);
                break;
            }
        }
        Ok(None)
    }

    fn events(&self, input: &str) -> Result<Vec<Event>> {
        Ok(self.run(input)?.map(|(_, events)| events).unwrap_or_default())
    }

    /// `None` if there is no build with sanitizers, or it cannot start.
    fn run(&self, input: &str) -> Result<Option<(Run, Vec<Event>)>> {
        let Some(program) = self.subject.sanitized() else { return Ok(None) };
        let limits = Limits {
            cpu: self.time,
            idle: self.time,
            memory_bytes: 1 << 30,
            stack_bytes: Some(stack_bytes(program.memory_bytes)),
            trace_signal: self.trace_signal,
            ..Limits::AMPLE
        };
        let mut variables = vec![("ASAN_OPTIONS", OPTIONS)];
        if let Some(path) = SYMBOLIZERS.into_iter().find(|path| Path::new(path).is_file()) {
            variables.push(("ASAN_SYMBOLIZER_PATH", path));
        }
        let Ok(run) = program.run_with(input, limits, &variables) else {
            program.supervisor().fail_if_interrupted()?;
            self.note_trouble(UNAVAILABLE);
            return Ok(None);
        };
        let events = events::read(&run, program);
        if events.is_empty() && run.stdout.is_empty() && run.stderr.contains("Sanitizer") {
            self.note_trouble(UNAVAILABLE);
        } else if events.iter().any(|event| event.calls.is_empty()) {
            self.note_trouble(NO_LINES);
        }
        Ok(Some((run, events)))
    }

    fn note_trouble(&self, sentence: &'static str) {
        self.trouble.get_or_init(|| sentence);
    }
}
