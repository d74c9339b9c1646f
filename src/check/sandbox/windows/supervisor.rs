//! Starts jobs, and holds back Ctrl-C while they run.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use windows_sys::Win32::Foundation as codes;
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::System::Diagnostics::Debug as errors;
use windows_sys::core::BOOL;

use super::handles::checked;
use super::job::Job;
use crate::check::sandbox::launch::Launch;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Delays Ctrl-C until it is dropped, so that there is time to clean up.
pub struct Supervisor;

extern "system" fn hold_back(event: u32) -> BOOL {
    IS_INTERRUPTED.store(true, Ordering::Relaxed);
    matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT).into()
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        // SAFETY: the handler only stores a flag.
        unsafe {
            // Children inherit the mode, so that no crash or missing DLL waits in a dialog.
            errors::SetErrorMode(errors::SEM_FAILCRITICALERRORS | errors::SEM_NOGPFAULTERRORBOX);
            checked(SetConsoleCtrlHandler(Some(hold_back), true.into()))?;
        }
        Ok(Self)
    }

    pub fn is_interrupted(&self) -> bool {
        IS_INTERRUPTED.load(Ordering::Relaxed)
    }

    pub fn start(&self, launch: &Launch, input: File) -> io::Result<Job> {
        Job::start(launch, input)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // SAFETY: this removes the handler that `new` added.
        unsafe { SetConsoleCtrlHandler(Some(hold_back), false.into()) };
        if self.is_interrupted() {
            std::process::exit(codes::STATUS_CONTROL_C_EXIT);
        }
    }
}
