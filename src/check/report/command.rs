//! Command lines that a reader can copy into a shell.

use std::ffi::OsStr;
use std::path::Path;

use crate::check::settings::Settings;
use crate::support::text::escape;

/// A command line of `check`: the `options`, the limits that the user gave, and then the `rest`.
pub fn of_check(options: &[String], settings: &Settings, rest: &[String]) -> String {
    let mut words = vec![format!("gridjudge {} check", settings.problem().format().name)];
    words.extend_from_slice(options);
    if let Some(time) = settings.time_limit {
        words.push(format!("--time-limit {}", time.as_secs_f64()));
    }
    if let Some(megabytes) = settings.megabytes {
        words.push(format!("--memory-limit {megabytes}"));
    }
    words.extend_from_slice(rest);
    words.join(" ")
}

/// The command with which a student can check their `file` under the teacher's limits.
pub fn of_student(options: &[&str], settings: &Settings, file: Option<&str>) -> String {
    let options: Vec<String> = options.iter().map(|option| option.to_string()).collect();
    let solution = file.map_or("-- COMMAND".to_owned(), |file| argument(file.as_ref()));
    of_check(&options, settings, &[solution])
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
