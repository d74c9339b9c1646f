//! Makes a subject of a source. If the source names [closed paths](closed_paths), it may be built a
//! second time with those hidden, and the build that gets further on the first test is taken.

use anyhow::Result;

use super::runner::Judge;
use super::subject::Subject;
use super::test_set::TestSet;
use super::verdict::Verdict;
use crate::check::compile::{Build, Program, closed_paths};
use crate::check::sandbox::Supervisor;
use crate::check::source::{Language, Source};
use crate::check::spec::Allowance;

/// How far a solution gets on the first test, which is the sample unless the user gives the tests.
#[derive(PartialEq, PartialOrd)]
enum Start {
    DoesNotBuild,
    Builds,
    ReadsItsInput,
    Answers,
    Passes,
}

impl Subject {
    pub fn from_source(
        source: &Source,
        language: Language,
        tests: &TestSet,
        allowance: Allowance,
        supervisor: &Supervisor,
    ) -> Result<Build<Self>> {
        let build = |hidden_paths: Vec<String>| -> Result<Build<Self>> {
            let bytes = allowance.bytes();
            let build =
                Program::from_source(source.clone(), language, hidden_paths, bytes, supervisor)?;
            Ok(build.map(|program| Self::new(program, tests.problem, allowance)))
        };
        let as_written = build(Vec::new())?;
        if !supervisor.is_confining() {
            return Ok(as_written);
        }
        let closed = closed_paths::named_in(source, language);
        if closed.is_empty() {
            return Ok(as_written);
        }
        let start = start_of(&as_written, tests)?;
        if start == Start::Passes {
            return Ok(as_written);
        }
        let with_paths_hidden = build(closed)?;
        let gets_further = start_of(&with_paths_hidden, tests)? > start;
        Ok(if gets_further { with_paths_hidden } else { as_written })
    }
}

fn start_of(build: &Build<Subject>, tests: &TestSet) -> Result<Start> {
    let (Build::Built(subject), Some(first)) = (build, tests.ordinary().next()) else {
        return Ok(Start::DoesNotBuild);
    };
    let test_run = Judge::new(subject).run(first.test)?;
    Ok(if test_run.verdict == Verdict::Accepted {
        Start::Passes
    } else if !test_run.run.has_read_input {
        Start::Builds
    } else if test_run.run.stdout.is_empty() {
        Start::ReadsItsInput
    } else {
        Start::Answers
    })
}
