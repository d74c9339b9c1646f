//! Lays out lines of text for a terminal. Colour codes do not count towards a line's width.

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
    lines.iter().map(|line| strip_str(line.as_ref()).map(str::width).sum()).max().unwrap_or(0)
}

pub fn side_by_side(left: &[String], right: &[String]) -> Vec<String> {
    let columns = width(left) + GAP;
    let join = |row: usize| {
        let [one, other] = [left, right].map(|lines| lines.get(row).map_or("", String::as_str));
        format!("{one}{}{other}", padding(one, columns)).trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(join).collect()
}
