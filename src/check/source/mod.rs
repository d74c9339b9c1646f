//! Reads somebody's source file: its bytes for a compiler, and its text, tokens and tree for us.

mod language;
pub mod own_files;
mod splice;
pub mod syntax;
pub mod tokens;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub use self::language::Language;
use self::own_files::OwnFile;
pub use self::splice::spliced;
use crate::support::text::shown;

/// The largest source that we read. It is far more than any judge accepts.
pub const MOST_SOURCE_BYTES: u64 = 16 << 20;
pub const TOO_LARGE: &str = "it is too large for a source";
/// What DOS editors put at the end of a file.
const CTRL_Z: u8 = 0x1a;

#[derive(Clone)]
pub struct Source {
    /// The name by which messages refer to the file.
    pub name: String,
    /// As saved, but without a byte-order mark, and with UTF-16 turned into UTF-8.
    pub bytes: Vec<u8>,
    /// The text, with LF line ends. Invalid UTF-8, such as a comment in GBK, becomes U+FFFD.
    pub text: String,
    /// The folder of the source, relative to the same top folder as the paths of `own_files`.
    pub folder: PathBuf,
    pub own_files: Arc<[OwnFile]>,
}

impl Source {
    /// A source without headers or other files of its own.
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        Self { name, bytes, text, folder: PathBuf::new(), own_files: Arc::new([]) }
    }

    /// The file at `path`, with the headers beside it.
    pub fn read(path: &Path) -> Result<Self> {
        let source = Self::new(path.to_string_lossy().into_owned(), read_file(path)?);
        let headers = own_files::headers_beside(path);
        let fetch = |name: &str| {
            let Some(header) = headers.get(name) else { return Ok(None) };
            let bytes = read_file(&path.with_file_name(header))?;
            Ok(Some(OwnFile { path: header.clone(), bytes }))
        };
        let own_files = own_files::named_by(&source.text, "", fetch)?.into();
        Ok(Self { own_files, ..source })
    }

    /// The same file with another text. If the file was not UTF-8, its non-ASCII characters are
    /// already lost, so they are written as `?`, which is valid in any encoding that it declares.
    pub fn edited(&self, text: String) -> Self {
        let is_utf_8 = std::str::from_utf8(&self.bytes).is_ok();
        let bytes = text.replace(|symbol: char| !is_utf_8 && !symbol.is_ascii(), "?").into_bytes();
        Self { bytes, text, ..self.clone() }
    }

    /// The line with this number, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    // Opening a named pipe would wait for a writer.
    ensure!(path.is_file() || !path.exists(), "`{}` is not a regular file", shown(path));
    let file = File::open(path).with_context(|| format!("cannot open `{}`", shown(path)))?;
    read_code(file).with_context(|| format!("cannot read `{}`", shown(path)))
}

/// The bytes of a source or a header, as a compiler is to get them.
pub fn read_code(file: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true);
    decoder.build(file).take(MOST_SOURCE_BYTES).read_to_end(&mut bytes)?;
    ensure!((bytes.len() as u64) < MOST_SOURCE_BYTES, TOO_LARGE);
    if bytes.last() == Some(&CTRL_Z) {
        bytes.pop();
    }
    Ok(bytes)
}
