//! The further files on which the sources of evidence try a solution.

use std::cell::OnceCell;

use anyhow::Result;

use crate::check::judge::{Cost, Failure, Judge, Pace, RandomFiles, Subject, TestRun};
use crate::check::spec::ProblemSpec;
use crate::input::Case;

/// What one source of evidence may spend on probes.
const BUDGET: Cost = 1200;
/// The small files hold about this many cases in all. The mixed ones have cases of any size.
const SMALL_CASES: usize = 90;
const MIXED_FILES: usize = 2;
/// On a case of so few cells, no search is slow and no recursion is deep.
const TINY_CELLS: usize = 24;

pub struct Probes<'a> {
    /// Its time limit is a few times what the solution has needed so far, so a hang costs little.
    pub impatient_judge: Judge<'a>,
    /// The first has only tiny cases, and the next ones have all sizes.
    pub files: Vec<Vec<Case>>,
    runs: OnceCell<Vec<TestRun>>,
}

impl<'a> Probes<'a> {
    pub fn new(subject: &'a Subject, pace: Pace) -> Self {
        let time = subject.timing.probe_time + 4 * pace.slowest;
        let impatient_judge = Judge::new(subject).with_shorter_limit(time);
        Self { impatient_judge, files: files(subject.problem), runs: OnceCell::new() }
    }

    pub fn subject(&self) -> &'a Subject {
        self.impatient_judge.subject
    }

    /// The impatient judge, with a fresh budget.
    pub fn judge(&self) -> Judge<'a> {
        self.impatient_judge.with_budget(BUDGET)
    }

    pub fn tiny_file(&self) -> String {
        self.subject().problem.format().file(&self.files[0])
    }

    /// The two runs of the `failure`, and runs on as many of the files as one budget allows. Those
    /// are made on the first call, and then kept.
    pub fn runs_with<'r>(&'r self, failure: &'r Failure) -> Result<Vec<&'r TestRun>> {
        let runs = match self.runs.get() {
            Some(runs) => runs,
            None => {
                let runs = self.run_the_files()?;
                self.runs.get_or_init(|| runs)
            }
        };
        Ok([failure.smallest(), &failure.first].into_iter().chain(runs).collect())
    }

    fn run_the_files(&self) -> Result<Vec<TestRun>> {
        let judge = self.judge();
        let mut runs = Vec::new();
        for cases in &self.files {
            if let Some(run) = judge.probe(cases.clone())? {
                runs.push(run);
            }
        }
        Ok(runs)
    }
}

/// Whether all cases of this run are tiny.
pub fn is_tiny(test_run: &TestRun) -> bool {
    test_run.test.cases.iter().all(|case| case.size().cells() <= TINY_CELLS)
}

fn files(problem: &'static ProblemSpec) -> Vec<Vec<Case>> {
    let mut random = RandomFiles::new(problem, 1);
    let mut files = Vec::new();
    let small_files = SMALL_CASES.div_ceil(problem.cases_per_file()).max(3);
    for side in [3, 4, 5].into_iter().cycle().take(small_files) {
        files.push(random.small(side));
    }
    for place in 1..=MIXED_FILES {
        files.insert(place, random.mixed());
    }
    for cases in &mut files {
        cases.retain(problem.is_quick);
    }
    files
}
