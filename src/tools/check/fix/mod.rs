//! Finds a small change with which a failing source passes, by trying many.
//!
//! ```text
//! syntax  ->  edits  ->  drafts, on probes (round)  ->  the real build, on all tests (confirm)
//!               ^------------ an edit that mends a part (search) ------------'
//! ```

mod changes;
mod confirm;
mod drafts;
mod edits;
mod effort;
mod naming;
mod round;
mod search;
mod syntax;

use anyhow::Result;

use self::confirm::Confirmer;
use self::edits::{Clues, Room, Vocabulary};
use self::search::Searcher;
use self::syntax::Tree;
use super::checkable::Checkable;
use super::evidence::{Findings, OUT_OF_BOUNDS, Sanitizer};
use super::judge::Judge;
use super::report::{Fix, Search};
use super::rounds;
use super::source::Source;
use super::tests_to_run::Tests;
use super::trial::{Test, Trial};
use super::verdict::Verdict;
use crate::support::random::Random;

/// No judge of these problems takes a longer source.
const MOST_BYTES: usize = 1 << 16;
const MOST_LINES: usize = 3000;
/// Edits are tried on about so many small cases, beside the failing ones.
const PROBE_CASES: usize = 30;
const PROBE_SIDE: usize = 5;
/// A failure that cannot be shrunk below this hints at an array that is too small.
const LARGE_INPUT_BYTES: usize = 300;

/// What a check knows of a failure when the search begins.
pub struct Failing<'a, 'built, P> {
    pub judge: &'a Judge<'a, P>,
    /// That of the unchanged source.
    pub sanitizer: &'a Sanitizer<'built>,
    pub tests: &'a Tests,
    pub first: &'a Trial,
    pub smallest: &'a Trial,
    pub threads: usize,
}

/// `None` if the solution is no source that can be searched. A fix may improve the `findings`.
/// `progress` gets the number of edits tried and listed, first with none tried.
pub fn search<P: Checkable>(
    failing: &Failing<P>,
    findings: &mut Findings,
    progress: &dyn Fn(usize, usize),
) -> Result<Option<Search>> {
    let &Failing { judge, first, smallest, .. } = failing;
    let syntax = judge.program.language().and_then(|language| language.syntax);
    let (Some(source), Some(syntax)) = (judge.program.source(), syntax) else { return Ok(None) };
    // No small change makes it a solution of this problem.
    let is_hopeless = findings.mistake() == Some("other-problem");
    let is_too_long = source.text.len() > MOST_BYTES || source.text.lines().count() > MOST_LINES;
    if is_hopeless || is_too_long || Tree::parse(&source.text, syntax).is_none() {
        return Ok(None);
    }
    progress(0, 0);

    let clues = clues(source, findings, smallest);
    let mut probes = vec![smallest.test.clone()];
    probes.extend(small_files::<P>());
    probes.extend((first.test.input != smallest.test.input).then(|| first.test.clone()));
    let (confirmer, vocabulary) = (Confirmer::new(failing), vocabulary::<P>());
    let mut searcher = Searcher {
        failing,
        confirmer,
        syntax,
        vocabulary,
        clues,
        probes,
        progress,
        tried: 0,
        work: 0,
    };
    let fix = searcher.search(&source.text)?.map(|(version, cases)| {
        naming::improve(findings, &version.meanings, smallest);
        Fix { changes: changes::between(&source.text, &version.text), cases }
    });
    Ok(Some(Search { edits_tried: searcher.tried, fix }))
}

fn clues(source: &Source, findings: &Findings, smallest: &Trial) -> Clues {
    let mut names = findings.notes.iter().map(|note| note.name).chain(findings.mistake());
    let is_cramped =
        names.any(|name| name == OUT_OF_BOUNDS) || smallest.test.input.len() > LARGE_INPUT_BYTES;
    let lead = findings.lead.iter().map(|lead| lead.line);
    let lines =
        lead.chain(findings.notes.iter().map(|it| it.line)).filter_map(|it| source.line(it?));
    let room = match smallest.verdict {
        Verdict::MemoryLimit => Some(Room::TooMuch),
        _ => is_cramped.then_some(Room::TooLittle),
    };
    Clues { lines: lines.map(str::to_owned).collect(), room }
}

fn small_files<P: Checkable>() -> Vec<Test> {
    let mut random = Random::new(2);
    let files = (0..PROBE_CASES.div_ceil(P::CASES_PER_FILE as usize))
        .map(|_| rounds::small_file::<P>(&mut random, PROBE_SIDE));
    let quick = files.map(|cases| cases.into_iter().filter(P::is_quick).collect());
    quick.filter_map(|cases| Test::new::<P>(cases, None).ok()).collect()
}

fn vocabulary<P: Checkable>() -> Vocabulary {
    let sample = P::judge_output(&P::sample(), None).unwrap_or_default();
    let words = sample.lines().filter(|line| line.chars().all(char::is_alphabetic));
    Vocabulary {
        cell_letters: P::FORMAT.alphabet().map(char::from).collect(),
        plain_letters: P::FORMAT.common.iter().copied().map(char::from).collect(),
        output_pieces: P::answer_text(0, 0).split('0').map(str::to_owned).collect(),
        answer_words: words.map(str::to_owned).collect(),
    }
}
