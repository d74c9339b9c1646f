//! `check` on a whole class.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::check::{SOLUTIONS, baseline};
use crate::lab::{GRIDJUDGE, Lab, Measurement, program};
use crate::table::{header, megabytes, ratio, row, time};

const STUDENTS: usize = 30;
/// What they hand in, right and faulty, from `tests/solutions/bone`.
const SOURCES: &[&str] = &[
    "answers-the-zeros.cpp",
    "array-too-small.cpp",
    "dead-parity-test.cpp",
    "first-case-only.cpp",
    "freopen-left-in.cpp",
    "right-fragile-getchar.cpp",
    "right-gets.cpp",
    "right-global-named-move.cpp",
    "right-guarded-freopen.cpp",
    "right-harmless-overread.cpp",
    "right-iostream-h.cpp",
    "missing-return.cpp",
    "never-enters-door.cpp",
    "never-marks.cpp",
    "never-unmarks.cpp",
    "right-no-cell-prune.cpp",
    "right-no-early-exit.cpp",
    "right-no-final-newline.cpp",
    "passes-door.cpp",
    "reads-line-ends.cpp",
    "right.cpp",
    "syntax-error.cpp",
    "right-visual-studio.cpp",
    "wrong-only-online.cpp",
];

/// Times the README's command. `GRIDJUDGE_BASELINE` may name another gridjudge to compare with.
pub fn run(lab: &Lab) -> Result<()> {
    let class = make_class(lab, STUDENTS)?;
    let ten_classes = make_class(lab, 10 * STUDENTS)?;
    let mut suite = Command::new(GRIDJUDGE);
    suite.args(["bone", "generate", "--seed", "9", "--suite"]).arg(lab.path("set.zip"));
    ensure!(suite.output()?.status.success(), "no test set was written");

    let mut columns = vec!["`bone` solutions in C++", "wall time", "CPU time", "own memory"];
    columns.push("time ÷ first row's");
    if baseline().is_some() {
        columns.push("time ÷ baseline's");
    }
    header(&columns);
    let mut first = None;
    for (title, class, options) in [
        ("with `--quick`", &class, &["--quick"][..]),
        ("with the search for fixes", &class, &[]),
        ("with `--quick`", &ten_classes, &["--quick"]),
    ] {
        let (run, own_bytes) = check(lab, GRIDJUDGE, class, options)?;
        let wall = Some(run.wall_seconds);
        let mut cells = vec![time(wall), time(Some(run.seconds)), megabytes(own_bytes)];
        cells.push(ratio(wall, *first.get_or_insert(run.wall_seconds)));
        if let (Some(other), STUDENTS) = (baseline(), class.size) {
            cells.push(ratio(wall, check(lab, &other, class, options)?.0.wall_seconds));
        }
        row(&format!("{} {title}", class.size), &cells);
    }
    Ok(())
}

struct Class {
    folder: PathBuf,
    size: usize,
}

/// The same sources over and over, one for each student.
fn make_class(lab: &Lab, size: usize) -> Result<Class> {
    let folder = lab.path(&format!("class-{size}"));
    fs::create_dir_all(&folder)?;
    for number in 0..size {
        let name = SOURCES[number % STUDENTS % SOURCES.len()];
        fs::copy(format!("{SOLUTIONS}/bone/{name}"), folder.join(format!("{number:03}.cpp")))?;
    }
    Ok(Class { folder, size })
}

/// Also gives the peak memory of gridjudge itself, where the launcher would give a compiler's.
fn check(
    lab: &Lab,
    gridjudge: &str,
    class: &Class,
    options: &[&str],
) -> Result<(Measurement, u64)> {
    let paths = ["process-id", "set.zip", "replies"].map(|name| lab.path(name));
    let [id_path, set, replies] = paths.each_ref().map(|path| path.to_string_lossy());
    let id_file = &paths[0];
    let folder = class.folder.to_string_lossy();
    let _ = fs::remove_dir_all(&*replies);
    let shell = ["sh", "-c", "echo $$ >\"$0\"; exec \"$@\"", &id_path, gridjudge, "bone", "check"];
    let grading = ["--input", &set, "--per-student", "--feedback", &replies, "--csv", &folder];
    let words = program(&[&shell, &grading, options].concat());
    let (run, own_bytes) = thread::scope(|scope| {
        let run = scope.spawn(|| lab.run_to_any_end(&words));
        let mut own_bytes = 0;
        while !run.is_finished() {
            thread::sleep(Duration::from_millis(200));
            own_bytes = peak_bytes(id_file).unwrap_or(own_bytes);
        }
        (run.join(), own_bytes)
    });
    let run = run.ok().context("the run panicked")??;
    ensure!(run.output.lines().count() == 1 + class.size, "a row is missing");
    Ok((run, own_bytes))
}

fn peak_bytes(id_file: &Path) -> Option<u64> {
    let id = fs::read_to_string(id_file).ok()?;
    let status = fs::read_to_string(format!("/proc/{}/status", id.trim())).ok()?;
    Some(1024 * status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()?)
}
