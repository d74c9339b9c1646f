//! Shows that confinement works, with a script of our own, before anybody else's code is run.

use std::fs::File;

use anyhow::{Result, anyhow, bail, ensure};

use super::folder::Folder;
use super::launch::Launch;
use super::limits::Limits;
use super::rights::Rights;
use super::run::Run;
use crate::support::text::escape;

/// The script tries five things and prints each that succeeds. Only the first should.
const SCRIPT: &str = "
    read line < open && echo start
    read line < closed && echo read a file that is closed to it
    true > open && echo change a file that it may only read
    true > new && echo make a file outside its folder
    kill -0 $PPID && echo signal another process";

const HINT: &str = "--unconfined builds and runs it with all your rights, so use that only for \
    code that you trust";

/// Fails unless `run_confined`, given a launch and its input, keeps the program to its rights.
pub fn check_confinement(run_confined: impl FnOnce(Launch, File) -> Result<Run>) -> Result<()> {
    if cfg!(windows) {
        bail!(
            "a source cannot be confined on Windows\nhint: {HINT}\n\
             hint: to check other people's code, as for a class, run gridjudge in WSL2"
        );
    }
    let folder = Folder::new()?;
    folder.write("closed", "text\n")?;
    folder.write("open", "text\n")?;
    run_script(run_confined, &folder).map_err(|error| {
        anyhow!("a source cannot be confined on this system: {error:#}\nhint: {HINT}")
    })
}

fn run_script(
    run_confined: impl FnOnce(Launch, File) -> Result<Run>,
    folder: &Folder,
) -> Result<()> {
    // On macOS, `/bin/sh` only starts another shell in `/bin`, so that folder must be readable.
    let readable = vec![folder.path().join("open").into(), "/bin".into(), "/bin/sh".into()];
    let launch = Launch {
        command_line: ["/bin/sh", "-c", SCRIPT].map(Into::into).into(),
        variables: Vec::new(),
        folder: Some(folder.path().into()),
        start_folder: Some(folder.path().into()),
        limits: Limits::AMPLE,
        rights: Some(Rights { readable, ..Rights::default() }),
    };
    let run = run_confined(launch, File::open("/dev/null")?)?;
    let Some(breaches) = run.stdout.strip_prefix("start\n") else {
        bail!("a confined shell does not start: {}", escape(run.stderr.trim_end()));
    };
    ensure!(
        breaches.is_empty(),
        "a confined program could {}",
        breaches.trim_end().replace('\n', ", ")
    );
    Ok(())
}
