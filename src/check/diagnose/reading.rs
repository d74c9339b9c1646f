//! Finds mistakes in reading the input, by giving the solution the same cases with other line ends,
//! or with the numbers of rows and columns swapped.

use anyhow::Result;

use super::context::{FailureContext, probe_files, trial_judge};
use crate::check::finding::{Diagnosis, MistakeKind, Note};
use crate::check::judge::{Judge, Pace};

/// The line ends that a program may expect after a header, between two rows, and before a header.
const LAYOUTS: [[&str; 3]; 5] = [
    ["", "", "\n"],
    ["\n", "", "\n"],
    ["", "\n", "\n"],
    ["\r\n", "\r\n", "\r\n"],
    ["\n", "\n", "\n\n"],
];
/// The number of probe files that the solution must pass in another layout.
const LAYOUT_FILES: usize = 3;
/// Ways to read that do not skip a line end.
const RAW_READERS: [&str; 6] = ["getchar", "getc", "fgetc", "getline", "gets", "fgets"];

const LINE_ENDS: &str = "It is right only if the line ends lie elsewhere than the judge has them. \
    Read each row as a word, or skip white space first, as `scanf(\" %c\")` does.";
const SWAPPED: &str = "It is right if each header gives the columns first. The first number is \
    the number of rows.";

/// `reads-line-ends` or `swapped-sides`: the solution fails one of the first probe files, but
/// passes them all in another layout.
pub fn misread(context: &FailureContext) -> Result<Option<Diagnosis>> {
    let (judge, probes) = (context.judge(), &context.probe_files[..LAYOUT_FILES]);
    let files = || probes.iter().chain([&context.smallest.test.cases]).cloned();
    if judge.solves(probes.to_vec())? {
        return Ok(None);
    }
    if judge.solves_altered(files(), |input| input.lines().map(with_sides_swapped).collect())? {
        return Ok(Some(Diagnosis::named(MistakeKind::SwappedSides, None, SWAPPED)));
    }
    for layout in LAYOUTS {
        if judge.solves_altered(files(), |input| laid_out(input, layout))? {
            let mut readers = judge.program.tokens();
            readers.retain(|token| RAW_READERS.contains(&token.text) || token.text.contains("%c"));
            readers.dedup_by_key(|token| token.line);
            let line = (readers.len() == 1).then(|| readers[0].line);
            return Ok(Some(Diagnosis::named(MistakeKind::ReadsLineEnds, line, LINE_ENDS)));
        }
    }
    Ok(None)
}

fn with_sides_swapped(line: &str) -> String {
    let mut words: Vec<&str> = line.split(' ').collect();
    if words.len() > 1 {
        words.swap(0, 1);
    }
    words.join(" ") + "\n"
}

fn laid_out(input: &str, [after_header, between_rows, before_header]: [&str; 3]) -> String {
    let is_row = |line: &&str| !line.starts_with(|symbol: char| symbol.is_ascii_digit());
    let (mut lines, mut text) = (input.lines().peekable(), String::new());
    while let Some(line) = lines.next() {
        let end = match (is_row(&line), lines.peek().is_some_and(is_row)) {
            (false, true) => after_header,
            (true, true) => between_rows,
            (_, false) => before_header,
        };
        text.extend([line, end]);
    }
    text
}

/// `fragile-reading`: the solution is right on clean files, but fails with CRLF or trailing spaces.
pub fn fragility(judge: &Judge, pace: Pace) -> Result<Option<Note>> {
    let problem = judge.problem;
    let judge = trial_judge(judge, pace);
    for cases in probe_files(problem).into_iter().take(2) {
        for (line_end, name) in [("\r\n", "CRLF line ends"), (" \n", "spaces at line ends")] {
            let alter = |input: &str| input.replace('\n', line_end);
            if !judge.solves_altered([cases.clone()], alter)? && judge.solves([cases.clone()])? {
                let text = format!(
                    "It fails on a file with {name}, which a judge's data may have. Read each row as a word."
                );
                let input = alter(&problem.format().file(&cases));
                return Ok(Some(Note::new("fragile-reading", text).on(&input)));
            }
        }
    }
    Ok(None)
}
