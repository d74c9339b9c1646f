//! How many faulty solutions `check` mends, where, and how soon.
//!
//! `benches/solutions/labels.tsv` lists them. Those that a test judges too lie in `tests/solutions`.
//!
//! | column | holds |
//! | --- | --- |
//! | `program` | the path from the project's root; its folder is named after the problem |
//! | `kind` | `one-line`, `several-places`, or `method` for a wrong algorithm |
//! | `lines` | the lines where a fix may go |
//! | `set` | `new` if it was written without knowing which edits `check` tries, or else `known` |
//! | `fault` | what is wrong |

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::check::{baseline, check};
use crate::lab::{BENCHES, GRIDJUDGE, Lab};
use crate::table::{header, ratio, row, time};

#[derive(Clone, Copy)]
struct Attempt {
    is_mended: bool,
    /// Whether the fix touches a labelled line or its neighbour.
    is_near: bool,
    seconds: f64,
    /// To the baseline's check of the same file.
    ratio: Option<f64>,
}

pub fn run(lab: &Lab) -> Result<()> {
    let mut groups = BTreeMap::<String, Vec<Attempt>>::new();
    for label in fs::read_to_string(format!("{BENCHES}/solutions/labels.tsv"))?.lines().skip(1) {
        let [program, kind, lines, _set, _fault] = label.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a label has five columns: {label}");
        };
        let faulty_lines: Vec<u64> =
            lines.split(',').filter_map(|line| line.parse().ok()).collect();
        let attempt = try_to_mend(lab, program, &faulty_lines)?;
        let mut titles = vec![kind.to_owned(), "whole set".to_owned()];
        if kind == "one-line" {
            let (_, extension) = program.rsplit_once('.').context("no extension")?;
            titles.push(format!("{kind}, `.{extension}`"));
        }
        for title in titles {
            groups.entry(title).or_default().push(attempt);
        }
    }

    header(&[
        "fault",
        "programs",
        "mended",
        "at the faulty line",
        "median",
        "longest",
        "median time ÷ baseline's",
    ]);
    for (title, attempts) in groups {
        row(&title, &figures(&attempts));
    }
    Ok(())
}

fn try_to_mend(lab: &Lab, program: &str, faulty_lines: &[u64]) -> Result<Attempt> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(program);
    let problem = program.rsplit('/').nth(1).context("no problem")?;
    let (seconds, report) = check(lab, GRIDJUDGE, problem, &source, &[])?;
    let ratio = match baseline() {
        Some(other) => Some(seconds / check(lab, &other, problem, &source, &[])?.0),
        None => None,
    };
    eprintln!("{program}: {} {}", time(Some(seconds)), report["fix"]);
    let changes = report["fix"].as_array().into_iter().flatten();
    let mut changed_lines = changes.filter_map(|change| change["line"].as_u64());
    let is_near =
        changed_lines.any(|line| faulty_lines.iter().any(|faulty| faulty.abs_diff(line) <= 1));
    Ok(Attempt { is_mended: report["fix"].is_array(), is_near, seconds, ratio })
}

fn figures(attempts: &[Attempt]) -> [String; 6] {
    let seconds = sorted(attempts.iter().map(|attempt| attempt.seconds));
    let ratios = sorted(attempts.iter().filter_map(|attempt| attempt.ratio));
    [
        attempts.len().to_string(),
        attempts.iter().filter(|attempt| attempt.is_mended).count().to_string(),
        attempts.iter().filter(|attempt| attempt.is_near).count().to_string(),
        time(seconds.get(seconds.len() / 2).copied()),
        time(seconds.last().copied()),
        ratio(ratios.get(ratios.len() / 2).copied(), 1.0),
    ]
}

fn sorted(numbers: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut numbers: Vec<f64> = numbers.collect();
    numbers.sort_by(f64::total_cmp);
    numbers
}
