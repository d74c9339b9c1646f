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
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};

use rustix::fs::{Mode, OFlags};
use rustix::net::{self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use rustix::pipe::{PipeFlags, pipe_with};
use rustix::process::{Pid, WaitOptions, setpgid, waitpid};

use super::fork::become_program;
use super::lifeline::Lifeline;
use super::memory::MOST_GRANTED;
use crate::check::sandbox::launch::Launch;
use crate::check::sandbox::rights::SOLVERS;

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
        let early = STARTED_EARLY.lock().ok().and_then(|mut early| early.take());
        match early {
            Some(launcher) => Ok(launcher),
            None => Self::start(),
        }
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
        let (stdout, stdout_writer) = pipe_with(PipeFlags::CLOEXEC)?;
        let (stderr, stderr_writer) = pipe_with(PipeFlags::CLOEXEC)?;
        self.send([
            other_end.as_fd(),
            input.as_fd(),
            stdout_writer.as_fd(),
            stderr_writer.as_fd(),
        ])?;
        drop(other_end);
        let id = read_id(&mut channel)?;
        let child = Child {
            id,
            program: launch.program().to_owned(),
            stdout: Some(stdout.into()),
            stderr: Some(stderr.into()),
            _files_of_rules: open_allowed_paths(launch, id),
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

fn read_id(channel: &mut UnixStream) -> io::Result<u32> {
    let mut bytes = [0; 4];
    channel.read_exact(&mut bytes).map_err(|_| io::Error::other("no new process is granted"))?;
    Ok(u32::from_ne_bytes(bytes))
}

/// Opens the files that Landlock's rules name for the process `id`. Links to files are skipped: a
/// JDK has hundreds of links to system files, which need not be kept open.
fn open_allowed_paths(launch: &Launch, id: u32) -> Vec<OwnedFd> {
    let Some(rights) = &launch.rights else { return Vec::new() };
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
        let id =
            unsafe { libc::syscall(libc::SYS_clone, libc::CLONE_PARENT as libc::c_long, 0usize) };
        let is_the_fork = id == 0;
        if is_the_fork {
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
