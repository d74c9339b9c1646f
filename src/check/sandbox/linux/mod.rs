//! Starts and confines programs on Linux. `launcher` forks, and `fork` lists in order what the new
//! process does before it becomes the program.

mod fork;
mod landlock;
mod launcher;
mod lifeline;
pub mod memory;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod seccomp;

pub use self::fork::adopt_orphans;
pub use self::launcher::{Child, Launcher};
