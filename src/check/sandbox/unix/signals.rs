//! Holds back Ctrl-C and similar signals, so that there is time to clean up.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicI32, Ordering};

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int};

/// The signal that is being held back, or zero.
static HELD_SIGNAL: AtomicI32 = AtomicI32::new(0);

extern "C" fn hold(signal: c_int) {
    HELD_SIGNAL.store(signal, Ordering::Relaxed);
}

pub fn hold_interruptions() {
    handle_interruptions(hold as extern "C" fn(c_int) as libc::sighandler_t);
}

pub fn is_interrupted() -> bool {
    HELD_SIGNAL.load(Ordering::Relaxed) != 0
}

/// If a signal was held back, it now ends this process.
pub fn release_interruptions() {
    handle_interruptions(libc::SIG_DFL);
    if is_interrupted() {
        let signal = HELD_SIGNAL.load(Ordering::Relaxed);
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

/// If `SIGCHLD` were ignored, children would vanish before we could read their usage.
pub fn keep_ended_children() {
    // SAFETY: the call takes no pointer.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
}

/// Signals that the user's shell had us ignore stay ignored.
fn handle_interruptions(handler: libc::sighandler_t) {
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        if !is_ignored(signal) {
            // SAFETY: the handler is the default one, or only stores a number.
            unsafe { libc::signal(signal, handler) };
        }
    }
}

fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and a null pointer leaves the handler as it is.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
