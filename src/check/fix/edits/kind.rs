//! What an edit says of the fault, if it mends it.

/// [`reasons`](super::reasons) has a sentence for each variant. The strings are pieces of code.
#[derive(Clone, PartialEq, Eq)]
pub enum EditKind {
    // An expression
    Operator,
    Negation,
    NeedlessTerm,
    /// An index was used before the condition on its bounds.
    TermOrder,
    MissingTerm(String),
    /// This element was used with no condition on its bounds.
    Bounds(String),
    Brackets,
    BracketsAndNegation,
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
    Reset(String),
    /// This statement inside a loop also had to run before the loop.
    AlsoBefore(String),
    PartlyCleared,
    /// This statement was missing around a call.
    Mark(String),
    /// Nothing ever took back a mark in this array.
    Unmark(String),

    // A declaration
    Size,
    Local(String),
    Shared,
    WiderType(String),
    Reference,
    FirstValue,
    SeparateRows,
    MacroBrackets,
    MacroLoop,
}

impl EditKind {
    /// Whether it changes how far a loop or an array reaches, or might.
    pub fn may_move_a_bound(&self) -> bool {
        use EditKind::{
            Name, NeedlessTerm, Number, OffByOne, Operator, PartlyCleared, Size, Traded,
        };
        matches!(
            self,
            Name | NeedlessTerm | Number | OffByOne | Operator | PartlyCleared | Size | Traded
        )
    }
}
