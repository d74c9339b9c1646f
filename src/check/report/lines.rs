//! Puts the parts of a page together.

pub type Lines = Vec<String>;

/// The `title`, and below it the indented `body`.
pub fn titled(title: String, body: Lines) -> Lines {
    let mut lines = vec![title];
    lines.extend(body.into_iter().map(|line| format!("  {line}")));
    lines
}

/// Joins the parts that are not empty, with a blank line before each.
pub fn spaced(parts: &[Lines]) -> Lines {
    let mut lines = Vec::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        lines.push(String::new());
        lines.extend_from_slice(part);
    }
    lines
}

pub fn text(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
