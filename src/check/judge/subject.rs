//! The program under test.

use std::sync::OnceLock;

use anyhow::Result;

use super::history::History;
use super::timing::Timing;
use crate::check::compile::{Program, Purpose};
use crate::check::spec::{Allowance, ProblemSpec};

/// A program, with the problem that it should solve and the limits that it has. Several threads may
/// use one subject.
pub struct Subject {
    pub program: Program,
    pub problem: &'static ProblemSpec,
    pub allowance: Allowance,
    pub timing: Timing,
    pub history: History,
    sanitized: OnceLock<Option<Program>>,
}

impl Subject {
    pub fn new(program: Program, problem: &'static ProblemSpec, allowance: Allowance) -> Self {
        Self {
            timing: Timing::of(program.language(), program.text()),
            program,
            problem,
            allowance,
            history: History::default(),
            sanitized: OnceLock::new(),
        }
    }

    /// Builds `text` in place of the source, as the judge would. `None` if it does not compile.
    pub fn edited(&self, text: &str) -> Result<Option<Self>> {
        let build = self.program.rebuild(Some(text.to_owned()), Purpose::Verdict)?;
        Ok(build.built().map(|program| Self::new(program, self.problem, self.allowance)))
    }

    /// The same source, built with sanitizers. `None` if it is not C or C++, or that build fails.
    /// It is built once, and whoever calls this meanwhile waits for that build.
    pub fn sanitized(&self) -> Option<&Program> {
        if !self.program.is_c_or_cpp() {
            return None;
        }
        let build = || self.program.rebuild(None, Purpose::Sanitizers).ok()?.built();
        self.sanitized.get_or_init(build).as_ref()
    }
}
