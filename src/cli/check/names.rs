//! File names as people hand them in: how they are read, and how they can be written again.

use std::path::Path;

use encoding_rs::Encoding;

/// What most file systems take, with room for an ending.
const NAME_BYTES: usize = 200;
/// Windows takes these for devices, whatever their extension, and some of them with a digit.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A name as text, with `/` between its parts.
#[derive(Clone, Default)]
pub struct Name {
    pub text: String,
    /// Whether a part could not be read, and has its bytes spelled out.
    pub is_escaped: bool,
}

impl Name {
    pub fn of_path(path: &Path, encoding: Option<&'static Encoding>) -> Self {
        let bytes = path.as_os_str().as_encoded_bytes();
        Self::of_parts(bytes.split(|&byte| std::path::is_separator(byte.into())), encoding)
    }

    /// Some programs on Windows write `\` for `/`. That byte is also half of some characters in GBK,
    /// so it parts a name only once the name is text, or if nothing else does.
    pub fn of_entry(bytes: &[u8], encoding: Option<&'static Encoding>) -> Self {
        let name = Self::of_parts(bytes.split(|&byte| byte == b'/'), encoding);
        match name.is_escaped {
            false => Self { text: name.text.replace('\\', "/"), ..name },
            true if bytes.contains(&b'/') => name,
            true => Self::of_parts(bytes.split(|&byte| byte == b'\\'), encoding),
        }
    }

    /// Each part is read by itself, so that a folder has one name whatever lies in it.
    fn of_parts<'a>(
        parts: impl Iterator<Item = &'a [u8]>,
        encoding: Option<&'static Encoding>,
    ) -> Self {
        let mut is_escaped = false;
        let read = |part: &[u8]| {
            let mut encodings = [encoding_rs::UTF_8].into_iter().chain(encoding);
            let text = encodings
                .find_map(|each| each.decode_without_bom_handling_and_without_replacement(part));
            is_escaped |= text.is_none();
            text.map_or_else(|| part.escape_ascii().to_string(), String::from)
        };
        Self { text: parts.map(read).collect::<Vec<_>>().join("/"), is_escaped }
    }
}

/// The folder of a `path`, with its last `/`, and the rest.
pub fn folder_and_file(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// What systems and editors leave behind.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

pub fn leads_outside(name: &str) -> bool {
    let has_drive = name.get(1..3) == Some(":/");
    has_drive || name.starts_with('/') || name.split('/').any(|part| part == "..")
}

/// A visible file's name that this system takes, as close to `text` as it can be. It is never `..`.
pub fn local(text: &str) -> String {
    file_name(text, if cfg!(windows) { &DEVICES } else { &[] })
}

/// The same for every system.
pub fn portable(text: &str) -> String {
    file_name(text, &DEVICES)
}

fn file_name(text: &str, devices: &[&str]) -> String {
    let is_refused = |symbol: char| symbol.is_control() || r#"/\:*?"<>|"#.contains(symbol);
    let mut name = text.replace(is_refused, "_");
    // Both ends tell names apart, and the last one has the extension.
    if name.len() > NAME_BYTES {
        let cut = |from: usize| (from..).find(|&at| name.is_char_boundary(at)).unwrap_or(from);
        name.replace_range(cut(NAME_BYTES / 2)..cut(name.len() - NAME_BYTES / 2), "~");
    }
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = devices.contains(&stem.trim_end_matches(char::is_numeric));
    if stem.is_empty() || is_device { format!("_{name}") } else { name }
}
