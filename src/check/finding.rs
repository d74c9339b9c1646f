//! What a check reports besides the verdict: a diagnosis and notes.

use serde::Serialize;

/// A mistake that `check` can name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MistakeKind {
    OtherProblem,
    ReadsAFile,
    OutputFormat,
    ReadsLineEnds,
    SwappedSides,
    StaleState,
    OutOfBounds,
    MissingReturn,
    StackOverflow,
    AnswerCount,
    NeverUnmarks,
    /// A mistake that belongs to one problem, with the name that the problem gives it.
    OfProblem(&'static str),
}

impl MistakeKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::OtherProblem => "other-problem",
            Self::ReadsAFile => "reads-a-file",
            Self::OutputFormat => "output-format",
            Self::ReadsLineEnds => "reads-line-ends",
            Self::SwappedSides => "swapped-sides",
            Self::StaleState => "stale-state",
            Self::OutOfBounds => "out-of-bounds",
            Self::MissingReturn => "missing-return",
            Self::StackOverflow => "stack-overflow",
            Self::AnswerCount => "answer-count",
            Self::NeverUnmarks => "never-unmarks",
            Self::OfProblem(name) => name,
        }
    }
}

/// The likely cause of a failure. It may name a mistake, a line, or both.
#[derive(Clone)]
pub struct Diagnosis {
    pub mistake: Option<MistakeKind>,
    pub line: Option<usize>,
    /// What happened, and how to mend it.
    pub text: String,
    /// Whether the diagnosis was derived from a fix, or may still be overruled by one.
    pub depends_on_the_fix: bool,
}

/// An observation about the solution. It never changes the verdict.
#[derive(Clone, Serialize)]
pub struct Note {
    pub name: &'static str,
    pub text: String,
    pub line: Option<usize>,
    /// The input on which it was observed, if it came from a run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
}

impl Diagnosis {
    pub fn named(mistake: MistakeKind, line: Option<usize>, text: impl Into<String>) -> Self {
        Self { mistake: Some(mistake), ..Self::unnamed(line, text) }
    }

    pub fn unnamed(line: Option<usize>, text: impl Into<String>) -> Self {
        Self { mistake: None, line, text: text.into(), depends_on_the_fix: false }
    }

    /// Whether no fix can change this diagnosis, so that it can be shown before the search for one.
    pub fn is_final(&self) -> bool {
        self.mistake.is_some() && !self.depends_on_the_fix
    }
}

impl Note {
    pub fn new(name: &'static str, text: impl Into<String>) -> Self {
        Self { name, text: text.into(), line: None, input: None }
    }

    pub fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    pub fn on(self, input: &str) -> Self {
        Self { input: Some(input.to_owned()), ..self }
    }
}
