//! How the program copes with line ends: the same cases, with the line ends put elsewhere.

use anyhow::Result;

use super::inquiry::{Inquiry, LAYOUT_FILES, probe_files, trial_judge};
use crate::support::text::listed;
use crate::tools::check::judge::Judge;
use crate::tools::check::report::{Lead, Note};
use crate::tools::check::tokens::Token;
use crate::tools::check::{Checkable, Pace};

/// What a program may expect after a header, between two rows, and before a header.
const LAYOUTS: [[&str; 3]; 5] = [
    ["", "", "\n"],
    ["\n", "", "\n"],
    ["", "\n", "\n"],
    ["\r\n", "\r\n", "\r\n"],
    ["\n", "\n", "\n\n"],
];
/// Ways to read that do not skip a line end.
const RAW_READERS: [&str; 6] = ["getchar", "getc", "fgetc", "getline", "gets", "fgets"];

const LINE_ENDS: &str = "It is right only if the line ends lie elsewhere than the judge has them, \
    so it takes them for cells or rows, or skips too much. Read each row as a word, or skip white space first, as `scanf(\" %c\")` does.";

/// `reads-line-ends`: it fails the first probe, but is right once the line ends lie elsewhere.
pub fn takes_line_ends<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Option<Lead>> {
    let judge = inquiry.judge();
    let files = || inquiry.all_files().take(LAYOUT_FILES);
    if judge.solves([inquiry.probe_files[0].clone()])? {
        return Ok(None);
    }
    let tokens = judge.program.tokens();
    let named = |is_reader: &dyn Fn(&Token) -> bool| {
        let mut lines: Vec<usize> =
            tokens.iter().filter(|token| is_reader(token)).map(|token| token.line).collect();
        lines.dedup();
        Some(Lead::named(
            "reads-line-ends",
            lines.first().copied().filter(|_| lines.len() == 1),
            LINE_ENDS,
        ))
    };
    for layout in LAYOUTS {
        if judge.solves_altered(files(), |input| laid_out(input, layout))? {
            return Ok(named(&|token| {
                RAW_READERS.contains(&token.text) || token.text.contains("%c")
            }));
        }
    }
    // No layout suits Java's `nextLine` after `nextInt`, so the program is changed instead.
    let is_line_reader = |token: &Token| token.text == "nextLine";
    if let Some(source) = judge.program.source().filter(|_| tokens.iter().any(is_line_reader)) {
        if let Some(by_words) = judge.program.rebuilt(source.text.replace("nextLine", "next"))? {
            if judge.of(&by_words).solves(files())? {
                return Ok(named(&is_line_reader));
            }
        }
    }
    Ok(None)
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

/// `fragile-reading`, for a solution that is right on clean files.
pub fn fragility<P: Checkable>(judge: &Judge<P>, pace: Pace) -> Result<Option<Note>> {
    let judge = trial_judge(judge, pace);
    let files: Vec<_> = probe_files::<P>().into_iter().take(2).collect();
    let mut failed = Vec::new();
    for (line_end, name) in [("\r\n", "CRLF line ends"), (" \n", "a space at the end of each line")]
    {
        if !judge.solves_altered(files.clone(), |input| input.replace('\n', line_end))? {
            failed.push(name);
        }
    }
    let is_fragile = !failed.is_empty() && judge.solves(files)?;
    Ok(is_fragile.then(|| {
        let text = format!(
            "It fails on a file with {}, which a judge's data may have. Read each row as a word.",
            listed(failed, "or with")
        );
        Note::new("fragile-reading", text)
    }))
}
