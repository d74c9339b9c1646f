//! Runs somebody's program under limits, and leaves nothing of it behind. Several may run at once.
//!
//! ```text
//! Workspace::run      makes a fresh folder, and chooses the rights and the environment of a Task
//!     | Launch
//! Supervisor::run     starts the program, watches its Limits, and ends all that it started -> Run
//!     |
//!     +-- unix        signals, process groups and measuring. A launcher starts the program:
//!     |    +-- linux      fork -> resource limits -> Landlock (files) -> seccomp (calls) -> exec
//!     |    +-- macos      fork -> resource limits -> exec of `sandbox-exec` with a profile
//!     +-- windows     a job object, which measures and ends a program but cannot confine it
//! ```
//!
//! [`Supervisor::confining`] first runs a self-test, so that nobody's code runs in a sandbox that
//! does not hold.

mod capture;
mod environment;
mod folder;
mod launch;
mod limits;
mod rights;
mod run;
mod self_test;
mod supervisor;
mod task;
mod toolchain_folders;
mod workspace;

#[cfg(target_os = "linux")]
mod linux;
// Its unit tests run on Linux too.
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use self::environment::{folders_in, variable};
pub use self::folder::FOLDER_HINT;
pub use self::limits::{Limits, TraceSignal};
pub use self::rights::is_part_of_the_system;
pub use self::run::{Excess, Run, Usage};
pub use self::supervisor::Supervisor;
pub use self::task::{Access, Task};
#[cfg(unix)]
pub use self::unix::describe_failure;
#[cfg(windows)]
pub use self::windows::describe_failure;
pub use self::workspace::Workspace;

/// Call this while the process is still small and has one thread. On Linux, the size that it has
/// now is the least peak memory that can be measured for any program that it runs.
pub fn prepare() {
    #[cfg(target_os = "linux")]
    linux::Launcher::start_early();
}
