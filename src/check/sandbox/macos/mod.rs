//! Starts programs on macOS, and confines them with `sandbox-exec`. Other Unix systems apart from
//! Linux use this too. They do not have that program, so the self-test fails there.

#[cfg(not(target_os = "linux"))]
mod launcher;
mod profile;

#[cfg(not(target_os = "linux"))]
pub use self::launcher::Launcher;
