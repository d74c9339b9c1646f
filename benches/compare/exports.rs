//! The exports, each on one file as a judge would run it, with their start-up.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::lab::{BENCHES, GRIDJUDGE, Lab, Program, program};
use crate::table::{header, megabytes, ratio, row, time};

/// The value of `--lang`, the file's name, and the tool that it needs.
const LANGUAGES: [(&str, &str, &str); 5] = [
    ("c", "export.c", "cc"),
    ("cpp", "export.cpp", "g++"),
    ("rust", "export.rs", "rustc"),
    ("java", "Main.java", "javac"),
    ("python", "export.py", "python3"),
];

pub fn robots(lab: &Lab) -> Result<()> {
    compare(lab, "robots", "../samples/robots/largest.in", "plain_robots")
}

pub fn bone(lab: &Lab) -> Result<()> {
    compare(lab, "bone", "cases/judge-worst.in", "textbook_bone")
}

fn compare(lab: &Lab, problem: &str, input: &str, yardstick: &str) -> Result<()> {
    let input = Path::new(BENCHES).join(input);
    let expected = lab.run_once(&program(&[GRIDJUDGE, problem]), &input)?;
    let theirs = lab.rival(lab.yardstick(yardstick, &[], "g++").as_ref(), &input, &expected)?;

    let file = input.file_name().unwrap_or_default().to_string_lossy();
    header(&[&file, "time", "wall time", yardstick, "ratio", "peak memory"]);
    for (language, name, tool) in LANGUAGES {
        let source = lab.capture(&[GRIDJUDGE, problem, "export", "--lang", language], name)?;
        let Ok(export) = build(lab, tool, &source) else {
            row(language, &[format!("needs {tool}")]);
            continue;
        };
        let run = lab.measure(&export, &input)?;
        ensure!(run.output == expected.output, "the {language} export disagrees");
        let times = [Some(run.seconds), Some(run.wall_seconds), theirs].map(time);
        let others = [ratio(theirs, run.seconds), megabytes(run.peak_bytes)];
        row(language, &[&times[..], &others].concat());
    }
    Ok(())
}

fn build(lab: &Lab, tool: &str, source: &Path) -> Result<Program> {
    let file = source.to_string_lossy();
    Ok(match tool {
        "javac" => {
            lab.capture(&[tool, &file], "javac.txt")?;
            program(&["java", "-cp", &lab.path("").to_string_lossy(), "Main"])
        }
        "python3" => {
            // The name may stand for a version manager's script, whose time is not Python's.
            let path =
                lab.capture(&[tool, "-c", "import sys; print(sys.executable)"], "python.txt")?;
            program(&[std::fs::read_to_string(path)?.trim_end(), &file])
        }
        "rustc" => vec![lab.compile(tool, source, &["-O", "--edition", "2018"])?],
        _ => vec![lab.compile(tool, source, &["-O2"])?],
    })
}
