//! How many faulty solutions `check` mends, where, and how soon.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use crate::check::{SOLUTIONS, baseline, check};
use crate::lab::{GRIDJUDGE, Lab};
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
    let folder = Path::new(SOLUTIONS).join("fixes");
    let mut groups = BTreeMap::<String, Vec<Attempt>>::new();
    for line in fs::read_to_string(folder.join("labels.tsv"))?.lines().skip(1) {
        let [file, kind, lines, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a label has four columns: {line}");
        };
        let (seconds, report) = check(lab, GRIDJUDGE, &folder.join(file), &[])?;
        let before = baseline().map(|other| check(lab, &other, &folder.join(file), &[]));
        let labelled: Vec<u64> = lines.split(',').filter_map(|line| line.parse().ok()).collect();
        let changes = report["fix"].as_array().into_iter().flatten();
        let mut changed = changes.filter_map(|change| change["line"].as_u64());
        let result = Attempt {
            is_mended: report["fix"].is_array(),
            is_near: changed.any(|line| labelled.iter().any(|it| it.abs_diff(line) <= 1)),
            seconds,
            ratio: before.transpose()?.map(|(before, _)| seconds / before),
        };
        eprintln!("{file}: {} {}", time(Some(seconds)), report["fix"]);
        let language = file.rsplit('.').next().filter(|_| kind == "one-line");
        let titles = [Some(kind.to_owned()), language.map(|it| format!("{kind}, `.{it}`"))];
        for title in titles.into_iter().flatten().chain(["whole set".to_owned()]) {
            groups.entry(title).or_default().push(result);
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
    for (title, results) in groups {
        let count =
            |is: fn(&Attempt) -> bool| results.iter().filter(|it| is(it)).count().to_string();
        let seconds = sorted(results.iter().map(|it| it.seconds));
        let ratios = sorted(results.iter().filter_map(|it| it.ratio));
        let cells = [
            results.len().to_string(),
            count(|it| it.is_mended),
            count(|it| it.is_near),
            time(seconds.get(seconds.len() / 2).copied()),
            time(seconds.last().copied()),
            ratio(ratios.get(ratios.len() / 2).copied(), 1.0),
        ];
        row(&title, &cells);
    }
    Ok(())
}

fn sorted(numbers: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut numbers: Vec<f64> = numbers.collect();
    numbers.sort_by(f64::total_cmp);
    numbers
}
