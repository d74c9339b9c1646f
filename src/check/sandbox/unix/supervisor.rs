//! Starts jobs. When it is dropped, it ends all that they left behind.

use std::fs::File;
use std::io;

use super::children::Children;
use super::job::Job;
use super::signals;
use crate::check::sandbox::launch::Launch;
#[cfg(target_os = "linux")]
use crate::check::sandbox::linux::{self, Launcher};
#[cfg(not(target_os = "linux"))]
use crate::check::sandbox::macos::Launcher;

pub struct Supervisor {
    launcher: Launcher,
    children: Children,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        signals::keep_ended_children();
        let launcher = Launcher::new()?;
        signals::hold_interruptions();
        #[cfg(target_os = "linux")]
        linux::adopt_orphans();
        Ok(Self { launcher, children: Children::so_far() })
    }

    pub fn is_interrupted(&self) -> bool {
        signals::is_interrupted()
    }

    pub fn start(&self, launch: &Launch, input: File) -> io::Result<Job<'_>> {
        let _starting = self.children.lock_for_a_start();
        let child = self.launcher.spawn(launch, input)?;
        self.children.add(child.id());
        Ok(Job::new(child, launch, &self.children))
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.children.end_leftovers(0);
        #[cfg(target_os = "linux")]
        self.launcher.stop();
        signals::release_interruptions();
    }
}
