//! What a check reports besides the verdict: a diagnosis and notes.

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
            Self::OfProblem(name) => name,
        }
    }
}

/// What a diagnosis or a note says: what was seen, and perhaps how to mend it.
#[derive(Clone)]
pub struct Wording {
    /// All that a hint tells.
    pub seen: String,
    /// The same, with the advice on mending.
    pub whole: String,
}

impl Wording {
    /// The `advice` may be empty.
    pub fn new(seen: impl Into<String>, advice: &str) -> Self {
        let seen = seen.into();
        let whole = if advice.is_empty() { seen.clone() } else { format!("{seen} {advice}") };
        Self { seen, whole }
    }

    /// Adds a `sentence` on something else that was seen.
    pub fn followed_by(&self, sentence: &str) -> Self {
        Self {
            seen: format!("{} {sentence}", self.seen),
            whole: format!("{} {sentence}", self.whole),
        }
    }

    pub fn told(&self, is_hint: bool) -> &str {
        if is_hint { &self.seen } else { &self.whole }
    }
}

impl<Text: Into<String>> From<Text> for Wording {
    fn from(seen: Text) -> Self {
        Self::new(seen, "")
    }
}

/// The likely cause of a failure. It may name a mistake, a line, or both.
#[derive(Clone)]
pub struct Diagnosis {
    pub mistake: Option<MistakeKind>,
    pub line: Option<usize>,
    pub text: Wording,
    /// Whether the diagnosis was derived from a fix, or may still be overruled by one.
    pub depends_on_the_fix: bool,
}

impl Diagnosis {
    pub fn named(mistake: MistakeKind, line: Option<usize>, text: impl Into<Wording>) -> Self {
        Self { mistake: Some(mistake), ..Self::unnamed(line, text) }
    }

    pub fn unnamed(line: Option<usize>, text: impl Into<Wording>) -> Self {
        Self { mistake: None, line, text: text.into(), depends_on_the_fix: false }
    }

    /// Whether no fix can change this diagnosis, so that it can be shown before the search for one.
    pub fn is_final(&self) -> bool {
        self.mistake.is_some() && !self.depends_on_the_fix
    }
}

/// What a note is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoteKind {
    OutOfBounds,
    CompilerWarning,
    FragileReading,
    NoFinalNewline,
    OtherDialect,
    PastLimits,
    /// A slow habit that belongs to one problem, with the name that the problem gives it.
    OfProblem(&'static str),
}

impl NoteKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::OutOfBounds => "out-of-bounds",
            Self::CompilerWarning => "compiler-warning",
            Self::FragileReading => "fragile-reading",
            Self::NoFinalNewline => "no-final-newline",
            Self::OtherDialect => "other-dialect",
            Self::PastLimits => "past-limits",
            Self::OfProblem(name) => name,
        }
    }
}

/// An observation about the solution. It never changes the verdict.
#[derive(Clone)]
pub struct Note {
    pub kind: NoteKind,
    pub text: Wording,
    pub line: Option<usize>,
    /// The input on which it was observed, if it came from a run.
    pub input: Option<String>,
}

impl Note {
    pub fn new(kind: NoteKind, text: impl Into<Wording>) -> Self {
        Self { kind, text: text.into(), line: None, input: None }
    }

    pub fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    pub fn on(self, input: &str) -> Self {
        Self { input: Some(input.to_owned()), ..self }
    }
}
