//! Starts programs on macOS, and confines them with `sandbox-exec`. Other Unix systems do not have
//! that program, so the test of confinement fails there.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::unix::process::CommandExt;
pub use std::process::Child;

use super::sandbox_profile::confining_words;
use super::{Launch, resources};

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
