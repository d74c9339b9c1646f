//! An edit: a few splices of the source's text, and how far-fetched it is.

use std::ops::Range;

use super::kind::EditKind;
use crate::check::source;
use crate::check::source::syntax::{Node, Tree};

/// Of two edits that pass, a person would write the one that costs less.
pub type Cost = u32;

/// The slips that everybody makes.
pub const COMMON: Cost = 10;
pub const LIKELY: Cost = 16;
pub const POSSIBLE: Cost = 24;
pub const RARE: Cost = 34;
pub const FAR_FETCHED: Cost = 46;

#[derive(Clone)]
pub struct Edit {
    pub splices: Vec<Splice>,
    pub cost: Cost,
    pub kind: EditKind,
    /// Whether other evidence points to its line.
    pub is_suspect: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
    pub reach: Reach,
}

/// How much of the source a splice affects.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reach {
    /// The nodes that it replaces.
    Nodes,
    /// No existing code, since it only inserts statements between two others.
    Gap,
    /// The rest of its block, since it declares a variable.
    Block,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into(), reach: Reach::Nodes }
    }

    pub fn of(node: Node, text: impl Into<String>) -> Self {
        Self::new(node.range(), text)
    }
}

impl Edit {
    /// Returns `None` if there are no `splices`, or if they overlap.
    pub fn new(kind: EditKind, cost: Cost, mut splices: Vec<Splice>) -> Option<Self> {
        splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
        let are_apart = splices.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start);
        (are_apart && !splices.is_empty()).then_some(Self {
            splices,
            cost,
            kind,
            is_suspect: false,
        })
    }

    pub fn changes_any_of(&self, lines: &[usize], tree: &Tree) -> bool {
        let is_on_one = |splice: &Splice| lines.contains(&tree.line_at(splice.range.start));
        !lines.is_empty() && self.splices.iter().any(|it| it.reach != Reach::Gap && is_on_one(it))
    }

    /// The edited source. A line that the edit leaves empty is removed.
    pub fn apply(&self, text: &str) -> String {
        let widen = |splice: &Splice| {
            let (before, after) = (&text[..splice.range.start], &text[splice.range.end..]);
            let blanks = [' ', '\t'];
            let (start, rest) = (before.trim_end_matches(blanks), after.trim_start_matches(blanks));
            let end = text.len() - rest.len();
            let only_adds_a_line = splice.range.is_empty() && rest.starts_with('\n');
            let range = match (start.is_empty() || start.ends_with('\n'), rest.starts_with('\n')) {
                // Where the splice breaks a line in two, the spaces before the break are removed.
                _ if splice.text.starts_with('\n') && !only_adds_a_line => {
                    start.len()..splice.range.end
                }
                _ if !splice.text.is_empty() => splice.range.clone(),
                (true, true) => start.len()..end + 1,
                (false, true) => start.len()..splice.range.end,
                _ => splice.range.start..end,
            };
            Splice { range, ..splice.clone() }
        };
        spliced(text, 0..text.len(), &self.splices.iter().map(widen).collect::<Vec<_>>())
    }
}

/// The `part` of `text` with the `splices` applied. They must be sorted and lie inside it.
pub fn spliced<'a>(
    text: &str,
    part: Range<usize>,
    splices: impl IntoIterator<Item = &'a Splice>,
) -> String {
    let replacements = splices.into_iter().map(|splice| (splice.range.clone(), &*splice.text));
    source::spliced(text, part, replacements)
}
