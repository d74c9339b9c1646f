//! Command lines that a reader can copy into a shell.

use std::ffi::OsStr;
use std::path::Path;

use crate::check::Settings;
use crate::support::text::escape;

/// The command with which a student can check their `file` under the teacher's limits.
pub fn of_student(problem: &str, options: &str, settings: &Settings, file: Option<&str>) -> String {
    let words = [
        Some(format!("gridjudge {problem} check")),
        (!options.is_empty()).then(|| options.to_owned()),
        settings.time_limit.map(|time| format!("--time-limit {}", time.as_secs_f64())),
        settings.megabytes.map(|megabytes| format!("--memory-limit {megabytes}")),
        Some(file.map_or("-- COMMAND".to_owned(), |file| argument(file.as_ref()))),
    ];
    Vec::from_iter(words.into_iter().flatten()).join(" ")
}

/// A path as a word that is not taken for an option.
pub fn argument(path: &Path) -> String {
    let is_risky = path.to_string_lossy().starts_with('-');
    quote(Path::new(if is_risky { "." } else { "" }).join(path).as_os_str())
}

/// Quotes `word` so that a shell passes it on unchanged. Control characters are escaped.
pub fn quote(word: &OsStr) -> String {
    let text = word.to_string_lossy();
    let is_harmless = |symbol: char| {
        symbol.is_alphanumeric() || "_-+./:,".contains(symbol) || cfg!(windows) && symbol == '\\'
    };
    if word.to_str() != Some(&escape(&text)) {
        format!("$'{}'", word.as_encoded_bytes().escape_ascii())
    } else if !text.is_empty() && text.chars().all(is_harmless) {
        text.into_owned()
    } else {
        format!("'{}'", text.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}
