//! Turns the names that students chose into names that a file system accepts.

use std::path::PathBuf;

/// A length of file name that most file systems allow, with room to add an extension.
const NAME_BYTES: usize = 200;
/// Windows takes these for devices, whatever their extension, and some of them with a digit.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A relative path that is valid on this system and close to `name`. It never holds `..`.
pub fn local_path(name: &str) -> PathBuf {
    let devices: &[&str] = if cfg!(windows) { &DEVICES } else { &[] };
    let parts = name.split('/').filter(|part| !part.is_empty());
    parts.map(|part| file_name(part, devices)).collect()
}

/// A file name that is valid on every system, is not hidden, and is close to `text`.
pub fn portable(text: &str) -> String {
    file_name(text, &DEVICES)
}

fn file_name(text: &str, devices: &[&str]) -> String {
    let is_invalid = |symbol: char| symbol.is_control() || r#"/\:*?"<>|"#.contains(symbol);
    let mut name = text.replace(is_invalid, "_");
    // A long name loses its middle: both ends tell names apart, and the end has the extension.
    if name.len() > NAME_BYTES {
        let start = next_boundary(&name, NAME_BYTES / 2);
        let end = next_boundary(&name, name.len() - NAME_BYTES / 2);
        name.replace_range(start..end, "~");
    }
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = devices.contains(&stem.trim_end_matches(char::is_numeric));
    if stem.is_empty() || is_device { format!("_{name}") } else { name }
}

/// The first position from `position` on that is not inside a character of `text`.
fn next_boundary(text: &str, mut position: usize) -> usize {
    while !text.is_char_boundary(position) {
        position += 1;
    }
    position
}
