//! The steps of a check: a solution is built, graded on some tests, and then explained.

use anyhow::{Context, Result};

use crate::check::compile::{Build, Language, Program, closed_paths};
use crate::check::diagnose::{self, Findings, Sanitizer};
use crate::check::fix::{self, Failing, Progress};
use crate::check::judge::{Judge, LongRuns, NamedTest, Pace, Tests, Trial, Verdict};
use crate::check::report::{CUT_SHORT, Ending, Failure, Note, Report, Tally};
use crate::check::sandbox::Supervisor;
use crate::check::source::Source;
use crate::check::spec::Allowance;
use crate::check::{Settings, Solution, Stage, shrink};
use crate::support::text::shown;

const NO_FINAL_NEWLINE: &str = "The last line of the output has no line end. ZOJ, Luogu, Hydro and \
    HUSTOJ accept that; HDU's rule is not confirmed.";

/// A solution after its build. The compiler may have refused it.
pub struct Built<'a> {
    program: Build<Program<'a>>,
    allowance: Allowance,
    /// `None` if the solution is a command and not a source file.
    source: Option<Source>,
}

/// How far a solution gets on the first test, which is the sample unless the user gives the tests.
#[derive(PartialEq, PartialOrd)]
enum Start {
    DoesNotBuild,
    Builds,
    ReadsItsInput,
    Answers,
    Passes,
}

/// What running the tests showed.
pub struct Grade {
    pub verdict: Verdict,
    pub tally: Tally,
    /// The first failure and the name of its file. A `PE` counts only if nothing worse turns up.
    failure: Option<(String, Trial)>,
    pace: Pace,
    lacks_final_newline: bool,
}

impl Grade {
    fn new(verdict: Verdict) -> Self {
        let (tally, pace) = (Tally::default(), Pace::default());
        Self { verdict, tally, failure: None, pace, lacks_final_newline: false }
    }

    fn record(&mut self, name: String, trial: Trial) {
        self.tally.files += 1;
        self.tally.cases += trial.test.cases.len();
        if trial.verdict == Verdict::Accepted {
            self.tally.passed += 1;
            self.lacks_final_newline |=
                !trial.test.expected.is_empty() && !trial.run.stdout.ends_with('\n');
        } else if !self.has_failed() && trial.verdict > self.verdict {
            (self.verdict, self.failure) = (trial.verdict, Some((name, trial)));
        }
    }

    /// Whether no later file can change the verdict.
    fn has_failed(&self) -> bool {
        self.verdict > Verdict::Presentation
    }

    /// This grade's verdict and failure, with the counts and measurements of `other`.
    pub fn with_tally_of(self, other: Self) -> Self {
        Self { tally: other.tally, ..self }
    }
}

impl<'a> Built<'a> {
    pub fn new(
        solution: &Solution,
        settings: &Settings,
        supervisor: &'a Supervisor,
    ) -> Result<Self> {
        match solution {
            Solution::Command(words) => {
                let allowance = allowance(settings, 1);
                let program = Program::from_command(words, allowance.bytes(), supervisor)?;
                Ok(Self { program: Build::Built(program), allowance, source: None })
            }
            Solution::Source { path, name } => {
                let language = Language::of(path)
                    .with_context(|| format!("cannot build `{}`", shown(path)))?;
                let source = Source { name: name.clone(), ..Source::read(path)? };
                Self::from_source(source, language, settings, supervisor)
            }
        }
    }

    pub(super) fn from_source(
        source: Source,
        language: &Language,
        settings: &Settings,
        supervisor: &'a Supervisor,
    ) -> Result<Self> {
        let allowance = allowance(settings, language.limit_factor);
        let build = |hidden_paths: Vec<String>| -> Result<Self> {
            let bytes = allowance.bytes();
            let program =
                Program::from_source(source.clone(), language, hidden_paths, bytes, supervisor)?;
            Ok(Self { program, allowance, source: Some(source.clone()) })
        };
        let as_written = build(Vec::new())?;
        let closed = closed_paths::named_in(&source, language);
        if closed.is_empty() || !supervisor.is_confining() {
            return Ok(as_written);
        }
        // A closed path is hidden only if the source fails with it, and gets further without it.
        let start = as_written.start_on(&settings.tests)?;
        if start == Start::Passes {
            return Ok(as_written);
        }
        let with_paths_hidden = build(closed)?;
        let gets_further = with_paths_hidden.start_on(&settings.tests)? > start;
        Ok(if gets_further { with_paths_hidden } else { as_written })
    }

    fn start_on(&self, tests: &Tests) -> Result<Start> {
        let (Build::Built(program), Some(first)) = (&self.program, tests.each().next()) else {
            return Ok(Start::DoesNotBuild);
        };
        let trial = Judge::new(tests.problem, program, self.allowance.time).run(first.test)?;
        Ok(match trial.verdict {
            Verdict::Accepted => Start::Passes,
            _ if trial.run.has_read_input && !trial.run.stdout.is_empty() => Start::Answers,
            _ if trial.run.has_read_input => Start::ReadsItsInput,
            _ => Start::Builds,
        })
    }

    /// Whether a program with this `grade` does not even try to solve the problem: it solves
    /// another one, or ends normally without an answer, as a generator of tests does.
    pub fn is_for_something_else(&self, grade: &Grade, settings: &Settings) -> Result<bool> {
        let (Build::Built(program), Some((_, trial))) = (&self.program, &grade.failure) else {
            return Ok(false);
        };
        if grade.tally.passed > 0 {
            return Ok(false);
        }
        let problem = settings.tests.problem;
        // The numbers that a generator prints may look like answers.
        let has_answers = !(problem.answers_in)(&trial.run.stdout).is_empty()
            && (trial.run.has_read_input || trial.has_the_judges_form());
        if trial.run.has_ended_well() && !has_answers {
            return Ok(true);
        }
        let judge = Judge::new(problem, program, self.allowance.time);
        Ok(diagnose::other_problem_solved(&judge, settings.problems)?.is_some())
    }

    /// Grades and explains. The build with sanitizers is made while the tests run.
    pub fn check(&self, settings: &Settings, enter: &dyn Fn(Stage)) -> Result<Report> {
        let Build::Built(program) = &self.program else { return Ok(self.blank_report()) };
        let sanitizer = &Sanitizer::new(program, None);
        let grade = std::thread::scope(|scope| {
            scope.spawn(|| settings.is_quick || sanitizer.build().is_some());
            self.grade(&settings.tests, enter)
        })?;
        self.examine(program, sanitizer, grade, settings, enter)
    }

    pub fn grade(&self, tests: &Tests, enter: &dyn Fn(Stage)) -> Result<Grade> {
        let Build::Built(program) = &self.program else {
            return Ok(Grade::new(Verdict::CompileError));
        };
        let judge = Judge::new(tests.problem, program, self.allowance.time);
        let mut grade = Grade::new(Verdict::Accepted);
        for NamedTest { name, test } in tests.each() {
            enter(Stage::Testing(grade.tally.files));
            let trial = judge.run(test)?;
            grade.tally.most = grade.tally.most.max(trial.run.usage);
            grade.pace.record(&trial.run);
            grade.record(name, trial);
            if grade.has_failed() && !tests.has_score {
                break;
            }
        }
        let (mut long_runs, earlier) = (LongRuns::new(&judge), grade.tally.files);
        for (done, NamedTest { name, test }) in (earlier..).zip(tests.long.iter().cloned()) {
            if grade.has_failed() {
                break;
            }
            enter(Stage::Testing(done));
            long_runs.run(test)?.into_iter().for_each(|trial| grade.record(name.clone(), trial));
        }
        Ok(grade)
    }

    pub fn explain(&self, grade: Grade, settings: &Settings) -> Result<Report> {
        let Build::Built(program) = &self.program else { return Ok(self.blank_report()) };
        self.examine(program, &Sanitizer::new(program, None), grade, settings, &|_| {})
    }

    /// The report before any test has run. After a compile error, it is the whole report.
    fn blank_report(&self) -> Report {
        let ending = match &self.program {
            Build::Built(_) => Ending::Accepted,
            Build::Refused(refusal) => Ending::CompileError(refusal.clone()),
        };
        Report {
            ending,
            allowance: self.allowance,
            source: self.source.clone(),
            ..Report::default()
        }
    }

    fn examine(
        &self,
        program: &Program,
        sanitizer: &Sanitizer,
        Grade { tally, failure, pace, lacks_final_newline, .. }: Grade,
        settings: &Settings,
        enter: &dyn Fn(Stage),
    ) -> Result<Report> {
        let Settings { ref tests, is_quick, threads, .. } = *settings;
        let judge = &Judge::new(tests.problem, program, self.allowance.time);
        let mut report = Report { tally, ..self.blank_report() };
        let (mut notes, mut remarks) = (Vec::new(), Vec::new());
        if let Some((found_in, first)) = failure {
            enter(Stage::Doing(&format!("{}; shrinking the input", first.verdict.code())));
            let shrunk = or_nothing(shrink::shrink(judge, &first, pace), program, &mut remarks)?;
            let (trial, first) = match shrunk {
                Some(shrunk) => (shrunk, Some(first)),
                None => (first, None),
            };
            notes.extend(diagnose::past_limits(&trial));
            let mut findings = Findings::default();
            if !is_quick {
                enter(Stage::Doing(&format!("{}; looking for the cause", trial.verdict.code())));
                let found = diagnose::about_failure(
                    judge,
                    sanitizer,
                    pace,
                    first.as_ref().unwrap_or(&trial),
                    &trial,
                    settings.problems,
                );
                findings = or_nothing(found, program, &mut remarks)?;
            }
            let failure =
                Failure { found_in, trial, diagnosis: findings.diagnosis.clone(), search: None };
            report.ending = Ending::Failed(Box::new(failure));
            if let Some(Failure { trial: smallest, .. }) = report.failure().filter(|_| !is_quick) {
                enter(Stage::Diagnosed(&report));
                let first = first.as_ref().unwrap_or(smallest);
                let failing = Failing { judge, sanitizer, tests, pace, first, smallest, threads };
                let progress =
                    |Progress { edits_tried, steps }| enter(Stage::Fixing { edits_tried, steps });
                let searched = fix::search(&failing, &findings, &progress).map(Some);
                let (search, improved) = or_nothing(searched, program, &mut remarks)?.unzip();
                let findings = improved.unwrap_or(findings);
                if let Ending::Failed(failure) = &mut report.ending {
                    (failure.diagnosis, failure.search, notes) =
                        (findings.diagnosis, search, findings.notes);
                }
            }
        } else if !is_quick {
            enter(Stage::Doing("AC; trying what a stricter judge might"));
            let found = diagnose::about_success(judge, sanitizer, pace);
            notes = or_nothing(found, program, &mut remarks)?;
        }

        if !is_quick {
            notes.extend(
                lacks_final_newline.then(|| Note::new("no-final-newline", NO_FINAL_NEWLINE)),
            );
            notes.extend(program.runnable.dialect.clone());
            remarks.extend(sanitizer.remark().into_iter().chain(program.runnable.remark.clone()));
        }
        Ok(Report { notes, remarks, ..report })
    }
}

/// `factor` is how many times the problem's limits the solution's language gets.
fn allowance(settings: &Settings, factor: u32) -> Allowance {
    Allowance {
        time: settings.time_limit.unwrap_or(factor * settings.tests.problem.allowance.time),
        megabytes: settings
            .megabytes
            .unwrap_or(u64::from(factor) * settings.tests.problem.allowance.megabytes),
    }
}

/// Returns the `findings` of one stage. If the stage ended in an error, that becomes a remark and
/// the findings are empty, so that the verdict is still reported.
fn or_nothing<T: Default>(
    findings: Result<T>,
    program: &Program,
    remarks: &mut Vec<String>,
) -> Result<T> {
    program.workspace.supervisor.fail_if_interrupted()?;
    Ok(findings.unwrap_or_else(|error| {
        let cause = format!("{error:#}");
        let cause = cause.lines().next().unwrap_or_default();
        *remarks = vec![format!("{CUT_SHORT}: {cause}.")];
        T::default()
    }))
}
