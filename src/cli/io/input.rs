//! Opens FILE, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::messages;
use crate::input::{Format, Framing};
use crate::support::text::shown;

pub struct Input {
    /// What messages call it.
    pub name: String,
    pub bytes: Box<dyn Read>,
    pub is_terminal: bool,
}

impl Input {
    /// If a person has to type the input, this says what is awaited.
    pub fn open(path: Option<&Path>, format: &Format) -> Result<Self> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            let (name, is_terminal) = ("<stdin>".to_owned(), io::stdin().is_terminal());
            if !is_terminal {
                return Ok(Self { name, bytes: Box::new(io::stdin()), is_terminal });
            }
            messages::note(&awaited(format));
            return Ok(Self { name, bytes: Box::new(Keyboard), is_terminal });
        };
        let name = shown(path);
        ensure!(!path.is_dir(), "cannot read `{name}`: it is a folder, not a file");
        let file = File::open(path).with_context(|| format!("cannot open `{name}`"))?;
        Ok(Self { name, is_terminal: file.is_terminal(), bytes: Box::new(file) })
    }
}

/// Standard input on a terminal.
struct Keyboard;

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }
}

/// Discards the rest of a paste, which the shell would otherwise run as commands.
#[cfg(unix)]
impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    }
}

fn awaited(format: &Format) -> String {
    let cases = format!("each {} as `{}` and its rows", format.noun, format.header());
    let input = match format.framing {
        Framing::Counted { .. } => format!("the number of cases, then {cases}"),
        Framing::Terminated => format!("{cases}, then `{}`", format.terminator()),
    };
    format!(
        "waiting for input. `gridjudge {} --help` shows an example.\nType or paste {input}.",
        format.name
    )
}
