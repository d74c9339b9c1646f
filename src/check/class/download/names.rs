//! File names as people hand them in: how they are decoded, and which of them are hidden.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::check::class::layout;

const SYSTEM_FILES: [&str; 3] = ["__MACOSX", "desktop.ini", "Thumbs.db"];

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
        match encoding {
            Some(encoding) if path.to_str().is_none() => Self::of_path(path, encoding),
            _ => Self::of_path(path, UTF_8),
        }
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
            None => Self::escaped(&with_forward_slashes(part)),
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
        let mut texts = Vec::new();
        let mut is_escaped = false;
        for part in parts {
            texts.push(part.text);
            is_escaped |= part.is_escaped;
        }
        Self { text: texts.join("/"), is_escaped }
    }
}

/// Puts `/` for each `\` that cannot be the second half of a character.
fn with_forward_slashes(bytes: &[u8]) -> Vec<u8> {
    let mut replaced = Vec::new();
    let mut follows_ascii = true;
    for &byte in bytes {
        replaced.push(if byte == b'\\' && follows_ascii { b'/' } else { byte });
        follows_ascii = byte.is_ascii();
    }
    replaced
}

/// Whether `name` is a hidden file, such as systems and editors leave behind. A name from a course
/// site is not hidden, even if the student's name begins with a dot.
pub fn is_hidden(name: &str) -> bool {
    let is_system_file = SYSTEM_FILES.iter().any(|file| name.eq_ignore_ascii_case(file));
    if is_system_file || name.starts_with("._") {
        return true;
    }
    name.starts_with('.') && !layout::is_from_a_site(name)
}
