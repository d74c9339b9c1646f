//! Trials of how the program reads: the same cases, written down in another way.

use anyhow::Result;

use super::inquiry::{Inquiry, hasty, probe_files};
use crate::check::judge::{Judge, TRIAL_SOLVING_TIME};
use crate::check::report::{Lead, Note};
use crate::check::tokens::Token;
use crate::check::{Checkable, Pace};
use crate::deadline::Deadline;
use crate::grid::Grid;
use crate::input::Case;
use crate::text::listed;

/// The files on which another layout must make the solution right.
const LAYOUT_FILES: usize = 4;

/// What a program may expect after a header, and between two rows.
const LAYOUTS: [(&str, &str); 4] = [("", ""), ("\n", ""), ("", "\n"), ("\r\n", "\r\n")];
/// Ways to read that do not skip a line end.
const RAW_READERS: [&str; 6] = ["getchar", "getc", "fgetc", "getline", "gets", "fgets"];

const LINE_ENDS: &str = "Line ends are taken for cells, or what is left of the header's line for a \
    row. Read each row as a word, or skip white space first, as `scanf(\" %c\")` does.";
const SWAPPED: &str = "The header is read as `cols rows`, which only works on squares. The first \
    number is the number of rows.";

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
    for (after_header, between_rows) in LAYOUTS {
        if judge.solves_altered(files(), |input| laid_out(input, after_header, between_rows))? {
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

fn laid_out(input: &str, after_header: &str, between_rows: &str) -> String {
    let is_row = |line: &&str| !line.starts_with(|symbol: char| symbol.is_ascii_digit());
    let (mut lines, mut text) = (input.lines().peekable(), String::new());
    while let Some(line) = lines.next() {
        let end = match (is_row(&line), lines.peek().is_some_and(is_row)) {
            (false, true) => after_header,
            (true, true) => between_rows,
            _ if between_rows == "\r\n" => between_rows,
            (_, false) => "\n",
        };
        text.extend([line, end]);
    }
    text
}

/// `swapped-sides`: it is right when each header gives its sides the other way round, or it
/// answers for the cells wrapped at the wrong width.
pub fn swaps_sides<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Option<Lead>> {
    let swap = |line: &str| {
        let mut words: Vec<&str> = line.split(' ').collect();
        words[..line.split(' ').count().min(2)].reverse();
        words.join(" ") + "\n"
    };
    let rewrapped = |case: &Case, answer: P::Answer| {
        let grid = Grid::new(case.grid.rows(), case.grid.letters().to_vec());
        let deadline = &mut Deadline::unobserved(Some(TRIAL_SOLVING_TIME));
        P::solve(Case { grid, parameter: case.parameter }, deadline)
            .ok()
            .map(|right| right == answer)
    };
    let has_oblong =
        inquiry.smallest.test.cases.iter().any(|case| case.size().rows != case.size().cols);
    let files = inquiry.all_files().take(LAYOUT_FILES);
    let is_swapped = has_oblong
        && !inquiry.smallest.has_right_answers::<P>()
        && (inquiry.judge().solves_altered(files, |input| input.lines().map(swap).collect())?
            || super::models::Answers::new(inquiry).all_fit(&rewrapped)?);
    Ok(is_swapped.then(|| Lead::named("swapped-sides", None, SWAPPED)))
}

/// `fragile-reading`, for a solution that is right on clean files.
pub fn fragility<P: Checkable>(judge: &Judge<P>, pace: Pace) -> Result<Option<Note>> {
    let judge = hasty(judge, pace);
    let files = || probe_files::<P>().into_iter().take(2);
    let mut failed = Vec::new();
    for (line_end, name) in [("\r\n", "CRLF line ends"), (" \n", "a space at the end of each line")]
    {
        if !judge.solves_altered(files(), |input| input.replace('\n', line_end))? {
            failed.push(name);
        }
    }
    let is_fragile = !failed.is_empty() && judge.solves(files())?;
    Ok(is_fragile.then(|| {
        let text = format!(
            "It fails on a file with {}, which a judge's data may have. Read each row as a word.",
            listed(failed, "or with")
        );
        Note::new("fragile-reading", text)
    }))
}
