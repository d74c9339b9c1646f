//! How many faulty mutants of right solutions the tests let through.
//!
//! A mutant is a solution with one small edit, or with a shortcut. It is faulty if it fails any file: one of the tests,
//! or one of a far larger set. It is *only slow* if time is all that it fails by.

mod edits;
mod sets;
mod shortcuts;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Result, ensure};

use self::sets::File;
use crate::lab::{BENCHES, Lab};
use crate::table::{header, row};

/// A problem, and the styles of its solutions.
const PROBLEMS: [(&str, &[&str]); 2] = [
    ("robots", &["matrix", "linked", "cells", "queue", "walls"]),
    ("bone", &["flag", "border", "mask", "stack"]),
];
/// The limit of `bone`. That of `robots` is longer, but its solutions take some milliseconds.
const MILLISECONDS: u64 = 1000;
/// The sample takes microseconds, so a mutant that has not finished it by then never will.
const SAMPLE_MILLISECONDS: u64 = 50;
/// The signal with which `limits.c` ends a run, on Linux and on macOS.
const OUT_OF_TIME: i32 = 27;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Passes,
    Slow,
    WrongOrCrash,
}

struct TestSets {
    /// The default tests, and a suite.
    under_test: [Vec<File>; 2],
    larger_set: Vec<File>,
    /// The built `limits.c`.
    limits: String,
}

#[derive(Default)]
struct Tally {
    mutants: usize,
    shortcuts: usize,
    faulty: usize,
    /// For each set under test, the mutants that it let through, and what is wrong with them.
    missed: [Vec<(Outcome, String)>; 2],
}

pub fn run(lab: &Lab) -> Result<()> {
    let root = lab.path("mutants");
    if root.exists() {
        fs::remove_dir_all(&root)?;
    }
    let own = PathBuf::from(format!("{BENCHES}/compare/mutants"));
    let checked = ["`check` misses: wrong", "slow"];
    let suite = ["the set misses: wrong", "slow"];
    header(
        &[&["solution", "mutants", "shortcuts among them", "faulty"][..], &checked, &suite]
            .concat(),
    );
    let mut wrong = Vec::new();
    for (problem, styles) in PROBLEMS {
        let folder = root.join(problem);
        let test_sets = TestSets {
            under_test: [
                sets::default_tests(problem, &folder.join("check"))?,
                sets::suite(problem, 1, &folder.join("suite"))?,
            ],
            larger_set: sets::larger_set(lab, problem, &folder.join("larger"))?,
            limits: lab.compile("cc", &own.join("limits.c"), &["-c"])?,
        };
        let names = Vec::from_iter(styles.iter().map(|style| format!("{problem}-{style}.c")));
        let tally = |name: &String| {
            let source = fs::read_to_string(own.join("solutions").join(name))?;
            test_sets.tally(&source, &folder.join(name).with_extension(""))
        };
        let tallies = thread::scope(|scope| {
            let threads = Vec::from_iter(names.iter().map(|name| scope.spawn(|| tally(name))));
            Vec::from_iter(
                threads.into_iter().map(|thread| thread.join().expect("a tally does not panic")),
            )
        });
        for (name, tally) in names.iter().zip(tallies) {
            let Tally { mutants, shortcuts, faulty, missed } = tally?;
            let mut counts = vec![mutants, shortcuts, faulty];
            for (set, missed) in ["check", "suite"].into_iter().zip(missed) {
                let of_kind = |kind| missed.iter().filter(move |(outcome, _)| *outcome == kind);
                counts.extend(
                    [Outcome::WrongOrCrash, Outcome::Slow].map(|kind| of_kind(kind).count()),
                );
                let told = |(_, edit): &(_, String)| format!("{set} let through {name}:{edit}");
                wrong.extend(of_kind(Outcome::WrongOrCrash).map(told));
            }
            row(name, &counts.iter().map(usize::to_string).collect::<Vec<_>>());
        }
    }
    for line in wrong {
        println!("\n{line}");
    }
    Ok(())
}

impl TestSets {
    /// Edits that do not build, or that give the same program as an earlier one, are not counted.
    fn tally(&self, source: &str, program: &Path) -> Result<Tally> {
        let original = self.build(source, program)?;
        ensure!(original.is_some(), "{} does not build", program.display());
        for set in self.under_test.iter().chain([&self.larger_set]) {
            let outcome = self.outcome(program, set, Outcome::Slow)?;
            ensure!(outcome == Outcome::Passes, "{} is {outcome:?}", program.display());
        }
        let mut programs = HashSet::from([original, None]);
        let mut tally = Tally::default();
        let edited = edits::mutants(source).into_iter().map(|mutant| (mutant, false));
        let cut_short = shortcuts::mutants(source).into_iter().map(|mutant| (mutant, true));
        for (mutant, is_shortcut) in edited.chain(cut_short) {
            if !programs.insert(self.build(&mutant.source, program)?) {
                continue;
            }
            tally.mutants += 1;
            tally.shortcuts += usize::from(is_shortcut);
            let [check, suite] = &self.under_test;
            let first_failure = |set| self.outcome(program, set, Outcome::Slow);
            let seen = [first_failure(check)?, first_failure(suite)?];
            let mut truth = seen[0].max(seen[1]);
            if seen.contains(&Outcome::Passes) && truth != Outcome::WrongOrCrash {
                truth =
                    truth.max(self.outcome(program, &self.larger_set, Outcome::WrongOrCrash)?);
            }
            tally.faulty += usize::from(truth != Outcome::Passes);
            for (seen, missed) in seen.into_iter().zip(&mut tally.missed) {
                if seen == Outcome::Passes && truth != Outcome::Passes {
                    missed.push((truth, format!("{}: `{}`", mutant.line, mutant.new_line.trim())));
                }
            }
        }
        Ok(tally)
    }

    /// The program's bytes, if it builds.
    fn build(&self, source: &str, program: &Path) -> Result<Option<Vec<u8>>> {
        let file = program.with_extension("c");
        fs::write(&file, source)?;
        let mut compiler = Command::new("cc");
        compiler.args(["-O2", "-w", "-pipe", "-s", "-o"]).arg(program).arg(file).arg(&self.limits);
        let has_built = compiler.stderr(Stdio::null()).status()?.success();
        if has_built { Ok(Some(fs::read(program)?)) } else { Ok(None) }
    }

    /// The worst outcome on the `files`. It stops at one that is `enough`.
    fn outcome(&self, program: &Path, files: &[File], enough: Outcome) -> Result<Outcome> {
        let mut worst = Outcome::Passes;
        let output = program.with_extension("out");
        for File { path, expected, is_long } in files {
            let is_sample = path == &files[0].path;
            let milliseconds = if is_sample { SAMPLE_MILLISECONDS } else { MILLISECONDS };
            let mut command = Command::new(program);
            command.env("MILLISECONDS", milliseconds.to_string()).stderr(Stdio::null());
            command.stdin(fs::File::open(path)?).stdout(fs::File::create(&output)?);
            let status = command.status()?;
            if signal(status) == Some(OUT_OF_TIME) {
                worst = worst.max(if *is_long { Outcome::Passes } else { Outcome::Slow });
            } else if !status.success() || fs::read(&output)? != *expected {
                worst = Outcome::WrongOrCrash;
            }
            if worst >= enough {
                break;
            }
        }
        Ok(worst)
    }
}

#[cfg(unix)]
fn signal(status: std::process::ExitStatus) -> Option<i32> {
    std::os::unix::process::ExitStatusExt::signal(&status)
}

#[cfg(not(unix))]
fn signal(_: std::process::ExitStatus) -> Option<i32> {
    None
}
