//! Somebody's source file: its bytes for a compiler, and its text for us.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::support::text::shown;

/// No judge takes nearly as much.
const MOST_BYTES: u64 = 16 << 20;
/// What DOS editors put at the end of a file.
const CTRL_Z: u8 = 0x1a;

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    /// As saved, but without a byte-order mark, and with UTF-16 turned into UTF-8.
    pub bytes: Vec<u8>,
    /// The same lines, ended by LF. What is not UTF-8, such as a comment in GBK, is U+FFFD.
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        // Opening a named pipe would wait for a writer.
        ensure!(path.is_file() || !path.exists(), "`{}` is not a regular file", shown(path));
        let mut bytes = Vec::new();
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true);
        File::open(path)
            .and_then(|file| decoder.build(file).take(MOST_BYTES).read_to_end(&mut bytes))
            .with_context(|| format!("cannot open `{}`", shown(path)))?;
        ensure!((bytes.len() as u64) < MOST_BYTES, "`{}` is too large for a source", shown(path));
        if bytes.last() == Some(&CTRL_Z) {
            bytes.pop();
        }
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { path: path.to_owned(), bytes, text })
    }

    /// The same file with another text.
    pub fn edited(&self, text: String) -> Self {
        Self { path: self.path.clone(), bytes: text.clone().into_bytes(), text }
    }

    /// The line with this number, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}
