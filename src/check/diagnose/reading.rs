//! Finds mistakes in reading the input, by giving the solution the same cases with other line ends,
//! or with the numbers of rows and columns swapped.

use anyhow::Result;

use super::probes::Probes;
use crate::check::compile::Program;
use crate::check::finding::{Diagnosis, MistakeKind, Note, NoteKind, Wording};
use crate::check::judge::Failure;

/// The line ends that a program expects.
struct LineEnds {
    after_header: &'static str,
    between_rows: &'static str,
    before_header: &'static str,
}

const OTHER_LINE_ENDS: [LineEnds; 5] = [
    LineEnds { after_header: "", between_rows: "", before_header: "\n" },
    LineEnds { after_header: "\n", between_rows: "", before_header: "\n" },
    LineEnds { after_header: "", between_rows: "\n", before_header: "\n" },
    LineEnds { after_header: "\r\n", between_rows: "\r\n", before_header: "\r\n" },
    LineEnds { after_header: "\n", between_rows: "\n", before_header: "\n\n" },
];
/// The number of probe files that the solution must pass once they are altered.
const ALTERED_FILES: usize = 3;
/// Ways to read that do not skip a line end.
const RAW_READERS: [&str; 6] = ["getchar", "getc", "fgetc", "getline", "gets", "fgets"];

const LINE_ENDS: &str = "It is right only if the line ends lie elsewhere than the judge has them.";
const LINE_ENDS_ADVICE: &str =
    "Read each row as a word, or skip white space first, as `scanf(\" %c\")` does.";
const SWAPPED: &str = "It is right if each header gives the columns first.";
const SWAPPED_ADVICE: &str = "The first number is the number of rows.";

/// `reads-line-ends` or `swapped-sides`: the solution fails one of the first probe files, but
/// passes them all once they are altered.
pub fn misread(probes: &Probes, failure: &Failure) -> Result<Option<Diagnosis>> {
    let judge = probes.judge();
    let mut files = probes.files[..ALTERED_FILES].to_vec();
    if judge.solves(files.clone())? {
        return Ok(None);
    }
    files.push(failure.smallest().test.cases.clone());
    if judge.solves_altered(files.clone(), with_sides_swapped)? {
        let text = Wording::new(SWAPPED, SWAPPED_ADVICE);
        return Ok(Some(Diagnosis::named(MistakeKind::SwappedSides, None, text)));
    }
    for line_ends in &OTHER_LINE_ENDS {
        if judge.solves_altered(files.clone(), |input| with_line_ends(input, line_ends))? {
            let line = only_raw_read(&judge.subject.program);
            let text = Wording::new(LINE_ENDS, LINE_ENDS_ADVICE);
            return Ok(Some(Diagnosis::named(MistakeKind::ReadsLineEnds, line, text)));
        }
    }
    Ok(None)
}

/// The line that reads without skipping line ends, if there is just one.
fn only_raw_read(program: &Program) -> Option<usize> {
    let mut readers = program.tokens();
    readers.retain(|token| RAW_READERS.contains(&token.text) || token.text.contains("%c"));
    readers.dedup_by_key(|token| token.line);
    if let [reader] = readers[..] { Some(reader.line) } else { None }
}

fn with_sides_swapped(input: &str) -> String {
    let mut swapped = String::new();
    for line in input.lines() {
        let mut words: Vec<&str> = line.split(' ').collect();
        if words.len() > 1 {
            words.swap(0, 1);
        }
        swapped += &words.join(" ");
        swapped += "\n";
    }
    swapped
}

fn with_line_ends(input: &str, ends: &LineEnds) -> String {
    let is_row = |line: &&str| !line.starts_with(|symbol: char| symbol.is_ascii_digit());
    let mut lines = input.lines().peekable();
    let mut text = String::new();
    while let Some(line) = lines.next() {
        text += line;
        text += if !lines.peek().is_some_and(is_row) {
            ends.before_header
        } else if is_row(&line) {
            ends.between_rows
        } else {
            ends.after_header
        };
    }
    text
}

/// `fragile-reading`: the solution is right on clean files, but fails with CRLF or trailing spaces.
pub fn fragility(probes: &Probes) -> Result<Option<Note>> {
    let judge = &probes.impatient_judge;
    for cases in &probes.files[..2] {
        for (line_end, name) in [("\r\n", "CRLF line ends"), (" \n", "spaces at line ends")] {
            let alter = |input: &str| input.replace('\n', line_end);
            if !judge.solves_altered([cases.clone()], alter)? && judge.solves([cases.clone()])? {
                let seen =
                    format!("It fails on a file with {name}, which a judge's data may have.");
                let text = Wording::new(seen, "Read each row as a word.");
                let input = alter(&judge.subject.problem.format().file(cases));
                return Ok(Some(Note::new(NoteKind::FragileReading, text).on(&input)));
            }
        }
    }
    Ok(None)
}
