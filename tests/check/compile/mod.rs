//! A source is built as a judge would build it.

mod errors;
mod languages;
#[cfg(unix)]
mod machine;
#[cfg(target_os = "linux")]
mod other_systems;
#[cfg(unix)]
mod toolchains;
