//! Every program runs in the sandbox. Each test aims only at files, processes and servers of its own.

#[cfg(target_os = "linux")]
mod closed_paths;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod denied_calls;
#[cfg(target_os = "linux")]
mod loopholes;
mod processes;
