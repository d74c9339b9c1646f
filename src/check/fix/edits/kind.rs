//! What an edit says of the fault, if it mends it.

use crate::check::finding::MistakeKind;

/// [`reasons`](super::reasons) has a sentence for each variant. The strings are pieces of code.
#[derive(Clone, PartialEq, Eq)]
pub enum EditKind {
    // An expression
    Operator,
    Negation,
    NeedlessTerm,
    /// This element was used with an index out of bounds.
    Bounds(String),
    Parity,
    AbsoluteValue,
    Number,
    Direction,
    OffByOne,
    WideNumber,
    Name,
    Traded,
    Letter,
    OutputFormat,
    WhiteSpace,

    // A statement
    Needless,
    Misplaced,
    Indentation,
    OpensAFile,
    Keyword,
    /// This statement, which leaves a function or an iteration of a loop, was missing.
    Exit(String),
    /// A statement was run for every cell, and belongs behind this condition.
    Unguarded(String),
    /// A `continue` skipped this statement.
    Skipped(String),
    DroppedResult,
    MissingReturn,
    /// A line end was read as data.
    LineEnd,

    // A variable
    Reset(Vec<String>),
    PartlyCleared,
    /// This statement was missing around a call.
    Mark(String),
    /// Nothing ever took back a mark in this array.
    Unmark(String),

    // A declaration
    /// It carries its whole sentence.
    Size(String),
    Local(String),
    FirstValue,
    SeparateRows,
    MacroBrackets,
}

impl EditKind {
    /// Whether a tutor would give such an edit for this `mistake`.
    pub fn may_mend(&self, mistake: MistakeKind) -> bool {
        let mended = match self {
            Self::Reset(_) | Self::PartlyCleared => MistakeKind::StaleState,
            Self::Bounds(_) | Self::Size { .. } => MistakeKind::OutOfBounds,
            Self::Mark(_) => MistakeKind::StackOverflow,
            Self::MissingReturn => MistakeKind::MissingReturn,
            Self::OutputFormat => MistakeKind::OutputFormat,
            Self::WhiteSpace if mistake == MistakeKind::OutputFormat => mistake,
            Self::WhiteSpace | Self::LineEnd => MistakeKind::ReadsLineEnds,
            Self::Traded => MistakeKind::SwappedSides,
            Self::Exit(_) | Self::Skipped(_) => MistakeKind::AnswerCount,
            Self::Parity => MistakeKind::OfProblem("no-parity-prune"),
            Self::OpensAFile => MistakeKind::ReadsAFile,
            _ => return false,
        };
        mended == mistake
    }

    /// Whether it changes how far a loop or an array reaches, or might.
    pub fn may_move_a_bound(&self) -> bool {
        use EditKind::*;
        matches!(
            self,
            Name | NeedlessTerm | Number | OffByOne | Operator | PartlyCleared | Size(_) | Traded
        )
    }
}
