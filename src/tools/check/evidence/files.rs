//! `reads-a-file`: the program works on files of its own instead of the standard streams.
//!
//! A line that opens a file may be switched off, as by `ONLINE_JUDGE`. So it counts only if the
//! program behaves differently when that very name is changed.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::inquiry::Inquiry;
use crate::tools::check::Checkable;
use crate::tools::check::judge::Trial;
use crate::tools::check::program::{INPUT_FROM_RUN_FOLDER, Program};
use crate::tools::check::report::Lead;
use crate::tools::check::tokens::Token;

const OPENERS: [&str; 17] = [
    "freopen",
    "freopen_s",
    "fopen",
    "fopen_s",
    "open",
    "ifstream",
    "ofstream",
    "fstream",
    "File",
    "FileInputStream",
    "FileOutputStream",
    "FileReader",
    "FileWriter",
    "PrintWriter",
    "PrintStream",
    "Paths",
    "read_to_string",
];
/// What runtimes say of a file that is not there.
const MISSING: [&str; 3] = ["FileNotFound", "NoSuchFile", "kind: NotFound"];
/// Each name that is tried costs a build.
const MOST_NAMES: usize = 3;

const READS: &str = "It reads a file instead of standard input, and a judge has no such file. Take \
    that out, or do it only where ONLINE_JUDGE is not defined.";
const WRITES: &str = "It writes its answers to a file instead of standard output, where a judge \
    looks for them. Take that out, or do it only where ONLINE_JUDGE is not defined.";

pub fn opens_a_file<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Option<Lead>> {
    let (judge, Trial { run, has_read_input, .. }) = (inquiry.judge(), inquiry.first);
    let (program, named) = (judge.program, |line, text| Lead::named("reads-a-file", line, text));
    let Some(source) = program.source() else {
        let is_missing = !has_read_input && MISSING.iter().any(|sign| run.stderr.contains(sign));
        return Ok(is_missing.then(|| named(None, READS)));
    };
    let tokens = program.tokens();
    let names = file_names(&tokens);
    if *has_read_input {
        let is_silent = run.has_ended_well() && P::answers_in(&run.stdout).is_empty();
        if !is_silent || judge.try_cases(P::sample())?.is_none() {
            return Ok(None);
        }
        let Some(written) =
            program.written_files().into_iter().find(|path| holds_answers::<P>(path))
        else {
            return Ok(None);
        };
        let is_it = |name: &&Token| written.ends_with(name.text.trim_matches(['"', '\'']));
        return Ok(Some(named(names.iter().find(is_it).map(|name| name.line), WRITES)));
    }

    // What it prints on the sample, and whether it writes answers to a file.
    let behaviour = |program: &Program| -> Result<Option<(String, bool)>> {
        let trial =
            judge.of(program).try_cases(P::sample())?.filter(|trial| trial.run.excess.is_none());
        let has_written = program.written_files().iter().any(|path| holds_answers::<P>(path));
        Ok(trial.map(|trial| (trial.run.stdout, has_written)))
    };
    let before = if names.is_empty() { None } else { behaviour(program)? };
    for name in names.into_iter().take(MOST_NAMES) {
        let mut text = source.text.clone();
        text.replace_range(name.range(), &format!("\"{INPUT_FROM_RUN_FOLDER}\""));
        let Some(redirected) = program.rebuilt(text)? else { continue };
        let after = behaviour(&redirected)?;
        let answers = |(printed, has_written): &(String, bool)| {
            *has_written || !P::answers_in(printed).is_empty()
        };
        if after.as_ref().is_some_and(answers) && after != before {
            return Ok(Some(named(Some(name.line), READS)));
        }
    }
    Ok(None)
}

/// The first quoted text after each word that opens a file, if it is on the same line.
fn file_names<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let openers = (0..tokens.len()).filter(|&index| OPENERS.contains(&tokens[index].text));
    let name = |index: usize| {
        let mut line = tokens[index..].iter().take_while(|token| token.line == tokens[index].line);
        line.find(|token| token.is_quoted()).copied()
    };
    let mut names: Vec<Token> = openers.filter_map(name).collect();
    names.dedup_by_key(|name| name.offset);
    names
}

/// Whether the file has an answer for each case of the sample.
fn holds_answers<P: Checkable>(path: &Path) -> bool {
    let is_short = fs::metadata(path).is_ok_and(|file| file.len() < 1 << 20);
    is_short
        && P::answers_in(&fs::read_to_string(path).unwrap_or_default()).len() == P::sample().len()
}
