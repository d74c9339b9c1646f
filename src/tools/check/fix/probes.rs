//! What a round starts from: the few small files on which edits are tried, and the evidence.

use super::Failing;
use super::edits::{Clues, Room};
use crate::support::random::Random;
use crate::tools::check::checkable::Checkable;
use crate::tools::check::diagnosis::MistakeKind;
use crate::tools::check::evidence::Findings;
use crate::tools::check::judge::TRIAL_SOLVING_TIME;
use crate::tools::check::rounds;
use crate::tools::check::trial::{Test, Trial};
use crate::tools::check::verdict::Verdict;

/// Edits are tried on about so many small cases, beside the failing ones.
const SMALL_CASES: usize = 30;
const SMALL_SIDE: usize = 5;
/// A failure that cannot be shrunk below this hints at an array that is too small.
const LARGE_INPUT_BYTES: usize = 300;

/// `failures` are the smallest failing inputs of this version and of those before it.
pub fn first<P: Checkable>(failures: &[Test], failing: &Failing<P>) -> Vec<Test> {
    let mut random = Random::new(2);
    let files = (0..SMALL_CASES.div_ceil(P::CASES_PER_FILE as usize))
        .map(|_| rounds::small_file::<P>(&mut random, SMALL_SIDE));
    let quick = files.map(|cases| cases.into_iter().filter(P::is_quick).collect());
    let small = quick.filter_map(|cases| Test::new::<P>(cases, None).ok());
    let whole = Some(&failing.first.test).filter(|it| it.input != failing.smallest.test.input);
    failures.iter().rev().cloned().chain(small).chain(whole.cloned()).collect()
}

/// The file of a failed trial, up to its first wrong answer.
pub fn up_to_the_first_fault<P: Checkable>(trial: Trial) -> Test {
    let answers = P::answers_in(&trial.run.stdout).into_iter().zip(trial.right_answers::<P>());
    let mut answers = answers.filter(|_| trial.run.has_ended_well());
    let Some(wrong) = answers.position(|(given, right)| given != right) else { return trial.test };
    Test::new::<P>(trial.test.cases[..=wrong].to_vec(), Some(TRIAL_SOLVING_TIME))
        .unwrap_or(trial.test)
}

pub fn clues<P>(findings: &Findings, Failing { judge, smallest, .. }: &Failing<P>) -> Clues {
    let is_cramped = findings.stray_index.is_some()
        || findings.mistake() == Some(MistakeKind::OutOfBounds)
        || smallest.test.input.len() > LARGE_INPUT_BYTES;
    let named = findings.diagnosis.iter().map(|diagnosis| diagnosis.line);
    let lines = named.chain(findings.notes.iter().map(|note| note.line)).flatten();
    let lines = lines.filter_map(|line| judge.program.source()?.line(line));
    let room = match smallest.verdict {
        Verdict::MemoryLimit => Some(Room::TooMuch),
        _ => is_cramped.then_some(Room::TooLittle),
    };
    Clues { lines: lines.map(str::to_owned).collect(), room }
}
