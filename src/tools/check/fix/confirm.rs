//! Holds an edited source to the real thing: the verdict's build, every test, and the sanitizers.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Failing, changes};
use crate::tools::check::checkable::Checkable;
use crate::tools::check::evidence::Sanitizer;
use crate::tools::check::judge::Judge;
use crate::tools::check::language::Purpose;
use crate::tools::check::long_runs::LongRuns;
use crate::tools::check::tests_to_run::{NamedTest, Tests};
use crate::tools::check::trial::{Test, Trial};
use crate::tools::check::verdict::Verdict;
use crate::tools::parallel;

pub enum Confirmation {
    /// With the number of cases.
    Passed(usize),
    Failed(Box<Trial>),
    /// It does not build, or draws a new report from a sanitizer.
    Unsound,
}

pub struct Confirmer<'a, 'built, P> {
    failing: &'a Failing<'a, 'built, P>,
    /// The generated files of this seed and the next that are not among the check's own.
    further: Vec<Test>,
    /// The long files of both seeds.
    long: Vec<Test>,
}

impl<'a, 'built, P: Checkable> Confirmer<'a, 'built, P> {
    pub fn new(failing: &'a Failing<'a, 'built, P>) -> Self {
        let seed = failing.tests.random.map_or(0, |random| random.seed);
        let both = [seed, seed.wrapping_add(1)]
            .map(|seed| Tests::generated::<P>(seed, Tests::DEFAULT_ROUNDS, None));
        let mut known = BTreeSet::new();
        let mut distinct = |files: [&[NamedTest]; 2]| {
            let tests = files.into_iter().flatten().map(|file| file.test.clone());
            Vec::from_iter(tests.filter(|test| known.insert(test.input.clone())))
        };
        let mut further = distinct(both.each_ref().map(|tests| &*tests.kept));
        let long = distinct(both.each_ref().map(|tests| &*tests.long));
        failing.tests.each::<P>().for_each(|own| further.retain(|it| it.input != own.test.input));
        Self { failing, further, long }
    }

    pub fn confirm(&self, text: &str) -> Result<Confirmation> {
        let sanitizer = Sanitizer::new(self.failing.judge.program, Some(text));
        let tested = std::thread::scope(|scope| {
            // A spare core makes both builds at once.
            scope.spawn(|| self.failing.threads > 1 && sanitizer.build().is_some());
            self.test(text)
        })?;
        let has_passed = matches!(tested, Confirmation::Passed(_));
        let is_unsound = has_passed && self.draws_a_new_report(&sanitizer, text)?;
        Ok(if is_unsound { Confirmation::Unsound } else { tested })
    }

    fn test(&self, text: &str) -> Result<Confirmation> {
        let &Failing { judge, tests, smallest, threads, .. } = self.failing;
        let Some(program) = judge.program.rebuild(Some(text.to_owned()), Purpose::Verdict)?.built()
        else {
            return Ok(Confirmation::Unsound);
        };
        let judge = Judge::<P>::new(&program, judge.time_limit);
        let counted = tests.each::<P>().map(|it| it.test).chain(self.further.iter().cloned());
        // The file that the unchanged source is known to fail goes first, and is not counted.
        let (mut tests, mut cases) = ([smallest.test.clone()].into_iter().chain(counted), 0);
        loop {
            let some: Vec<Test> = tests.by_ref().take(2 * threads).collect();
            if some.is_empty() {
                break;
            }
            let trials = parallel::map(&some, threads, |test| judge.run(test.clone()))?;
            if let Some(trial) = trials.into_iter().find(|it| it.verdict != Verdict::Accepted) {
                return Ok(Confirmation::Failed(Box::new(trial)));
            }
            cases += some.iter().map(|test| test.cases.len()).sum::<usize>();
        }
        let mut long_runs = LongRuns::new(&judge);
        for test in &self.long {
            if let Some(trial) =
                long_runs.run(test.clone())?.filter(|it| it.verdict != Verdict::Accepted)
            {
                return Ok(Confirmation::Failed(Box::new(trial)));
            }
        }
        Ok(Confirmation::Passed(cases - smallest.test.cases.len()))
    }

    fn draws_a_new_report(&self, sanitizer: &Sanitizer, text: &str) -> Result<bool> {
        let &Failing { judge, sanitizer: before, smallest, threads, .. } = self.failing;
        let old = judge.program.source().map_or("", |source| &source.text);
        // For each line of `text`, the line that it comes from. Line 0 stands for an unknown one.
        let mut origins = vec![0];
        for (line, new) in (1..).zip(changes::replacements(old, text)) {
            origins.extend(vec![line; new.len()]);
        }
        let files = Vec::from_iter([&smallest.test].into_iter().chain(&self.further));
        let reports = parallel::map(&files, threads, |test| sanitizer.reports(test))?;
        let traced = |(kind, line): (_, usize)| (kind, origins.get(line).copied().unwrap_or(0));
        let mut new: BTreeSet<_> = reports.into_iter().flatten().map(traced).collect();
        for test in files {
            if !new.is_empty() {
                new = &new - &before.reports(test)?;
            }
        }
        Ok(!new.is_empty())
    }
}
