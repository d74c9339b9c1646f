//! What a judge says of a run.

use std::fmt;

use crate::tools::process::{Excess, Run};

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
        let actual = run.stdout.replace("\r\n", "\n");
        match run.excess {
            Some(Excess::Output) => Self::OutputLimit,
            Some(Excess::Memory) => Self::MemoryLimit,
            Some(Excess::Cpu | Excess::Idle) => Self::TimeLimit,
            None if !run.status.success() => Self::RuntimeError,
            None if actual == expected || Some(&*actual) == expected.strip_suffix('\n') => {
                Self::Accepted
            }
            None if visible(&actual) == visible(expected) => Self::Presentation,
            None => Self::WrongAnswer,
        }
    }

    /// The letters that judges print.
    pub fn code(self) -> &'static str {
        self.words().0
    }

    fn words(self) -> (&'static str, &'static str) {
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

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.code(), self.words().1)
    }
}
