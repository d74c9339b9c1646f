//! The tests that a solution is run on, and the verdict.

#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod strength;
#[cfg(unix)]
mod time;
mod verdicts;
