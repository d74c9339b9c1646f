//! Decides which of the sanitizer's events caused a failure.
//!
//! Many right programs read just outside an array. So a stray index counts as the cause only if it
//! is a write that does not also happen on tiny inputs, or if the program crashes or its answers
//! change with the places of its variables in memory.

use super::events::{Event, EventKind};
use crate::check::diagnose::trace::{MESSAGE_CHARACTERS, stack_overflow};
use crate::check::finding::{Diagnosis, MistakeKind};
use crate::check::judge::{TestRun, Verdict};
use crate::support::text::clip;

/// What the sanitizer saw of one failure.
pub struct Evidence<'a> {
    /// The failing run of the real build, on the smallest input.
    pub failing_run: &'a TestRun,
    /// The events on that input.
    pub events: Vec<Event>,
    /// The events on the input that first failed. Shrinking may have turned a stray write into a
    /// read, or a shift that overflows into one that just fits.
    pub earlier: Vec<Event>,
    /// The events on a file of tiny cases. They are less likely to be the cause.
    pub usual: Vec<Event>,
    /// Whether the sanitizer's build ends well but prints something else than the real one.
    pub changes_the_output: bool,
}

impl Evidence<'_> {
    pub fn cause(&self) -> Option<&Event> {
        if let Some(event) = self.first(EventKind::MissingReturn) {
            return Some(event);
        }
        let depends_on_memory = self.has_crashed() || self.changes_the_output;
        let has_a_stray_write = self
            .all()
            .any(|event| event.is_write && self.is_unusual(event, EventKind::OutOfBounds));
        let is_wrong = self.failing_run.verdict == Verdict::WrongAnswer;
        let runaway = if is_wrong { None } else { self.first(EventKind::RunawayRecursion) };

        // Each candidate counts only under its condition, and the first that counts is the cause.
        let candidates = [
            // A recursion without end explains a crash by itself, unless a stray write set it off.
            (runaway, !has_a_stray_write),
            (self.unusual_index(), depends_on_memory || has_a_stray_write),
            (runaway, true),
            (self.first(EventKind::Crash), self.is_fatal()),
            (self.stray_index(), depends_on_memory),
            (self.all().find(|event| self.is_unusual(event, EventKind::Undefined)), true),
            (self.first(EventKind::Undefined), self.has_crashed()),
        ];
        candidates.into_iter().find_map(|(event, counts)| if counts { event } else { None })
    }

    /// The diagnosis for `event`. After a crash it quotes the last message, such as `std::bad_alloc`.
    pub fn diagnosis(&self, event: &Event) -> Diagnosis {
        let mut text = event.text.clone();
        if self.is_fatal() {
            let mut messages = self.failing_run.run.stderr.lines().map(str::trim);
            if let Some(last) = messages.rfind(|line| !line.is_empty()) {
                let last = clip(last, MESSAGE_CHARACTERS);
                text = text.followed_by(&format!("Its last message: {last}"));
            }
        }
        let line = event.line();
        match event.kind {
            EventKind::OutOfBounds => Diagnosis::named(MistakeKind::OutOfBounds, line, text),
            EventKind::MissingReturn => Diagnosis::named(MistakeKind::MissingReturn, line, text),
            EventKind::RunawayRecursion => stack_overflow(&event.calls),
            EventKind::Crash | EventKind::Interruption | EventKind::Undefined => {
                Diagnosis::unnamed(line, text)
            }
        }
    }

    pub fn first(&self, kind: EventKind) -> Option<&Event> {
        self.events.iter().find(|event| event.kind == kind)
    }

    /// An index outside its array that does not also occur on tiny inputs.
    pub fn unusual_index(&self) -> Option<&Event> {
        self.events.iter().find(|event| self.is_unusual(event, EventKind::OutOfBounds))
    }

    /// An index outside its array: an unusual one, if there is any.
    pub fn stray_index(&self) -> Option<&Event> {
        self.unusual_index().or(self.first(EventKind::OutOfBounds))
    }

    pub fn all(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().chain(&self.earlier)
    }

    /// Whether `event` is of this `kind`, and does not also happen on tiny inputs.
    fn is_unusual(&self, event: &Event, kind: EventKind) -> bool {
        let is_the_same = |usual: &Event| usual.kind == kind && usual.line() == event.line();
        event.kind == kind && !self.usual.iter().any(is_the_same)
    }

    /// Whether a signal ended the real build.
    fn has_crashed(&self) -> bool {
        let TestRun { verdict, run, .. } = self.failing_run;
        *verdict == Verdict::RuntimeError && run.status.code().is_none()
    }

    fn is_fatal(&self) -> bool {
        self.has_crashed() || self.failing_run.verdict == Verdict::MemoryLimit
    }
}
