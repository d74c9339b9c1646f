//! `check` on right solutions, beside one plain build and the runs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::lab::{GRIDJUDGE, Lab, program};
use crate::table::{header, ratio, row, time};

pub const SOLUTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");
/// The last one includes `<bits/stdc++.h>` in place of its own headers.
const RIGHT: [(&str, &str); 3] =
    [("bone-right.cpp", ""), ("robots-right.cpp", ""), ("bone-right.cpp", "<bits/stdc++.h>")];
const RUNS: usize = 5;

pub fn examples() -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(format!("{SOLUTIONS}/examples"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !name(path).ends_with(".tsv"));
    paths.sort();
    Ok(paths)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Another gridjudge to compare with, if `GRIDJUDGE_BASELINE` names one.
pub fn baseline() -> Option<String> {
    std::env::var("GRIDJUDGE_BASELINE").ok()
}

/// The wall time of one check of a source that is named after its problem, and the report.
pub fn check(lab: &Lab, gridjudge: &str, source: &Path, options: &[&str]) -> Result<(f64, Value)> {
    let problem = name(source).split('-').next().context("no problem")?.to_owned();
    let words =
        [gridjudge, &problem, "check", "--json", &source.to_string_lossy()].map(String::from);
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
    for (file, header) in RIGHT {
        let text = fs::read_to_string(format!("{SOLUTIONS}/examples/{file}"))?;
        let (source, binary) = (lab.path(file), lab.path("right"));
        fs::write(
            &source,
            if header.is_empty() { text } else { text.replace("<cstdio>", header) },
        )?;
        let [source_path, binary] = [&source, &binary].map(|path| path.to_string_lossy());
        let build = program(&["g++", "-O2", "-w", &source_path, "-o", &binary]);
        let accepted = |gridjudge: &str, options: &[&str]| {
            let (seconds, report) = check(lab, gridjudge, &source, options)?;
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
        let runs = time_of_the_runs(lab, file, &binary)?;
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
fn time_of_the_runs(lab: &Lab, file: &str, binary: &str) -> Result<f64> {
    let (problem, suite) = (file.split('-').next().unwrap_or_default(), lab.path("suite"));
    let _ = fs::remove_dir_all(&suite);
    let folder = suite.to_string_lossy();
    lab.run_to_any_end(&program(&[
        GRIDJUDGE, problem, "generate", "--seed", "0", "--suite", &folder,
    ]))?;
    let inputs = (1..).map(|number| suite.join(format!("{number}.in")));
    let inputs = inputs.take_while(|input| input.exists());
    inputs.map(|input| Ok(lab.measure(&program(&[binary]), &input)?.wall_seconds)).sum()
}
