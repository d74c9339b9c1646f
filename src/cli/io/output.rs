//! Standard output, buffered, with errors that say what failed.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;

/// Standard output. It is written through a shared reference, so that any code that is about to
/// wait can flush it first.
pub struct Output(RefCell<BufWriter<Box<dyn Write>>>);

impl Output {
    pub fn plain() -> Self {
        Self::new(direct_stdout())
    }

    /// For text with colours, which are dropped unless a terminal wants them.
    pub fn styled() -> Self {
        if AutoStream::choice(&io::stdout()) != ColorChoice::Never {
            return Self::new(Box::new(anstream::stdout()));
        }
        // Stripping cuts the text into small writes, so a second buffer joins them again.
        let buffered: Box<dyn Write> = Box::new(Self::plain().0.into_inner());
        Self::new(Box::new(AutoStream::never(buffered)))
    }

    fn new(sink: Box<dyn Write>) -> Self {
        Self(RefCell::new(BufWriter::with_capacity(1 << 15, sink)))
    }

    /// Writes and flushes `text`.
    pub fn print(&self, text: &dyn Display) -> Result<()> {
        let mut out = self;
        write!(out, "{text}")?;
        Ok(out.flush()?)
    }

    /// Wraps `input`, so that what was written goes out whenever the program may have to wait.
    pub fn flushed_before(&self, input: impl Read) -> impl Read {
        FlushBeforeRead { input, out: self }
    }

    /// Whether `error` only means that the reader of the output has gone away.
    pub fn is_closed(error: &anyhow::Error) -> bool {
        error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
    }
}

struct FlushBeforeRead<'a, R> {
    input: R,
    out: &'a Output,
}

impl<R: Read> Read for FlushBeforeRead<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.out.flush()?;
        self.input.read(buffer)
    }
}

/// Opens standard output as a file where possible, because `io::stdout` hides some write errors.
fn direct_stdout() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}

#[cold]
fn described(error: io::Error) -> io::Error {
    // What Windows says of a closed named pipe. The standard library does not count it as broken.
    const PIPE_NOT_CONNECTED: i32 = 233;
    let kind = match error.raw_os_error() {
        Some(PIPE_NOT_CONNECTED) if cfg!(windows) => io::ErrorKind::BrokenPipe,
        _ => error.kind(),
    };
    io::Error::new(kind, format!("cannot write the output: {error}"))
}

impl Write for &Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes)?;
        Ok(bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().write_all(bytes).map_err(described)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush().map_err(described)
    }
}
