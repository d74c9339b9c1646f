//! Reads a pipe on its own thread, so that the writer never blocks, and keeps a limited amount.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How many times we wait for a pipe to close after its program has ended. A process that we cannot
/// kill may hold it open. Unlike one long wait, many short ones survive a pause of this process.
const GRACE_WAITS: usize = 200;
const WAIT: Duration = Duration::from_millis(10);

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    total: usize,
}

pub struct Capture {
    kept: Arc<Mutex<Kept>>,
    most: usize,
    /// Disconnects when the pipe has ended.
    ended: Receiver<()>,
}

impl Capture {
    /// Keeps everything up to `most` bytes. Of a longer output it keeps the start and the end.
    pub fn start(pipe: Option<impl Read + Send + 'static>, most: usize) -> io::Result<Self> {
        let mut pipe = pipe.ok_or(io::ErrorKind::NotConnected)?;
        let (sender, ended) = channel();
        let kept = Arc::new(Mutex::new(Kept::default()));
        let mut sink = Sink { kept: Arc::clone(&kept), most };
        thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut pipe, &mut sink);
            drop(sender);
        })?;
        Ok(Self { kept, most, ended })
    }

    pub fn has_overflowed(&self) -> bool {
        lock(&self.kept).total > self.most
    }

    /// Waits a short while for the pipe to close.
    pub fn wait(&self) {
        for _ in 0..GRACE_WAITS {
            if self.ended.recv_timeout(WAIT) != Err(RecvTimeoutError::Timeout) {
                return;
            }
        }
    }

    pub fn text(self) -> String {
        String::from_utf8_lossy(&lock(&self.kept).bytes).into_owned()
    }
}

struct Sink {
    kept: Arc<Mutex<Kept>>,
    most: usize,
}

impl io::Write for Sink {
    fn write(&mut self, chunk: &[u8]) -> io::Result<usize> {
        let Kept { bytes, total } = &mut *lock(&self.kept);
        *total = total.saturating_add(chunk.len());
        bytes.extend_from_slice(chunk);
        if bytes.len() > self.most {
            let middle = self.most / 2..bytes.len() - self.most / 4;
            bytes.drain(middle);
        }
        Ok(chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}
