//! Tries the confinement on files of our own, before any foreign code relies on it.

use std::fs::File;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};

use super::{Folder, Launch, Limits, Rights, Supervisor};
use crate::support::text::escape;

/// It names each thing that it can do. Only the first is allowed.
const SCRIPT: &str = "
    read line < open && echo start
    read line < closed && echo read a file that is closed to it
    true > open && echo change a file that it may only read
    true > new && echo make a file outside its folder
    kill -0 $PPID && echo signal another process";

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(10),
    idle: Duration::from_secs(30),
    memory_bytes: 1 << 30,
    output_bytes: 1 << 10,
    stack_bytes: None,
    file_bytes: None,
    trace_signal: None,
};

const HINT: &str = "--unconfined builds and runs it with all your rights, so use that only for \
    code that you trust";

pub fn try_confinement(supervisor: &Supervisor) -> Result<()> {
    if cfg!(windows) {
        bail!(
            "a source cannot be confined on Windows\nhint: {HINT}\n\
             hint: to check other people's code, as for a class, run gridjudge in WSL2"
        );
    }
    let folder = Folder::new()?;
    folder.write("closed", "text\n")?;
    folder.write("open", "text\n")?;
    run_script(supervisor, &folder).map_err(|error| {
        anyhow!("a source cannot be confined on this system: {error:#}\nhint: {HINT}")
    })
}

fn run_script(supervisor: &Supervisor, folder: &Folder) -> Result<()> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", SCRIPT]).current_dir(folder.path());
    let readable = vec![folder.path().join("open").into()];
    let rights = Some(Rights { readable, writable: Vec::new(), may_start_processes: false });
    let input = File::open("/dev/null")?;
    let run = supervisor.run(Launch { command, input, limits: LIMITS, folder: None, rights })?;
    let Some(deeds) = run.stdout.strip_prefix("start\n") else {
        bail!("a confined shell does not start: {}", escape(run.stderr.trim_end()));
    };
    ensure!(deeds.is_empty(), "a confined program could {}", deeds.trim_end().replace('\n', ", "));
    Ok(())
}
