//! Arranges lines of text for a terminal. Colour codes do not count towards a line's width.

use anstream::adapter::strip_str;
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

/// The columns of a terminal that the text keeps to.
pub const PAGE_WIDTH: usize = 80;
/// The columns between two blocks that stand side by side.
const GAP: usize = 4;

pub fn styled(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

pub fn bold(text: &str) -> String {
    styled(text, Style::new().bold())
}

/// The spaces that fill `text` up to so many `columns`.
pub fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(&[text])))
}

pub fn width(lines: &[impl AsRef<str>]) -> usize {
    let visible_width = |line: &str| strip_str(line).map(str::width).sum();
    lines.iter().map(|line| visible_width(line.as_ref())).max().unwrap_or(0)
}

pub fn side_by_side(left: &[String], right: &[String]) -> Vec<String> {
    let columns = width(left) + GAP;
    let mut lines = Vec::new();
    for row in 0..left.len().max(right.len()) {
        let left_part = left.get(row).map_or("", String::as_str);
        let right_part = right.get(row).map_or("", String::as_str);
        let line = format!("{left_part}{}{right_part}", padding(left_part, columns));
        lines.push(line.trim_end().to_owned());
    }
    lines
}
