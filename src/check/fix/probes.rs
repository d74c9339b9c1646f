//! What a round starts from: the few small files on which edits are tried, and the evidence.

use super::Failing;
use super::edits::{Clues, Room};
use crate::check::diagnose::Findings;
use crate::check::finding::MistakeKind;
use crate::check::judge::{TRIAL_SOLVING_TIME, Test, Trial, Verdict, random_files};
use crate::support::random::Random;

/// Edits are tried on about this many small cases, in addition to the failing ones.
const SMALL_CASES: usize = 30;
const SMALL_SIDE: usize = 5;
/// A failure that cannot be shrunk below this hints at an array that is too small.
const LARGE_INPUT_BYTES: usize = 300;

/// The probes that a round starts with. `failures` are the smallest failing inputs of this version
/// and of those before it.
pub fn first(failures: &[Test], failing: &Failing) -> Vec<Test> {
    let problem = failing.judge.problem;
    let mut random = Random::new(2);
    let files = (0..SMALL_CASES.div_ceil(problem.generator().cases_per_file as usize))
        .map(|_| random_files::small_file(problem, &mut random, SMALL_SIDE));
    let quick = files.map(|cases| cases.into_iter().filter(problem.is_quick).collect());
    let small = quick.filter_map(|cases| Test::new(problem, cases, None).ok());
    let whole = Some(&failing.first.test).filter(|it| it.input != failing.smallest.test.input);
    failures.iter().rev().cloned().chain(small).chain(whole.cloned()).collect()
}

/// The file of a failed trial, up to its first wrong answer.
pub fn up_to_the_first_fault(trial: Trial) -> Test {
    let problem = trial.test.problem;
    let answers = (problem.answers_in)(&trial.run.stdout).into_iter().zip(trial.right_answers());
    let mut answers = answers.filter(|_| trial.run.has_ended_well());
    let Some(wrong) = answers.position(|(given, right)| given != right) else { return trial.test };
    Test::new(problem, trial.test.cases[..=wrong].to_vec(), Some(TRIAL_SOLVING_TIME))
        .unwrap_or(trial.test)
}

pub fn clues(findings: &Findings, Failing { judge, smallest, .. }: &Failing) -> Clues {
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
