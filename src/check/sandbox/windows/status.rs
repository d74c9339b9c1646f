//! What the exit status of a program means.

use std::os::windows::process::ExitStatusExt;
use std::process::ExitStatus;

use windows_sys::Win32::Foundation as codes;

/// The status of a program that has filled its folder.
pub fn too_much_written() -> ExitStatus {
    ExitStatus::from_raw(codes::STATUS_DISK_FULL as u32)
}

/// Windows has no filter on system calls.
pub fn was_trapped(_: ExitStatus) -> bool {
    false
}

/// Says how a program failed, in words that complete a sentence beginning with "it".
pub fn describe_failure(status: ExitStatus) -> String {
    let code = status.code().unwrap_or(-1);
    let meaning = match code {
        codes::STATUS_ACCESS_VIOLATION => " (access violation: a bad memory access)",
        codes::STATUS_STACK_OVERFLOW => " (stack overflow: too deep a recursion)",
        codes::STATUS_INTEGER_DIVIDE_BY_ZERO => " (a division by zero)",
        codes::STATUS_ILLEGAL_INSTRUCTION => " (an illegal instruction)",
        codes::STATUS_HEAP_CORRUPTION => " (heap corruption: a write outside a block of memory)",
        codes::STATUS_STACK_BUFFER_OVERRUN => " (an abort, or a write outside a local array)",
        codes::STATUS_DLL_NOT_FOUND => " (a DLL that it needs is not on the PATH)",
        codes::STATUS_DISK_FULL => " (it wrote too much to files)",
        3 => {
            return "exited with code 3, as after a failed assertion or an uncaught exception"
                .into();
        }
        -255.. => return format!("exited with code {code}"),
        _ => "",
    };
    format!("ended with status 0x{code:08X}{meaning}")
}
