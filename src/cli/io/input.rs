//! Opens FILE, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::messages;
use super::terminal::{Keyboard, rest_of_paste};
use crate::input::{Format, Framing, Reader};
use crate::support::text::shown;

pub struct Input<'a> {
    /// What messages call it.
    pub name: String,
    pub bytes: Box<dyn Read + 'a>,
    pub is_terminal: bool,
}

impl<'a> Input<'a> {
    /// Opens `path`, or standard input. If a person has to type the input, a note says what to
    /// type.
    pub fn open(path: Option<&Path>, format: &Format) -> Result<Self> {
        match path {
            Some(path) if path.as_os_str() != "-" => Self::file(path),
            _ => Ok(Self::standard(format)),
        }
    }

    fn standard(format: &Format) -> Self {
        let name = "<stdin>".to_owned();
        if io::stdin().is_terminal() {
            messages::note(&awaited(format));
            Self { name, bytes: Box::new(Keyboard), is_terminal: true }
        } else {
            Self { name, bytes: Box::new(io::stdin()), is_terminal: false }
        }
    }

    fn file(path: &Path) -> Result<Self> {
        let name = shown(path);
        ensure!(!path.is_dir(), "cannot read `{name}`: it is a folder, not a file");
        let file = File::open(path).with_context(|| format!("cannot open `{name}`"))?;
        let is_terminal = file.is_terminal() && io::stdin().is_terminal();
        Ok(Self { name, is_terminal, bytes: Box::new(file) })
    }

    pub fn cases(self, format: &'a Format) -> Reader<'a> {
        let mut reader = format.read(self.bytes, &self.name);
        if self.is_terminal {
            reader.rest_of_paste = Some(rest_of_paste);
        }
        reader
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
