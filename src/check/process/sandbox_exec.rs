//! Starts programs on macOS, and confines them with `sandbox-exec`. Other Unix systems do not have
//! that program, so the test of confinement fails there.
#![allow(unsafe_code)]

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::os::unix::process::CommandExt;
pub use std::process::Child;

use super::rights::SOLVERS;
use super::{Launch, Rights, resources};

const PROFILE: &str = r#"(version 1)
(deny default)
(allow file-map-executable file-read-metadata)
(allow file-read-data (literal "/"))
(allow file-read-data file-write-data (subpath "/dev/fd"))
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-regex #"^(hw|machdep|vm|sysctl)\.")
    (sysctl-name-regex #"^kern\.(os|version|hostname|argmax|usrstack|maxfiles|secure_kernel)"))
"#;
const READING: &str = "allow file-read* process-exec";
const HIDING: &str = "deny file-read* process-exec";
const WRITING: &str = "allow file-read* file-write-create file-write-data file-write-unlink";

pub struct Launcher;

impl Launcher {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn spawn(&self, launch: &Launch, input: File) -> io::Result<Child> {
        let (limits, is_confined) = (launch.limits, launch.rights.is_some());
        let mut launch = launch.clone();
        launch.words.splice(..0, launch.rights.iter().flat_map(confining_words));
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
        unsafe { launch.command(input).pre_exec(prepare).process_group(0).spawn() }
    }
}

/// The `sandbox-exec` command to put before a program to confine it. Paths are passed as
/// parameters, so that no file name can be mistaken for a part of the profile.
fn confining_words(rights: &Rights) -> Vec<OsString> {
    let (mut words, mut profile) = (vec!["/usr/bin/sandbox-exec".into()], PROFILE.to_owned());
    let readable = rights.all_readable().map(|path| (READING, path));
    let writable = rights.all_writable().map(|path| (WRITING, path));
    // A later rule overrides an earlier one, so these come last.
    let hidden = SOLVERS.iter().map(|path| (HIDING, path.clone()));
    for (index, (rule, path)) in readable.chain(writable).chain(hidden).enumerate() {
        let Ok(path) = fs::canonicalize(path) else { continue };
        let mut parameter = OsString::from(format!("PATH{index}="));
        parameter.push(path);
        words.extend(["-D".into(), parameter]);
        profile += &format!("({rule} (subpath (param \"PATH{index}\")))\n");
    }
    if rights.may_start_processes {
        profile += "(allow process-fork)\n";
    }
    words.extend(["-p".into(), profile.into()]);
    words
}
