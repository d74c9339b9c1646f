//! What a judge says of a run.

use std::fmt;

use crate::check::sandbox::{Excess, Run};

/// A later verdict is a worse one. The manual lists them in `docs/checking.md`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    Presentation,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn of(run: &Run, expected: &str) -> Self {
        let visible = |text: &str| text.split_whitespace().collect::<String>();
        match run.excess {
            Some(Excess::Output) => Self::OutputLimit,
            Some(Excess::Memory) => Self::MemoryLimit,
            Some(Excess::Cpu | Excess::Idle) => Self::TimeLimit,
            None if !run.status.success() => Self::RuntimeError,
            None if is_accepted(&run.stdout, expected) => Self::Accepted,
            None if visible(&run.stdout) == visible(expected) => Self::Presentation,
            None => Self::WrongAnswer,
        }
    }

    /// Whether the run was stopped because its time was up.
    pub fn is_time_out(self) -> bool {
        match self {
            Self::TimeLimit => true,
            Self::Accepted
            | Self::Presentation
            | Self::WrongAnswer
            | Self::MemoryLimit
            | Self::RuntimeError
            | Self::OutputLimit
            | Self::CompileError => false,
        }
    }

    pub fn is_out_of_time_or_memory(self) -> bool {
        self.is_time_out() || self == Self::MemoryLimit
    }

    /// The letters that judges print.
    pub fn code(self) -> &'static str {
        let (code, _) = self.code_and_name();
        code
    }

    fn code_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "Accepted"),
            Self::Presentation => ("PE", "Presentation Error"),
            Self::WrongAnswer => ("WA", "Wrong Answer"),
            Self::TimeLimit => ("TLE", "Time Limit Exceeded"),
            Self::MemoryLimit => ("MLE", "Memory Limit Exceeded"),
            Self::RuntimeError => ("RE", "Runtime Error"),
            Self::OutputLimit => ("OLE", "Output Limit Exceeded"),
            Self::CompileError => ("CE", "Compile Error"),
        }
    }
}

/// Whether `output` equals `expected`, apart from CRLF line ends and a missing last line end.
pub fn is_accepted(output: &str, expected: &str) -> bool {
    let output = output.replace("\r\n", "\n");
    output == expected || Some(&*output) == expected.strip_suffix('\n')
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (code, name) = self.code_and_name();
        write!(formatter, "{code}: {name}")
    }
}
