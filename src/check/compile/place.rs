//! Reads a place in a source, as compilers and runtimes write it.

/// One call in a stack trace.
pub struct Frame {
    /// The name of the file, without its folder.
    pub file_name: String,
    pub line: usize,
}

/// The frame for a `place` written `PATH:LINE` or `PATH:LINE:COLUMN`.
pub fn frame_at(place: &str) -> Option<Frame> {
    let (file_name, rest) = without_folder(place).split_once(':')?;
    Some(Frame { file_name: file_name.to_owned(), line: leading_number(rest)? })
}

/// The frame for a line of a Python traceback: `File "PATH", line LINE`.
pub fn python_frame(text: &str) -> Option<Frame> {
    let (path, rest) = text.trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
    Some(Frame { file_name: without_folder(path).to_owned(), line: leading_number(rest)? })
}

/// The line that `text` names as `FILE:LINE`, where `FILE` is `file_name`.
pub fn line_named(text: &str, file_name: &str) -> Option<usize> {
    let (_, rest) = text.split_once(&format!("{file_name}:"))?;
    leading_number(rest)
}

fn without_folder(path: &str) -> &str {
    path.rsplit_once(['/', '\\']).map_or(path, |(_, file_name)| file_name)
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
}
