//! `expected.tsv` has one row for each program in `bone/` and `robots/`. These are its columns.
//! A `*` is not compared, a `-` means none, and `a|b` means either.
//!
//! | column | holds |
//! | --- | --- |
//! | `program` | the path, which is also the name of the test |
//! | `depth` | how far the check goes: `quick`, `no-search`, `release` or `full`; see [`Depth`] |
//! | `verdict` | the verdict |
//! | `cause` | the name of the mistake, or of a note if there is no mistake. `note:NAME` must be a note. With `-` there is no mistake, and beside `AC` no note either |
//! | `line` | the line of that cause, or a range such as `12-25` |
//! | `wanted` | the least that the search must give: `fix`, `step`, `line` or `any`; see [`Wanted`] |
//! | `never` | a pattern that must not match the name of the mistake, a new line or a reason |
//! | `suite` | `yes` if the program is also run on `generate --suite`, which must pass it only if it is right |
//! | `remark` | what the name does not say |
//!
//! A program is named after what is wrong with it, and a name that starts with `right` gets `AC`.
//! `NAME.in` is a legal input on which the program `NAME` fails. All labels are model-labelled.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use regex::Regex;

use crate::support::{in_project, read};

pub const FOLDER: &str = "tests/solutions";

#[derive(Clone)]
pub struct Row {
    pub program: String,
    pub depth: Depth,
    /// `None` if any verdict will do.
    pub verdicts: Option<Vec<String>>,
    pub causes: Vec<Cause>,
    pub lines: Option<RangeInclusive<u64>>,
    /// `None` if a fix or a step is not looked at.
    pub wanted: Option<Wanted>,
    pub never: Option<Regex>,
    pub is_run_on_suites: bool,
}

/// A search for a fix takes many seconds of CPU time, so a row asks for no more than it needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// `check --quick`, which gives only the verdict.
    Quick,
    /// The cause must be named without a search for a fix.
    NoSearch,
    /// The same. Before a release a second test searches too, which must not spoil the report.
    Release,
    /// The check as a user gets it. An accepted program gets no search in any case.
    Full,
}

#[derive(Clone)]
pub enum Cause {
    Any,
    NoMistake,
    MistakeOrNote(String),
    Note(String),
}

/// From the least to the most. Whatever is wanted, a fix or a step that is shown must be true, and
/// must say why.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Wanted {
    Any,
    Line,
    Step,
    Fix,
}

pub fn rows() -> Vec<Row> {
    read(&format!("{FOLDER}/expected.tsv")).lines().skip(1).map(Row::parse).collect()
}

impl Row {
    fn parse(text: &str) -> Self {
        let cells: Vec<&str> = text.split('\t').collect();
        let [program, depth, verdict, cause, line, wanted, never, suite, _remark] = cells[..]
        else {
            panic!("a row has nine columns: {text}");
        };
        Self {
            program: program.to_owned(),
            depth: parse_depth(depth),
            verdicts: unless("*", verdict).map(|cell| cell.split('|').map(str::to_owned).collect()),
            causes: cause.split('|').map(parse_cause).collect(),
            lines: unless("*", line).map(parse_lines),
            wanted: unless("*", wanted).map(parse_wanted),
            never: unless("-", never).map(|pattern| Regex::new(pattern).expect(text)),
            is_run_on_suites: suite == "yes",
        }
    }

    pub fn problem(&self) -> &str {
        self.program.split('/').next().unwrap()
    }

    pub fn path(&self) -> PathBuf {
        in_project(FOLDER).join(&self.program)
    }

    pub fn is_right(&self) -> bool {
        self.verdicts.as_ref().is_some_and(|verdicts| *verdicts == ["AC"])
    }
}

fn unless<'a>(blank: &str, cell: &'a str) -> Option<&'a str> {
    (cell != blank).then_some(cell)
}

fn parse_depth(cell: &str) -> Depth {
    match cell {
        "quick" => Depth::Quick,
        "no-search" => Depth::NoSearch,
        "release" => Depth::Release,
        "full" => Depth::Full,
        _ => panic!("`{cell}` is no depth"),
    }
}

fn parse_cause(choice: &str) -> Cause {
    if let Some(name) = choice.strip_prefix("note:") {
        return Cause::Note(name.to_owned());
    }
    match choice {
        "*" => Cause::Any,
        "-" => Cause::NoMistake,
        name => Cause::MistakeOrNote(name.to_owned()),
    }
}

fn parse_lines(cell: &str) -> RangeInclusive<u64> {
    let (first, last) = cell.split_once('-').unwrap_or((cell, cell));
    first.parse().expect(cell)..=last.parse().expect(cell)
}

fn parse_wanted(cell: &str) -> Wanted {
    match cell {
        "any" => Wanted::Any,
        "line" => Wanted::Line,
        "step" => Wanted::Step,
        "fix" => Wanted::Fix,
        _ => panic!("`{cell}` cannot be wanted"),
    }
}
