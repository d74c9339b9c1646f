//! `check` on right solutions, beside one plain build and the runs.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::lab::{GRIDJUDGE, Lab, program};
use crate::table::{header, ratio, row, time};

pub const SOLUTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");
/// The problem of each `right.cpp`, and the header that it includes in place of `<cstdio>`, if any.
const RIGHT: [(&str, &str); 3] = [("bone", ""), ("robots", ""), ("bone", "<bits/stdc++.h>")];
const RUNS: usize = 5;

/// Another gridjudge to compare with, if `GRIDJUDGE_BASELINE` names one.
pub fn baseline() -> Option<String> {
    std::env::var("GRIDJUDGE_BASELINE").ok()
}

/// The wall time of one check of a source, and the report.
pub fn check(
    lab: &Lab,
    gridjudge: &str,
    problem: &str,
    source: &Path,
    options: &[&str],
) -> Result<(f64, Value)> {
    let words =
        [gridjudge, problem, "check", "--json", &source.to_string_lossy()].map(String::from);
    let run = lab.run_to_any_end(&[words.into(), program(options)].concat())?;
    Ok((run.wall_seconds, serde_json::from_str(&run.output)?))
}

pub fn right_solutions(lab: &Lab) -> Result<()> {
    header(&[
        "wall time",
        "`g++ -O2`",
        "the tests alone",
        "`--quick`",
        "`--quick` ÷ (build + tests)",
        "full",
        "full ÷ `--unconfined`",
        "time ÷ baseline's",
    ]);
    for (problem, header) in RIGHT {
        let text = fs::read_to_string(format!("{SOLUTIONS}/{problem}/right.cpp"))?;
        let file = format!("{problem}-right.cpp");
        let source = lab.path(&file);
        let binary = lab.path("right");
        fs::write(
            &source,
            if header.is_empty() { text } else { text.replace("<cstdio>", header) },
        )?;
        let [source_path, binary] = [&source, &binary].map(|path| path.to_string_lossy());
        let build = program(&["g++", "-O2", "-w", &source_path, "-o", &binary]);
        let accepted = |gridjudge: &str, options: &[&str]| {
            let (seconds, report) = check(lab, gridjudge, problem, &source, options)?;
            ensure!(report["verdict"] == "AC", "{file} gets {}", report["verdict"]);
            Ok(seconds)
        };
        // They take turns, so that a slow spell of the machine meets them all.
        let mut best = [f64::MAX; 5];
        for _ in 0..RUNS {
            let turn = [
                lab.run_to_any_end(&build)?.wall_seconds,
                accepted(GRIDJUDGE, &["--quick"])?,
                accepted(GRIDJUDGE, &[])?,
                accepted(GRIDJUDGE, &["--unconfined"])?,
                baseline().map_or(Ok(f64::MAX), |other| accepted(&other, &[]))?,
            ];
            best = std::array::from_fn(|index| best[index].min(turn[index]));
        }
        let [build, quick, full, unconfined, before] = best;
        let runs = time_of_the_runs(lab, problem, &binary)?;
        let times = [build, runs, quick].map(|seconds| time(Some(seconds)));
        let rest = [
            ratio(Some(quick), build + runs),
            time(Some(full)),
            ratio(Some(full), unconfined),
            ratio(baseline().and(Some(full)), before),
        ];
        row(&format!("{file} {header}").replace(['<', '>'], "`"), &[&times[..], &rest].concat());
    }
    Ok(())
}

/// What the program takes for the suite, which is most of what a check runs.
fn time_of_the_runs(lab: &Lab, problem: &str, binary: &str) -> Result<f64> {
    let suite = lab.path("suite");
    let _ = fs::remove_dir_all(&suite);
    let folder = suite.to_string_lossy();
    lab.run_to_any_end(&program(&[
        GRIDJUDGE, problem, "generate", "--seed", "0", "--suite", &folder,
    ]))?;
    let inputs = (1..).map(|number| suite.join(format!("{number}.in")));
    let inputs = inputs.take_while(|input| input.exists());
    inputs.map(|input| Ok(lab.measure(&program(&[binary]), &input)?.wall_seconds)).sum()
}
