//! Starts a program, behind `sandbox-exec` if it is to be confined.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Child;

use super::profile::confining_command_line;
use crate::check::sandbox::launch::Launch;
use crate::check::sandbox::unix::resources;

pub struct Launcher;

impl Launcher {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn spawn(&self, launch: &Launch, input: File) -> io::Result<Child> {
        let limits = launch.limits;
        let is_confined = launch.rights.is_some();
        let mut launch = launch.clone();
        if let Some(rights) = &launch.rights {
            launch.command_line = [confining_command_line(rights), launch.command_line].concat();
        }
        let prepare = move || {
            resources::limit_this_process(&limits);
            if is_confined {
                close_inherited_files();
            }
            Ok(())
        };
        // SAFETY: `prepare` makes only plain system calls, which are safe between fork and exec.
        unsafe { launch.command(input).pre_exec(prepare).process_group(0).spawn() }
    }
}

/// The sandbox does not look at files that are already open, such as the shell's.
fn close_inherited_files() {
    for inherited in 3..1024 {
        // SAFETY: the call takes no pointer, and closes nothing before `exec`.
        unsafe { libc::fcntl(inherited, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
}
