//! Combines edits that make the same change in expressions of the same shape, since a person may
//! make one slip in several places.

use std::collections::BTreeMap;

use super::edit::{Edit, LIKELY, RARE, Rarity};
use super::kind::EditKind;
use crate::check::source::syntax::{Node, Role, Tree};

/// A person repeats a slip in no more places than this.
const MOST_REPEATS: usize = 4;
/// The extra rarity of a slip that is made in more than one place.
const REPEATED: Rarity = 14;
/// Stands for the old code within the new.
const OLD_CODE: &str = "\0";

/// What edits have in common if they mend the same slip.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Slip<'a> {
    old: &'a str,
    new: String,
    // The shape of the expression around the change.
    child_kinds: Vec<&'static str>,
    field: &'static str,
    parent_kind: Option<&'static str>,
}

/// For each slip, edits that mend it in two neighbouring places, and one that mends it everywhere.
pub fn combine(tree: &Tree, edits: &[Edit]) -> Vec<Edit> {
    let mut groups: BTreeMap<Slip, Vec<&Edit>> = BTreeMap::new();
    for edit in
        edits.iter().filter(|edit| edit.rarity < RARE && !matches!(edit.kind, EditKind::Size(_)))
    {
        if let Some(slip) = slip_of(tree, edit) {
            groups.entry(slip).or_default().push(edit);
        }
    }
    let mut combined = mirrored_pairs(&groups);
    for group in groups.values_mut().filter(|group| group.len() > 1) {
        group.sort_by_key(|edit| edit.splices[0].range.start);
        // A declaration that was copied lacks its first value in each copy.
        let extra = if group[0].kind == EditKind::FirstValue { 1 } else { REPEATED };
        combined.extend(group.windows(2).filter_map(|pair| as_one(pair, extra)));
        if group.len() <= MOST_REPEATS {
            combined.extend(as_one(group, extra));
        }
    }
    combined
}

/// Edits that put `n` for `m` in one place, and `m` for `n` in the next place of that shape.
fn mirrored_pairs(groups: &BTreeMap<Slip, Vec<&Edit>>) -> Vec<Edit> {
    let mut pairs = Vec::new();
    for (slip, group) in groups {
        let mirror = Slip { old: &slip.new, new: slip.old.to_owned(), ..slip.clone() };
        let Some(opposites) = groups.get(&mirror) else { continue };
        for &edit in group.iter().filter(|edit| edit.kind == EditKind::Name) {
            let start = |edit: &Edit| edit.splices[0].range.start;
            if let Some(&next) = opposites.iter().find(|other| start(other) > start(edit)) {
                pairs.extend(
                    as_one(&[edit, next], 0)
                        .map(|pair| Edit { rarity: pair.rarity.min(LIKELY) + 2, ..pair }),
                );
            }
        }
    }
    pairs
}

/// Returns `None` unless the edit replaces exactly one node.
fn slip_of<'a>(tree: &'a Tree, edit: &Edit) -> Option<Slip<'a>> {
    let [splice] = &edit.splices[..] else { return None };
    let node = tree.covering(&splice.range).filter(|node| node.range() == splice.range)?;
    // Adding `+ 1` counts as the same change, whatever it is added to.
    let new = splice.text.replacen(node.text(), OLD_CODE, 1);
    let only_adds = new.contains(OLD_CODE) && node.role() != Role::Token;
    let around = node.parent().unwrap_or(node);
    Some(Slip {
        old: if only_adds { "" } else { node.text() },
        new,
        child_kinds: around.children().map(Node::kind).collect(),
        field: around.field_name(),
        parent_kind: around.parent().map(Node::kind),
    })
}

fn as_one(edits: &[&Edit], extra: Rarity) -> Option<Edit> {
    let splices = edits.iter().map(|edit| edit.splices[0].clone()).collect();
    Edit::new(edits[0].kind.clone(), edits[0].rarity + extra, splices)
}
