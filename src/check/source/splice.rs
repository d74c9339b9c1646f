//! Replaces parts of a text.

use std::ops::Range;

/// The `part` of `text`, with a new text in place of each range of the `replacements`. The ranges
/// must be sorted and lie inside that part.
pub fn spliced<'a>(
    text: &str,
    part: Range<usize>,
    replacements: impl IntoIterator<Item = (Range<usize>, &'a str)>,
) -> String {
    let mut edited = String::new();
    let mut done = part.start;
    for (range, new_text) in replacements {
        edited += &text[done..range.start.max(done)];
        edited += new_text;
        done = range.end.max(done);
    }
    edited + &text[done..part.end]
}
