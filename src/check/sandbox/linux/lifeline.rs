//! Has the kernel end a program when we end, even if we are killed and can clean up nothing.
//!
//! Linux's parent-death signal is not enough: it is set for one thread, so a program loses it by
//! calling `exec` from another. A lifeline is a pipe that only we hold, set up so that closing
//! either end sends `SIGKILL` to the program's process group.
#![allow(unsafe_code)]

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};

use libc::{F_SETFL, F_SETOWN, O_ASYNC, SIGKILL, c_int};
use rustix::pipe::{PipeFlags, pipe_with};

/// The `libc` crate does not define this constant for every C library.
const F_SETSIG: c_int = 10;

pub struct Lifeline {
    _ends: [OwnedFd; 2],
}

impl Lifeline {
    pub fn to_group(group: u32) -> io::Result<Self> {
        let ends: [OwnedFd; 2] = pipe_with(PipeFlags::CLOEXEC)?.into();
        let settings = [(F_SETOWN, -(group as c_int)), (F_SETSIG, SIGKILL), (F_SETFL, O_ASYNC)];
        for end in &ends {
            for (command, value) in settings {
                // SAFETY: the call takes no pointer. If it fails, the parent-death signal remains.
                unsafe { libc::fcntl(end.as_raw_fd(), command, value) };
            }
        }
        Ok(Self { _ends: ends })
    }
}
