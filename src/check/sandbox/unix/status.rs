//! What the exit status of a program means.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// The status for a program that has filled its folder. The kernel gives the same to one that
/// writes too much to a single file.
pub fn too_much_written() -> ExitStatus {
    ExitStatus::from_raw(libc::SIGXFSZ)
}

/// Whether a filter on system calls ended the program.
pub fn was_trapped(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGSYS)
}

/// Says how a program failed, in words that complete a sentence beginning with "it".
pub fn describe_failure(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("exited with code {}", status.code().unwrap_or(-1));
    };
    let meaning = match signal {
        libc::SIGSEGV | libc::SIGBUS => " (a bad memory access, or too deep a recursion)",
        libc::SIGFPE => " (a division by zero)",
        libc::SIGABRT => " (a failed assertion, or an exception that nothing caught)",
        libc::SIGXFSZ => " (it wrote too much to files)",
        _ => "",
    };
    match signal_hook::low_level::signal_name(signal) {
        Some(name) => format!("was killed by {name}{meaning}"),
        None => format!("was killed by signal {signal}"),
    }
}
