//! Shows the grammar of C++ a slightly different text, where it would misread the real one.

use std::ops::Range;

use super::Syntax;

pub struct Disguise {
    pub text: String,
    /// For each byte of `text` and for its end, the offset in the source.
    pub offsets: Vec<usize>,
}

impl Disguise {
    /// Disguises the `part` of a `source`. The names at `macro_loops` become the word `if`.
    pub fn of(
        source: &str,
        part: Range<usize>,
        syntax: Syntax,
        macro_loops: &[Range<usize>],
    ) -> Self {
        let mut masks: Vec<(Range<usize>, &str)> =
            macro_loops.iter().map(|name| (name.clone(), "if")).collect();
        if matches!(syntax, Syntax::C | Syntax::Cpp) {
            let signs = part.clone().filter(|&at| compares(&source.as_bytes()[..part.end], at));
            masks.extend(signs.map(|at| (at..at + 1, "<=")));
        }
        masks.sort_by_key(|(range, _)| range.start);

        let mut text = source[part.clone()].to_owned();
        let mut offsets = Vec::from_iter(part.start..=part.end);
        for (range, mask) in masks.into_iter().rev() {
            let within = range.start - part.start..range.end - part.start;
            text.replace_range(within.clone(), mask);
            offsets.splice(within, vec![range.start; mask.len()]);
        }
        Self { text, offsets }
    }
}

/// Whether a `<` stands `at` this offset, and a logical operator follows before any `>`. In
/// `x < n && y >= 0`, the grammar would take `x<n && y>` for a template.
fn compares(source: &[u8], at: usize) -> bool {
    if source[at] != b'<' || source[..at].ends_with(b"<") {
        return false;
    }
    let after = source[at + 1..].split(|byte| b">;{".contains(byte)).next().unwrap_or_default();
    let after = String::from_utf8_lossy(after);
    // In `forward<T&&>`, nothing follows the `&&`.
    let inner = after.trim_end_matches(['&', ' ']);
    !inner.starts_with(['<', '='])
        && ["&&", "||", " and ", " or "].iter().any(|sign| inner.contains(sign))
}
