//! An edit: a few splices of the source's text, and how rare the slip is that it mends.

use std::ops::Range;

use super::kind::EditKind;
use crate::check::source;
use crate::check::source::syntax::Node;

/// How seldom people make the slip that an edit mends. Edits are tried from the lowest rarity up,
/// and of two edits that pass, a person would write the less rare one.
///
/// The numbers only put edits in order. Each edit starts from one of the levels below, and a
/// small step, as in `LIKELY + 2`, places it among the others of that level.
pub type Rarity = u32;

/// A mistake that the diagnosis has named, mended at all of its places.
pub const NAMED: Rarity = 4;
/// The slips that everybody makes.
pub const COMMON: Rarity = 10;
pub const LIKELY: Rarity = 16;
pub const POSSIBLE: Rarity = 24;
pub const RARE: Rarity = 34;

#[derive(Clone)]
pub struct Edit {
    pub splices: Vec<Splice>,
    pub rarity: Rarity,
    pub kind: EditKind,
    /// Whether other evidence points to its line.
    pub is_suspect: bool,
}

/// The new `text` for a `range` of bytes in the source.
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

    pub fn reaching_its_block(self) -> Self {
        Self { reach: Reach::Block, ..self }
    }

    /// Its range, together with the white space that it would leave stray in `source`.
    fn range_with_blanks(&self, source: &str) -> Range<usize> {
        const BLANKS: [char; 2] = [' ', '\t'];
        let before = source[..self.range.start].trim_end_matches(BLANKS);
        let after = source[self.range.end..].trim_start_matches(BLANKS);
        let blanks_start = before.len();
        let blanks_end = source.len() - after.len();
        let starts_a_line = before.is_empty() || before.ends_with('\n');
        let ends_a_line = after.starts_with('\n');

        let only_adds_a_line = self.range.is_empty() && ends_a_line;
        if self.text.starts_with('\n') && !only_adds_a_line {
            // Where the splice breaks a line in two, the spaces before the break are removed.
            blanks_start..self.range.end
        } else if !self.text.is_empty() {
            self.range.clone()
        } else if starts_a_line && ends_a_line {
            blanks_start..blanks_end + 1
        } else if ends_a_line {
            blanks_start..self.range.end
        } else {
            self.range.start..blanks_end
        }
    }
}

impl Edit {
    /// Returns `None` if there are no `splices`, or if they overlap.
    pub fn new(kind: EditKind, rarity: Rarity, mut splices: Vec<Splice>) -> Option<Self> {
        splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
        let are_apart = splices.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start);
        if splices.is_empty() || !are_apart {
            return None;
        }
        Some(Self { splices, rarity, kind, is_suspect: false })
    }

    /// The edited source. A line that the edit leaves empty is removed.
    pub fn apply(&self, text: &str) -> String {
        let replacements =
            self.splices.iter().map(|splice| (splice.range_with_blanks(text), &*splice.text));
        source::spliced(text, 0..text.len(), replacements)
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
