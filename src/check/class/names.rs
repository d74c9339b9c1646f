//! File names as people hand them in: how they are read, and how they can be written again.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use super::layout;

/// A length of file name that most file systems allow, with room to add an extension.
const NAME_BYTES: usize = 200;
/// Windows takes these for devices, whatever their extension, and some of them with a digit.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A name as text, with `/` between its parts.
#[derive(Clone, Default)]
pub struct Name {
    pub text: String,
    /// Whether a part could not be decoded, and has its bytes written as escapes like `\xff`.
    pub is_escaped: bool,
}

impl Name {
    /// A path is UTF-8 if it can be, and is otherwise in the `encoding`.
    pub fn of_argument(path: &Path, encoding: Option<&'static Encoding>) -> Self {
        Self::of_path(path, encoding.filter(|_| path.to_str().is_none()).unwrap_or(UTF_8))
    }

    pub fn of_path(path: &Path, encoding: &'static Encoding) -> Self {
        let bytes = path.as_os_str().as_encoded_bytes();
        let parts = bytes.split(|&byte| std::path::is_separator(byte.into()));
        Self::joined(parts.map(|part| Self::decoded(part, encoding).unwrap_or(Self::escaped(part))))
    }

    /// Decodes the name of a zip entry. Some Windows programs write `\` for `/`, but that byte is
    /// also the second half of some characters. So it counts as a separator only after decoding,
    /// or, if decoding fails, where it follows an ASCII byte.
    pub fn of_entry(bytes: &[u8], encoding: &'static Encoding) -> Self {
        let read = |part: &[u8]| match Self::decoded(part, encoding) {
            Some(name) => Self { text: name.text.replace('\\', "/"), ..name },
            None => {
                let is_separator =
                    |at: usize| part[at] == b'\\' && (at == 0 || part[at - 1].is_ascii());
                let byte = |at: usize| if is_separator(at) { b'/' } else { part[at] };
                Self::escaped(&Vec::from_iter((0..part.len()).map(byte)))
            }
        };
        // Each part is decoded separately, so that a bad file name cannot change its folder's name.
        Self::joined(bytes.split(|&byte| byte == b'/').map(read))
    }

    fn decoded(bytes: &[u8], encoding: &'static Encoding) -> Option<Self> {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        Some(Self { text: text.into(), is_escaped: false })
    }

    fn escaped(bytes: &[u8]) -> Self {
        Self { text: bytes.escape_ascii().to_string(), is_escaped: true }
    }

    fn joined(parts: impl Iterator<Item = Self>) -> Self {
        let (texts, escapes): (Vec<_>, Vec<_>) = parts.map(|it| (it.text, it.is_escaped)).unzip();
        Self { text: texts.join("/"), is_escaped: escapes.contains(&true) }
    }
}

const SYSTEM_FILES: [&str; 3] = ["__MACOSX", "desktop.ini", "Thumbs.db"];

/// Whether `name` is a hidden file, such as systems and editors leave behind. A name from a course
/// site is not hidden, even if the student's name begins with a dot.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with("._")
        || SYSTEM_FILES.iter().any(|file| name.eq_ignore_ascii_case(file))
        || name.starts_with('.') && !layout::is_from_a_site(name)
}

pub fn leads_outside(name: &str) -> bool {
    let has_drive = name.get(1..3) == Some(":/");
    has_drive || name.starts_with('/') || name.split('/').any(|part| part == "..")
}

/// A relative path that is valid on this system and close to `name`. It never holds `..`.
pub fn local_path(name: &str) -> PathBuf {
    let parts = name.split('/').filter(|part| !part.is_empty());
    parts.map(|part| file_name(part, if cfg!(windows) { &DEVICES } else { &[] })).collect()
}

/// A file name that is valid on every system, is not hidden, and is close to `text`.
pub fn portable(text: &str) -> String {
    file_name(text, &DEVICES)
}

fn file_name(text: &str, devices: &[&str]) -> String {
    let is_refused = |symbol: char| symbol.is_control() || r#"/\:*?"<>|"#.contains(symbol);
    let mut name = text.replace(is_refused, "_");
    // A long name loses its middle: both ends tell names apart, and the end has the extension.
    if name.len() > NAME_BYTES {
        let cut = |from: usize| (from..).find(|&at| name.is_char_boundary(at)).unwrap_or(from);
        name.replace_range(cut(NAME_BYTES / 2)..cut(name.len() - NAME_BYTES / 2), "~");
    }
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = devices.contains(&stem.trim_end_matches(char::is_numeric));
    if stem.is_empty() || is_device { format!("_{name}") } else { name }
}
