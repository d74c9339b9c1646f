//! Supervision with the standard library alone. Wall time stands in for CPU time, memory is not
//! measured, and only the first process is ended.

use std::io;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Launch, TraceSignal, Usage};

/// Holds back Ctrl-C, so that there is time to clean up.
pub struct Supervisor {
    interrupted: Arc<AtomicBool>,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted))?;
        Ok(Self { interrupted })
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    pub(super) fn start(&self, launch: Launch) -> io::Result<Job> {
        Ok(Job { child: launch.into_command().spawn()? })
    }
}

/// A running program. Dropping it ends the program.
pub struct Job {
    pub child: Child,
}

impl Job {
    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn sample(&self, before: Usage, gap: Duration) -> Usage {
        Usage { cpu: before.cpu + gap, ..before }
    }

    pub fn send(&self, _signal: TraceSignal) {}

    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let _ = self.child.kill();
        Ok((self.child.wait()?, Usage::default()))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// How a program failed, to follow "it".
pub fn describe_failure(status: ExitStatus) -> String {
    format!("ended with {status}")
}
