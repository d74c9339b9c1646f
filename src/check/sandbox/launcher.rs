//! Starts programs on Linux, from a copy of this process that was made while it was small.
//!
//! A program's peak memory starts from the size of the process that forked it, and a fork takes
//! time in proportion to that size. The launcher never grows, and has one thread, so its forks can
//! run ordinary code. Each fork becomes a child of the main process, not of the launcher.
//!
//! ```text
//! we  --- a channel and three streams --->  launcher, which forks
//! we  <-- its id -------------------------  the fork
//! we  --- the launch -------------------->  the fork, which confines itself
//! we  <-- an error, or nothing -----------  the fork, which becomes the program
//! ```
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};

use anyhow::Result;
use rustix::fs::{Mode, OFlags};
use rustix::net::{self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use rustix::pipe::{PipeFlags, pipe_with};
use rustix::process::{Pid, WaitOptions, setpgid, waitpid};

use super::lifeline::Lifeline;
use super::resources::{self, MOST_GRANTED};
use super::rights::SOLVERS;
use super::{Launch, Rights, landlock};

/// How many open files go to the launcher: the channel, and standard input, output and error.
const FILES: usize = 4;

static STARTED_EARLY: Mutex<Option<Launcher>> = Mutex::new(None);

pub struct Launcher {
    id: Option<Pid>,
    socket: UnixStream,
}

pub struct Child {
    id: u32,
    pub program: PathBuf,
    pub stdout: Option<File>,
    pub stderr: Option<File>,
    /// The files that Landlock's rules name. In `/proc`, and on a Windows drive in WSL2, a rule
    /// works only as long as its file stays open.
    _files_of_rules: Vec<OwnedFd>,
    _lifeline: Lifeline,
}

impl Child {
    pub fn id(&self) -> u32 {
        self.id
    }
}

impl Launcher {
    /// Starts the launcher that [`Launcher::new`] will return. If this fails, `new` tries again.
    pub fn start_early() {
        if let Ok(mut early) = STARTED_EARLY.lock() {
            *early = Self::start().ok();
        }
    }

    pub fn new() -> io::Result<Self> {
        STARTED_EARLY.lock().ok().and_then(|mut early| early.take()).map_or_else(Self::start, Ok)
    }

    fn start() -> io::Result<Self> {
        let (socket, other_end) = UnixStream::pair()?;
        LazyLock::force(&MOST_GRANTED);
        LazyLock::force(&SOLVERS);
        // SAFETY: the copy uses nothing that another thread could have locked, and never returns.
        match unsafe { libc::fork() } {
            -1 => Err(io::Error::last_os_error()),
            0 => {
                drop(socket);
                serve(&other_end)
            }
            id => Ok(Self { id: Pid::from_raw(id), socket }),
        }
    }

    pub fn stop(&self) {
        if self.socket.shutdown(Shutdown::Both).is_ok() {
            let _ = waitpid(self.id, WaitOptions::empty());
        }
    }

    pub fn spawn(&self, launch: &Launch, input: File) -> io::Result<Child> {
        let (mut channel, other_end) = UnixStream::pair()?;
        let (stdout, stderr) = (pipe_with(PipeFlags::CLOEXEC)?, pipe_with(PipeFlags::CLOEXEC)?);
        self.send([other_end.as_fd(), input.as_fd(), stdout.1.as_fd(), stderr.1.as_fd()])?;
        drop(other_end);
        let mut id = [0; 4];
        channel.read_exact(&mut id).map_err(|_| io::Error::other("no new process is granted"))?;
        let id = u32::from_ne_bytes(id);
        let child = Child {
            id,
            program: launch.words[0].clone().into(),
            stdout: Some(stdout.0.into()),
            stderr: Some(stderr.0.into()),
            _files_of_rules: launch
                .rights
                .iter()
                .flat_map(|it| open_allowed_paths(it, id))
                .collect(),
            _lifeline: Lifeline::to_group(id)?,
        };

        channel.write_all(&serde_json::to_vec(launch)?)?;
        channel.shutdown(Shutdown::Write)?;
        let error = io::read_to_string(channel)?;
        if error.is_empty() {
            return Ok(child);
        }
        waitpid(Pid::from_raw(id as i32), WaitOptions::empty())?;
        Err(io::Error::other(error))
    }

    fn send(&self, files: [BorrowedFd; FILES]) -> io::Result<usize> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(FILES))];
        let mut message = SendAncillaryBuffer::new(&mut space);
        message.push(SendAncillaryMessage::ScmRights(&files));
        Ok(net::sendmsg(&self.socket, &[IoSlice::new(&[0])], &mut message, SendFlags::empty())?)
    }
}

/// Opens the files that Landlock's rules name for the process `id`. Links to files are skipped: a
/// JDK has hundreds of links to system files, which need not be kept open.
fn open_allowed_paths(rights: &Rights, id: u32) -> Vec<OwnedFd> {
    let paths = rights.readable.iter().chain(&rights.writable).map(PathBuf::from);
    let paths = paths.filter(|path| !path.is_symlink() || path.is_dir());
    let open =
        |path: PathBuf| rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()).ok();
    paths.chain([format!("/proc/{id}").into()]).filter_map(open).collect()
}

/// The launcher's main loop. It runs until the main process closes its end of the socket.
fn serve(socket: &UnixStream) -> ! {
    // In a group of its own, it does not get the terminal's Ctrl-C.
    let _ = setpgid(None, None);
    while let Some([channel, streams @ ..]) = receive(socket) {
        // SAFETY: with no stack given, this is a `fork` of a process that has one thread.
        if unsafe { libc::syscall(libc::SYS_clone, libc::CLONE_PARENT as libc::c_long, 0usize) }
            == 0
        {
            let mut channel = UnixStream::from(channel);
            let Err(error) = become_program(&mut channel, streams);
            let _ = write!(channel, "{error:#}");
            break;
        }
    }
    // SAFETY: the call takes no pointer. It does not flush the output buffers that `fork` copied.
    unsafe { libc::_exit(0) }
}

fn receive(socket: &UnixStream) -> Option<[OwnedFd; FILES]> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(FILES))];
    let mut message = RecvAncillaryBuffer::new(&mut space);
    net::recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut message, RecvFlags::CMSG_CLOEXEC)
        .ok()?;
    let RecvAncillaryMessage::ScmRights(files) = message.drain().next()? else { return None };
    Vec::from_iter(files).try_into().ok()
}

fn become_program(
    channel: &mut UnixStream,
    [stdin, stdout, stderr]: [OwnedFd; 3],
) -> Result<std::convert::Infallible> {
    channel.write_all(&std::process::id().to_ne_bytes())?;
    let launch: Launch = serde_json::from_str(&io::read_to_string(channel)?)?;
    setpgid(None, None)?;
    resources::limit_this_process(&launch.limits);
    if let Some(rights) = &launch.rights {
        landlock::restrict(rights)?;
        restrict_calls(&launch, rights)?;
    }
    Err(launch.command(stdin).stdout(stdout).stderr(stderr).exec().into())
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn restrict_calls(Launch { words, limits, .. }: &Launch, rights: &Rights) -> Result<()> {
    let mut start = [0; 5];
    let _ = File::open(&words[0]).and_then(|mut file| file.read_exact(&mut start));
    anyhow::ensure!(&start != b"\x7fELF\x01", "a 32-bit program runs only with --unconfined");
    if limits.stops_at_a_denied_call {
        super::seccomp::trap_refusals()?;
    } else if limits.trace_signal.is_none() {
        // A run that should print a stack trace is not killed for this, or it would print none.
        super::seccomp::trap_requests_above(limits.memory_bytes.max(*MOST_GRANTED))?;
    }
    super::seccomp::restrict(rights.may_start_processes)
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn restrict_calls(_: &Launch, _: &Rights) -> Result<()> {
    anyhow::bail!("there is no list of harmless system calls for this processor")
}
