//! `check` on a whole class.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::check::{check, examples, name};
use crate::lab::{GRIDJUDGE, Lab, Measurement, program};
use crate::table::{header, megabytes, ratio, row, time};

pub fn run(lab: &Lab) -> Result<()> {
    let mut sources = examples()?;
    sources.retain(|path| name(path).starts_with("bone-") && name(path).ends_with(".cpp"));
    let sources: Vec<&PathBuf> = sources.iter().cycle().take(30).collect();

    header(&["`bone` solutions in C++", "wall time", "CPU time", "wall to CPU", "own memory"]);
    let mut alone = 0.0;
    for source in &sources {
        alone += check(lab, GRIDJUDGE, source)?.0;
    }
    row("30, one by one", &[time(Some(alone)), "-".into(), "-".into(), "-".into()]);
    for count in [30, 300] {
        let folder = lab.path(&format!("class-{count}"));
        fs::create_dir_all(&folder)?;
        for (number, source) in (0..count).zip(sources.iter().cycle()) {
            fs::copy(source, folder.join(format!("{number:03}.cpp")))?;
        }
        let (run, own_bytes) = check_folder(lab, &folder)?;
        ensure!(run.output.lines().count() == count, "a row is missing");
        let (wall, cpu) = (run.wall_seconds, run.seconds);
        row(
            &format!("{count} in a folder"),
            &[time(Some(wall)), time(Some(cpu)), ratio(Some(wall), cpu), megabytes(own_bytes)],
        );
    }
    Ok(())
}

/// Also gives the peak memory of gridjudge itself, where the launcher would give a compiler's.
fn check_folder(lab: &Lab, folder: &Path) -> Result<(Measurement, u64)> {
    let id_file = lab.path("process-id");
    let [id_path, folder] = [&id_file, folder].map(|path| path.to_string_lossy());
    let words = program(&[
        "sh",
        "-c",
        "echo $$ >\"$0\"; exec \"$@\"",
        &id_path,
        GRIDJUDGE,
        "bone",
        "check",
        "--json",
        &folder,
    ]);
    let peak = || -> Option<u64> {
        let status = fs::read_to_string(format!(
            "/proc/{}/status",
            fs::read_to_string(&id_file).ok()?.trim()
        ))
        .ok()?;
        Some(1024 * status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()?)
    };
    thread::scope(|scope| {
        let (run, mut own_bytes) = (scope.spawn(|| lab.run_to_any_end(&words)), 0);
        while !run.is_finished() {
            thread::sleep(Duration::from_millis(200));
            own_bytes = peak().unwrap_or(own_bytes);
        }
        Ok((run.join().ok().context("the run panicked")??, own_bytes))
    })
}
