//! Starts programs on macOS, confined ones through `sandbox-exec`. Other Unix systems have no such
//! program, so there the trial fails.
#![allow(unsafe_code)]

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
pub use std::process::Child;
use std::process::Command;
use std::{fs, io};

use super::{Launch, Rights, resources};

const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec file-map-executable file-read-metadata)
(allow file-read-data (literal "/"))
(allow file-read-data file-write-data (subpath "/dev/fd"))
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-regex #"^(hw|machdep|vm|sysctl)\.")
    (sysctl-name-regex #"^kern\.(os|version|hostname|argmax|usrstack|maxfiles|secure_kernel)"))
"#;
const WRITING: &str = "file-read* file-write-create file-write-data file-write-unlink";

pub struct Launcher;

impl Launcher {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn spawn(&self, mut launch: Launch) -> io::Result<Child> {
        let (limits, is_confined) = (launch.limits, launch.rights.is_some());
        if let Some(rights) = &launch.rights {
            launch.command = confined(&launch.command, rights);
        }
        let mut command = launch.into_command();
        let prepare = move || {
            resources::limit_this_process(&limits);
            // The sandbox does not look at files that are already open, such as the shell's.
            for inherited in (3..1024).filter(|_| is_confined) {
                // SAFETY: the call takes no pointer, and closes nothing before `exec`.
                unsafe { libc::fcntl(inherited, libc::F_SETFD, libc::FD_CLOEXEC) };
            }
            Ok(())
        };
        // SAFETY: `prepare` makes only plain system calls, which are safe between fork and exec.
        unsafe { command.pre_exec(prepare) }.process_group(0).spawn()
    }
}

/// Paths are passed as parameters, so that no name can be read as a part of the profile.
fn confined(command: &Command, rights: &Rights) -> Command {
    let (mut outer, mut profile) = (Command::new("/usr/bin/sandbox-exec"), PROFILE.to_owned());
    let readable = rights.all_readable().map(|path| ("file-read*", path));
    let writable = rights.all_writable().map(|path| (WRITING, path));
    for (index, (operations, path)) in readable.chain(writable).enumerate() {
        let Ok(path) = fs::canonicalize(path) else { continue };
        let mut parameter = OsString::from(format!("PATH{index}="));
        parameter.push(path);
        outer.arg("-D").arg(parameter);
        profile += &format!("(allow {operations} (subpath (param \"PATH{index}\")))\n");
    }
    if rights.may_start_processes {
        profile += "(allow process-fork)\n";
    }
    outer.args(["-p", &profile]).arg(command.get_program()).args(command.get_args());
    outer.env_clear().envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = command.get_current_dir() {
        outer.current_dir(folder);
    }
    outer
}
