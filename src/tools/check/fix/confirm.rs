//! Holds an edited source to the real thing: the verdict's build, every test, and the sanitizers.

use std::collections::BTreeSet;

use anyhow::Result;

use super::changes;
use crate::tools::check::checkable::Checkable;
use crate::tools::check::evidence::Sanitizer;
use crate::tools::check::judge::Judge;
use crate::tools::check::language::Purpose;
use crate::tools::check::tests_to_run::Tests;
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

pub struct Confirmer<'a, P> {
    judge: &'a Judge<'a, P>,
    own: &'a Tests,
    /// The generated files of this seed and the next that are not among the check's own.
    further: Vec<Test>,
    threads: usize,
}

impl<'a, P: Checkable> Confirmer<'a, P> {
    pub fn new(judge: &'a Judge<P>, own: &'a Tests, threads: usize) -> Self {
        let seed = if let &Tests::Generated { seed, .. } = own { seed } else { 0 };
        let mut further: Vec<Test> = Vec::new();
        for seed in [seed, seed.wrapping_add(1)] {
            further.extend(
                Tests::generated::<P>(seed, Tests::DEFAULT_ROUNDS, None)
                    .each::<P>()
                    .map(|it| it.test),
            );
        }
        let mut known = BTreeSet::new();
        further.retain(|test| known.insert(test.input.clone()));
        own.each::<P>().for_each(|own| further.retain(|test| test.input != own.test.input));
        Self { judge, own, further, threads }
    }

    /// The files that the unchanged source is known to fail go `first`.
    pub fn confirm(&self, text: &str, first: &[Test]) -> Result<Confirmation> {
        let sanitizer = Sanitizer::of_edited(self.judge.program, text);
        let tested = std::thread::scope(|scope| {
            // A spare core makes both builds at once.
            scope.spawn(|| self.threads > 1 && sanitizer.build().is_some());
            self.test(text, first)
        })?;
        let has_passed = matches!(tested, Confirmation::Passed(_));
        let is_unsound = has_passed && self.draws_a_new_report(&sanitizer, text, first)?;
        Ok(if is_unsound { Confirmation::Unsound } else { tested })
    }

    fn test(&self, text: &str, first: &[Test]) -> Result<Confirmation> {
        let original = self.judge.program;
        let Some(program) = original.rebuild(text.to_owned(), Purpose::Verdict)?.built() else {
            return Ok(Confirmation::Unsound);
        };
        let judge = self.judge.of(&program);
        let counted = self.own.each::<P>().map(|it| it.test).chain(self.further.iter().cloned());
        let mut tests =
            first.iter().cloned().map(|it| (it, false)).chain(counted.map(|it| (it, true)));
        let mut cases = 0;
        loop {
            let some: Vec<(Test, bool)> = tests.by_ref().take(2 * self.threads).collect();
            if some.is_empty() {
                return Ok(Confirmation::Passed(cases));
            }
            let trials = parallel::map(&some, self.threads, |(test, _)| judge.run(test.clone()))?;
            if let Some(trial) = trials.into_iter().find(|it| it.verdict != Verdict::Accepted) {
                return Ok(Confirmation::Failed(Box::new(trial)));
            }
            cases += some.iter().filter(|it| it.1).map(|(test, _)| test.cases.len()).sum::<usize>();
        }
    }

    fn draws_a_new_report(
        &self,
        sanitizer: &Sanitizer,
        text: &str,
        first: &[Test],
    ) -> Result<bool> {
        let original = self.judge.program;
        let old = original.source().map_or("", |source| &source.text);
        let origins = (1..)
            .zip(changes::replacements(old, text))
            .flat_map(|(line, new)| vec![line; new.len()]);
        let origins: Vec<usize> = std::iter::once(0).chain(origins).collect();
        let files = Vec::from_iter(first.iter().chain(&self.further));
        let reports = parallel::map(&files, self.threads, |&test| sanitizer.reports([test]))?;
        let reports = reports.into_iter().flatten();
        let mut new: BTreeSet<_> =
            reports.map(|(kind, line)| (kind, origins.get(line).copied().unwrap_or(0))).collect();
        let before = Sanitizer::new(original);
        for test in files {
            if !new.is_empty() {
                new = &new - &before.reports([test])?;
            }
        }
        Ok(!new.is_empty())
    }
}
