//! `check` beside the first release, and on a whole class.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::lab::{GRIDJUDGE, Lab, program};
use crate::table::{header, ratio, row, time};

const RELEASE: &str = "2fba0e6";
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

/// Edits of `robots-right.cpp` that make it run out of time: a name, a piece and its replacement.
const TIME_OUTS: [(&str, &str, &str); 2] = [
    (
        "robots-endless.cpp",
        "int row_blocks = 0",
        "for (volatile int on = rows > 4; on;) {} int row_blocks = 0",
    ),
    ("robots-exponential.cpp", "return true; }", "return true; } seen[other] = false;"),
];

pub fn examples() -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(format!("{PROJECT}/tests/solutions/examples"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !name(path).ends_with(".tsv"));
    paths.sort();
    Ok(paths)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Builds the release from this repository's history.
fn released(lab: &Lab) -> Result<String> {
    let folder = lab.path("released");
    if !folder.exists() {
        fs::create_dir(&folder)?;
        let archive = lab.capture(&["git", "-C", PROJECT, "archive", RELEASE], "released.tar")?;
        ensure!(
            Command::new("tar").arg("xf").arg(archive).current_dir(&folder).status()?.success()
        );
    }
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "-q", "--release", "--target-dir", "target"]).current_dir(&folder);
    ensure!(cargo.status()?.success(), "cannot build {RELEASE}");
    Ok(folder.join("target/release/gridjudge").to_string_lossy().into_owned())
}

/// The wall time of one check, and the size of the input that it reports.
pub fn check(lab: &Lab, gridjudge: &str, source: &Path) -> Result<(f64, Option<usize>)> {
    let problem = name(source).split('-').next().context("no problem")?.to_owned();
    let run = lab.run_to_any_end(&program(&[
        gridjudge,
        &problem,
        "check",
        "--json",
        &source.to_string_lossy(),
    ]))?;
    let report: serde_json::Value = serde_json::from_str(&run.output).unwrap_or_default();
    Ok((run.wall_seconds, report["input"].as_str().map(str::len)))
}

pub fn one_by_one(lab: &Lab) -> Result<()> {
    let released = released(lab).context("this needs the git history")?;
    header(&["wall time", "today", RELEASE, "today's share", "bytes of input", "before"]);
    let print =
        |name: &str, (now, size): (f64, Option<usize>), (then, old_size): (f64, Option<usize>)| {
            let bytes = |size: Option<usize>| size.map_or("-".to_owned(), |size| size.to_string());
            row(
                name,
                &[
                    time(Some(now)),
                    time(Some(then)),
                    ratio(Some(now), then),
                    bytes(size),
                    bytes(old_size),
                ],
            );
        };
    let (mut slowest_now, mut slowest_then) = (0f64, 0f64);
    for source in examples()? {
        let (now, then) = (check(lab, GRIDJUDGE, &source)?, check(lab, &released, &source)?);
        print(&name(&source), now, then);
        if name(&source).ends_with(".cpp") {
            (slowest_now, slowest_then) = (slowest_now.max(now.0), slowest_then.max(then.0));
        }
    }
    print("**the slowest in C++**", (slowest_now, None), (slowest_then, None));

    let right = fs::read_to_string(format!("{PROJECT}/tests/solutions/examples/robots-right.cpp"))?;
    for (name, piece, replacement) in TIME_OUTS {
        ensure!(right.contains(piece), "cannot make {name}");
        let source = lab.path(name);
        fs::write(&source, right.replace(piece, replacement))?;
        print(name, check(lab, GRIDJUDGE, &source)?, check(lab, &released, &source)?);
    }
    Ok(())
}
